import Foundation

extension String {
  /// The text as a file name on one line. It is trimmed, because a trailing blank would hide the
  /// extension. A name that is blank or only an extension begins with "Untitled", because a file
  /// called `.pdf` would be hidden.
  package var asTypedFileName: String {
    let name = onOneLine.trimmed
    let stem = name.splittingKnownExtension?.stem ?? name
    return ((stem.isEmpty ? "Untitled" : "") + name).asFileName
  }

  /// The text as a single path component, which cannot lead out of its folder.
  package var asFileName: String {
    // By scalar, because a slash with a combining mark after it is another character.
    let name = String(UnicodeScalarView(unicodeScalars.map { $0 == "/" || $0 == "\0" ? "_" : $0 }))
    // File systems allow 255 bytes, and some store a name decomposed. The extension is kept.
    let suffix = name.lastIndex(of: ".").map { name[$0...] }.flatMap {
      $0.utf8.count < 16 ? $0 : nil
    }
    var room = 255 - (suffix.map { String($0).storedLength } ?? 0)
    let stem = name.dropLast(suffix?.count ?? 0).prefix {
      room -= String($0).storedLength
      return room >= 0
    }
    let shortened = String(stem + (suffix ?? ""))
    return ["", ".", ".."].contains(shortened) ? "_" + shortened : shortened
  }

  private var storedLength: Int {
    Swift.max(utf8.count, decomposedStringWithCanonicalMapping.utf8.count)
  }
}
