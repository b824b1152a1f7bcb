/// Everything that has been decided about the class to write.
struct Adapter {
  enum Ending {
    case finish, fail, cancel
  }

  /// The class of the library that an adapter inherits.
  enum Base {
    case none, delegate, stream

    /// The members of the superclass, each with the ending that it performs, if any.
    var members: [String: Set<Ending>] {
      let shared: [String: Set<Ending>] = [
        "cancel()": [.cancel], "fail(_:)": [.fail], "didEnd()": [], "keptAlive()": [],
        "isPending": [],
      ]
      switch self {
      case .none: return [:]
      case .delegate: return shared.merging(["finish(_:)": [.finish]]) { $1 }
      case .stream: return shared.merging(["finish()": [.finish], "send(_:)": []]) { $1 }
      }
    }
  }

  /// A requirement that the class implements.
  struct Member {
    var requirement: Requirement
    /// What the flags and the initializer call it.
    let name: String
    /// The property that stores its closure. It differs from `name` if the protocol or a superclass
    /// already has a member of that name.
    var property: String
    /// Whether a method has the same name as `property`, so that Swift would call the method instead
    /// of the closure.
    var isShadowed = false
    /// This is false for an ending, an event, and what is only forwarded.
    var hasClosure = false
    /// Whether its closure has to be given, although it answers nothing.
    var isRequired = false
    /// Whether it has a case in the enum of events.
    var isEvent = false
    /// Whether it is an event that no option has asked for, so that its default still has to run.
    var isObserved = false
    var endings: Set<Ending> = []
    var answer: String?
    var hasSender = false
    /// The parameters, less the sender and any handler.
    var values: [Requirement.Parameter] = []

    var condition: Condition { requirement.condition }
    var isStoredValue: Bool { hasClosure && requirement.kind == .settableProperty }
  }

  let interface: Interface
  let name: String
  let recipe: Recipe
  let base: Base
  let members: [Member]
  /// The closure that receives the events. A stream has that of its superclass instead.
  let eventClosure: Member?
  /// The names of the types inside the class, which hide no type of the protocol's signatures.
  let failureName: String
  let defaultsName: String
  /// The names of the class's private properties, which no member of the protocol has.
  let lockName: String
  let relayName: String
  /// The class has one initializer for each of these, because `#if` cannot surround a parameter.
  var initializerConditions: [Condition] = []
  /// What the user should know of the result, for standard error.
  var notes: [String] = []

  var access: Access { recipe.access }
  var forwards: Bool { recipe.forwards }
  /// Whether the class ends once.
  var ends: Bool { base != .none }
  /// An adapter for another module is usually a test double, which a subclass can give state to.
  var isFinal: Bool {
    recipe.imports.isEmpty || interface.isSendable || ends
      || interface.requirements.contains { $0.identifiers.contains("Self") }
  }
  var closures: [Member] { members.filter(\.hasClosure) + [eventClosure].compactMap { $0 } }

  /// Whether the class can do without the member's closure.
  func hasFallback(_ member: Member) -> Bool {
    !member.requirement.isQuestion && !member.isRequired || member.answer != nil
      || keepsDefault(of: member)
  }

  /// Whether the member runs the protocol's own default when there is no closure and no `next`.
  func usesDefault(_ member: Member) -> Bool {
    keepsDefault(of: member)
      && (member.requirement.defaultBody != .empty || member.requirement.isQuestion)
      && member.answer == nil
      && !member.isStoredValue && (!member.isEvent || recipe.keepsDefaults || member.isObserved)
      && (member.endings.isEmpty || member.requirement.isQuestion)
  }

  private func keepsDefault(of member: Member) -> Bool {
    (forwards || recipe.keepsDefaults || member.isObserved) && member.requirement.hasDefault
  }
}
