import Foundation

/// A copy of a file that the system only lends, in a temporary folder of its own.
///
/// It is removed when released, unless it was handed over. So a failure, or a callback that lost to
/// a cancel, leaves nothing behind.
package final class TemporaryCopy: Sendable {
  private static let folderPrefix = "DelegateKit-copy-"

  private let url: URL
  // Safe: only its last holder calls `handOver()`, and the only other use is in `deinit`.
  private nonisolated(unsafe) var isHandedOver = false

  package init(of original: URL, named name: String? = nil) throws {
    let files = FileManager.default
    let folder = files.temporaryDirectory.appendingPathComponent(
      Self.folderPrefix + UUID().uuidString)
    url = folder.appendingPathComponent((name ?? original.lastPathComponent).asFileName)
    try files.createDirectory(at: folder, withIntermediateDirectories: true)
    // A copy of a link would die with the lent file that it points to.
    try files.copyItem(at: original.resolvingSymlinksInPath(), to: url)
  }

  deinit {
    if !isHandedOver { Self.remove(at: url) }
  }

  /// Makes the file the owner's, and returns where it is.
  package func handOver() -> URL {
    isHandedOver = true
    return url
  }

  /// Removes a copy that was handed over. Any other file is left alone.
  package static func remove(at url: URL) {
    let folder = url.deletingLastPathComponent()
    if folder.lastPathComponent.hasPrefix(folderPrefix) {
      try? FileManager.default.removeItem(at: folder)
    }
  }
}
