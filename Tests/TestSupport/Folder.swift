import Foundation

/// A real temporary folder, removed when released.
package final class Folder: Sendable {
  package let url = FileManager.default.temporaryDirectory.appendingPathComponent("test-\(UUID())")

  package init() {}

  deinit { try? FileManager.default.removeItem(at: url) }

  package func file(_ path: String, containing text: String = "") throws -> URL {
    let file = url.appendingPathComponent(path)
    try FileManager.default.createDirectory(
      at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(text.utf8).write(to: file)
    return file
  }
}

/// The library's copies with this name that are in the temporary directory now.
package func temporaryCopies(named name: String) throws -> [URL] {
  let files = FileManager.default
  return try files.contentsOfDirectory(atPath: files.temporaryDirectory.path)
    .filter { $0.hasPrefix("DelegateKit-copy-") }
    .map { files.temporaryDirectory.appendingPathComponent($0).appendingPathComponent(name) }
    .filter { files.fileExists(atPath: $0.path) }
}

/// Reads a copy that the test owns, and removes it with its folder.
package func consumeCopy(at url: URL) throws -> String {
  let folder = url.deletingLastPathComponent()
  guard folder.lastPathComponent.hasPrefix("DelegateKit-copy-") else { throw TestError() }
  defer { try? FileManager.default.removeItem(at: folder) }
  return try String(contentsOf: url, encoding: .utf8)
}
