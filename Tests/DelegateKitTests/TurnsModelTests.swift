import DelegateKit
import TestSupport
import Testing

/// Checks who has a source against the rules, over every order of the steps of three calls.
struct TurnsModelTests {
  enum Kind: CaseIterable {
    case named, namedWithSlowStop, namedOnAnotherActor, unnamed, unnamedWithSendableStop

    var namesSource: Bool { [.named, .namedWithSlowStop, .namedOnAnotherActor].contains(self) }
    var actor: ObjectIdentifier {
      self == .namedOnAnotherActor ? ObjectIdentifier(Int.self) : ObjectIdentifier(Bool.self)
    }
  }

  enum Step: CaseIterable { case arrive, begin, startReturns, end, abandon, leave }

  /// A call, with the model's record of what has happened to it.
  final class Call: Turn {
    let kind: Kind
    var phase = TurnPhase.waiting
    var done: Set<Step> = []
    var endedWhileRunning = false

    init(_ kind: Kind) { self.kind = kind }

    var source: ObjectIdentifier? { kind.namesSource ? ObjectIdentifier(Kind.self) : nil }
    var object: ObjectIdentifier? { ObjectIdentifier(Kind.self) }
    var lane: Lane? {
      let actor = kind == .unnamedWithSendableStop ? nil : kind.actor
      return kind == .namedWithSlowStop ? nil : Lane(actor: actor, namesSource: kind.namesSource)
    }
    var isInLine: Bool { kind.namesSource && done.contains(.arrive) && !done.contains(.leave) }

    func can(_ step: Step) -> Bool {
      guard !done.contains(step) else { return false }
      let isStarting = done.contains(.begin) && !done.contains(.startReturns)
      return switch step {
      case .arrive, .end: true
      case .abandon: done.contains(.startReturns) && !done.contains(.end)
      case .begin: phase == .ready
      case .startReturns: isStarting
      case .leave: done.isSuperset(of: [.arrive, .end]) && !isStarting && phase != .held
      }
    }

    func mustStop(before other: Call) -> Bool {
      guard endedWhileRunning, phase != .held, !done.contains(.leave), kind != .namedWithSlowStop
      else {
        return false
      }
      return kind == .unnamedWithSendableStop
        || kind.actor == other.kind.actor && !(kind.namesSource && other.kind.namesSource)
    }
  }

  struct Run {
    let calls: [Call]
    var turns = Turns<Call>()
    var latest: Call?
    var brokenRules: [String] = []

    mutating func play(_ step: Step, of call: Call) {
      let line = calls.filter(\.isInLine)
      let wasCancelled = call.done.contains(.end)
      guard call.done.insert(step).inserted else { return }
      switch step {
      case .arrive:
        let displaced = turns.arrive(call)
        if let displaced { play(.end, of: displaced) }
        if call.kind.namesSource, !wasCancelled {
          check(line.allSatisfy { $0.done.contains(.end) }, "The latest call cancels the others.")
        } else {
          check(displaced == nil, "A call that is cancelled, or names no source, cancels nothing.")
        }
      case .begin:
        let due = turns.stopsDue(before: call, on: call.kind.actor) ?? []
        let expected = calls.filter { $0.mustStop(before: call) }
        check(!wasCancelled, "A cancelled call does not start.")
        check(
          Set(due.map(ObjectIdentifier.init)) == Set(expected.map(ObjectIdentifier.init)),
          "The stops that are due come before a start.")
        check(
          !call.kind.namesSource || line.allSatisfy { $0 === call || !$0.done.contains(.begin) },
          "A call starts only after the stop of the one before.")
      case .startReturns:
        turns.didStart(call)
        latest = call
      case .abandon:
        (call.endedWhileRunning, call.done) = (true, call.done.union([.end]))
        turns.abandon(call)
        let isOvertaken = latest !== call && latest?.done.contains(.leave) == false
        check(
          (call.phase == .held) == (isOvertaken && !call.kind.namesSource),
          "A late stop is held behind a newer call.")
      case .end:
        call.endedWhileRunning = call.done.contains(.startReturns)
        turns.end(call)
      case .leave: _ = turns.leave(call)
      }
      if calls.contains(where: { $0.phase == .held }) {
        check(
          latest?.done.contains(.leave) == false,
          "A stop is held only until the latest call leaves.")
      }
      for call in calls where call.done.contains(.arrive) && call.phase == .waiting {
        check(
          calls.contains { $0 !== call && $0.isInLine && $0.phase != .waiting },
          "A call waits only for one that will leave.")
      }
    }

    private mutating func check(_ holds: Bool, _ rule: String) {
      if !holds { brokenRules.append(rule) }
    }
  }

  /// Sequences that lead to the same records and phases go on alike, so only one is followed.
  struct State: Hashable {
    let history: [Int]
    let latest: Int?
    let phases: [TurnPhase]
    let done: [Set<Step>]
    let endedWhileRunning: [Bool]
  }

  @Test func oneCallAtATimeHasTheSourceAndNoneWaitsForEver() throws {
    let mixes =
      Effort.isFull
      ? Array(sequences(of: Kind.allCases, length: 3))
      : [
        [.named, .namedWithSlowStop, .named], [.unnamedWithSendableStop, .named, .unnamed],
      ]
    for kinds in mixes {
      var pending: [[(Int, Step)]] = [[]]
      var seen: Set<State> = []
      while let steps = pending.popLast() {
        var run = Run(calls: kinds.map(Call.init))
        var history: [Int] = []
        for (index, step) in steps {
          run.play(step, of: run.calls[index])
          // Who holds the source and who is next depends on the order of these two steps.
          if step == .arrive || step == .leave { history.append(index) }
        }
        if !run.brokenRules.isEmpty { try #require(run.brokenRules == [], "\(kinds) \(steps)") }
        let state = State(
          history: history, latest: run.calls.firstIndex { $0 === run.latest },
          phases: run.calls.map(\.phase), done: run.calls.map(\.done),
          endedWhileRunning: run.calls.map(\.endedWhileRunning))
        guard seen.insert(state).inserted else { continue }
        for (index, call) in run.calls.enumerated() {
          let isInOrder = index == 0 || run.calls[index - 1].done.contains(.arrive)
          for step in Step.allCases where call.can(step) && (step != .arrive || isInOrder) {
            pending.append(steps + [(index, step)])
          }
        }
      }
      #expect(seen.count > 500)
    }
  }
}
