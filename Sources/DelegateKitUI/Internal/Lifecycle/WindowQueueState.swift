/// The rules of a window's queue: who may show, who waits and who is refused.
///
/// A request is handled a fixed number of times, so any number of them takes linear time.
package struct WindowQueueState {
  /// Tells requests apart. A request that joins again gets a new one.
  package typealias Ticket = Int

  package enum Place {
    /// It wants a turn.
    case waiting
    /// It is about to show or to go, so the others wait to see which.
    case passing
    /// It is up, or about to be, so the others are refused.
    case staying
    /// It is up, and lets controllers of other kinds show above it.
    case nesting
  }

  package enum Event {
    /// `kind` is the type of its controller.
    case moved(Ticket, to: Place, kind: ObjectIdentifier)
    case left(Ticket)
    /// No transition is in flight, and each holder has looked whether it is still there.
    case holdersConfirmed
  }

  package enum Effect: Equatable {
    case admit(Ticket)
    case refuse(Ticket)
    /// A holder that seems to stay may be in the middle of a swipe, or have gone unnoticed.
    case confirmHolders
  }

  private enum Refusal {
    case notNeeded, awaitingConfirmation
  }

  /// Those that have had their turn, from the bottom up. Without nesting there is at most one.
  private var holding: [(ticket: Ticket, place: Place, kind: ObjectIdentifier)] = []
  /// The waiting, in order. One that has left stays here until it is first, and is skipped then.
  private var line: ArraySlice<Ticket> = []
  private var waiting: [Ticket: ObjectIdentifier] = [:]
  private var refusal = Refusal.notNeeded

  package init() {}

  package var holders: [Ticket] { holding.map(\.ticket) }

  package mutating func handle(_ event: Event) -> [Effect] {
    switch event {
    case .moved(let ticket, let place, let kind):
      move(ticket, to: place, kind: kind)
      return serveLine(mayRefuse: false)
    case .left(let ticket):
      waiting[ticket] = nil
      holding.removeAll { $0.ticket == ticket }
      return serveLine(mayRefuse: false)
    case .holdersConfirmed:
      refusal = .notNeeded
      return serveLine(mayRefuse: true)
    }
  }

  private mutating func move(_ ticket: Ticket, to place: Place, kind: ObjectIdentifier) {
    if let index = holding.firstIndex(where: { $0.ticket == ticket }) {
      if place != .waiting { holding[index].place = place }
      return
    }
    switch place {
    case .waiting: if waiting.updateValue(kind, forKey: ticket) == nil { line.append(ticket) }
    // It is ending without having had a turn, so nobody need wait for it.
    case .passing: waiting[ticket] = nil
    // A share sheet that has come back from its activity is up, whoever else is.
    case .staying, .nesting:
      waiting[ticket] = nil
      holding.append((ticket, place, kind))
    }
  }

  private mutating func serveLine(mayRefuse: Bool) -> [Effect] {
    var effects: [Effect] = []
    while let first = line.first, !holding.contains(where: { $0.place == .passing }) {
      if let kind = waiting[first] {
        if holding.allSatisfy({ $0.place == .nesting && $0.kind != kind }) {
          holding.append((first, .passing, kind))
          effects.append(.admit(first))
        } else if mayRefuse {
          effects.append(.refuse(first))
        } else {
          if refusal == .notNeeded { effects.append(.confirmHolders) }
          refusal = .awaitingConfirmation
          break
        }
      }
      waiting[line.removeFirst()] = nil
    }
    return effects
  }
}
