/// Names the class's properties and its methods' parameters.
extension Planner {
  /// The names that a closure's property cannot have, because the class or a superclass uses them.
  private static let reserved: Set = [
    "next", "lock", "cancel", "fail", "finish", "isPending", "keptAlive", "didEnd", "init", "self",
    "description", "debugDescription", "hash", "copy", "mutableCopy", "superclass", "action",
    "responds", "release", "retain", "mainRelay",
  ]

  /// Gives each closure a property that clashes with no member of the protocol or a superclass.
  func namingProperties(of members: [Adapter.Member]) -> [Adapter.Member] {
    let taken = Self.reserved.union(
      interface.requirements.filter(\.parameters.isEmpty).map(\.baseName)
        + (recipe.streams ? ["send"] : []))
    var used = taken.union(roster.names)
    var properties: [String: String] = [:]
    return members.map { member in
      var member = member
      if member.requirement.kind == .settableProperty {
        member.property = member.requirement.baseName
      } else if taken.contains(member.name) {
        let prefix = member.requirement.kind == .property ? "get" : "on"
        member.property =
          properties[member.name]
          ?? Naming.unique(prefix + member.name.capitalizingFirst, isTaken: used.contains)
        properties[member.name] = member.property
        used.insert(member.property)
      }
      member.isShadowed = baseNames.contains(member.property)
      return member
    }
  }

  /// Replaces `Self`, and gives each parameter a name that hides nothing which the method needs.
  func namingParameters(of member: Adapter.Member) -> Adapter.Member {
    var member = member
    var taken: Set = [
      member.property, "next", "action", "answer", "target", "owner", "self", "cancel", "fail",
      "finish", "mainRelay", "pendingAnswer", "pendingEvent",
    ]
    if recipe.hasEvents { taken.formUnion(["send", "onEvent"]) }
    var labels = Set<String>()
    member.requirement.mapTypes { $0.substituting([.named(className)], for: [.named("Self")]) }
    for (index, parameter) in member.requirement.parameters.enumerated() {
      var name = parameter.name
      if name == "_" {
        let typeName = parameter.type.description.prefix { $0 != "<" }.identifiers.last
        name = parameter.isFunction ? "handler" : typeName?.lowercasingFirstWord ?? "value"
      }
      let label = Naming.unique(name, isTaken: labels.contains)
      labels.insert(label)
      member.requirement.parameters[index].eventLabel = label
      name = Naming.unique(taken.contains(name) ? name + "Value" : name, isTaken: taken.contains)
      taken.insert(name)
      member.requirement.parameters[index].name = name
    }
    let method = member.requirement
    member.hasSender = sender.isFirst(in: method) || sender.isFirstWithALabel(in: method)
    let hasSender = member.isEvent || recipe.streams ? member.hasSender : sender.isFirst(in: method)
    member.values = member.requirement.parameters.dropFirst(hasSender ? 1 : 0).filter {
      !$0.isHandler
    }
    return member
  }
}
