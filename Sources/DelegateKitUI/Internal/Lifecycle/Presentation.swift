import DelegateKit

#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

/// One showing of a controller: feeds events to a ``PresentationState`` and performs its effects.
///
/// It lives until it ends, held by its listener's action and then by the steps that close it.
///
/// Every wait is a callback or a turn of the main queue, and none is an `await`. A resumed task
/// passes through another thread, which would make the order of the steps a matter of chance.
@MainActor
final class Presentation<Controller: Presentable> {
  typealias State = PresentationState<Controller.Output>

  /// Whether the window stays occupied after the delivery, as it does until SwiftUI has rendered.
  var lingers = false {
    didSet { if !lingers, case .ended = state { occupant.leave() } }
  }

  private var state = State.preparing
  private let stage: any Stage
  private let occupant = Occupant()
  private var controller: Controller?
  private var completion: (@MainActor (Outcome<Controller.Output>) -> Void)?
  private var isPermitted = false
  private weak var viewController: UIViewController?
  /// The view controller, or the sheet or screen that it is embedded in.
  private weak var host: UIViewController?

  /// The delegate that Apple's controller calls. It stays after the ending, because a controller
  /// that is still visible and has no delegate may dismiss itself.
  private var listener: Controller.Delegate?

  init(
    of controller: Controller, on stage: any Stage,
    completion: @escaping @MainActor (Outcome<Controller.Output>) -> Void
  ) {
    self.controller = controller
    self.stage = stage
    self.completion = completion
    listener = makeListener()
    occupant.standing = { [weak self] in self?.standing }
    MainQueue.later(prepare)
  }

  func cancel() { listener?.cancel() }

  func send(_ event: State.Event) {
    switch state.handle(event) {
    case nil: break
    case .open: open()
    case .awaitLateCallback: awaitLateCallback()
    case .close: close()
    case .deliver(let outcome):
      if !lingers { occupant.leave() }
      completion.take()?(outcome)
    }
  }

  private nonisolated func makeListener() -> Controller.Delegate {
    let listener = Controller.Delegate(completion: { outcome in
      // Apple does not promise the main thread for every callback. Safe: it is handed over.
      let outcome = Unchecked(outcome)
      MainQueue.run { self.send(.claimed(outcome.value)) }
    })
    listener.allowAnyThread()
    return listener
  }

  /// Runs the checks, from the first again after each wait, because anything may have changed.
  private func prepare() {
    guard case .preparing = state, let controller else { return }
    let retry: Retry = { [weak self] in MainQueue.later { self?.prepare() } }
    do {
      guard Controller.isAvailable else { throw PresentationError.unavailable }
      try controller.validate()
      occupant.join(stage.window)
      guard try stage.isReady(orElse: retry), try occupant.isFirst(orElse: retry) else { return }
      if isPermitted { send(.prepared) } else { requestPermission(for: controller) }
    } catch {
      listener?.fail(error)
    }
  }

  private func requestPermission(for controller: Controller) {
    controller.requestPermission { [weak self] isGranted in
      MainQueue.run { [self] in self?.permissionDidArrive(isGranted) }
    }
  }

  private func permissionDidArrive(_ isGranted: Bool) {
    isPermitted = isGranted
    if isGranted { prepare() } else { listener?.fail(PresentationError.permissionDenied) }
  }

  private var standing: Occupant.Standing? {
    if state.isClaimed { return .leaving }
    switch state {
    // A controller that runs in another process can take a while to enter the window.
    case .preparing, .opening: return .staying
    default: return viewController?.isOnScreen == true ? .staying : nil
    }
  }

  private func open() {
    guard let controller = controller.take(), let listener else { return }
    do {
      let built = try controller.makeViewController(delegate: listener)
      // UIKit raises an exception if asked to show a controller in two places.
      guard built.presentingViewController == nil, built.parent == nil else {
        throw PresentationError.alreadyPresenting
      }
      viewController = built
      stage.open(built, opened: { self.send(.opened) }, vanished: { self.send(.vanished) })
      host = built.outermost
    } catch {
      listener.fail(error)
      send(.opened)
    }
  }

  /// A controller that dismisses itself calls back from that dismissal's completion, or a turn
  /// later. A callback that is off the main thread then needs one more turn to get here.
  private func awaitLateCallback() {
    let giveUp: @MainActor () -> Void = { MainQueue.later { MainQueue.later(self.cancel) } }
    MainQueue.later { [host] in if let host { host.afterTransitions(giveUp) } else { giveUp() } }
  }

  private func close() {
    // The outcome is decided, so this only releases the listener's hold.
    cancel()
    controller = nil
    // On a later turn, by which a controller that called back first has begun to dismiss itself.
    MainQueue.later { [self] in stage.close { self.send(.closed) } }
  }
}
