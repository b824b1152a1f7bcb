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
    animation?(self)
    if let completion { alongside.append(completion) }
    return true
  }
}

extension SimulatedDevice {
  /// Whether a presentation or dismissal is in flight.
  public var isTransitioning: Bool { transition != nil }

  /// Lets the transition in flight finish, if there is one, and runs its completions.
  public func finishTransition() {
    guard let finished = transition else { return }
    asCurrent {
      let leaving = finished.isDismissal && !finished.isCancelled ? unlink(finished) : []
      if !finished.isDismissal { note("presented \(finished.presented.name)") }
      transition = nil
      updateWindow(showing: stack)
      for controller in stack + leaving { controller.updateAppearance() }
      for controller in leaving.reversed() { controller.didLeave() }
      for completion in finished.alongside { completion(finished) }
      finished.completion()
      let waiting = waitingForTransition
      waitingForTransition = []
      for body in waiting { body() }
    }
  }

  func present(
    _ controller: UIViewController, from presenter: UIViewController, animated: Bool,
    completion: (() -> Void)?
  ) {
    if let refusal = refusal(toPresent: controller, from: presenter) {
      return violation("\(controller.name) was not presented: \(refusal)")
    }
    controller.device = self
    asCurrent {
      presenter.presented = controller
      controller.presenter = presenter
      controller.willBePresented()
      begin(from: presenter, to: controller, animated: animated, completion: completion)
    }
  }

  func dismiss(above presenter: UIViewController, animated: Bool, completion: (() -> Void)?) {
    guard let controller = presenter.presented else { return }
    guard transition == nil else {
      return violation("\(controller.name) was not dismissed: a transition is in flight.")
    }
    begin(
      from: presenter, to: controller, isDismissal: true, animated: animated, completion: completion
    )
  }

  private func begin(
    from presenter: UIViewController, to controller: UIViewController, isDismissal: Bool = false,
    animated: Bool, completion: (() -> Void)?
  ) {
    activity += 1
    transition = Transition(from: presenter, to: controller, isDismissal: isDismissal) {
      guard let completion else { return }
      if animated { completion() } else { self.onNextTurn { completion() } }
    }
    // What will show afterwards enters the window now. A covered controller that is dismissed with
    // its cover never comes back, and so never hears that it has gone.
    let remaining = isDismissal ? Array(stack.prefix { $0 !== controller }) : stack
    asCurrent { updateWindow(showing: remaining, removingCovered: false) }
    if !animated { finishTransition() }
  }

  private func refusal(
    toPresent controller: UIViewController, from presenter: UIViewController
  ) -> String? {
    if controller.presenter != nil || controller.parent != nil || controller === presenter {
      return "it is already on screen."
    }
    if let other = presenter.presented { return "its presenter is presenting \(other.name)." }
    if presenter.viewIfLoaded?.window == nil { return "its presenter is not in a window." }
    if transition != nil { return "a transition is in flight." }
    if model == .iPad, let popover = controller.popoverPresentationController {
      if popover.sourceView == nil, popover.barButtonItem == nil {
        return "its popover has no sourceView or barButtonItem."
      }
    }
    return controller.refusalToBePresented(on: self)
  }

  private func updateWindow(showing stack: [UIViewController], removingCovered: Bool = true) {
    let lowestVisible = stack.lastIndex { $0.resolvedStyle == .fullScreen } ?? 0
    for controller in stack[lowestVisible...] where controller.view.superview == nil {
      window.addSubview(controller.view)
    }
    guard removingCovered else { return }
    for controller in stack[..<lowestVisible] { controller.view.removeFromSuperview() }
  }

  /// Views leave the window first, while their controllers still count as presented.
  private func unlink(_ dismissal: Transition) -> [UIViewController] {
    let leaving = Array(sequence(first: dismissal.presented) { $0.presented })
    for controller in leaving.reversed() {
      controller.view.removeFromSuperview()
      controller.presenter?.presented = nil
      controller.presenter = nil
      note("dismissed \(controller.name)")
    }
    return leaving
  }
}
#endif
