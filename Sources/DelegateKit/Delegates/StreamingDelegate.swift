import Foundation

/// A delegate that takes many events and then one ending, from any thread.
///
/// ```swift
/// final class Elements: StreamingDelegate<String>, XMLParserDelegate, @unchecked Sendable {
///   func parser(_: XMLParser, foundCharacters text: String) { send(text) }
///   func parser(_: XMLParser, parseErrorOccurred error: any Error) { fail(error) }
///   func parserDidEndDocument(_: XMLParser) { finish() }
/// }
/// ```
///
/// Events arrive in order, never two at once and never after the ending. A call that comes while an
/// action runs, from that action or from another thread, returns at once and is delivered by the
/// thread that is already delivering. To `for try await` the events, use ``DelegateEvents``.
///
/// This class keeps its state under a lock. Swift has a subclass restate `@unchecked Sendable`,
/// which is its promise to guard any state that it adds. It is not called `StreamDelegate` because
/// Foundation has a protocol of that name.
nonisolated open class StreamingDelegate<Event: Sendable>: NSObject, @unchecked Sendable {
  @usableFromInline final let queue: EventQueue<Event>
  @usableFromInline final let ending: Ending<Void>

  /// Creates a delegate with an action for each event and one for the ending.
  ///
  /// A failure with no `completion` is logged.
  public required init(
    didReceive: @escaping @Sendable (Event) -> Void,
    completion: (@Sendable (Outcome<Void>) -> Void)? = nil
  ) {
    queue = EventQueue(receiver: didReceive)
    ending = Ending(
      Actions(
        didCancel: { completion?(.cancelled) },
        didFail: completion.map { completion in { completion(.failed($0)) } },
        didFinish: { completion?(.finished(())) }))
    super.init()
  }

  /// Whether the delegate has yet to end.
  public final var isPending: Bool { queue.isOpen }

  /// Delivers an event, unless the delegate has ended.
  @inlinable
  public final func send(_ event: Event) {
    if queue.send(event) { deliverEnding() }
  }

  /// Ends the delegate with a cancel, after the events already sent, unless it has ended.
  public final func cancel() { end(.cancelled) }

  /// Ends the delegate with a failure, after the events already sent, unless it has ended.
  public final func fail(_ error: any Error) { end(.failed(error)) }

  /// Ends the delegate normally, after the events already sent, unless it has ended.
  public final func finish() { end(.finished(())) }

  /// Makes the delegate hold itself until it ends, so that it survives a weak `delegate` property.
  ///
  /// A source that goes silent is yours to ``cancel()``. Until then the delegate stays in memory.
  @discardableResult
  public final func keptAlive() -> Self {
    ending.keepAlive(self)
    return self
  }

  /// Called once, after the last event and just before `completion`. Override it to release
  /// closures of your own.
  open func didEnd() {}

  /// How many events it has room for, for the tests of its memory.
  package final var backlogCapacity: Int {
    queue.state.withLock { $0.backlog.capacity + $0.spare.capacity }
  }

  private func end(_ outcome: Outcome<Void>) {
    if queue.close(with: outcome) { deliverEnding() }
  }

  @usableFromInline
  final func deliverEnding() {
    guard let outcome = queue.retire(), let actions = ending.claim() else { return }
    didEnd()
    actions.run(outcome, for: self)
  }
}
