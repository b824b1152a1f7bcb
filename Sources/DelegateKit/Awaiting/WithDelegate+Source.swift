/// Makes a delegate, holds the source that `start` returns, and waits for an ending or the timeout.
///
/// ```swift
/// let fix = await withDelegate(OneFix.self, timeout: .seconds(5)) { delegate in
///   let manager = LocationManager()
///   manager.delegate = delegate
///   manager.start()
///   return manager
/// } stop: { $0.stop() }
/// ```
///
/// - Parameters:
///   - type: The delegate class to make.
///   - timeout: How long to wait before failing with ``TimeoutError``. With zero or less it fails at
///     once, and `start` is not called.
///   - clock: The clock of a test. The default is the system's.
///   - isolation: The caller's actor, on which `start` and `stop` run.
///   - start: Attaches the delegate, starts the source and returns it. An error that it throws is
///     the failure.
///   - stop: Called once with the source, if `start` returned one, however the wait ends.
public func withDelegate<Output, Adapter: Delegate<Output>, Source>(
  _ type: Adapter.Type, timeout: Duration? = nil, clock: (any Clock<Duration>)? = nil,
  isolation: isolated (any Actor)? = #isolation,
  start: (Adapter) throws -> Source, stop: (Source) -> Void = { (_: Source) in }
) async -> Outcome<Output> {
  var (source, timer, adapter): (Source?, Timeout?, Adapter?) = (nil, nil, nil)
  defer { source.map(stop) }
  let outcome = await withDelegate(type, isolation: isolation) { (delegate) throws -> Void in
    adapter = delegate
    // Safe: the timer touches only `ending`, which is locked, and the library's own action.
    let expire = Unchecked { [weak delegate] in delegate?.ending.claim()?.didFail?(Expired()) }
    timer = try timeout.map { try Timeout(after: $0, on: clock) { expire.value() } }
    source = try start(delegate)
  }
  timer?.cancel()
  guard case .failed(is Expired) = outcome else { return outcome }
  // The hook waited until now, so that it runs where the delegate lives.
  adapter?.didEnd()
  return .failed(TimeoutError())
}

/// Makes a concurrent delegate, holds the source that `start` returns, and waits for an ending or
/// the timeout. The parameters are those of the form for a ``Delegate``.
public func withDelegate<Output, Adapter: ConcurrentDelegate<Output>, Source>(
  _ type: Adapter.Type, timeout: Duration? = nil, clock: (any Clock<Duration>)? = nil,
  isolation: isolated (any Actor)? = #isolation,
  start: (Adapter) throws -> Source, stop: (Source) -> Void = { (_: Source) in }
) async -> Outcome<Output> {
  var (source, timer): (Source?, Timeout?) = (nil, nil)
  defer { source.map(stop) }
  defer { timer?.cancel() }
  return await withDelegate(type, isolation: isolation) { (delegate) throws -> Void in
    timer = try timeout.map { try Timeout(after: $0, on: clock) { delegate.fail(TimeoutError()) } }
    source = try start(delegate)
  }
}

/// Tells the wait's own timeout from a ``TimeoutError`` that its source has passed on.
private struct Expired: Error {}
