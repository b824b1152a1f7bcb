/// Passes one value from any thread to the task that waits for it.
///
/// The value is stored under the lock, and the continuation only wakes the task. As a result, the
/// value does not have to be `Sendable`, and Thread Sanitizer can see the synchronisation.
///
/// A handoff cannot be copied, so all the closures that capture one use the same storage. It is a
/// struct because a generic class would spend a tenth of a short wait on type metadata in its `deinit`.
@usableFromInline
package struct Handoff<Value>: ~Copyable, Sendable {
  @usableFromInline
  enum State {
    case empty
    case waiting(UnsafeContinuation<Void, Never>)
    case full(Value?)
  }

  @usableFromInline let state: Locked<State>

  @inlinable
  package init() {
    state = Locked(.empty)
  }

  /// Stores `value`, which may be `nil`, and wakes the waiting task. Later calls are ignored.
  @inlinable
  package func put(_ value: Value?) {
    let before = state.withLock { state in
      if case .full = state { return State.empty }
      defer { state = .full(value) }
      return state
    }
    if case .waiting(let continuation) = before { continuation.resume() }
  }

  /// Returns the value, and suspends only if it has yet to come.
  @inlinable
  package func take(isolation: isolated (any Actor)?) async -> Value? {
    while true {
      let taken: Value?? = state.withLock { state in
        guard case .full(let value) = state else { return nil }
        state = .full(nil)
        return .some(value)
      }
      if let taken { return taken }
      await withUnsafeContinuation { (continuation: UnsafeContinuation<Void, Never>) in
        let isFull = state.withLock { state in
          if case .full = state { return true }
          state = .waiting(continuation)
          return false
        }
        if isFull { continuation.resume() }
      }
    }
  }
}
