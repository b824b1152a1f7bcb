/// Writes the statements that run a member's closure, through the relay if it has a hop.
extension Adapter {
  /// A closure cannot consume what it has captured, so it takes such a value out of an optional.
  func boxingConsumedValues(of member: Member) -> Member {
    guard hop(of: member) != nil else { return member }
    func boxed(_ parameter: Requirement.Parameter) -> Requirement.Parameter {
      var parameter = parameter
      parameter.isBoxed = parameter.has("consuming") && !parameter.isHandler
      return parameter
    }
    var member = member
    member.requirement.parameters = member.requirement.parameters.map(boxed)
    member.values = member.values.map(boxed)
    return member
  }

  /// The statements that a body starts with.
  func prelude(of member: Member) -> Lines {
    let isCaptured = hop(of: member) != nil || guardedHandler(of: member) != nil
    let rebindings = member.requirement.parameters.compactMap { parameter -> String? in
      let name = parameter.name.escaped
      if parameter.isBoxed { return "nonisolated(unsafe) var \(name) = Optional(consume \(name))" }
      // The compiler cannot see that a captured value is still sent only once.
      return isCaptured && parameter.has("sending")
        ? "nonisolated(unsafe) let \(name) = \(name)" : nil
    }
    let catchesUp = hop(of: member) == .catchUp && !member.isEvent
    return rebindings + (catchesUp ? ["await \(relayName).catchUp()"] : [])
  }

  func reportInTurn(_ member: Member) -> Lines {
    guard member.isEvent, let hop = hop(of: member), let closure = eventClosure else {
      return report(member)
    }
    switch hop {
    case .catchUp:
      return ["let pendingEvent: \(interface.eventType) = \(event(of: member))"]
        + block(["await \(relayName).catchUp"], report("pendingEvent", on: "self."))
    case .ask:
      let effects =
        member.outputs.contains { $0.value.hasPrefix("try ") }
        ? member.requirement.effects : Effects()
      return skippingIfAbsent(closure, asking(report(member), effects: effects))
    case .notify, .notifyAndWait:
      return skippingIfAbsent(
        closure,
        notifying(member, by: hop, usesValues: !member.outputs.isEmpty) {
          report(event(of: member, value: $1), on: $0)
        })
    }
  }

  func notifyingClosure(of member: Member) -> Lines {
    let (method, closure) = (member.requirement, member.property.escaped)
    let call = "\(method.effects.callPrefix)\(closure)?(\(arguments(of: method)))"
    switch hop(of: member) {
    case nil, .catchUp: return [call]
    case .ask: return skippingIfAbsent(member, asking([call], effects: method.effects))
    case let hop?:
      return skippingIfAbsent(
        member,
        notifying(member, by: hop, usesValues: !method.parameters.isEmpty) { receiver, value in
          ["\(receiver)\(closure)?(\(method.parameters.map(value).joined(separator: ", ")))"]
        })
    }
  }

  func askingRequiredClosure(of member: Member) -> Lines {
    let method = member.requirement
    let run = { (name: String) in "\(method.effects.callPrefix)\(name)(\(arguments(of: method)))" }
    let lines =
      member.isShadowed || method.lookalikes.contains(member.property)
      ? ["let action = self.\(member.property)", "return \(run("action"))"]
      : [run(member.property.escaped)]
    let asked = hop(of: member) == .ask ? asking(lines, effects: method.effects) : lines
    if hop(of: member) == .ask, let result = method.result, result.modifiers.contains("sending") {
      return ["let answer = \(asked[0])"] + Array(asked[1...]) + returningAnswer(as: result)
    }
    let needsReturn = !prelude(of: member).isEmpty && !asked[0].hasPrefix("let ")
    return needsReturn ? ["return \(asked[0])"] + Array(asked[1...]) : asked
  }

  /// Returns the closure's answer if there is a closure, and otherwise goes on.
  func askingOptionalClosure(of member: Member) -> Lines {
    let (method, prefix) = (member.requirement, member.requirement.effects.callPrefix)
    let closure = member.isShadowed ? "self.\(member.property)" : member.property.escaped
    let pending = pendingAnswer(of: member)
    let values = method.parameters.map { pending.isEmpty ? $0.argument : $0.withdrawingAnswer }
      .joined(separator: ", ")
    var lines: Lines
    if hop(of: member) != .ask {
      let name = member.isShadowed ? "action" : closure
      lines = block(
        [member.isShadowed ? "if let action = \(closure)" : "if let \(closure)"],
        ["return \(prefix)\(name)(\(values))"])
    } else {
      let opening = "if " + (storage(of: member) == .locked ? "\(closure) != nil, " : "")
      let ask = { (body: String) in
        "\(prefix)\(relayName).ask({ \(method.effects.signature)\(body) })"
      }
      if let result = method.result {
        // Optional chaining would make a closure that answers `nil` look like no closure.
        let effects = method.effects.thrownType.map { " throws(\($0))" } ?? ""
        let call = "\(prefix)\(closure).map { action\(effects) in \(prefix)action(\(values)) }"
        lines = block(["\(opening)let answer = \(ask(call))"], returningAnswer(as: result))
      } else {
        lines = block(["\(opening)\(ask("\(prefix)\(closure)?(\(values))")) != nil"], ["return"])
      }
    }
    return pending.isEmpty ? lines : pending + lines + ["pendingAnswer.withdraw()"]
  }

  /// The compiler cannot see that an answer which has come through the relay can still be sent.
  private func returningAnswer(as result: SwiftType) -> Lines {
    guard result.modifiers.contains("sending") else { return ["return answer"] }
    return block(
      ["func sent() -> \(result)"], ["nonisolated(unsafe) let sent = answer", "return sent"])
      + ["return sent()"]
  }

  /// Gives the `--answer` once the closure can no longer call the handler, unless it has done so.
  private func pendingAnswer(of member: Member) -> Lines {
    guard let handler = guardedHandler(of: member), let expression = member.answer else {
      return []
    }
    var statement = answer(expression, to: member.requirement)
    let opening = "let pendingAnswer = \(helperPrefix)PendingAnswer"
    guard handler.has("@escaping") || handler.isOptional else {
      return [opening + " {}", "defer { if pendingAnswer.withdraw() { \(statement) } }"]
    }
    // A `Sendable` handler can be released on any thread.
    if let actor = handler.has("@MainActor") ? "@MainActor" : member.requirement.globalActor {
      statement = "_Concurrency.Task { \(actor) in \(statement) }"
    }
    return block([opening], [statement])
  }

  /// The relay is given the adapter and the values, so that its closure captures nothing. A callback
  /// on the main queue then allocates nothing.
  private func notifying(
    _ member: Member, by hop: Hop, usesValues: Bool,
    body: (_ receiver: String, _ value: (Requirement.Parameter) -> String) -> Lines
  ) -> Lines {
    let names = member.requirement.parameters.map(\.name)
    let values = names.map(\.escaped).joined(separator: ", ")
    let opening = "\(relayName).\(hop)(self, \(names.count == 1 ? values : "(\(values))"))"
    let lines = body(usesValues ? "$0." : "adapter.") {
      names.count == 1 ? "$1" : "$1.\(names.firstIndex(of: $0.name) ?? 0)"
    }
    return block([opening], lines, parameters: usesValues ? "" : "adapter, _ in ")
  }

  private func asking(_ body: Lines, effects: Effects) -> Lines {
    block(["\(effects.callPrefix)\(relayName).ask"], body, parameters: effects.signature)
  }

  /// The source need not wait for the main queue to learn that a locked closure is `nil`.
  private func skippingIfAbsent(_ closure: Member, _ lines: Lines) -> Lines {
    guard storage(of: closure) == .locked, hasFallback(closure) else { return lines }
    return block(
      ["if \(closure.isShadowed ? "self." : "")\(closure.property.escaped) != nil"], lines)
  }
}

extension Effects {
  /// How a closure with no parameters starts. Swift does not infer the type that it throws.
  fileprivate var signature: String { thrownType.map { "() throws(\($0)) in " } ?? "" }
}

extension Requirement.Parameter {
  /// The argument, inside a closure that withdraws the pending answer if it is a completion handler.
  /// Any of them does, as a closure may choose between one for success and one for failure.
  fileprivate var withdrawingAnswer: String {
    guard let arity = completionArity else { return argument }
    let values = (0..<arity).map { "$\($0)" }.joined(separator: ", ")
    let wrapper = "{ pendingAnswer.withdraw(); \(argument)\(isOptional ? "?" : "")(\(values)) }"
    return isOptional ? "\(argument) == nil ? nil : \(wrapper)" : wrapper
  }
}
