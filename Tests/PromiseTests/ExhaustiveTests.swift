#if !os(iOS)
import DelegateKitCamera
import SimulatedUIKit
import TestSupport
import Testing

/// Runs every short sequence of events through the real adapters, and compares with `Model`.
@MainActor
struct ExhaustiveTests {
  enum Event: CaseIterable {
    case finish, cancel, fail, swipe, dismissalByCode, dismissalOfParent
    /// The handle or the task is cancelled or, in SwiftUI, the binding goes false.
    case ownerCancels
    case secondRequest, transitionFinishes, render
  }

  struct Setup: CustomTestStringConvertible {
    let subject: Subject
    let way: Way
    let behavior: SimulatedBehavior

    var alphabet: [Event] { Event.allCases.filter { $0 != .render || way.isSwiftUI } }
    var isExtreme: Bool { [.beforeClosing, .aTurnAfterClosing].contains(behavior.callbackTime) }
    var testDescription: String { "\(subject) by \(way), \(behavior)" }

    /// A controller that its delegate dismisses and one that dismisses itself, for each way in.
    static let all: [Setup] = [Subject.library, .shareSheet].flatMap { subject in
      Way.allCases.flatMap { way in
        (Effort.isFull ? SimulatedBehavior.allCases : SimulatedBehavior.extremes)
          .map { Setup(subject: subject, way: way, behavior: $0) }
          .filter(\.isNeeded)
      }
    }

    /// The full run takes each combination of the settings that can reach this controller, shown
    /// this way, with background callbacks in half of them. The quick run takes the earliest and
    /// the latest callback.
    private var isNeeded: Bool {
      if subject == .library, behavior.callbackTime != .beforeClosing { return false }
      guard Effort.isFull else { return isExtreme }
      return !behavior.iPhoneReportsPopover && !behavior.pickerNeedsDelegate
        && !behavior.cancelledLoadCallsBack
        && behavior.callsBackInBackground == (subject == .shareSheet && behavior.swipeAlsoCancels)
        && (way == .sheet || !behavior.dismantlesBeforeOnDismiss)
    }
  }

  @Test(arguments: Setup.all)
  func everySequenceEndsExactlyOnce(setup: Setup) async throws {
    var sequences: [[Event]] = [[]]
    // Shorter sequences come first, so the failure that is printed is a shortest one.
    for length in 0...Effort.sequenceLength {
      if length > 0 {
        sequences = sequences.flatMap { start in setup.alphabet.map { start + [$0] } }
      }
      for sequence in sequences {
        // Starting once it is up is the same as one more event, which only the longest need.
        for startsOpen in length == 4 && setup.isExtreme ? [false, true] : [false] {
          let failure = try await withSimulatedDevice { device in
            try await Run(setup, on: device).failure(of: sequence, startingOpen: startsOpen)
          }
          let events = sequence.lazy.map { "\($0)" }
          try #require(
            failure == nil,
            "\(events.joined(separator: ", ")), starting \(startsOpen ? "up" : "to open")")
        }
      }
    }
  }

  @MainActor
  final class Run {
    private let scene: Scene
    private let request: Request
    private var device: SimulatedDevice { scene.device }
    private var shown: (any Operable)?
    private var model = Model()
    private var traceRead = 0

    init(_ setup: Setup, on device: SimulatedDevice) {
      scene = Scene(on: device, behavior: setup.behavior)
      request = scene.request(setup.subject, by: setup.way)
    }

    func failure(of sequence: [Event], startingOpen: Bool) async throws -> String? {
      shown = try await scene.up(finishingTransitions: startingOpen)
      for event in sequence { await step(event) }
      while device.isTransitioning { await step(.transitionFinishes) }
      if !model.isDecided { await step(.cancel) }
      while device.isTransitioning { await step(.transitionFinishes) }
      shown = nil
      if scene.shown.last is MFMailComposeViewController {
        scene.shown.last?.simulateCancel()
        await scene.settle()
      }
      var broken = scene.brokenPromises
      if !model.first.isSuperset(of: request.heard) { broken.append("expected \(model.first)") }
      if scene.requests.dropFirst().flatMap(\.heard) != model.later {
        broken.append("expected later requests to hear \(model.later)")
      }
      return broken.isEmpty ? nil : "\(broken)\n\(scene.trace)"
    }

    private var isOnScreen: Bool { scene.shown.contains { $0 === shown } }

    private func step(_ event: Event) async {
      perform(event)
      await scene.settle(finishingTransitions: false)
      let trace = device.trace
      for line in trace[traceRead...] where line.hasPrefix("callback") {
        if let heard = meaning(of: line, during: event) { model.ending(heard) }
      }
      traceRead = trace.count
      let isRemoved = request.way == .overlay && !request.isPresented
      model.idle(
        isGone: !isOnScreen || isRemoved, isTransitioning: device.isTransitioning,
        hasWindow: !scene.isScreenDismissed)
    }

    /// Other code dismisses only when UIKit allows it, and a swipe needs ours to be on screen.
    private func perform(_ event: Event) {
      switch event {
      case .finish: shown?.simulateFinish()
      case .cancel: shown?.simulateCancel()
      case .fail: shown?.simulateFail()
      case .swipe:
        if isOnScreen { scene.allowingScreenDismissal { device.simulateSwipeDown() } }
      case .dismissalByCode:
        if device.isTransitioning { return }
        scene.allowingScreenDismissal { shown?.presentingViewController?.dismiss(animated: true) }
      case .dismissalOfParent:
        if !device.isTransitioning { scene.dismissScreen() }
      case .ownerCancels:
        request.cancel()
        if !request.way.isSwiftUI { model.ending(.cancelled) }
      case .secondRequest:
        scene.request(.mail, by: .closures)
        model.anotherRequest()
      case .transitionFinishes: device.finishTransition()
      case .render: device.render()
      }
    }

    private func meaning(of callback: String, during event: Event) -> Heard? {
      if callback.hasSuffix("WithInfo:)") { return event == .fail ? .failed : .finished }
      if callback.hasSuffix("true)") { return .finished }
      if callback.hasSuffix("error)") { return .failed }
      return callback.hasSuffix("DidCancel(_:)") || callback.hasSuffix("false)") ? .cancelled : nil
    }
  }
}
#endif
