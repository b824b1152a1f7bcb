import Foundation

/// Finds a protocol, has the compiler describe it, and reads that into an ``Interface``.
struct InterfaceReader {
  typealias Symbol = SymbolGraph.Symbol

  private let compiler: Compiler
  private var files: [SourceFiles.File] = []
  private var graph = SymbolGraph()
  private var symbols: [String: Symbol] = [:]
  private var relationships: [String: [SymbolGraph.Relationship]] = [:]
  private var loadedModules: [String] = []
  private var interface = Interface(name: "")
  /// What the user should know of the result, for standard error.
  private(set) var notes: [String] = []

  /// Parents with nothing to implement, and those that `NSObject` implements.
  private static let markers: Set = [
    "AnyObject", "class", "Sendable", "SendableMetatype", "Copyable", "Escapable", "Identifiable",
    "Any",
  ]
  private static let ofNSObject: Set = [
    "NSObjectProtocol", "NSObject", "Equatable", "Hashable", "CustomStringConvertible",
    "CustomDebugStringConvertible",
  ]

  init(compiler: Compiler) { self.compiler = compiler }

  mutating func read(_ options: Options) throws -> Interface {
    let root = try find(options)
    interface.name = root.path
    interface.path = file(of: root)?.path
    interface.availability = root.availability ?? []
    interface.primaryAssociatedTypes = root.text.prefix { $0 != ":" }.drop { $0 != "<" }.identifiers
    let family = try family(of: root)
    for member in family { try readTraits(of: member) }
    readMembers(of: family)
    // This is how the compiler prints a type that it could not even parse.
    if let broken = interface.requirements.first(where: {
      $0.types.contains { $0 == "_" || $0.contains("<<error") }
    }) {
      throw Problem(
        "The compiler cannot read \(broken.fullName) in \(broken.owner). Correct its declaration.")
    }
    interface.imports = imports(for: family)
    return interface
  }

  private mutating func find(_ options: Options) throws -> Symbol {
    let name = options.protocolName
    let leaf = name.components(separatedBy: ".").last ?? name
    let paths = options.sources.isEmpty ? ["Sources"] : options.sources
    var known: [String] = []
    if let module = options.module {
      try load(module)
    } else {
      var sources = try SourceFiles(under: paths)
      (files, known) = (sources.filesThatMatter(to: leaf), sources.protocolNames)
      if !files.isEmpty { add(try compiler.graph(ofSources: files.map(\.data))) }
      if !sources.headers.isEmpty {
        add(try compiler.graph(ofModule: "GeneratorHeaders", headers: sources.headers))
      }
    }
    let all = graph.symbols.filter(\.isProtocol)
    let exact = all.filter { $0.path == name }
    let matches = exact.isEmpty ? all.filter { $0.path.hasSuffix("." + name) } : exact
    let declaring = files.filter { !$0.declarations("protocol", named: leaf).isEmpty }
    guard let match = matches.first else {
      if let hidden = declaring.first, name == leaf {
        throw Problem(
          "The compiler does not see \(name) in \(hidden.path). If it is private, make it internal. If it is inside an #if for another platform, pass --sdk."
        )
      }
      let place = options.module ?? paths.joined(separator: ", ")
      throw Problem(
        "There is no protocol '\(name)' in \(place)."
          + suggestion(for: name, among: known + all.map(\.path)))
    }
    guard Set(matches.map(\.path)).count == 1 else {
      throw Problem(
        "'\(name)' is ambiguous. Say which: \(matches.map(\.path).sorted().joined(separator: ", "))."
      )
    }
    // Of two protocols with one full name, as in two modules, the compiler describes only one.
    let described = Set(
      all.filter { $0.pathComponents.last == leaf && $0.path != match.path }.compactMap {
        file(of: $0)?.path
      })
    let rivals = declaring.map(\.path).filter { !described.contains($0) }
    guard rivals.count < 2 else {
      throw Problem(
        "'\(name)' is ambiguous: it is in \(rivals.joined(separator: " and ")). Choose one with --source."
      )
    }
    return match
  }

  private mutating func load(_ module: String) throws {
    guard !loadedModules.contains(module) else { return }
    loadedModules.append(module)
    add(try compiler.graph(ofModule: module))
  }

  private mutating func add(_ more: SymbolGraph) {
    graph.add(more)
    // An Objective-C method with a completion handler appears again, as `async`, under one ID.
    for symbol in more.symbols where symbols[symbol.id]?.text.contains(" async") ?? true {
      symbols[symbol.id] = symbol
    }
    for relationship in more.relationships {
      relationships[relationship.source, default: []].append(relationship)
    }
  }

  private func file(of symbol: Symbol) -> SourceFiles.File? {
    guard let uri = symbol.location?.uri, uri.hasSuffix(".swift"),
      uri.contains("generate-delegate-")
    else { return nil }
    let index = uri.split(separator: "/").last.flatMap { Int($0.prefix { $0 != "." }) }
    return index.flatMap { files.indices.contains($0) ? files[$0] : nil }
  }

  /// The protocol, and then those that it inherits and that have something to implement.
  private mutating func family(of root: Symbol) throws -> [Symbol] {
    var (family, index) = ([root], 0)
    while index < family.count {
      let parents = (relationships[family[index].id] ?? []).filter {
        ["conformsTo", "inheritsFrom"].contains($0.kind)
      }
      for parent in parents.sorted(by: { $0.target < $1.target }) {
        let names = (parent.targetFallback ?? symbols[parent.target]?.path ?? parent.target)
          .components(separatedBy: ".")
        let name = names.last ?? ""
        if name == "Sendable" { interface.isSendable = true }
        if Self.ofNSObject.contains(name) { interface.needsNSObject = true }
        if name == "NSObjectProtocol" { interface.isClassBound = true }
        if Self.markers.contains(name) || Self.ofNSObject.contains(name) { continue }
        let isForeign = symbols[parent.target] == nil && names.count > 1
        if isForeign, names[0] != "Swift", names[0] != "_Concurrency" { try load(names[0]) }
        guard let symbol = symbols[parent.target], symbol.isProtocol else {
          throw Problem(
            "\(family[index].path) inherits \(name), which a generated class cannot be. Write this adapter by hand."
          )
        }
        if !family.contains(where: { $0.id == symbol.id }) { family.append(symbol) }
      }
      index += 1
    }
    return family
  }

  private mutating func readTraits(of symbol: Symbol) throws {
    let text = declaration(of: symbol)
    interface.actor =
      interface.actor ?? Requirement.globalActor(in: text.components(separatedBy: "protocol ")[0])
    interface.whereClauses += text.splitAtTopLevel(" where ").dropFirst()
    if text.identifiers.contains("AnyObject") { interface.isClassBound = true }
    if symbol.id.hasPrefix("c:") {
      (interface.needsNSObject, interface.isClassBound) = (true, true)
    }
    // The graph leaves out a parent that the compiler cannot find, without a word.
    guard let file = file(of: symbol), let line = symbol.location?.position.line else { return }
    let source = file.code.components(separatedBy: "\n").dropFirst(line).joined(separator: " ")
    let header =
      source.components(separatedBy: "protocol ").dropFirst().first?.prefix { $0 != "{" } ?? ""
    let inherited = header.splitAtTopLevel(" where ")[0].drop { $0 != ":" }.dropFirst()
    let found = Set(
      text.identifiers
        + symbols.values.filter { $0.isProtocol || $0.kind.identifier == "swift.typealias" }
        .compactMap(\.pathComponents.last)
        + (relationships[symbol.id] ?? []).flatMap { $0.targetFallback?.identifiers ?? [] })
    for parent in inherited.splitAtTopLevel(",").flatMap({ $0.splitAtTopLevel("&") }) {
      guard let name = parent.prefix(while: { $0 != "<" }).identifiers.last, !found.contains(name),
        !Self.markers.contains(name)
      else { continue }
      throw Problem(
        "\(symbol.path) inherits \(name), which cannot be found. Add its file with --source, or its module with -I or --sdk."
      )
    }
    if file.declarations("protocol", named: symbol.pathComponents.last ?? "").contains(where: {
      $0.contains("#if")
    }) {
      notes.append(
        "\(symbol.path) has members inside #if. Only those of the platform compiled for are included."
      )
    }
  }

  private mutating func readMembers(of family: [Symbol]) {
    var defaults = Set<String>()
    var members: [String: [(symbol: Symbol, isOptional: Bool)]] = [:]
    for symbol in self.members(of: family) {
      if let added = symbol.swiftExtension {
        if added.constraints?.isEmpty != false { defaults.insert(requirement(symbol).signature) }
      } else if let required = relationships[symbol.id]?.first(where: {
        $0.kind.hasSuffix("equirementOf")
      }) {
        members[required.target, default: []].append((symbol, symbol.text.contains("optional ")))
      }
    }
    var seen = Set<String>()
    for owner in family {
      let ordered = (members[owner.id] ?? []).sorted {
        let (a, b) = ($0.symbol.location?.position, $1.symbol.location?.position)
        return (a?.line ?? 0, a?.character ?? 0) < (b?.line ?? 0, b?.character ?? 0)
      }
      for (symbol, isOptional) in ordered
      where symbol.availability?.contains(where: \.isGone) != true {
        if symbol.kind.identifier == "swift.associatedtype" { readAssociatedType(symbol) }
        guard !["swift.associatedtype", "swift.typealias"].contains(symbol.kind.identifier) else {
          continue
        }
        var member = requirement(symbol)
        let signature = member.signature
        (member.isOptional, member.hasDefault) = (
          isOptional, !isOptional && defaults.contains(signature)
        )
        member.availability.removeAll(where: interface.availability.contains)
        // An Objective-C protocol's actor is not repeated on its methods.
        if !symbol.text.contains("nonisolated "),
          !member.parameters.contains(where: { $0.has("isolated") })
        {
          member.actor =
            member.actor
            ?? Requirement.globalActor(in: owner.text.components(separatedBy: "protocol ")[0])
        }
        if seen.insert(signature + member.effects).inserted {
          interface.requirements.append(member)
        }
      }
    }
  }

  /// In the graph's order, which for a module with no locations is that of the declarations.
  private func members(of family: [Symbol]) -> [Symbol] {
    let paths = Set(family.map(\.path))
    // Overloads whose types the compiler cannot find share an ID too, and all of those count.
    return graph.symbols.filter {
      paths.contains($0.pathComponents.dropLast().joined(separator: "."))
        && (!$0.id.hasPrefix("c:") || symbols[$0.id]?.text == $0.text)
    }
  }

  private mutating func readAssociatedType(_ symbol: Symbol) {
    let clauses = declaration(of: symbol).components(separatedBy: "associatedtype ")[1...].joined()
      .splitAtTopLevel(" where ")
    let parts = clauses[0].splitAtTopLevel(" = ")[0].splitAtTopLevel(":")
    let bounds = parts.dropFirst().flatMap { $0.splitAtTopLevel(",") }.joined(separator: " & ")
    interface.whereClauses += clauses.dropFirst()
    guard !interface.associatedTypes.contains(where: { $0.identifiers.first == parts[0] }) else {
      return
    }
    interface.associatedTypes.append(bounds.isEmpty ? parts[0] : "\(parts[0]): \(bounds)")
  }

  private func requirement(_ symbol: Symbol) -> Requirement {
    Requirement(symbol, declaration: declaration(of: symbol)) { type in
      (symbol.declarationFragments ?? []).contains { fragment in
        guard type.hasSuffix(fragment.spelling),
          let alias = fragment.preciseIdentifier.flatMap({ symbols[$0] })
        else { return false }
        return alias.kind.identifier == "swift.typealias"
          && alias.text.splitAtTopLevel(" = ").last?.contains("->") == true
      }
    }
  }

  /// The declaration, with nested types by their full names, as the adapter is outside them.
  private func declaration(of symbol: Symbol) -> String {
    var text = ""
    for fragment in symbol.declarationFragments ?? [] {
      let type =
        fragment.kind == "typeIdentifier" && !text.hasSuffix(".")
        ? fragment.preciseIdentifier.flatMap { symbols[$0] } : nil
      guard let type, type.kind.identifier != "swift.associatedtype" else {
        text += fragment.spelling
        continue
      }
      // Swift cannot name such an alias outside its protocol, so it is replaced by what it stands for.
      let meaning =
        usesAssociatedType(type) ? declaration(of: type).splitAtTopLevel(" = ").last : nil
      text += meaning.map { $0.contains("->") ? "(\($0))" : $0 } ?? type.path
    }
    return text.replacingOccurrences(of: "Self.", with: "").replacingOccurrences(
      of: " : ", with: ": ")
  }

  private func usesAssociatedType(_ alias: Symbol) -> Bool {
    alias.kind.identifier == "swift.typealias"
      && (alias.declarationFragments ?? []).contains {
        $0.preciseIdentifier.flatMap { symbols[$0] }?.kind.identifier == "swift.associatedtype"
      }
  }

  /// A type that is not known to be the standard library's, or the user's own, may need any import
  /// of the protocol's file.
  private func imports(for family: [Symbol]) -> [Import] {
    let fragments = members(of: family).flatMap { $0.declarationFragments ?? [] }
    let ids = Set(fragments.compactMap(\.preciseIdentifier))
    // A Swift symbol's ID starts with the length of its module's name, and then that name.
    let modules = ids.compactMap { id in
      let digits = id.dropFirst(2).prefix(while: \.isNumber)
      return Int(digits).map { String(id.dropFirst(2 + digits.count).prefix($0)) }
    }.filter { $0 != Compiler.moduleName && !$0.hasPrefix("_") }.map {
      $0.hasPrefix("FoundationEssentials") || $0.hasPrefix("FoundationInternat") || $0 == "Dispatch"
        ? "Foundation" : $0
    }
    let hasUnknown =
      ids.contains { $0.hasPrefix("c:") }
      || fragments.contains { $0.kind == "text" && $0.spelling.contains(where: \.isUppercase) }
    let ofFiles = family.compactMap(file).flatMap(\.imports)
    let usesDelegateKit = !Set(["Outcome", "Broadcast", "DelegateEvents"]).isDisjoint(
      with: interface.requirements.flatMap(\.types).flatMap(\.identifiers))
    let wanted = Set(modules + loadedModules)
    let kept = ofFiles.filter {
      wanted.contains($0.module) || hasUnknown && ($0.module != "DelegateKit" || usesDelegateKit)
    }
    // On Apple's systems, the two parts of Foundation that Linux has apart do not exist.
    return kept
      + wanted.sorted().flatMap {
        ["FoundationXML", "FoundationNetworking"].contains($0)
          ? [Import(module: "Foundation"), Import(module: $0, isConditional: true)]
          : [Import(module: $0)]
      }
  }
}
