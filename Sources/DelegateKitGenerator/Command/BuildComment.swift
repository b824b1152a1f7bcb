/// A `// generate-delegate` comment in a target.
struct BuildComment {
  private static let commandOnly = Set(Option.ofCommand.map(\.name) + ["-h", "--plugin"])
    .subtracting(["--module"])
  /// A file with none of these has no comment, even a misspelled one, and need not be scanned.
  private static let traces: [StaticString] = ["enerate", "ENERATE", "-delegate"]

  let place: Location
  let condition: Condition
  /// The protocol under it, if there is one.
  let root: Declaration?
  private let command: CommandComment
  private let imports: [Import]

  static func all(in file: SourceFile, of tree: SourceTree) -> [BuildComment] {
    guard traces.contains(where: { file.offsets(of: $0).contains(where: file.mayBeInToolName) })
    else { return [] }
    let outline = tree.outline(of: file)
    var roots: [Int: Declaration] = [:]
    for root in outline.declarations where root.kind == .protocol {
      for index in root.comments.startIndex..<root.keyword.commentCount { roots[index] = root }
    }
    return outline.comments.enumerated().compactMap { index, range in
      guard CommandComment.options(in: CommandComment.text(of: range, in: file)) != nil else {
        return nil
      }
      let command = CommandComment(outline.comments[index...], in: file, needsName: false)
      guard !command.isAboveDisabledCode else { return nil }
      return BuildComment(
        place: file.location(of: range.lowerBound),
        condition: outline.condition(at: range.lowerBound),
        root: file.startsLine(at: range.lowerBound) ? roots[index] : nil, command: command,
        imports: outline.imports)
    }
  }

  /// Finds the protocol that it names, in the sources or else in its file's imports. Without a name, it
  /// is for the protocol under it.
  func generation(with finder: ProtocolFinder) throws -> Generation {
    let arguments = try command.arguments()
    let words = arguments.map { String($0.prefix { $0 != "=" }) }
    if let option = words.first(where: Self.commandOnly.contains) {
      throw Problem("\(option) is an option of the command alone. Remove it from this comment.")
    }
    let options = try Options(arguments, defaultName: root?.fullName ?? "_")
    let name = options.protocolName
    var (recipe, roots) = (options.recipe, [Declaration]())
    if let root, name == root.name || name == root.fullName, options.module == nil {
      (roots, recipe.comment, recipe.seesOnlyPublic) = ([root], Recipe.Comment(), false)
    } else if name == "_" {
      throw Problem(
        "There is no protocol under this comment. Put it on a line of its own above one, inside any #if, or name one, as in: // generate-delegate XMLParserDelegate"
      )
    } else {
      roots =
        try options.module.map { [try finder.find(name, inModule: $0)] }
        ?? finder.find(
          name, under: "this target, its dependencies or the modules that this file imports",
          orIn: imports.map(\.module))
      recipe.comment = Recipe.Comment(condition: condition, imports: imports)
      if roots[0].file.isDependency, recipe.imports.isEmpty {
        recipe.imports = imports
        recipe.seesOnlyPublic = !imports.contains {
          $0.attributes.contains { $0.name == "testable" }
        }
      }
    }
    return try Generation(of: roots, recipe: recipe, tree: finder.tree, compiled: finder.compiled)
  }
}

extension SourceFile {
  /// Whether the few bytes from `offset` on have something like "delegate". Most code that says
  /// "generate" does not.
  fileprivate func mayBeInToolName(at offset: Int) -> Bool {
    let text = text(offset..<min(offset + 18, count)).lowercased()
    return text.hasPrefix("-delegate") || text.contains("del") || text.contains("gate")
  }
}
