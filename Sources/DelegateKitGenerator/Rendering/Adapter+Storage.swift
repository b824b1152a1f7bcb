/// Writes the closures' properties, and the initializer or `didEnd()`.
extension Adapter {
  var storage: [Lines] {
    let properties = closures.map { (condition: $0.condition, lines: property(of: $0)) }
    return [
      conditional(properties, isSpaced: properties.contains { $0.lines.count > 1 }), nextProperty,
      lockProperty, needsRelayCopy ? ["private let \(relayName) = \(helperPrefix)MainRelay()"] : [],
      ends ? didEnd : conditional(initializerConditions.map { ($0, initializer(where: $0)) }),
    ]
  }

  /// A property whose value is kept behind the lock.
  func locked(
    _ name: String, type: String, initial: String = "", isWeak: Bool = false,
    assignment: String? = nil
  ) -> Lines {
    let accessors = [
      "get { \(lockName).withLock { _\(name) } }",
      "set { \(lockName).withLock { \(assignment ?? "_\(name) = newValue") } }",
    ]
    let stored =
      "private \(ends ? "" : "nonisolated(unsafe) ")\(isWeak ? "weak " : "")var _\(name): \(type)\(initial)"
    return block(["\(accessPrefix)\(nonisolated)var \(name.escaped): \(type)"], accessors) + [
      stored
    ]
  }

  private var nonisolated: String {
    classActor != nil || interface.isActor || isReadByResponds ? "nonisolated " : ""
  }

  private func property(of member: Member) -> Lines {
    let name = member.property.escaped
    let type = storedType(of: member).description
    let initial = member.isStoredValue && ends ? " = \(member.answer ?? "")" : ""
    let declaration =
      switch storage(of: member) {
      case .variable: ["\(variablePrefix)var \(name): \(type)\(initial)"]
      case .constant: ["\(accessPrefix)\(nonisolated)let \(name): \(type)"]
      case .locked: locked(member.property, type: type, initial: initial)
      }
    return comment(member.requirement.documentation) + declaration
  }

  private var lockProperty: Lines {
    guard usesLock else { return [] }
    return [
      "/// Guards each property that starts with an underscore.",
      "private \(nonisolated)let \(lockName) = NSRecursiveLock()",
    ]
  }

  private func initializer(where condition: Condition) -> Lines {
    let members = closures.filter { interface.condition.and(condition).implies($0.condition) }
    guard !members.isEmpty else {
      // The initializer that Swift supplies is internal, unless it is inherited.
      return access == .internal || interface.needsNSObject ? [] : ["\(accessPrefix)init() {}"]
    }
    let isUnusable = { (member: Member) in ["self", "init"].contains(member.name) }
    let parameters = members.map { member in
      let label = member.name.asLabel + (isUnusable(member) ? " \(member.property)" : "")
      let type = storedType(of: member)
      let initial = member.isStoredValue ? member.answer : hasFallback(member) ? "nil" : nil
      return
        "\(label): \(member.storesFunction(of: type) ? type.escaping : type)\(initial.map { " = \($0)" } ?? "")"
    }
    let assignments = members.map { member in
      let value = isUnusable(member) ? member.property : member.name.escaped
      return "self.\(storage(of: member) == .locked ? "_" : "")\(member.property) = \(value)"
    }
    return block(list("\(accessPrefix)init", parameters), assignments, staysOpen: true)
  }

  private var didEnd: Lines {
    let released = closures.filter { !$0.isStoredValue }.map {
      ($0.condition, ["\($0.property.escaped) = nil"])
    }
    guard !released.isEmpty else { return [] }
    return block(["\(accessPrefix)override func didEnd()"], conditional(released, isSpaced: false))
  }
}

extension Adapter.Member {
  fileprivate func storesFunction(of type: SwiftType) -> Bool {
    isStoredValue ? requirement.hasFunctionResult : type.isFunction
  }
}

extension String {
  /// This name as an argument label. Only a few keywords need backticks in that position.
  var asLabel: String { ["inout", "var", "let"].contains(self) || !isIdentifier ? escaped : self }
}

extension SwiftType {
  /// This function type with `@escaping` added. Swift requires any specifier to come before that.
  fileprivate var escaping: SwiftType {
    guard case .modified(let word, let type) = self, !word.hasPrefix("@") else {
      return .modified("@escaping", self)
    }
    return .modified(word, type.escaping)
  }
}
