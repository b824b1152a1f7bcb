import DelegateKitUI
import TestSupport
import Testing

/// Walks every reachable state of the bare machine with every event.
struct PresentationStateTests {
  typealias State = PresentationState<Int>

  let events: [State.Event] =
    [
      .checked(.ready), .checked(.hidden), .checked(.inClosingSheet), .admitted,
      .permissionGranted(atOnce: true), .permissionGranted(atOnce: false),
      .opened, .obstacleRemoved, .ownerClosed(isLeaving: true), .ownerClosed(isLeaving: false),
      .claimed(.cancelled), .claimed(.failed(TestError())), .claimed(.finished(1)), .closed,
    ] + [Whereabouts.onScreen, .gone, .behindActivity].flatMap { [.seen($0), .timeIsUp($0)] }

  /// What has happened on the way to a state, as the design speaks of it.
  struct History: Hashable {
    var claim: String?
    var wasPermitted = false, hasEnded = false
  }

  func walk(dismissesItself: Bool, _ check: (State, History, State.Event, State.Effect?) -> Void)
    -> [State]
  {
    var unexplored = [(State(dismissesItself: dismissesItself, allowsNesting: false), History())]
    var seen: [String: State] = [:]
    while let (start, history) = unexplored.popLast() {
      guard seen.updateValue(start, forKey: "\(start.phase) \(history)") == nil else { continue }
      for event in events {
        var (state, next) = (start, history)
        let effect = state.handle(event)
        check(start, history, event, effect)
        if case .claimed(let outcome) = event { next.claim = next.claim ?? "\(outcome)" }
        if case .permissionGranted = event, effect != nil { next.wasPermitted = true }
        switch effect {
        case .deliver, .discard: next.hasEnded = true
        default: break
        }
        unexplored.append((state, next))
      }
    }
    return Array(seen.values)
  }

  @Test(arguments: [true, false])
  func theFirstClaimIsDeliveredOnceAndNothingOpensWithoutPermission(dismissesItself: Bool) {
    let states = walk(dismissesItself: dismissesItself) { _, history, event, effect in
      switch effect {
      case .deliver(let outcome): #expect("\(outcome)" == history.claim && !history.hasEnded)
      case .open:
        if case .permissionGranted = event {} else { #expect(history.wasPermitted) }
        #expect(history.claim == nil && !history.hasEnded)
      case .dismissLatecomer: #expect(history.hasEnded)
      case nil: break
      default: #expect(history.claim == nil && !history.hasEnded)
      }
    }
    #expect(Set(states.map { "\($0.phase)".prefix { $0 != "(" } }).count == 13)
  }

  @Test(arguments: [true, false])
  func aCancelAndThenTimeAloneEndEveryState(dismissesItself: Bool) {
    for var state in walk(dismissesItself: dismissesItself, { _, _, _, _ in }) {
      _ = state.handle(.claimed(.cancelled))
      if state.timeLimit != nil { _ = state.handle(.timeIsUp(.onScreen)) }
      #expect("\(state.phase)" == "ended" && state.place == nil && state.timeLimit == nil)
    }
  }

  @Test(arguments: [(true, Duration.seconds(2)), (false, .milliseconds(100))])
  func theStepsOfTheWaitForACallbackAddUpToItsDeadline(dismissesItself: Bool, deadline: Duration) {
    var state = State(dismissesItself: dismissesItself, allowsNesting: false)
    let events: [State.Event] = [
      .checked(.ready), .admitted, .checked(.ready), .permissionGranted(atOnce: true), .opened,
      .seen(.gone),
    ]
    for event in events { _ = state.handle(event) }
    var waited = Duration.zero
    while let step = state.timeLimit {
      #expect(state.place == nil)
      waited += step
      if case .claimDeparture = state.handle(.timeIsUp(.gone)) { break }
    }
    #expect(waited == deadline)
  }
}
