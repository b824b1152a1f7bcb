import Foundation

/// A delegate that ends exactly once, for a source that calls from other threads.
///
/// It works as ``Delegate`` does, and is `Sendable`. An action runs on the thread that ends the
/// delegate, unless you wrap it in `onMainActor`.
///
/// ```swift
/// final class Upload: ConcurrentDelegate<Void>, URLSessionTaskDelegate, @unchecked Sendable {
///   func urlSession(_: URLSession, task: URLSessionTask, didCompleteWithError error: Error?) {
///     if let error { fail(error) } else { finish(()) }
///   }
/// }
/// ```
///
/// This class keeps its state under a lock. Swift has a subclass restate `@unchecked Sendable`,
/// which is its promise to guard any state that it adds.
nonisolated open class ConcurrentDelegate<Output: Sendable>: NSObject, OneShotDelegate,
  @unchecked Sendable
{
  @usableFromInline final let ending: Ending<Output>

  /// Creates a delegate with an action for each ending. A bare trailing closure is `didFinish`.
  ///
  /// A failure with no `didFail` is logged.
  @inlinable
  public required init(
    didCancel: (@Sendable () -> Void)? = nil,
    didFail: (@Sendable (any Error) -> Void)? = nil,
    didFinish: @escaping @Sendable (Output) -> Void
  ) {
    ending = Ending(Actions(didCancel: didCancel, didFail: didFail, didFinish: didFinish))
    super.init()
  }

  // Inlinable so that a subclass specialises it. The generic one spends its time on type lookups.
  @inlinable
  deinit {}

  /// Whether the delegate has yet to end.
  @inlinable
  public final var isPending: Bool { ending.isPending }

  /// Ends the delegate with a cancel, unless it has ended.
  @inlinable
  public final func cancel() { end(.cancelled) }

  /// Ends the delegate with a failure, unless it has ended.
  @inlinable
  public final func fail(_ error: any Error) { end(.failed(error)) }

  /// Ends the delegate with its output, unless it has ended.
  @inlinable
  public final func finish(_ output: Output) { end(.finished(output)) }

  /// Makes the delegate hold itself until it ends, so that it survives a weak `delegate` property.
  ///
  /// A source that goes silent is yours to ``cancel()``. Until then the delegate stays in memory.
  @discardableResult
  @inlinable
  public final func keptAlive() -> Self {
    ending.keepAlive(self)
    return self
  }

  /// Called once, on the ending's thread, just before its action. Override it to release closures
  /// of your own.
  @inlinable
  open func didEnd() {}

  @inlinable
  final func end(_ outcome: Outcome<Output>) {
    guard let actions = ending.claim() else { return }
    didEnd()
    actions.run(outcome, for: self)
  }
}
