/// Makes an async action that holds its owner weakly, and does nothing once the owner has gone.
///
/// ```swift
/// actions.didUpload = weakly(self) { await $0.refresh(after: $1) }
/// ```
///
/// The owner is held for as long as a call runs.
public func weakly<Owner: AnyObject, each Argument>(
  _ owner: Owner,
  _ action: nonisolated(nonsending) @escaping (Owner, repeat each Argument) async -> Void
) -> nonisolated(nonsending) (repeat each Argument) async -> Void {
  { [weak owner] (argument: repeat each Argument) in
    if let owner { await action(owner, repeat each argument) }
  }
}

/// Makes an async action that answers a question, with `fallback` once its owner has gone.
public func weakly<Owner: AnyObject, each Argument, Answer>(
  _ owner: Owner,
  default fallback: Answer,
  _ action: nonisolated(nonsending) @escaping (Owner, repeat each Argument) async -> Answer
) -> nonisolated(nonsending) (repeat each Argument) async -> Answer {
  { [weak owner] (argument: repeat each Argument) in
    guard let owner else { return fallback }
    return await action(owner, repeat each argument)
  }
}

// As with the synchronous forms, the `@Sendable` ones are disfavoured.

/// Makes a `@Sendable` async action that holds its owner weakly, and does nothing once it has gone.
@_disfavoredOverload
public func weakly<Owner: AnyObject & Sendable, each Argument>(
  _ owner: Owner,
  _ action: @escaping @Sendable (Owner, repeat each Argument) async -> Void
) -> @Sendable (repeat each Argument) async -> Void {
  { [weak owner] (argument: repeat each Argument) in
    if let owner { await action(owner, repeat each argument) }
  }
}

/// Makes a `@Sendable` async action that answers a question, with `fallback` once its owner has gone.
@_disfavoredOverload
public func weakly<Owner: AnyObject & Sendable, each Argument, Answer: Sendable>(
  _ owner: Owner,
  default fallback: Answer,
  _ action: @escaping @Sendable (Owner, repeat each Argument) async -> Answer
) -> @Sendable (repeat each Argument) async -> Answer {
  { [weak owner] (argument: repeat each Argument) in
    guard let owner else { return fallback }
    return await action(owner, repeat each argument)
  }
}
