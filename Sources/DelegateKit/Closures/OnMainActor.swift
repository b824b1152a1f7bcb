import Foundation

/// Wraps an action so that a source on any thread can call it, and it runs on the main actor.
///
/// Use it for the actions of a ``ConcurrentDelegate`` or a ``StreamingDelegate``. Calls arrive in
/// the order in which they were made, across all wrapped actions, and always on a later turn.
///
/// ```swift
/// let download = Download(
///   didReceive: onMainActor(weakly(self) { $0.progress = $1 }),
///   completion: onMainActor(weakly(self) { $0.show($1) }))
/// ```
@MainActor
public func onMainActor<Value: Sendable>(
  _ action: @escaping (Value) -> Void
) -> @Sendable (Value) -> Void {
  let isolated: @MainActor (Value) -> Void = { action($0) }
  // A queue keeps the order. A task for each call would not.
  return { value in DispatchQueue.main.async { isolated(value) } }
}

/// Wraps an action with no argument, such as `didCancel`, so that it runs on the main actor.
@MainActor
public func onMainActor(_ action: @escaping () -> Void) -> @Sendable () -> Void {
  let wrapped = onMainActor { (_: Void) in action() }
  return { wrapped(()) }
}
