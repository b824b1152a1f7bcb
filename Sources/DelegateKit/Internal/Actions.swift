/// An owner's closures: one for each ending, or one for all.
///
/// This is a struct because closures in a tuple are boxed again whenever they enter an optional.
@usableFromInline
struct Actions<Output> {
  /// A bare closure would be boxed again as it was swapped in.
  @usableFromInline
  struct Completion {
    @usableFromInline let run: (Outcome<Output>) -> Void

    @inlinable
    init(run: @escaping (Outcome<Output>) -> Void) {
      self.run = run
    }
  }

  @usableFromInline let didCancel: (() -> Void)?
  @usableFromInline let didFail: ((any Error) -> Void)?
  @usableFromInline let didFinish: (Output) -> Void
  @usableFromInline var completion: Completion?

  @inlinable
  init(
    didCancel: (() -> Void)?,
    didFail: ((any Error) -> Void)?,
    didFinish: @escaping (Output) -> Void
  ) {
    self.didCancel = didCancel
    self.didFail = didFail
    self.didFinish = didFinish
    completion = nil
  }

  @inlinable
  mutating func swapCompletion(with other: inout Completion?) { swap(&completion, &other) }

  /// Runs the action that matches `outcome`. The log names `delegate` if a failure has none.
  @inlinable
  func run(_ outcome: Outcome<Output>, for delegate: AnyObject) {
    switch outcome {
    case .cancelled:
      didCancel?()
    case .failed(let error):
      if didFail == nil, completion == nil { Misuse.reportUnheard(error, by: type(of: delegate)) }
      didFail?(error)
    case .finished(let output):
      didFinish(output)
    }
    completion?.run(outcome)
  }
}
