import DelegateKit

/// One presentation of a SwiftUI view or modifier, which delivers to the view's latest render.
@MainActor
final class ViewPresentation<Controller: Presentable> {
  typealias Completion = Presentation<Controller>.Completion
  /// Lets the view clear its binding. It returns whether that write has yet to take effect.
  typealias Observer = @MainActor (ViewPresentation) -> Bool

  /// What the owner has done with the view.
  private enum Interest {
    case wanted
    /// The binding was cleared or the view was removed, as when its row is deleted.
    case closed
    /// The view has left along with its screen.
    case leftWithScreen
  }

  let origin: Origin
  private let container: Container?
  private let platform: Platform
  /// The latest render's controller and the view's observer. It is `nil` once the outcome has been
  /// delivered.
  private var pending: (controller: Controller, observer: Observer)?
  private var presentation: Presentation<Controller>?
  /// Stops the environment's presenter, or the load of the output.
  private var handle: PresentationHandle?
  private var interest = Interest.wanted
  /// This is true while a forwarded presentation ends, which it does straight after a render.
  /// If the action waited for another render, the window's next controller could open before it ran.
  private var hasJustRendered = false

  /// - Parameter presenter: The environment's presenter, if that takes the place of the screen.
  init(
    _ controller: Controller, from origin: Origin, in container: Container?,
    through presenter: (any Presenter)?, on platform: Platform, observer: @escaping Observer
  ) {
    self.origin = origin
    self.container = container
    self.platform = platform
    pending = (controller, observer)
    controller.delegate?.stopKeepingAlive()
    guard let presenter else {
      show(controller) { self.deliver($0, keeping: $1) }
      return
    }
    // The presenter is somebody else's code, so it is started outside SwiftUI's update.
    platform.later { [request = PresentationRequest(controller, from: self)] in
      self.handle = presenter.runOnce(request) { outcome in
        let deliver: Platform.Work = { [resources = request.resources.values] in
          self.deliver(outcome, keeping: resources)
        }
        // The presenter may answer at any moment, and only a render brings the current bindings.
        if self.hasJustRendered { deliver() } else { platform.afterRender(deliver) }
      }
    }
  }

  var hasShown: Bool { presentation?.hasShown == true }

  /// Shows the controller from the view's place. ``ScreenPresenter`` calls this each time that
  /// another presenter forwards a modifier's request to it.
  func showForwarded(_ controller: Controller, completion: @escaping Completion)
    -> PresentationHandle
  {
    show(controller) { [weak self] in
      self?.hasJustRendered = true
      completion($0, $1)
      self?.hasJustRendered = false
    }
    if let latest = pending?.controller { update(latest) }
    if interest != .wanted { presentation?.closeForOwner() }
    return PresentationHandle { [weak presentation] in presentation?.cancel() }
  }

  private func show(_ controller: Controller, completion: @escaping Completion) {
    presentation = Presentation(
      of: controller, from: origin, in: makeHost(), on: platform,
      report: { [weak self] in self?.receive($0) }, completion: completion)
  }

  func update(_ controller: Controller) {
    controller.delegate?.stopKeepingAlive()
    pending?.controller = controller
    // A controller used as a view takes the options of the latest render, because a sheet's first
    // render can have stale state.
    presentation?.update(controller, replacingOptions: origin.style != .modifier)
  }

  func close() {
    guard pending != nil else { return }
    interest = origin.marker?.isOnLiveScreen == true ? .closed : .leftWithScreen
    if closeOnScreen() { return }
    // By the next turn the app's presenter has been called, and may have forwarded the request.
    platform.later { [self] in if !closeOnScreen() { handle.take()?.cancel() } }
  }

  private func closeOnScreen() -> Bool {
    guard let presentation, !presentation.hasEnded else { return false }
    presentation.closeForOwner()
    return true
  }

  private func receive(_ news: ViewNews) {
    _ = pending?.observer(self)
    if news == .withdrew { pending = nil }
  }

  private func deliver(_ outcome: Outcome<Controller.Output>, keeping resources: Any) {
    handle = nil
    guard case .finished(let output) = outcome, interest != .closed,
      let load = bindingDelegate?.remainingLoad(of: output)
    else { return end(with: outcome, keeping: resources) }
    // The image's row may move during the load, so the view stays open until that is over.
    let task = Task { [platform] in
      let loaded = await load()
      platform.afterRender {
        self.handle = nil
        self.end(with: loaded, keeping: resources)
      }
    }
    handle = PresentationHandle { if self.interest == .closed { task.cancel() } }
  }

  /// The owner's delegate, if the picker was made with `image:`.
  private var bindingDelegate: (any ImageDelegate)? {
    let delegate = pending?.controller.delegate as? any ImageDelegate
    return delegate?.fillsBinding == true ? delegate : nil
  }

  private func end(with outcome: Outcome<Controller.Output>, keeping resources: Any) {
    var outcome = outcome
    // The binding of a deleted row leads to another row, or traps.
    if case .finished = outcome, bindingDelegate != nil, interest == .closed {
      outcome.discardCopies()
      outcome = .cancelled
    }
    let runAction: Platform.Work = { [self] in
      pending.take()?.controller.deliver(outcome)
      withExtendedLifetime(resources) {}
    }
    // The action may set the binding again, which is no change unless a render has seen it clear.
    if pending?.observer(self) == true { platform.afterRender(runAction) } else { runAction() }
  }

  private func makeHost() -> any Host {
    // Embedded, a controller that dismisses itself would close the screen around it.
    guard let container, origin.style == .unboundView || !Controller.dismissesItself,
      Controller.canBeEmbedded
    else {
      return ModalHost(from: origin)
    }
    return EmbeddedHost(in: container)
  }
}
