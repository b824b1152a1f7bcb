/// Decides which requirements the class implements, and how.
struct Planner {
  let roster: Roster
  let recipe: Recipe
  let className: String
  let interface: Interface
  let sender: Sender
  let canCallDefaults: Bool
  /// The names of the protocol's members, without their labels.
  let baseNames: Set<String>

  init(_ roster: Roster, recipe: Recipe) {
    self.roster = roster
    self.recipe = recipe
    interface = roster.interface.adapted(to: recipe)
    sender = Sender(of: interface, types: recipe.senders)
    canCallDefaults = interface.obstacleToCalls == nil
    baseNames = Set(interface.requirements.map(\.baseName))
    className = recipe.className ?? Naming.stem(of: roster.interface.name) + "Actions"
  }

  /// One line for each requirement.
  var list: String {
    let width = roster.names.map(\.count).max() ?? 0
    return zip(roster.names, interface.requirements).map { name, method in
      let traits =
        [
          method.isOptional ? "optional" : method.hasDefault ? "has a default" : "required",
          method.isQuestion ? "question" : nil, Self.obstacle(to: method),
        ].compactMap { $0 } + interface.condition.and(method.condition).terms.map { "#if \($0)" }
      let padding = String(repeating: " ", count: width - name.count)
      return "\(name)\(padding)  \(method.fullName)  (\(traits.joined(separator: ", ")))\n"
    }.joined()
  }

  func plan() throws -> Adapter {
    var adapter = try draft()
    try adapter.validate()
    adapter.initializerConditions = try interface.condition
      .cases(deciding: adapter.ends ? [] : adapter.closures.map(\.condition))
      .map { $0.given(interface.condition) }
    adapter.notes = notes(on: adapter)
    return adapter
  }

  private func draft() throws -> Adapter {
    let endings: [Adapter.Ending: [String]] = [
      .finish: recipe.finishes, .fail: recipe.fails, .cancel: recipe.cancels,
    ]
    var members = zip(interface.requirements, roster.names).map {
      Adapter.Member(requirement: $0, name: $1, property: $1)
    }
    for (ending, names) in endings {
      for index in try names.flatMap(roster.indices) { members[index].endings.insert(ending) }
    }
    var asked = Set(try recipe.included.flatMap(roster.indices))
    for (name, expression) in recipe.answers {
      for index in try roster.indices(of: name) {
        guard members[index].requirement.isQuestion else {
          throw Problem(
            "\(members[index].requirement.fullName) asks no question, so it takes no --answer.")
        }
        if let other = members[index].answer, other != expression {
          throw Problem("--answer gives \(name) both \(other) and \(expression). Remove one.")
        }
        members[index].answer = expression
        asked.insert(index)
      }
    }
    let base: Adapter.Base =
      recipe.streams ? .stream : recipe.finishes.isEmpty ? .none : .delegate
    // Each platform's SDK has an order of its own, and one call of the initializer must suit all.
    let last = try recipe.chosenNames.flatMap(roster.indices).uniqued.filter {
      members[$0].requirement.isFromModule
    }
    let chosen = try (members.indices.filter { !last.contains($0) } + last).compactMap {
      try choose(members[$0], isAsked: asked.contains($0), base: base)
    }
    let named = namingProperties(of: chosen + eventClosure(for: chosen, base: base)).map(
      namingParameters)
    let typeNames = interface.typeNames
    return Adapter(
      interface: interface, name: className, recipe: recipe, base: base,
      members: named.prefix(chosen.count).map(addingLastEvent),
      eventClosure: named.dropFirst(chosen.count).first,
      failureName: Naming.unique("Failure", isTaken: typeNames.contains),
      defaultsName: Naming.unique("Defaults", isTaken: typeNames.contains),
      lockName: Naming.unique("lock", isTaken: baseNames.contains),
      relayName: Naming.unique("mainRelay", isTaken: baseNames.contains))
  }

  /// Why a requirement cannot be a stored closure, if it cannot.
  static func obstacle(to method: Requirement) -> String? {
    if method.kind == .other { return "not an instance method or property" }
    if method.effects.throwing == .rethrows { return "rethrowing" }
    return method.isGeneric && !method.parameters.contains { $0.erasedType != nil }
      ? "generic" : nil
  }

  /// Returns `nil` for a requirement that the class leaves out.
  private func choose(_ member: Adapter.Member, isAsked: Bool, base: Adapter.Base) throws -> Adapter
    .Member?
  {
    var member = member
    let method = member.requirement
    let isNeeded = isAsked || method.mustBeImplemented || !member.endings.isEmpty
    let obstacle = Self.obstacle(to: method)
    if let obstacle, isNeeded {
      let remedy =
        method.mustBeImplemented
        ? "Give it a default in an extension of \(method.owner)" : "Leave it out"
      throw Problem(
        "\(method.fullName) is \(obstacle), so it cannot be a stored closure. \(obstacle == "generic" ? "That works only if each generic type is a whole parameter, and has only plain protocols as bounds. " : "")\(remedy), or write this adapter by hand."
      )
    }
    member.isObserved = !isNeeded && !recipe.includesAll && canBeObserved(method, base: base)
    let isTaken =
      obstacle == nil && member.endings.isEmpty
      && (isNeeded || recipe.includesAll || member.isObserved)
    member.isEvent = isTaken && canBeEvent(method)
    member.hasClosure = isTaken && !member.isEvent
    if let same = base.members[method.fullName] {
      // Delegate's own method of that name is the implementation.
      if !same.isEmpty, member.endings == same, !recipe.forwards, !method.isQuestion {
        return member
      }
      throw Problem(
        "\(method.fullName) has the name of a member of \(recipe.streams ? "StreamingDelegate" : "Delegate"). Make it that ending, without --forward, or \(recipe.streams ? "use --events" : "leave --finish out")."
      )
    }
    // Objective-C forwards an optional method by itself.
    let isForwarded = recipe.forwards && method.kind != .other && !method.isOptional
    return isTaken || !member.endings.isEmpty || isForwarded ? member : nil
  }
}
