/// Decides how each callback reaches the queue where the adapter was made.
extension Adapter {
  /// The method of `MainRelay` that a callback goes through.
  enum Hop: String {
    /// The source waits only if the compiler finds a value that is not `Sendable`.
    case notify
    case notifyAndWait, ask, catchUp
  }

  /// Whether the class needs a relay of its own. One that ends has that of `Delegate`.
  var needsRelayCopy: Bool { !ends && members.contains { hop(of: $0) != nil } }

  var needsPendingAnswer: Bool { members.contains { guardedHandler(of: $0) != nil } }

  /// Whether nothing says where the source calls this member.
  func isCalledAnywhere(_ member: Member) -> Bool {
    !isSendable && member.requirement.globalActor == nil && !member.requirement.hasIsolatedParameter
  }

  /// Returns `nil` if the member runs no closure, or runs it on the source's thread.
  func hop(of member: Member) -> Hop? {
    guard isCalledAnywhere(member), member.hasClosure || member.isEvent, !member.isStoredValue
    else { return nil }
    let method = member.requirement
    if method.effects.isAsync { return .catchUp }
    if method.isQuestion || method.effects.throwing != nil || method.hasExclusiveParameter
      || method.parameters.contains(where: \.cannotBeKept)
    {
      return .ask
    }
    // A closure with no sender may read its source by a capture, and a file may be deleted.
    let hasFile = method.parameters.contains { $0.canonicalType.mentionsURL }
    return member.hasSender && !hasFile ? .notify : .notifyAndWait
  }

  /// The handler that gets the member's `--answer` if the closure lets go of it without a call.
  func guardedHandler(of member: Member) -> Requirement.Parameter? {
    guard member.hasClosure, member.answer != nil, member.requirement.result == nil else {
      return nil
    }
    return member.requirement.parameters.last(where: \.isHandler).flatMap {
      $0.completionArity == nil ? nil : $0
    }
  }
}

extension SwiftType {
  fileprivate var mentionsURL: Bool {
    switch self {
    case .named("URL", _, _), .named("NSURL", _, _): true
    default: children.contains { $0.mentionsURL }
    }
  }
}

extension Requirement.Parameter {
  /// Whether it would no longer be valid once the method has returned.
  var lastsOnlyForTheCall: Bool {
    let name = canonicalType.core.path.last ?? ""
    return has("inout") || name.hasSuffix("Pointer") && name.contains("Unsafe")
      || KnownTypes.spans.contains(name)
  }

  /// How many values it takes, if it is a handler that only receives values.
  var completionArity: Int? {
    guard isHandler, case .function(let parameters, Effects(), .void) = canonicalType.core,
      parameters.allSatisfy(\.type.modifiers.isEmpty)
    else { return nil }
    return parameters.count
  }

  /// Whether a closure that runs late could not be given it.
  fileprivate var cannotBeKept: Bool {
    lastsOnlyForTheCall || isAutoclosure || has("borrowing") || has("__shared")
      || canonicalType.core.path.last?.hasSuffix("Pointer") == true
  }
}
