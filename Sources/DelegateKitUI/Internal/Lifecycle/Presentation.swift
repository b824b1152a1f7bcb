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
/// Every wait is a callback, and none is an `await`. A resumed task passes through another thread,
/// which would make the order of the steps a matter of chance.
@MainActor
final class Presentation<Controller: Presentable> {
  typealias State = PresentationState<Controller.Output>

  let platform: Platform
  let origin: Origin
  private(set) weak var viewController: UIViewController?

  private var state = State(
    dismissesItself: Controller.dismissesItself, allowsNesting: Controller.allowsNesting)
  private let host: any Host
  private var owner: Owner?
  /// The delegate that Apple's controller calls. Every ending is claimed through it, so the first
  /// wins on any thread. It stays after the ending, because a controller that is still visible and
  /// has no delegate may dismiss itself.
  private var listener: Controller.Delegate?
  /// The controller until UIKit takes it, in case it has to be presented again.
  private var unopened: UIViewController?
  private var shareSheet: ShareSheetTracker?
  private weak var window: UIWindow?
  private var place: (queue: WindowQueue, ticket: WindowQueue.Ticket)?
  private var waits = Waits()

  /// What is released at the ending.
  private struct Owner {
    var options: Controller
    var latest: Controller
    /// The temporary files that it was given, or is to deliver.
    var files: [FolderUse?]
    let didGo: Platform.Work
    let completion: @MainActor (Outcome<Controller.Output>) -> Void
  }

  /// - Parameter didGo: Called if the controller leaves the screen before it has called back.
  init(
    of controller: Controller, from origin: Origin, in host: any Host, on platform: Platform,
    didGo: @escaping Platform.Work = {},
    completion: @escaping @MainActor (Outcome<Controller.Output>) -> Void
  ) {
    (self.origin, self.host, self.platform) = (origin, host, platform)
    owner = Owner(
      options: controller, latest: controller, files: [FolderUse(filesOf: controller)],
      didGo: didGo, completion: completion)
    platform.warnIfThereAreNoControllers()
    listener = makeListener()
    platform.afterRender(inThisPhase { $0.check() })
  }

  func cancel() { listener?.cancel() }

  /// The owner has cleared the binding, or SwiftUI has removed the view.
  func closeForOwner() {
    if origin.isInClosingSheet { send(.checked(.inClosingSheet)) }
    send(.ownerClosed(isLeaving: host.screen?.isLeaving ?? true))
  }

  /// Takes the closures of a new render and, unless it has been built, perhaps its options.
  func update(_ controller: Controller, replacingOptions: Bool) {
    guard owner != nil, let listener else { return }
    owner?.latest = controller
    if replacingOptions { owner?.options = controller }
    controller.configureDelegate(listener)
  }

  private func send(_ event: State.Event) {
    guard let effect = state.handle(event) else { return }
    waits.stop()
    if let limit = state.timeLimit {
      waits.add(platform.after(limit, inThisPhase { $0.timeIsUp() }))
    }
    updatePlace()
    perform(effect)
  }

  private func perform(_ effect: State.Effect) {
    switch effect {
    case .wait: break
    case .checkWhenVisible:
      waits.add(origin.whenVisibilityChanges(on: platform, inThisPhase { $0.check() }))
    case .checkAfterTransitions: host.whenReady(inThisPhase { $0.check() })
    case .askPermission: askPermission()
    case .open: open()
    case .watchController:
      unopened = nil
      shareSheet?.rememberPresenter()
      watch(host.screen) { $0.look() }
    case .watchActivity: watch(activity) { $0.look() }
    case .lookAfterTransitions:
      guard let screen = host.screen else { return look() }
      screen.afterTransitions(on: platform, inThisPhase { $0.look() })
    case .reportGone:
      host.controllerDidGo()
      owner?.didGo()
      look()
    case .claimCancel: cancel()
    case .claimRefusal: refuse()
    case .claimDeparture:
      if let listener, let owner { listener.end(owner.latest.outcomeOfDismissal(listener)) }
    case .close:
      if case .closing(.finished(let output)) = state.phase {
        owner?.files.append(FolderUse(filesOf: output))
      }
      // On a later turn, by which a controller that called back first has begun to dismiss itself.
      platform.later { [self] in host.close { self.send(.closed) } }
    case .deliver(let outcome):
      withExtendedLifetime(release()) { $0?.completion(outcome) }
      (listener as? any KeepsNamedFiles)?.namedFiles = []
    case .discard: _ = release()
    case .dismissLatecomer:
      host.close {}
      for holder in WindowQueue.existing(in: window)?.holders ?? [] { holder.retry() }
    }
  }

  /// Wraps a callback so that it does nothing once the state has changed.
  private func inThisPhase(_ body: @escaping @MainActor (Presentation) -> Void) -> Platform.Work {
    { [weak self, phase = waits.phase] in if let self, waits.phase == phase { body(self) } }
  }

  private nonisolated func makeListener() -> Controller.Delegate {
    let listener = Controller.Delegate(completion: { outcome in
      // Apple does not promise the main thread for every callback. Safe: it is handed over.
      let outcome = Unchecked(outcome)
      self.platform.onMain { self.send(.claimed(outcome.value)) }
    })
    listener.allowAnyThread()
    return listener
  }

  private func updatePlace() {
    guard let wanted = state.place else {
      if let (queue, ticket) = place.take() { queue.leave(ticket) }
      return
    }
    if place == nil, wanted != .passing, let window {
      place = WindowQueue.register(self, in: window)
    }
    if let (queue, ticket) = place { queue.move(ticket, to: wanted, kind: Controller.self) }
  }

  /// Runs the checks, from the first again after each wait, because anything may have changed.
  private func check() {
    guard let options = owner?.options else { return }
    if case .starting = state.phase, origin.isInClosingSheet {
      return send(.checked(.inClosingSheet))
    }
    if origin.container?.hasLostScreen == true { return send(.ownerClosed(isLeaving: true)) }
    do {
      guard Controller.isAvailable else { throw PresentationError.unavailable }
      try options.validate()
      // If another window has become key meanwhile, it has to queue there.
      guard let current = try origin.windowToShowIn(), place == nil || current === window else {
        return send(.checked(.hidden))
      }
      window = current
      send(.checked(.ready))
    } catch {
      listener?.fail(error)
    }
  }

  private func askPermission() {
    // SwiftUI may never dismantle a sheet that is closed under the prompt.
    if let screen = origin.container?.screen { watch(screen) { $0.check() } }
    let question = PermissionQuestion()
    let granted = inThisPhase { $0.send(.permissionGranted(atOnce: question.isBeingAsked)) }
    let denied = inThisPhase { $0.listener?.fail(PresentationError.permissionDenied) }
    owner?.options.requestPermission { [platform] isGranted in
      let answer = isGranted ? granted : denied
      // A prompt of the app's own may answer as it closes its sheet.
      platform.onMain {
        if question.isBeingAsked { answer() } else { platform.afterRender(answer) }
      }
    }
    question.isBeingAsked = false
  }

  private func open() {
    guard let owner, let listener else { return }
    do {
      owner.latest.configureDelegate(listener)
      let built = try unopened ?? owner.options.makeViewController(delegate: listener)
      // UIKit raises an exception if asked to show a controller in two places.
      guard built.presentingViewController == nil, built.parent == nil else { return refuse() }
      guard listener.isPending else { return }
      (viewController, unopened) = (built, built)
      self.owner?.files.append(FolderUse(filesOf: owner.options))
      shareSheet =
        shareSheet ?? ShareSheetTracker(built, on: platform) { [weak self] in self?.look() }
      host.open(built) { self.send(.opened) }
    } catch {
      listener.fail(error)
    }
  }

  private func watch(
    _ screen: UIViewController?, didGo: @escaping @MainActor (Presentation) -> Void
  ) {
    waits.add(
      ScreenWatcher.watch(screen, from: origin.container, on: platform, didGo: inThisPhase(didGo)))
  }

  private func timeIsUp() {
    let send = inThisPhase { $0.send(.timeIsUp($0.whereabouts)) }
    look()
    send()
  }

  private var whereabouts: Whereabouts {
    host.screen?.isOnScreen == true ? .onScreen : activity == nil ? .gone : .behindActivity
  }

  private var activity: UIViewController? { shareSheet?.activity(in: window) }

  private func release() -> Owner? {
    // The listener has ended already, unless this is a discard. That releases its hold on us.
    cancel()
    unopened = nil
    return owner.take()
  }
}

@MainActor
private final class PermissionQuestion {
  var isBeingAsked = true
}

extension Presentation: QueuedRequest {
  func admit() { send(.admitted) }

  func refuse() { listener?.fail(PresentationError.alreadyPresenting) }

  func look() {
    if host.screen?.isOnScreen != true, origin.window == nil { send(.checked(.hidden)) }
    send(.seen(whereabouts))
  }

  func retry() {
    if unopened?.presentingViewController == nil { send(.obstacleRemoved) }
  }
}
