// Swift chooses these overloads only where an async action is expected and the closure has no `await`.
// Without them, it would convert the action of a synchronous `weakly`. A converted action has no actor,
// so it would call a main-actor owner on the source's thread.

/// Makes an async action from a synchronous closure, which runs on the actor where you wrote it. The
/// action holds its owner weakly, and does nothing once the owner has been deallocated.
///
/// If an argument is a tuple or `Void`, Swift 6.2 and 6.3 crash on this call. Write a closure that
/// captures `[weak self]` instead.
@_disfavoredOverload
public func weakly<Owner: AnyObject, each Argument>(
  _ owner: Owner,
  _ action: @escaping @isolated(any) (Owner, repeat each Argument) -> Void
) -> nonisolated(nonsending) (repeat each Argument) async -> Void {
  weakly(owner, default: (), action)
}

/// Makes an async action that ignores its arguments, from a synchronous closure that takes only the
/// owner.
@_disfavoredOverload
public func weakly<Owner: AnyObject, each Argument>(
  _ owner: Owner,
  _ action: @escaping @isolated(any) (Owner) -> Void
) -> nonisolated(nonsending) (repeat each Argument) async -> Void {
  let action: (Owner) async -> Void = action
  return { [weak owner] (_: repeat each Argument) in if let owner { await action(owner) } }
}

/// Makes an async action from a synchronous closure that returns a value. Once the owner has been
/// deallocated, the action returns `fallback`.
@_disfavoredOverload
public func weakly<Owner: AnyObject, each Argument, Answer>(
  _ owner: Owner,
  default fallback: Answer,
  _ action: @escaping @isolated(any) (Owner, repeat each Argument) -> Answer
) -> nonisolated(nonsending) (repeat each Argument) async -> Answer {
  let action: (Owner, repeat each Argument) async -> Answer = action
  return { [weak owner] (argument: repeat each Argument) in
    guard let owner else { return fallback }
    return await action(owner, repeat each argument)
  }
}
