/// A type as it is spelled. Nothing has to be known about the names in it.
indirect enum SwiftType: Hashable, Sendable {
  /// An element of a tuple, or a parameter of a function type.
  struct Element: Hashable, Sendable {
    var label: String?
    var type: SwiftType
  }

  /// A name with its generic arguments, and with the type before its dot if there is one.
  case named(String, arguments: [SwiftType] = [], base: SwiftType? = nil)
  case optional(SwiftType)
  case implicitlyUnwrapped(SwiftType)
  case variadic(SwiftType)
  case array(SwiftType)
  case inlineArray(count: SwiftType, SwiftType)
  case dictionary(SwiftType, SwiftType)
  /// A tuple. With one element, it is a type in parentheses.
  case tuple([Element])
  case function([Element], Effects, result: SwiftType)
  case composition([SwiftType])
  /// A type after an attribute or a keyword, such as `@escaping`, `inout` or `any`.
  case modified(String, SwiftType)

  static let void = SwiftType.named("Void")

  var isFunction: Bool {
    if case .function = unmodified { true } else { false }
  }

  /// The attributes and keywords in front of the type.
  var modifiers: [String] {
    if case .modified(let modifier, let type) = self { [modifier] + type.modifiers } else { [] }
  }

  var unmodified: SwiftType {
    if case .modified(_, let type) = self { type.unmodified } else { self }
  }

  func removing(_ unwanted: [String]) -> SwiftType {
    guard case .modified(let modifier, let type) = self else { return self }
    let rest = type.removing(unwanted)
    return unwanted.contains(modifier) ? rest : .modified(modifier, rest)
  }

  /// The type without modifiers, parentheses and optionality.
  var core: SwiftType {
    switch unmodified {
    case .optional(let type), .implicitlyUnwrapped(let type): type.core
    case .named("Optional", let arguments, nil) where arguments.count == 1: arguments[0].core
    case .tuple(let elements) where elements.count == 1: elements[0].type.core
    case let type: type
    }
  }

  /// The parts of a name such as `Player.Track`, without generic arguments. Empty for other types.
  var path: [String] {
    guard case .named(let name, _, let base) = self else { return [] }
    return (base?.path ?? []) + [name.withoutBackticks]
  }

  /// Every word in the type's spelling, in order.
  var identifiers: [String] { description.identifiers }

  /// The names in it that have no type or module before them.
  var unqualifiedNames: [String] {
    guard case .named(let name, _, nil) = self else { return children.flatMap(\.unqualifiedNames) }
    return [name.withoutBackticks] + children.flatMap(\.unqualifiedNames)
  }

  /// The same type where Swift does not allow `!`, such as in a closure's signature.
  var withoutImplicitUnwrapping: SwiftType {
    replacing { if case .implicitlyUnwrapped(let type) = $0 { .optional(type) } else { $0 } }
  }

  /// Applies `transform` to each type in the tree, from the leaves up.
  func replacing(_ transform: (SwiftType) -> SwiftType) -> SwiftType {
    transform(mappingChildren { $0.replacing(transform) })
  }

  /// The types directly inside this one.
  var children: [SwiftType] {
    var children: [SwiftType] = []
    _ = mappingChildren {
      children.append($0)
      return $0
    }
    return children
  }

  /// Applies `transform` to the types directly inside this one.
  func mappingChildren(_ transform: (SwiftType) -> SwiftType) -> SwiftType {
    func mapped(_ elements: [Element]) -> [Element] {
      elements.map { Element(label: $0.label, type: transform($0.type)) }
    }
    switch self {
    case .named(let name, let arguments, let base):
      return .named(name, arguments: arguments.map(transform), base: base.map(transform))
    case .optional(let type): return .optional(transform(type))
    case .implicitlyUnwrapped(let type): return .implicitlyUnwrapped(transform(type))
    case .variadic(let type): return .variadic(transform(type))
    case .array(let type): return .array(transform(type))
    case .inlineArray(let count, let type):
      return .inlineArray(count: transform(count), transform(type))
    case .dictionary(let key, let value): return .dictionary(transform(key), transform(value))
    case .tuple(let elements): return .tuple(mapped(elements))
    case .function(let parameters, var effects, let result):
      effects.thrownType = effects.thrownType.map(transform)
      return .function(mapped(parameters), effects, result: transform(result))
    case .composition(let types): return .composition(types.map(transform))
    case .modified(let modifier, let type): return .modified(modifier, transform(type))
    }
  }
}

extension SwiftType: CustomStringConvertible {
  var description: String {
    func list(_ elements: [Element]) -> String {
      let items = elements.map { ($0.label.map { "\($0): " } ?? "") + $0.type.description }
      return "(\(items.joined(separator: ", ")))"
    }
    switch self {
    case .named(let name, let arguments, let base):
      let clause = arguments.map(\.description).joined(separator: ", ")
      return (base.map { "\($0)." } ?? "") + name + (arguments.isEmpty ? "" : "<\(clause)>")
    case .optional(let type): return "\(type)?"
    case .implicitlyUnwrapped(let type): return "\(type)!"
    case .variadic(let type): return "\(type)..."
    case .array(let type): return "[\(type)]"
    case .inlineArray(let count, let type): return "[\(count) of \(type)]"
    case .dictionary(let key, let value): return "[\(key): \(value)]"
    case .tuple(let elements): return list(elements)
    case .function(let parameters, let effects, let result):
      return ([list(parameters)] + effects.words + ["-> \(result)"]).joined(separator: " ")
    case .composition(let types): return types.map(\.description).joined(separator: " & ")
    case .modified(let modifier, let type): return "\(modifier)\(modifier == "~" ? "" : " ")\(type)"
    }
  }
}

/// Whether a function is asynchronous, and whether and what it throws.
struct Effects: Hashable, Sendable {
  enum Throwing: String { case `throws`, `rethrows` }

  var isAsync = false
  var throwing: Throwing?
  var thrownType: SwiftType?

  var words: [String] {
    let thrown = throwing.map { $0.rawValue + (thrownType.map { "(\($0))" } ?? "") }
    return [isAsync ? "async" : nil, thrown].compactMap { $0 }
  }
}

/// A requirement in a `where` clause, or its equivalent in an inheritance clause.
struct Constraint: Hashable, CustomStringConvertible {
  var subject: SwiftType
  var isSameType = false
  var type: SwiftType

  var description: String { "\(subject)\(isSameType ? " == " : ": ")\(type)" }

  func mappingTypes(_ transform: (SwiftType) throws -> SwiftType) rethrows -> Constraint {
    try Constraint(subject: transform(subject), isSameType: isSameType, type: transform(type))
  }
}
