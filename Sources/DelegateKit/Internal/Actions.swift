/// An owner's closures, one for each ending.
///
/// This is a struct because closures in a tuple are boxed again whenever they enter an optional.
@usableFromInline
struct Actions<Output> {
  @usableFromInline let didCancel: (() -> Void)?
  @usableFromInline let didFail: ((any Error) -> Void)?
  @usableFromInline let didFinish: (Output) -> Void

  @inlinable
  init(
    didCancel: (() -> Void)?,
    didFail: ((any Error) -> Void)?,
    didFinish: @escaping (Output) -> Void
  ) {
    self.didCancel = didCancel
    self.didFail = didFail
    self.didFinish = didFinish
  }

  /// Runs the action that matches `outcome`. If the outcome is a failure and `didFail` is `nil`,
  /// logs the error with the type name of `delegate`.
  @inlinable
  func run(_ outcome: Outcome<Output>, for delegate: AnyObject) {
    switch outcome {
    case .cancelled:
      didCancel?()
    case .failed(let error):
      if didFail == nil { Misuse.reportUnhandled(error, by: type(of: delegate)) }
      didFail?(error)
    case .finished(let output):
      didFinish(output)
    }
  }
}

/// Holds the completion closure that all three actions call. Without this shared object, each
/// action would allocate its own closure context. Storing the completion in place of the actions would
/// save this object, but would lose an ending that comes inside a subclass's initialiser.
///
/// This class is `Sendable` so that ``ConcurrentDelegate`` can use it. That is safe because a
/// concurrent delegate's completion closure is itself `@Sendable`.
@usableFromInline
final class SharedCompletion<Output>: @unchecked Sendable {
  @usableFromInline let run: (Outcome<Output>) -> Void

  @inlinable
  init(_ run: @escaping (Outcome<Output>) -> Void) {
    self.run = run
  }

  @inlinable
  deinit {}
}
