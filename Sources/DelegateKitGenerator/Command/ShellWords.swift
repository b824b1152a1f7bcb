/// Writes arguments as a shell would need them, and reads them back without a shell.
enum ShellWords {
  /// The word in quotes if it needs them, and on one line, so that it stays inside its comment.
  static func quoted(_ word: String) -> String {
    if word.allSatisfy({ $0.isLetter || $0.isNumber || "-_./=,".contains($0) }) { return word }
    let pieces = word.unicodeScalars.map { scalar in
      if scalar == "'" { return #"'\''"# }
      guard Character(scalar).isNewline else { return String(scalar) }
      return "'$'" + String(scalar).utf8.map { "\\" + String($0, radix: 8) }.joined() + "''"
    }
    return "'\(pieces.joined())'"
  }

  /// Splits a command line at its spaces, and removes quotes. Nothing is expanded or run. The word
  /// `//` starts a remark. Double quotes inside a word are kept, because they are a Swift string's.
  static func split(_ line: String) throws -> [String] {
    var words: [String] = []
    var word: String?
    var rest = line.unicodeScalars[...]
    func take(through quote: Unicode.Scalar) throws -> String {
      guard let end = rest.firstIndex(of: quote) else {
        throw Problem("A quote in its command is not closed.")
      }
      defer { rest = rest[end...].dropFirst() }
      return String(rest[..<end])
    }
    while let scalar = rest.popFirst() {
      var piece = String(scalar)
      switch scalar {
      case _ where scalar.properties.isWhitespace:
        words += word.take().map { [$0] } ?? []
        continue
      case "/" where word == nil && rest.starts(with: "/ ".unicodeScalars): return words
      case "$" where rest.starts(with: "'\\".unicodeScalars):
        rest.removeFirst()
        let bytes = try take(through: "'").split(separator: "\\").compactMap { UInt8($0, radix: 8) }
        piece = String(decoding: bytes, as: UTF8.self)
      case "\"" where word != nil, "“" where word != nil:
        piece = "\"\(try take(through: scalar == "“" ? "”" : scalar))\""
      case "'", "\"": piece = try take(through: scalar)
      case "“": piece = try take(through: "”")
      case "‘": piece = try take(through: "’").replacing(#/[“”]/#, with: "\"")
      // A shell's line ends like this if it goes on. The lines of a comment have been joined by now.
      case "\\" where word == nil && rest.first?.properties.isWhitespace != false: continue
      case "\\": piece = String(rest.popFirst() ?? scalar)
      default: break
      }
      word = (word.take() ?? "") + piece
    }
    return words + (word.map { [$0] } ?? [])
  }
}
