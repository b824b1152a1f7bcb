/// A command in a comment, with the lines that a formatter or a person has put its options on.
struct CommandComment {
  /// The byte range of the comments that hold the command.
  private(set) var range: Range<Int>
  /// The command as it is written, without the comments' markers.
  private(set) var text: String
  /// Whether the protocol under it has been commented out.
  private(set) var isAboveDisabledCode = false

  /// - Parameters:
  ///   - comments: The comment that starts the command, and any that follow.
  ///   - needsName: Whether the command has to name its protocol.
  init(_ comments: ArraySlice<Range<Int>>, in file: SourceFile, needsName: Bool = true) {
    range = comments[comments.startIndex]
    text = Self.text(of: range, in: file)
    var (end, isOpen) = (range.upperBound, true)
    for comment in comments.dropFirst().prefix(100) {
      let (line, gap) = (Self.text(of: comment, in: file), file.text(end..<comment.lowerBound))
      guard gap.utf8.allSatisfy({ $0 <= 0x20 }) else { break }
      let isNext = end == range.upperBound && gap.utf8.count { $0 == 0x0A } == 1
      end = comment.upperBound
      if line.prefixMatch(of: #/(@?\w+ )*protocol \w+.*\{/#) != nil { isAboveDisabledCode = true }
      if isAboveDisabledCode || Self.options(in: line) != nil { isOpen = false }
      // Any other comment, such as a linter's, belongs to the command only if it completes that.
      let word = Self.withDashes(String(line.prefix { !$0.isWhitespace && $0 != "=" }))
      let isOption = Option.named(word) != nil || isNext && word.prefixMatch(of: #/--\w/#) != nil
      let completes = isNext && isUnfinished(needsName: needsName) && !line.hasPrefix("Do not edit")
      guard isOpen, isOption || completes else { continue }
      (range, text) = (range.lowerBound..<comment.upperBound, text + " " + line)
    }
  }

  /// The words of a comment, without its markers. A comment inside a comment keeps its own.
  static func text(of comment: Range<Int>, in file: SourceFile) -> String {
    let text = file.text(comment)
    guard text.hasPrefix("/*") else { return text.dropFirst(text.hasPrefix("///") ? 3 : 2).trimmed }
    let lines = text.dropFirst(2).dropLast(2).split(whereSeparator: \.isNewline)
    return lines.map { $0.drop { $0 == "*" || $0.isWhitespace } }.joined(separator: " ").trimmed
  }

  /// Returns what follows the tool's name, if the text starts with that, or with what people type for it.
  ///
  /// Another spelling counts only if the rest reads as a command, because it may begin a sentence.
  static func options(in text: String) -> Substring? {
    let text = text.drop { $0 == "@" }
    // Compiling a regular expression takes as long as a small adapter does.
    if (text + " ").hasPrefix("generate-delegate ") {
      return text.dropFirst("generate-delegate".count)
    }
    guard text.first == "g" || text.first == "G",
      let match = text.prefixMatch(
        of: #/([A-Za-z]+(?:[-_–—][A-Za-z]+| [Dd]elegate\b)?)(?::|\.$)?(?=\s|$|--|—)/#)
    else { return nil }
    let (name, rest) = (match.1.lowercased(), text[match.range.upperBound...])
    if name == "generate-delegate" { return rest }
    let isNear =
      Array(name.filter(\.isLetter)).difference(from: Array("generatedelegate")).count <= 2
    let isCommand = rest.prefixMatch(of: #/\s*([A-Z][\w.]*\s*)?($|--|—|\/\/)/#) != nil
    let isProse =
      name.hasPrefix("generated ") || name.hasPrefix("generated-") || match.0.hasSuffix(".")
    return isNear && isCommand && !isProse ? rest : nil
  }

  /// The arguments after the name of the tool, up to any remark.
  func arguments() throws -> [String] {
    let afterName = text.firstRange(of: " generate-delegate").map { text[$0.upperBound...] }
    return try ShellWords.split(String(Self.options(in: text) ?? afterName ?? "")).map(
      Self.withDashes)
  }

  /// A Mac may turn `--` into a dash.
  private static func withDashes(_ word: String) -> String {
    word.hasPrefix("—") || word.hasPrefix("–") ? "--" + word.dropFirst() : word
  }

  /// Whether the command stops inside a quote, or before a value that it needs.
  private func isUnfinished(needsName: Bool) -> Bool {
    guard let words = try? arguments() else { return true }
    return words.last.map { Option.named($0)?.takesValue == true } ?? needsName
  }
}
