#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

/// What SwiftUI is given at once. Apple's controller is embedded later, once its checks pass.
final class Container: UIViewController, Stage {
  /// The presented controller, or root, that the container is in.
  private(set) weak var screen: UIViewController?

  private let sentinel = WindowSentinel()

  var window: UIWindow? { viewIfLoaded?.window }

  func isReady(orElse retry: @escaping Retry) -> Bool {
    rememberScreen()
    guard window != nil else {
      sentinel.windowDidChange = { [weak sentinel] _ in
        sentinel?.windowDidChange = nil
        retry()
      }
      sentinel.attach(to: view)
      return false
    }
    // It does not wait while its sheet opens, which would show it empty. A dismissal is different:
    // a swipe may yet spring back.
    return !(topmost.isBeingDismissed && waitsForTransition(then: retry))
  }

  /// It never calls `vanished`: SwiftUI owns the presentation, and tells by dismantling the view.
  func open(
    _ controller: UIViewController, opened: @escaping () -> Void, vanished: @escaping () -> Void
  ) {
    addChild(controller)
    controller.view.frame = view.bounds
    controller.view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    view.addSubview(controller.view)
    controller.didMove(toParent: self)
    opened()
  }

  /// The controller stays, so that a sheet does not go blank while SwiftUI closes it.
  func close(completion: @escaping () -> Void) { completion() }

  func empty() {
    for child in children {
      child.willMove(toParent: nil)
      child.view.removeFromSuperview()
      child.removeFromParent()
    }
  }

  func rememberScreen() {
    if parent != nil { screen = outermost }
  }
}
