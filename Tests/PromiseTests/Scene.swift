#if !os(iOS)
import DelegateKitCamera
import SimulatedUIKit
import TestSupport
import Testing

/// A device with one screen presented on its root, so that tests notice an extra dismissal.
@MainActor
final class Scene {
  let device: SimulatedDevice
  let screen = UIViewController()
  var lifetimes = Lifetimes()
  var faults: [String] = []
  /// The presenter of the app's own that every request passes through, if any.
  var appPresenter: (any Presenter)?
  var record: (Fact) -> Void = { _ in }
  private(set) var requests: [Request] = []
  private(set) var isScreenDismissed = false

  convenience init(on device: SimulatedDevice, behavior: SimulatedBehavior) {
    device.behavior = behavior
    self.init(on: device, above: device.rootViewController)
  }

  init(on device: SimulatedDevice, above root: UIViewController) {
    self.device = device
    root.present(screen, animated: false)
  }

  /// Presents the screen as a request that allows nesting. It appears when the device settles.
  init(nestingOn device: SimulatedDevice, completion: @escaping (Outcome<Int>) -> Void) {
    self.device = device
    device.rootViewController.present(Form(screen: screen, delegate: .init(completion: completion)))
  }

  func forwardRequests(_ forwarding: Forwarding) {
    appPresenter = forwarding.presenter(over: ScreenPresenter(from: screen))
  }

  /// The presenter that a view on the screen finds in its environment.
  var environmentPresenter: (any Presenter)? {
    if foundPresenter == nil {
      device.overlay(on: screen) { [weak self] in
        PresenterReader(scene: self).presentsInThisWindow()
      }
    }
    return foundPresenter
  }

  private var foundPresenter: (any Presenter)?

  private struct PresenterReader: View {
    @Environment(\.presenter) var presenter
    weak var scene: Scene?

    var body: some View { EmptyView().onAppear { scene?.foundPresenter = presenter } }
  }

  /// Apple's controllers that are on screen.
  var shown: [any Operable] { device.visibleControllers.compactMap { $0 as? any Operable } }

  @discardableResult
  func request(_ subject: Subject, by form: PresentationForm, sharing: Request? = nil) -> Request {
    let tag = 100 * (requests.count + 1)
    if sharing != nil { record(.secondViewAdded(tag)) }
    let request = Request(subject, by: form, sharing: sharing, tag: tag, in: self)
    requests.append(request)
    return request
  }

  /// Settles the device, and also the owners' tasks, which the device does not know about.
  func settle(finishingTransitions: Bool = true) async {
    await drive(upTo: nil, finishingTransitions: finishingTransitions)
  }

  func advance(by time: Duration, finishingTransitions: Bool = true) async {
    await drive(upTo: device.now + max(time, .zero), finishingTransitions: finishingTransitions)
  }

  /// Settles until `condition` holds. A presenter's own tasks may take any time to get there.
  func wait(until condition: () -> Bool) async throws {
    repeat {
      try await device.wait { condition() || requests.contains(where: \.isResuming) }
      await settle()
    } while !condition()
  }

  /// Runs the device, and pauses it whenever an owner that awaits has an outcome to receive.
  private func drive(upTo limit: Duration?, finishingTransitions: Bool) async {
    while true {
      await device.drive(finishingTransitions: finishingTransitions, upTo: limit) {
        requests.contains(where: \.isResuming)
      }
      guard let request = requests.first(where: \.isResuming) else { return }
      await request.resume()
    }
  }

  /// Settles, and returns the only controller on screen.
  func shownController(finishingTransitions: Bool = true) async throws -> any Operable {
    await settle(finishingTransitions: finishingTransitions)
    if shown.isEmpty, requests.last?.isPresentedAboveItsSheet == true {
      device.finishTransition()
      await settle(finishingTransitions: finishingTransitions)
    }
    try #require(shown.count == 1, "\(trace)")
    return watch(shown[0])
  }

  @discardableResult
  func watch(_ controller: any Operable) -> any Operable {
    lifetimes.watch(controller as UIViewController)
    if let container = controller.parent { lifetimes.watch(container) }
    return controller
  }

  /// Runs `body`, and does not count it as a fault if `body` dismisses the screen.
  func allowingScreenDismissal(_ body: () -> Void) {
    let wasTransitioning = screen.isBeingDismissed
    body()
    guard screen.isBeingDismissed, !wasTransitioning else { return }
    isScreenDismissed = true
    record(.screenDismissed)
  }

  func dismissScreen() {
    allowingScreenDismissal { device.rootViewController.dismiss(animated: true) }
  }

  var trace: String { device.trace.joined(separator: "\n") }

  /// Presents a full-screen controller over everything.
  func presentCover() -> UIViewController {
    let cover = UIViewController()
    cover.modalPresentationStyle = .fullScreen
    device.topViewController.present(cover, animated: true)
    return cover
  }

  @discardableResult
  func cover(finishingTransitions: Bool = true) async -> UIViewController {
    let cover = presentCover()
    await settle(finishingTransitions: finishingTransitions)
    return cover
  }

  /// Returns a failure message unless a new request is presented without the clock advancing.
  func probeWindow() async -> [String] {
    device.faults = SimulatedFaults()
    let handle = ScreenPresenter(from: device.rootViewController).present(MailComposer())
    await advance(by: .zero)
    let isFree = device.topViewController is MFMailComposeViewController
    handle.cancel()
    await advance(by: .zero)
    return isFree ? [] : ["the window is not free"]
  }

  /// Whatever is left on screen, in memory or in a binding, now that everything should have ended.
  var leftovers: [String] {
    // Nothing shows that a controller is loading, so no caller can avoid that refusal.
    var broken = faults + device.violations.filter { !$0.hasSuffix("is still loading.") }
    // A leaked sheet holds its last render.
    if !device.faults.leaksSheetContent {
      broken += lifetimes.survivors.map { "\($0) was not freed" }
    }
    let expected = [device.rootViewController] + (isScreenDismissed ? [] : [screen])
    // A tab stays, and so does the empty container of a view that is left in place.
    let visible = device.visibleControllers.filter { $0.parent == nil || $0 is any Operable }
    if visible != expected { broken.append("on screen: \(visible)") }
    if requests.contains(where: { $0.form.isSwiftUI && $0.wasStarted && $0.isPresented }) {
      broken.append("a binding is still true")
    }
    return broken
  }

  var brokenRules: [String] {
    let unanswered = requests.filter { $0.wasStarted && $0.outcomes.count != $0.expectedCount }
    return leftovers
      + unanswered.map { "\($0.tag), \($0.subject) by \($0.form), received \($0.outcomes)" }
  }
}

/// Each callback time, with the switches all off and all on, on both models. A shorter run takes
/// the first few, which differ from one another the most.
private let extremes: [(SimulatedBehavior, SimulatedDevice.Model)] = {
  let behaviors = SimulatedBehavior.allCases.filter {
    Set([
      $0.swipeAlsoCancels, $0.callsBackInBackground, $0.iPhoneReportsPopover,
      $0.dismantlesBeforeOnDismiss, $0.pickerNeedsDelegate, $0.cancelledLoadCallsBack,
    ]).count == 1
  }
  let all = behaviors.flatMap { behavior in SimulatedDevice.Model.allCases.map { (behavior, $0) } }
  let first = [7, 8, 1, 14]
  let order = first + all.indices.filter { !first.contains($0) }
  return order.prefix(max(1, Effort.deviceCount)).map { all[$0] }
}()

/// Runs `body` on a new device, and keeps the results that miss their deadlines out of the console.
@MainActor
func withQuietDevice<Result: Sendable>(
  _ model: SimulatedDevice.Model, _ body: @MainActor (SimulatedDevice) async throws -> Result
) async rethrows -> Result {
  try await resumingOnMainQueue {
    try await withMisuseHandler({ _ in }, operation: { try await withSimulatedDevice(model, body) })
  }
}

/// Runs `body` on each device in `extremes`. Then checks that each request received the expected
/// outcomes, and that nothing is left on screen, in memory or in a binding.
@MainActor
func inEveryScene(
  expecting outcomes: [OutcomeKind]..., sourceLocation: SourceLocation = #_sourceLocation,
  _ body: @MainActor (Scene) async throws -> Void
) async throws {
  for (behavior, model) in extremes {
    try await withQuietDevice(model) { device in
      let scene = Scene(on: device, behavior: behavior)
      try await body(scene)
      await scene.settle()
      let context: Comment = "\(model), \(behavior)\n\(scene.trace)"
      try #require(
        scene.requests.map(\.outcomes) == outcomes, context, sourceLocation: sourceLocation)
      try #require(scene.brokenRules == [], context, sourceLocation: sourceLocation)
    }
  }
}
#endif
