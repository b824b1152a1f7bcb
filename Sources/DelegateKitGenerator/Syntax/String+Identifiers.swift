import Foundation

/// The little that the generator needs to know of Swift's spelling.
extension StringProtocol {
  var trimmed: String { trimmingCharacters(in: .whitespacesAndNewlines) }

  /// The identifiers in the text, in order. This is a loop because the generator is built without
  /// optimization, where `split` and `filter` are slow.
  var identifiers: [String] {
    var (all, word) = ([String](), "")
    for character in String(self) + " " {
      if character.isIdentifierPart {
        word.append(character)
      } else if !word.isEmpty {
        if !word[word.startIndex].isNumber { all.append(word) }
        word = ""
      }
    }
    return all
  }

  /// The words of a name in camel case: `XMLParser` has `XML` and `Parser`.
  var words: [String] {
    var (all, word, isAfterUppercase) = ([String](), "", false)
    var letters = String(self).makeIterator()
    var next = letters.next()
    while let letter = next {
      next = letters.next()
      if !word.isEmpty, letter.isUppercase, !isAfterUppercase || next?.isLowercase == true {
        all.append(word)
        word = ""
      }
      word.append(letter)
      isAfterUppercase = letter.isUppercase
    }
    return word.isEmpty ? all : all + [word]
  }

  var lowercasedWords: [String] { words.map { $0.lowercased() } }

  var capitalizingFirst: String { prefix(1).uppercased() + dropFirst() }

  var lowercasingFirstWord: String {
    let first = words.first ?? ""
    return first.lowercased() + dropFirst(first.count)
  }

  var isKeyword: Bool { keywords.contains(String(self)) }

  /// Whether it is one plain identifier, which may be a keyword.
  var isIdentifier: Bool { identifiers == [String(self)] }

  /// This name, in backticks if Swift needs them.
  var escaped: String { isKeyword || !isIdentifier ? "`\(self)`" : String(self) }

  var withoutBackticks: String { first == "`" ? String(filter { $0 != "`" }) : String(self) }
}

extension Character {
  var isIdentifierPart: Bool { isLetter || isNumber || self == "_" || !isASCII && isSymbol }
}

private let keywords = Set(
  """
  associatedtype class deinit enum extension fileprivate func import init inout internal let operator \
  private precedencegroup protocol public rethrows static struct subscript typealias var break case \
  catch continue default defer do else fallthrough for guard if in repeat return throw switch where \
  while Any as await false is nil self Self super throws true try
  """.split(separator: " ").map(String.init))
