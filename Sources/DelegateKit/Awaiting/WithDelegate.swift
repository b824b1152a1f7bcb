/// Makes a delegate, lets `start` attach it to a source, and waits for its ending.
///
/// ```swift
/// let outcome = await withDelegate(CheckoutActions.self) {
///   checkout.delegate = $0
///   checkout.start()
/// }
/// ```
///
/// The delegate is held for the wait. Cancelling the task gives ``Outcome/cancelled``, unless
/// another ending came first, and a task that is already cancelled never calls `start`. A source
/// that goes silent is yours to cancel, unless you pass `timeout:`.
///
/// - Parameters:
///   - type: The delegate class to make.
///   - isolation: The caller's actor, on which `start` runs.
///   - start: Attaches the delegate and starts the source. An error that it throws is the failure.
@inlinable
public func withDelegate<Output, Adapter: Delegate<Output>>(
  _ type: Adapter.Type,
  isolation: isolated (any Actor)? = #isolation,
  start: (Adapter) throws -> Void
) async -> Outcome<Output> {
  let handoff = Handoff<Outcome<Output>>()
  // Safe: the cancellation handler touches only `ending`, which is locked.
  nonisolated(unsafe) let delegate = Adapter(completion: { handoff.put($0) })
  delegate.allowAnyThread()
  let outcome = await withTaskCancellationHandler {
    do { if !Task.isCancelled { try start(delegate) } } catch { delegate.fail(error) }
    return await handoff.take(isolation: isolation)
  } onCancel: {
    if delegate.ending.claim() != nil { handoff.put(nil) }
  }
  if let outcome { return outcome }
  // The hook waited until now, so that it runs where the delegate lives.
  delegate.didEnd()
  return .cancelled
}

/// Makes a concurrent delegate, lets `start` attach it to a source, and waits for its ending.
///
/// The delegate is held for the wait. Cancelling the task gives ``Outcome/cancelled``, unless
/// another ending came first, and a task that is already cancelled never calls `start`. A source
/// that goes silent is yours to cancel, unless you pass `timeout:`.
///
/// - Parameters:
///   - type: The delegate class to make.
///   - isolation: The caller's actor, on which `start` runs.
///   - start: Attaches the delegate and starts the source. An error that it throws is the failure.
@inlinable
public func withDelegate<Output, Adapter: ConcurrentDelegate<Output>>(
  _ type: Adapter.Type,
  isolation: isolated (any Actor)? = #isolation,
  start: (Adapter) throws -> Void
) async -> Outcome<Output> {
  let handoff = Handoff<Outcome<Output>>()
  let delegate = Adapter(completion: { handoff.put($0) })
  return await withTaskCancellationHandler {
    do { if !Task.isCancelled { try start(delegate) } } catch { delegate.fail(error) }
    return await handoff.take(isolation: isolation) ?? .cancelled
  } onCancel: {
    delegate.cancel()
  }
}
