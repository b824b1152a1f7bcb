#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

/// Asks a presentation to run its checks again, on a later turn.
typealias Retry = @MainActor () -> Void

/// Where a presentation shows its controller: modally, or embedded in a SwiftUI view.
@MainActor
protocol Stage: AnyObject {
  /// The window that a controller would be shown in.
  var window: UIWindow? { get }

  /// Returns whether a controller can be shown now. If not, it calls `retry` when that may have
  /// changed, or throws if it never will.
  func isReady(orElse retry: @escaping Retry) throws -> Bool

  /// Shows the controller. Call it in the turn in which the stage was ready.
  func open(
    _ controller: UIViewController, opened: @escaping () -> Void, vanished: @escaping () -> Void)

  /// Dismisses the controller, if that is its job, and tells when it is time to deliver.
  func close(completion: @escaping () -> Void)
}
