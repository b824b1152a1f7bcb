import Foundation

#if !os(iOS)
import SimulatedUIKit
#endif

/// A file from a ``FilePicker``.
///
/// A copy sits in a temporary folder of its own, and is yours to move or delete. iOS may remove it
/// once the app has stopped running. A file opened in place can be reached only inside
/// `withAccess`.
public struct PickedFile: Hashable, Sendable {
  /// Where the file is.
  public let url: URL

  /// The file's name, with its extension.
  public var name: String { url.lastPathComponent }

  /// Creates a picked file, as for a test.
  public init(url: URL) {
    self.url = url
  }

  /// Runs `body` inside the file's security scope, and leaves the scope also if it throws.
  public func withAccess<Result>(_ body: (URL) throws -> Result) rethrows -> Result {
    // A copy has no scope and returns false, yet can be read.
    let isScoped = url.startAccessingSecurityScopedResource()
    defer { if isScoped { url.stopAccessingSecurityScopedResource() } }
    return try body(url)
  }

  /// Awaits `body` inside the file's security scope, and leaves the scope also if it throws.
  public func withAccess<Result>(
    isolation: isolated (any Actor)? = #isolation, _ body: (URL) async throws -> Result
  ) async rethrows -> Result {
    let isScoped = url.startAccessingSecurityScopedResource()
    defer { if isScoped { url.stopAccessingSecurityScopedResource() } }
    return try await body(url)
  }

  /// Reads the whole file, in its scope and through a file coordinator. It may block.
  ///
  /// A folder, or a package document, has no data of its own and throws.
  public func data() throws -> Data {
    try withAccess { url in
      var isFolder: ObjCBool = false
      if FileManager.default.fileExists(atPath: url.path, isDirectory: &isFolder),
        isFolder.boolValue
      {
        throw FileError(
          errorDescription: "“\(name)” is a folder or a package, and cannot be read as one file.")
      }
      var refusal: NSError?
      var contents: Result<Data, any Error>?
      NSFileCoordinator().coordinate(readingItemAt: url, options: [], error: &refusal) { url in
        contents = Result { try Data(contentsOf: url) }
      }
      if let contents { return try contents.get() }
      throw refusal.map { $0 as any Error } ?? CocoaError(.fileReadUnknown)
    }
  }
}

extension [PickedFile]: HasFiles {
  package var fileURLs: [URL] { map(\.url) }
}
