import Foundation

extension String {
  /// The text with a space for each line break, which would start a new header in a mail.
  var onOneLine: String { split(whereSeparator: \.isNewline).joined(separator: " ") }

  var trimmed: String {
    trimmingCharacters(in: .whitespacesAndNewlines.union(["\u{200B}", "\u{FEFF}"]))
  }

  /// The addresses in the text, as people type or paste them: split at commas, semicolons and line
  /// breaks, except inside a quoted name, and with no blanks.
  var addresses: [String] {
    let scalars = Array(unicodeScalars)
    let isQuote = { (scalar: Unicode.Scalar) in "\"“”".unicodeScalars.contains(scalar) }
    var quotes: [Int] = []
    var isEscaped = false
    for (index, scalar) in scalars.enumerated() {
      if isQuote(scalar), !isEscaped { quotes.append(index) }
      isEscaped = scalar == "\\" && !isEscaped
    }
    // A quote that is never closed must not swallow the addresses after it.
    let paired = Set(quotes.dropLast(quotes.count % 2))
    var (parts, isQuoted) = ([UnicodeScalarView()], false)
    for (index, scalar) in scalars.enumerated() {
      if paired.contains(index) { isQuoted.toggle() }
      if !isQuoted, scalar == "," || scalar == ";" || Character(scalar).isNewline {
        parts.append(UnicodeScalarView())
      } else {
        parts[parts.count - 1].append(scalar)
      }
    }
    return parts.map { String($0).onOneLine.trimmed }.filter { !$0.isEmpty }
  }
}
