/// Orders events from many threads: one queue, drained outside the lock by one caller at a time.
///
/// Unlocking and then calling could deliver an event after the ending, and a task for each event
/// would misorder them.
@usableFromInline
struct EventQueue<Event: Sendable>: ~Copyable, Sendable {
  /// A bare closure would be boxed again each time it passed through the lock's generic result.
  @usableFromInline
  struct Receiver {
    @usableFromInline let receive: @Sendable (Event) -> Void
  }

  @usableFromInline
  struct State {
    /// The caller that delivers takes it out meanwhile, so no other can deliver.
    @usableFromInline var receiver: Receiver?
    @usableFromInline var backlog: ContiguousArray<Event> = []
    @usableFromInline var spare: ContiguousArray<Event> = []
    @usableFromInline var outcome: Outcome<Void>?
  }

  @usableFromInline let state: Locked<State>

  init(receiver: @escaping @Sendable (Event) -> Void) {
    state = Locked(State(receiver: Receiver(receive: receiver)))
  }

  var isOpen: Bool { state.withLock { $0.outcome == nil } }

  /// Delivers or queues `event`. Returns whether the caller is the one to deliver an ending that
  /// came meanwhile.
  @inlinable
  func send(_ event: Event) -> Bool {
    var receiver: Receiver? = state.withLock { state in
      guard state.outcome == nil else { return nil }
      if state.receiver == nil { state.backlog.append(event) }
      return state.receiver.take()
    }
    guard receiver != nil else { return false }
    receiver?.receive(event)
    state.withLock { state in
      if state.backlog.isEmpty, state.outcome == nil { swap(&state.receiver, &receiver) }
    }
    guard let receiver else { return false }
    return drain(into: receiver)
  }

  @inlinable
  func drain(into receiver: Receiver) -> Bool {
    // The backlog and the spare take turns, so that neither is allocated again.
    var batch: ContiguousArray<Event> = []
    state.withLock { swap(&$0.spare, &batch) }
    while true {
      let isClosed: Bool? = state.withLock { state in
        guard state.backlog.isEmpty else {
          swap(&state.backlog, &batch)
          return nil
        }
        swap(&state.spare, &batch)
        state.receiver = receiver
        return state.outcome != nil
      }
      if let isClosed { return isClosed }
      for event in batch { receiver.receive(event) }
      batch.removeAll(keepingCapacity: true)
    }
  }

  /// Takes no more events. Returns whether the caller is the one to deliver the ending.
  func close(with outcome: Outcome<Void>) -> Bool {
    state.withLock { state in
      guard state.outcome == nil else { return false }
      state.outcome = outcome
      return state.receiver != nil
    }
  }

  /// Releases the receiver, outside the lock, and the room that a backlog took. Returns the ending.
  func retire() -> Outcome<Void>? {
    state.withLock { state in
      (state.backlog, state.spare) = ([], [])
      return (receiver: state.receiver.take(), outcome: state.outcome)
    }.outcome
  }
}
