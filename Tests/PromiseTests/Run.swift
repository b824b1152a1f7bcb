#if !os(iOS)
import DelegateKitCamera
import SimulatedUIKit

/// Plays events on the real adapters, and tells `Model` what happened.
@MainActor
final class Run {
  enum Event: CaseIterable {
    case finish, cancel, fail, swipe, dismissalByCode, dismissalOfParent
    /// The handle or the task is cancelled or, in SwiftUI, the binding goes false.
    case ownerCancels
    case secondRequest, viewOnSameBinding, viewOnOtherBinding
    /// The owner will ask again at its ending, with other options.
    case reopen
    case cover, transitionFinishes, render
    case momentPasses, secondsPass
    /// These three change what the device does from now on.
    case presentIsSlow, presentIsIgnored, callbacksAreLate
  }

  private let scene: Scene
  private var device: SimulatedDevice { scene.device }
  private var model: Model
  private var onScreen: [any Operable] = []
  /// The controller that appeared last, which the user acts on even after it has gone.
  private var target: (any Operable)?
  private var covers: [UIViewController] = []

  /// Returns what went wrong, with the trace.
  static func failure(of events: [Event], in setup: Setup) async -> String? {
    await withSimulatedDevice { await Run(setup, on: $0).play(events, in: setup) }
  }

  private init(_ setup: Setup, on device: SimulatedDevice) {
    scene = Scene(on: device, behavior: setup.behavior)
    device.faults = setup.faults
    model = Model(dismissesItself: Subject.selfDismissing.contains(setup.subject))
    scene.record = { [weak self] in self?.record($0) }
    device.willCallBack = { [weak self] controller, callback in
      if let tag = (controller as? any Operable)?.tag { self?.record(.calledBack(tag, callback)) }
    }
    if setup.faults.loadingTime > .zero { record(.presentObstructed) }
  }

  private func play(_ events: [Event], in setup: Setup) async -> String? {
    let first = scene.request(setup.subject, by: setup.way)
    await pass(.zero)
    if setup.startsUp {
      await pass(setup.faults.loadingTime)
      while device.isTransitioning { await step(.transitionFinishes, of: first) }
    }
    for event in events { await step(event, of: first) }
    await finishEverything(of: first)
    let broken = model.objections + model.unanswered.map { "\($0) has no outcome" }
    (target, scene.record) = (nil, { _ in })
    let all = await broken + scene.leftovers + scene.probeWindow()
    return all.isEmpty ? nil : "\(all)\n\(scene.trace)"
  }

  /// Lets all time pass, and has the user close whatever stays.
  private func finishEverything(of first: Request) async {
    for _ in 0..<100 {
      await pass(.seconds(30))
      if device.isTransitioning {
        await step(.transitionFinishes, of: first)
      } else if let cover = covers.popLast() {
        cover.presentingViewController?.dismiss(animated: true)
      } else if let shown = onScreen.last {
        shown.simulateCancel()
      } else if model.unanswered.isEmpty {
        return
      }
    }
  }

  private func step(_ event: Event, of first: Request) async {
    device.note("event \(event)")
    perform(event, of: first)
    // A sheet can be swiped away while its controller still waits for the window.
    let sheet = scene.screen.presentedViewController
    if first.way == .sheet, sheet?.isBeingDismissed == true, sheet?.children.first?.children == [] {
      record(.bindingCleared(first.tag))
    }
    await pass(
      event == .momentPasses ? .milliseconds(70) : event == .secondsPass ? .seconds(1.5) : .zero)
  }

  private func pass(_ time: Duration) async {
    observe()
    await scene.advance(by: .zero, finishingTransitions: false)
    observe()
    guard time > .zero else { return }
    await scene.advance(by: time, finishingTransitions: false)
    observe()
  }

  private func record(_ fact: Fact) {
    observe()
    model.record(fact, at: device.now)
    guard case .asked(let tag) = fact else { return }
    // A view on a shared binding is made and removed by the other view's doings too.
    if scene.requests.contains(where: { $0.sharing != nil && $0.tag == tag }) {
      model.record(.sharesBinding(tag), at: device.now)
    }
  }

  private func observe() {
    let shown = scene.shown
    for controller in onScreen where !shown.contains(where: { $0 === controller }) {
      controller.tag.map { model.record(.left($0), at: device.now) }
      // Whichever view on a shared binding ends, it clears the binding of both.
      if let first = scene.requests.first(where: { $0.tag == controller.tag })?.sharing {
        model.record(.bindingCleared(first.tag), at: device.now)
      }
    }
    for controller in shown where !onScreen.contains(where: { $0 === controller }) {
      controller.tag.map { model.record(.appeared($0), at: device.now) }
      target = scene.watch(controller)
    }
    onScreen = shown
    if shown.count(where: { $0.tag.map(model.hasEnded) == false && !$0.isBeingClosed }) > 1 {
      scene.faults.append("two controllers are up at once")
    }
  }

  /// Other code presents and dismisses only when UIKit allows it.
  private func perform(_ event: Event, of first: Request) {
    let isUp = onScreen.contains { $0 === target }
    switch event {
    case .finish: target?.simulateFinish()
    case .cancel: target?.simulateCancel()
    case .fail: target?.simulateFail()
    case .swipe: if isUp { scene.allowingScreenDismissal { device.simulateSwipeDown() } }
    case .dismissalByCode where !device.isTransitioning:
      scene.allowingScreenDismissal { target?.presentingViewController?.dismiss(animated: true) }
    case .dismissalOfParent where !device.isTransitioning: scene.dismissScreen()
    case .ownerCancels:
      let isClosing =
        onScreen.first { $0.tag == first.tag }?.isBeingClosed ?? (target?.tag == first.tag)
      if !first.way.isSwiftUI {
        record(.cancelled(first.tag))
      } else if !isClosing {
        record(.bindingCleared(first.tag))
      }
      first.cancel()
    case .secondRequest: scene.request(first.subject, by: .closures)
    case .viewOnSameBinding where first.way.isSwiftUI && !scene.isScreenDismissed:
      let view = scene.request(
        first.subject, by: first.way == .sheet ? .overlay : first.way, sharing: first)
      record(.sharesBinding(view.tag))
    case .viewOnOtherBinding where !scene.isScreenDismissed:
      scene.request(first.subject, by: Way.bound.contains(first.way) ? first.way : .overlay)
    case .reopen: first.reopenings = 1
    case .cover where !device.isTransitioning:
      covers.append(scene.presentCover())
    case .transitionFinishes: device.finishTransition()
    case .render: device.render()
    case .presentIsSlow, .presentIsIgnored:
      record(.presentObstructed)
      if event == .presentIsSlow {
        device.faults.loadingTime = .seconds(1)
      } else {
        device.faults.ignoredPresentCount = 1
      }
    case .callbacksAreLate: device.faults.callbackDelay += .milliseconds(90)
    case .momentPasses, .secondsPass, .dismissalByCode, .dismissalOfParent, .viewOnSameBinding,
      .viewOnOtherBinding, .cover:
      break
    }
  }
}

extension UIViewController {
  /// Whether it is being dismissed, by itself or with a screen that it is in or above.
  fileprivate var isBeingClosed: Bool {
    isBeingDismissed || (parent ?? presentingViewController)?.isBeingClosed == true
  }
}
#endif
