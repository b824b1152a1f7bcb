import Foundation

/// The events of a ``StreamingDelegate``, for one `for try await` loop.
///
/// ```swift
/// let chunks = DelegateEvents(Download.self) { delegate in
///   let task = session.dataTask(with: url)
///   task.delegate = delegate
///   task.resume()
///   return task
/// } stop: { task in
///   task.cancel()
/// }
/// for try await chunk in chunks { file.write(chunk) }
/// ```
///
/// The loop ends when the delegate finishes, and throws when the delegate fails. If the delegate or
/// the task is cancelled, the loop throws `CancellationError`, so that an interrupted stream never
/// looks complete. A cancelled task receives no more events, including those that are already
/// buffered. Only one loop can read the events: a second loop throws an error.
///
/// Leaving the loop cancels the delegate, and so does releasing the sequence without reading it. A
/// plain `AsyncThrowingStream`, which this type wraps, does not detect a `break` while a variable
/// still holds the stream. In top-level code Swift keeps a loop's iterator until the program exits, so
/// put a loop that you may leave in a function.
public struct DelegateEvents<Element: Sendable>: AsyncSequence, Sendable {
  private let stream: AsyncThrowingStream<Element, any Error>
  private let unread: Unread

  /// Creates a delegate, retains it until it ends, and passes it to `start` to be attached to a
  /// source.
  ///
  /// - Parameters:
  ///   - type: The delegate class to make.
  ///   - bufferingPolicy: Which events to keep when they arrive faster than the loop reads them.
  ///     `.bufferingNewest(n)` drops the oldest unread events, and `.bufferingOldest(n)` drops the
  ///     newest. The ending is never dropped. An event is dropped without an error, so never
  ///     bound a stream of bytes.
  ///   - isolation: The caller's actor. The stops that are due there run before `start`.
  ///   - start: Attaches the delegate, starts the source and returns the source. This closure is
  ///     called immediately. If it throws, the delegate fails with that error.
  ///   - stop: Called once with the source, on any thread, when the delegate has ended in any way,
  ///     and never inside the callback that ends it. It has run by the time that the loop is over, and
  ///     runs before any other `start`.
  public init<Adapter: StreamingDelegate<Element>, Source: Sendable>(
    _ type: Adapter.Type,
    bufferingPolicy: AsyncThrowingStream<Element, any Error>.Continuation.BufferingPolicy =
      .unbounded,
    isolation: isolated (any Actor)? = #isolation,
    start: (Adapter) throws -> Source,
    stop: @escaping @Sendable (Source) -> Void = { (_: Source) in }
  ) {
    let call = Call(on: nil, isolation: isolation, stop: .sendable)
    self.init(type, bufferingPolicy, call: call) { delegate in
      call.arrive(cancel: delegate.cancel)
      call.start(failing: delegate) {
        call.makeStop(for: try start(delegate), by: stop)
      }
    }
    Task.detached { await call.finishAtTheEnding(isolation: nil) }
  }

  /// - Parameter call: The use of a source, unless there is nothing to stop.
  init<Adapter: StreamingDelegate<Element>>(
    _ type: Adapter.Type,
    _ bufferingPolicy: AsyncThrowingStream<Element, any Error>.Continuation.BufferingPolicy,
    call: Call?, start: (Adapter) -> Void
  ) {
    let (stream, continuation) = AsyncThrowingStream.makeStream(
      of: Element.self, bufferingPolicy: bufferingPolicy)
    let delegate = Adapter(
      didReceive: { continuation.yield($0) },
      completion: { outcome in
        call?.end()
        switch outcome {
        case .cancelled: continuation.finish(throwing: CancellationError())
        case .failed(let error): continuation.finish(throwing: error)
        case .finished: continuation.finish()
        }
      }
    )
    continuation.onTermination = { termination in
      guard case .cancelled = termination else { return }
      Loop.cancel(delegate, in: call)
      // If another thread is still delivering events, the delegate's completion runs later, and the
      // stream would first end without an error.
      continuation.finish(throwing: CancellationError())
    }
    start(delegate)
    self.stream = stream
    unread = Unread(Loop(delegate: delegate, call: call))
  }

  /// Starts reading the events.
  public func makeAsyncIterator() -> AsyncIterator {
    if let loop = unread.loop.withLock({ $0.take() }) {
      return AsyncIterator(base: stream.makeAsyncIterator(), loop: loop)
    }
    let refusal = AsyncThrowingStream<Element, any Error> { $0.finish(throwing: SecondLoopError()) }
    return AsyncIterator(base: refusal.makeAsyncIterator(), loop: nil)
  }

  /// An iterator that reads the events. Releasing the iterator cancels the delegate.
  public struct AsyncIterator: AsyncIteratorProtocol {
    @usableFromInline var base: AsyncThrowingStream<Element, any Error>.AsyncIterator
    @usableFromInline let loop: Loop?

    /// Returns the next event, or `nil` once the delegate has finished.
    @inlinable
    public mutating func next() async throws -> Element? {
      do {
        try Task.checkCancellation()
        if let event = try await base.next() { return event }
      } catch {
        await loop?.end(isolation: nil)
        throw error
      }
      await loop?.end(isolation: nil)
      return nil
    }

    /// Returns the next event without leaving `actor`, or `nil` once the delegate has finished.
    @available(iOS 18, macOS 15, tvOS 18, watchOS 11, visionOS 2, *)
    @inlinable
    public mutating func next(
      isolation actor: isolated (any Actor)?
    ) async throws(any Error) -> Element? {
      do {
        try Task.checkCancellation()
        // The stream leaves an actor before it listens for a cancel. A start that came in between
        // would find this call still running.
        let event =
          if actor == nil { try await base.next(isolation: actor) } else {
            try await withTaskCancellationHandler(
              operation: { try await base.next(isolation: actor) },
              onCancel: { [loop] in loop?.cancel() }, isolation: actor)
          }
        if let event { return event }
      } catch {
        await loop?.end(isolation: actor)
        throw error
      }
      await loop?.end(isolation: actor)
      return nil
    }
  }
}

/// Holds the loop for all copies of a sequence, until the first iterator takes it.
private final class Unread: Sendable {
  let loop: Locked<Loop?>

  init(_ loop: Loop) { self.loop = Locked(loop) }
}

private struct SecondLoopError: LocalizedError, CustomStringConvertible {
  var description: String {
    "DelegateEvents can be read by only one loop. Make new events for each, or use a Broadcast."
  }

  var errorDescription: String? { description }
}
