/// The one iterator of a ``DelegateEvents`` holds this object, and releasing it cancels the delegate.
@usableFromInline
final class Loop: Sendable {
  private let delegate: any Cancellable & Sendable
  private let call: Call?

  init(delegate: any Cancellable & Sendable, call: Call?) {
    (self.delegate, self.call) = (delegate, call)
  }

  /// A `break` gives no chance to wait, so the stop runs here if it can.
  deinit {
    cancel()
    call?.stopIfPossibleHere()
  }

  /// Returns once the source has stopped.
  @usableFromInline
  func end(isolation: isolated (any Actor)?) async {
    cancel()
    await call?.wait(while: [.ended, .due], isolation: isolation)
  }

  @usableFromInline
  func cancel() { Self.cancel(delegate, in: call) }

  /// The call is told first, because the delegate's completion may run too late for the next start.
  static func cancel(_ delegate: some Cancellable, in call: Call?) {
    call?.abandon()
    delegate.cancel()
  }
}

extension Call {
  /// Starts a stream's source. An error from `start` is the stream's failure.
  func start<Event>(failing delegate: StreamingDelegate<Event>, _ start: () throws -> Stop) {
    do { try self.start(start) } catch { delegate.fail(error) }
  }

  /// Stops a stream's source once its delegate has ended, outside the callback that ended it.
  func finishAtTheEnding(isolation: isolated (any Actor)?) async {
    await wait(while: [.running, .held], isolation: isolation)
    await finish(clock: nil, isolation: isolation)
  }
}
