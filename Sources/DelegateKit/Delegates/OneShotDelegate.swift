/// Gives ``Delegate`` and ``ConcurrentDelegate`` their `init(completion:)`. Do not conform to it.
///
/// A bare trailing closure must mean `didFinish`, so that initialiser is disfavoured. It lives in a
/// protocol extension because a subclass does not inherit the attribute from a class. It calls
/// the required initialiser with empty actions, so a subclass shapes its output in its callbacks,
/// and not by wrapping `didFinish`.
public protocol OneShotDelegate: AnyObject {}

extension OneShotDelegate {
  /// Creates a delegate with one action, which is given the outcome.
  @_disfavoredOverload
  @inlinable
  public init<Output>(
    completion: @escaping (Outcome<Output>) -> Void
  ) where Self: Delegate<Output> {
    self.init(didFinish: { _ in })
    self.ending.setCompletion(completion)
  }

  /// Creates a delegate with one action, which is given the outcome on the ending's thread.
  @_disfavoredOverload
  @inlinable
  public init<Output>(
    completion: @escaping @Sendable (Outcome<Output>) -> Void
  ) where Self: ConcurrentDelegate<Output> {
    self.init(didFinish: { _ in })
    self.ending.setCompletion(completion)
  }
}
