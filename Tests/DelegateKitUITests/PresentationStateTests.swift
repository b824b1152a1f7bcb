import DelegateKitUI
import TestSupport
import Testing

/// Walks every reachable state of the bare machine with every event.
struct PresentationStateTests {
  typealias State = PresentationState<Int>

  /// The design's rules, as facts that only ever become true.
  struct Facts: Hashable {
    var wasBuilt = false, isOpen = false, isMissing = false, isClosing = false, hasEnded = false
    var claim: String?

    mutating func effect(of event: State.Event) -> String? {
      switch event {
      case .prepared where !wasBuilt && claim == nil:
        wasBuilt = true
        return "open"
      case .opened where wasBuilt: isOpen = true
      case .claimed(let outcome): claim = claim ?? "\(outcome)"
      case .vanished where !isOpen: claim = claim ?? "cancelled"
      case .vanished where claim == nil && !isMissing:
        isMissing = true
        return "awaitLateCallback"
      case .closed where isClosing && !hasEnded:
        hasEnded = true
        return "deliver \(claim ?? "")"
      default: break
      }
      guard claim != nil, !isClosing, isOpen || !wasBuilt else { return nil }
      isClosing = true
      return "close"
    }
  }

  @Test func everyEventInEveryStateFollowsTheRules() {
    let events: [State.Event] = [
      .prepared, .opened, .vanished, .closed, .claimed(.cancelled), .claimed(.failed(TestError())),
      .claimed(.finished(1)), .claimed(.finished(2)),
    ]
    var unexplored = [(State.preparing, Facts())]
    var seen: [Facts: Set<String>] = [Facts(): ["preparing"]]
    while let start = unexplored.popLast() {
      for event in events {
        var (state, facts) = start
        let effect = state.handle(event).map { effect in
          if case .deliver(let outcome) = effect { "deliver \(outcome)" } else { "\(effect)" }
        }
        #expect(effect == facts.effect(of: event), "\(event) in \(start.0)")
        #expect(state.isClaimed == (facts.claim != nil))
        if seen[facts, default: []].insert("\(state)").inserted {
          unexplored.append((state, facts))
        }
      }
    }
    // Preparing, opening, up, missing and ended, and opening or closing with each of four claims.
    #expect(Set(seen.values.joined()).count == 13)
  }
}
