import Foundation

#if os(iOS)
import UniformTypeIdentifiers
#else
import SimulatedUIKit
#endif

/// Bytes with a file name, to share, export or attach.
///
/// ```swift
/// presenter.present(ShareSheet(activityItems: [NamedFile(name: "Receipt.pdf", data: pdf)]))
/// ```
///
/// Where iOS needs a real file, one is written for the presentation and removed after its action.
///
/// That file stays if another presentation is already using its URL. Two files with the same name
/// are both kept. If a file cannot be written, the presentation fails once.
public struct NamedFile: Hashable, Sendable {
  /// The name that the user sees. A slash in it becomes an underscore, and a line break a space.
  /// Blanks around it are dropped, and a name that is blank or only an extension begins with "Untitled".
  public var name: String
  /// The file's contents.
  public var data: Data

  /// Creates a file, whose type is that of the name's extension.
  public init(name: String, data: Data) {
    self.name = name
    self.data = data
  }

  var type: UTType { name.asTypedFileName.splittingKnownExtension?.type ?? .data }
}

extension String {
  /// The name without its extension, and that extension's type, if the system knows it.
  var splittingKnownExtension: (stem: String, type: UTType)? {
    guard let dot = lastIndex(of: "."),
      let type = UTType(filenameExtension: String(self[dot...].dropFirst())), !type.isDynamic
    else { return nil }
    return (String(self[..<dot]), type)
  }

  /// The name with one extension: that of the file which holds its bytes. A blank name gives the
  /// file's own.
  package func withExtension(of file: URL) -> String {
    if trimmed.isEmpty { return file.lastPathComponent }
    if file.pathExtension.isEmpty { return self }
    if file.lastPathComponent.splittingKnownExtension == nil, splittingKnownExtension != nil {
      return self
    }
    let suffix = "." + file.pathExtension
    var stem = hasSuffix(suffix) ? String(dropLast(suffix.count)) : self
    while let shorter = stem.splittingKnownExtension?.stem { stem = shorter }
    return stem.trimmed.isEmpty ? file.lastPathComponent : stem + suffix
  }
}
