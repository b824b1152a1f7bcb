#if !os(iOS)
import Foundation

/// A presentation or dismissal in flight. It lasts until the test lets it finish.
@MainActor
final class Transition: NSObject, UIViewControllerTransitionCoordinator {
  let presenter: UIViewController
  let presented: UIViewController
  let isDismissal: Bool
  let isCancelled: Bool
  let completion: () -> Void
  var alongside: [(any UIViewControllerTransitionCoordinatorContext) -> Void] = []

  init(
    from presenter: UIViewController, to presented: UIViewController, isDismissal: Bool,
    isCancelled: Bool = false, completion: @escaping () -> Void
  ) {
    self.presenter = presenter
    self.presented = presented
    self.isDismissal = isDismissal
    self.isCancelled = isCancelled
    self.completion = completion
  }

  func animate(
    alongsideTransition animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?,
    completion: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?
  ) -> Bool {
    guard presenter.device?.faults.dropsCompletions != true else { return false }
    animation?(self)
    if let completion { alongside.append(completion) }
    return true
  }
}
#endif
