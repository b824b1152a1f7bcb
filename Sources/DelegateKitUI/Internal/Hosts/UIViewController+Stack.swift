import DelegateKit

#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

extension UIViewController {
  /// The last controller presented above this one, or else this one.
  var topmost: UIViewController { presentedViewController?.topmost ?? self }

  /// The controller that this one is embedded in, or else this one.
  var outermost: UIViewController { parent?.outermost ?? self }

  /// Whether it is in a window, or only out of it for being covered.
  var isOnScreen: Bool { topmost.viewIfLoaded?.window != nil }

  /// Runs `body` once nothing in its stack is opening or closing, which may be now.
  func afterTransitions(_ body: @escaping @MainActor () -> Void) {
    if !waitsForTransition(then: { MainQueue.later { self.afterTransitions(body) } }) { body() }
  }

  /// Returns whether something in its stack is opening or closing, and if so calls `retry` once.
  func waitsForTransition(then retry: @escaping Retry) -> Bool {
    guard let transition = transitionInStack else { return false }
    let once = Delegate<Void> { retry() }
    let isQueued = transition.animate(
      alongsideTransition: { _ in }, completion: { _ in once.finish(()) })
    // UIKit may or may not run a completion that it did not queue.
    if !isQueued { once.finish(()) }
    return true
  }

  /// UIKit gives a coordinator only to the controllers that take part, so ask them all.
  private var transitionInStack: (any UIViewControllerTransitionCoordinator)? {
    var next: UIViewController? = topmost
    while let controller = next {
      if let transition = controller.transitionCoordinator { return transition }
      next = controller.presentingViewController
    }
    return nil
  }
}
