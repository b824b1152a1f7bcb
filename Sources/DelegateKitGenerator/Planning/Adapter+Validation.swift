/// Refuses the plans whose class could not compile, or could not keep its promise.
extension Adapter {
  func validate() throws {
    guard !members.isEmpty || forwards && !interface.requirements.isEmpty else {
      let reason =
        interface.requirements.isEmpty
        ? "it has no methods"
        : "all its methods are optional. Choose some with --include, or pass --all"
      throw Problem("There is nothing to generate for \(interface.name): \(reason).")
    }
    guard access <= interface.access else {
      throw Problem(
        "\(interface.name) is \(interface.access), so its adapter cannot be \(access). Make the protocol \(access), or change --access."
      )
    }
    guard name != interface.name else {
      throw Problem("The class cannot have the protocol's own name. Give another to --name.")
    }
    guard !recipe.seesOnlyPublic || interface.access > .internal else {
      throw Problem(
        "\(interface.name) is internal, so --import cannot see it. Use --testable, or make it public."
      )
    }
    if interface.isActor, ends || interface.needsNSObject {
      throw Problem(
        "\(interface.name) inherits Actor, so its adapter can inherit no class. \(ends ? "Use closures or --events, and end a Delegate from those." : "Write this adapter by hand.")"
      )
    }
    if let member = interface.memberThatNSObjectHides, ends || interface.needsNSObject {
      throw Problem(
        "The adapter would be an NSObject, whose \(member) would hide that of \(interface.name). Write this adapter by hand."
      )
    }
    if recipe.hasEvents { try validateEvents() }
    if forwards || members.contains(where: usesDefault) { try validateForwarding() }
    if ends { try validateEndings() }
  }

  private func validateEvents() throws {
    guard members.contains(where: \.isEvent) else {
      let remedy = recipe.includesAll ? "Leave" : "Choose one with --include or --all, or leave"
      throw Problem(
        "\(interface.name) has no notification to make an event of. \(remedy) \(recipe.streams ? "--stream" : "--events") out."
      )
    }
    guard [name] != interface.eventType.path else {
      throw Problem("The class cannot have the name of the enum of events. Give another to --name.")
    }
    if eventClosure != nil, members.contains(where: { $0.hasClosure && $0.name == "onEvent" }) {
      throw Problem(
        "--events adds a closure onEvent, and a question has that name. Pass --rename onEvent=NAME."
      )
    }
  }

  /// Calls to the protocol's defaults have the same limits as calls to `next`.
  private func validateForwarding() throws {
    let option = forwards ? "--forward" : "--keep-defaults"
    if let member = members.first(where: {
      $0.requirement.isMutating
        && (usesDefault($0) || forwards && $0.requirement.parameters.contains(where: \.isVariadic))
    }) {
      throw Problem(
        "\(option) cannot run the mutating \(usesDefault(member) ? "default of" : "variadic method") \(member.requirement.fullName). Leave it out, or make the protocol inherit AnyObject."
      )
    }
    if let obstacle = interface.obstacleToCalls {
      throw Problem(
        "\(option) cannot use an `any \(interface.name)`, which \(obstacle). Leave it out.")
    }
    guard
      !forwards
        || !interface.requirements.contains(where: { ["next", "next()"].contains($0.fullName) })
    else {
      throw Problem(
        "--forward adds a property `next`, and \(interface.name) has a member of that name. Leave it out."
      )
    }
  }

  private func validateEndings() throws {
    guard relayName == "mainRelay" || interface.isSendable || base == .stream else {
      throw Problem(
        "Delegate has a property `mainRelay`, and so has \(interface.name). Use closures, and end a Delegate from those."
      )
    }
    for member in members {
      let name = member.requirement.fullName
      if name == "urlSession(_:downloadTask:didFinishDownloadingTo:)",
        member.endings.contains(.finish) || member.isEvent && base == .stream
      {
        throw Problem(
          "URLSession deletes the file of \(member.name) when that method returns, so it cannot be \(base == .stream ? "in a stream" : "the output"). Pass --finish didCompleteWithError --fail didCompleteWithError instead, and move the file in the closure \(member.name)."
        )
      }
      if !hasFallback(member) || member.isStoredValue && member.answer == nil {
        throw Problem(
          "\(name) is a question, and closures are released at the ending. Pass --answer \(member.name)=EXPRESSION."
        )
      }
      if member.endings.count > 1,
        member.endings != [.finish, .fail] || member.errorParameter?.isOptional != true
      {
        throw Problem(
          "\(name) can be only one ending, unless it is --finish and --fail with an optional error."
        )
      }
      if !member.endings.isEmpty, member.requirement.kind != .method {
        throw Problem("\(member.name) is a property, and only a method can be an ending.")
      }
    }
    let outputs = Set(members.filter { $0.endings.contains(.finish) }.map(\.outputType))
    guard outputs.count == 1 || base == .stream else {
      throw Problem(
        outputs.isEmpty
          ? "One #if branch of \(interface.name) has no method that --finish names. Give one for each branch."
          : "The methods given to --finish have different parameters, so there is no one output. Give one of them."
      )
    }
  }
}
