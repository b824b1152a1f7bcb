extension Broadcast {
  /// Runs `start`, and waits for the next value that matches. An answer that comes at once counts.
  ///
  /// Every wait that matches gets the value. Cancelling the task gives ``Outcome/cancelled``, and
  /// leaves the other waits alone. A task that is already cancelled never calls `start`.
  ///
  /// - Parameters:
  ///   - matches: Picks the value, such as by its key.
  ///   - timeout: How long to wait before failing with ``TimeoutError``. With zero or less it fails
  ///     at once, and `start` is not called.
  ///   - clock: The clock of a test. The default is the system's.
  ///   - isolation: The caller's actor, on which `start` runs.
  ///   - start: Asks the source. An error that it throws is the failure.
  @inlinable
  public func next(
    where matches: @escaping (Value) -> Bool = { _ in true }, timeout: Duration? = nil,
    clock: (any Clock<Duration>)? = nil, isolation: isolated (any Actor)? = #isolation,
    start: () throws -> Void
  ) async -> Outcome<Value> {
    if Task.isCancelled { return .cancelled }
    let (id, handoff) = (nextID(), Handoff<Outcome<Value>>())
    add(
      id, isWanted: { true }, fail: { handoff.put(.failed($0)) },
      receive: { [unowned self] value in
        guard matches(value) else { return }
        remove(id)
        handoff.put(.finished(value))
      })
    var timer: Timeout?
    do {
      if let timeout {
        timer = try Timeout(after: timeout, on: clock) { handoff.put(.failed(TimeoutError())) }
      }
      try start()
    } catch {
      handoff.put(.failed(error))
    }
    let outcome = await withTaskCancellationHandler {
      await handoff.take(isolation: isolation)
    } onCancel: {
      handoff.put(nil)
    }
    timer?.cancel()
    if case .finished = outcome {} else { remove(id) }
    return outcome ?? .cancelled
  }

  /// Waits for the next value that matches, from a source that needs no asking.
  @_disfavoredOverload
  @inlinable
  public func next(
    where matches: @escaping (Value) -> Bool = { _ in true }, timeout: Duration? = nil,
    clock: (any Clock<Duration>)? = nil, isolation: isolated (any Actor)? = #isolation
  ) async -> Outcome<Value> {
    await next(where: matches, timeout: timeout, clock: clock, isolation: isolation, start: {})
  }

  /// The values from now on, for one loop. Call it again for each further loop.
  ///
  /// The loop throws at the next ``fail(_:)``, and throws `CancellationError` if its task is
  /// cancelled or the broadcast is released.
  ///
  /// - Parameter bufferingPolicy: What to keep while the loop is behind.
  public func events(
    bufferingPolicy: AsyncThrowingStream<Value, any Error>.Continuation.BufferingPolicy = .unbounded
  ) -> DelegateEvents<Value> where Value: Sendable {
    DelegateEvents(StreamingDelegate<Value>.self, bufferingPolicy: bufferingPolicy) { loop in
      // A loop can end on any thread, so it is removed here, at the next send.
      let id = nextID()
      add(id, isWanted: { loop.isPending }, fail: loop.fail) { [unowned self] value in
        if loop.isPending { loop.send(value) } else { remove(id) }
      }
    }
  }
}
