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
  /// Returns the window if a controller can be shown now. If not, it calls `retry` when that may
  /// have changed, or throws if it never will.
  func window(orElse retry: @escaping Retry) throws -> UIWindow?

  /// Shows the controller. Call it in the turn in which there was a window.
  func open(
    _ controller: UIViewController, opened: @escaping () -> Void, vanished: @escaping () -> Void)

  /// Dismisses the controller, if that is its job, and tells when it is time to deliver.
  func close(completion: @escaping () -> Void)
}
