/// Gives ``Delegate`` and ``ConcurrentDelegate`` `init(completion:)` and `end(with:)`. Do not conform
/// to it.
///
/// A bare trailing closure must mean `didFinish`, so that initialiser is disfavoured, and a subclass
/// does not inherit that attribute from a class. Here, too, neither can collide with a subclass's own
/// members.
public protocol OneShotDelegate: AnyObject {}

extension OneShotDelegate {
  /// Creates a delegate with one action, which is given the outcome.
  @_disfavoredOverload
  @inlinable
  public init<Output>(
    completion: @escaping (Outcome<Output>) -> Void
  ) where Self: Delegate<Output> {
    let shared = SharedCompletion(completion)
    self.init(
      didCancel: { shared.run(.cancelled) }, didFail: { shared.run(.failed($0)) },
      didFinish: { shared.run(.finished($0)) })
  }

  /// Creates a delegate with one action, which is given the outcome on the ending's thread.
  @_disfavoredOverload
  @inlinable
  public init<Output>(
    completion: @escaping @Sendable (Outcome<Output>) -> Void
  ) where Self: ConcurrentDelegate<Output> {
    let shared = SharedCompletion(completion)
    self.init(
      didCancel: { shared.run(.cancelled) }, didFail: { shared.run(.failed($0)) },
      didFinish: { shared.run(.finished($0)) })
  }

  /// Finishes or fails as `result` says, unless the delegate has ended. A `CancellationError` cancels.
  ///
  /// ```swift
  /// await withDelegate(Delegate<Profile>.self) { api.loadProfile(completion: $0.end(with:)) }
  /// ```
  public func end<Output>(with result: Result<Output, some Error>) where Self: Delegate<Output> {
    end(Outcome(result))
  }

  /// Finishes or fails as `result` says, unless the delegate has ended. A `CancellationError` cancels.
  public func end<Output>(with result: Result<Output, some Error>)
  where Self: ConcurrentDelegate<Output> {
    end(Outcome(result))
  }
}

extension Outcome {
  fileprivate init(_ result: Result<Output, some Error>) {
    switch result {
    case .success(let output): self = .finished(output)
    case .failure(let error): self = error is CancellationError ? .cancelled : .failed(error)
    }
  }
}
