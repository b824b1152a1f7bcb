#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

/// How a presentation shows its controller: modally, or embedded in a SwiftUI view.
@MainActor
protocol Host: AnyObject {
  /// Once it has opened: the controller, or the sheet or screen that it is embedded in.
  var screen: UIViewController? { get }

  /// Runs `work` once no transition stands in the way of opening, which may be now.
  func whenReady(_ work: @escaping Platform.Work)

  /// Shows the controller. UIKit may call `opened` seconds later, or never.
  func open(_ controller: UIViewController, opened: @escaping Platform.Work)

  /// Lets go of a controller that has left the screen.
  func controllerDidGo()

  /// Dismisses what is its job to dismiss, and tells when it is time to deliver.
  func close(completion: @escaping Platform.Work)
}
