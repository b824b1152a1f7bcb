import DelegateKit
import Foundation

/// Keeps ``TemporaryFiles/removeAll()`` away from the folders of some files, for as long as it lives.
final class FolderUse: Sendable {
  private static let counts = Locked<[String: Int]>([:])

  private let folders: [String]

  init(_ urls: [URL]) {
    folders = urls.flatMap(\.pathComponents).filter(TemporaryFiles.isOurs)
    Self.counts.withLock { for folder in folders { $0[folder, default: 0] += 1 } }
  }

  /// For the files of a controller or an output, if it has any.
  @MainActor
  convenience init?(filesOf value: Any) {
    guard let urls = (value as? any HasFiles)?.fileURLs else { return nil }
    self.init(urls)
  }

  deinit {
    Self.counts.withLock {
      for folder in folders { $0[folder] = $0[folder].flatMap { $0 > 1 ? $0 - 1 : nil } }
    }
  }

  static func isInUse(_ folder: String) -> Bool { counts.withLock { $0[folder] != nil } }
}

/// A controller that is given files, or an output that holds copies.
package protocol HasFiles {
  @MainActor var fileURLs: [URL] { get }
}

/// A delegate that holds the files written for its controller, until its presentation removes them.
protocol KeepsNamedFiles: AnyObject {
  var namedFiles: [TemporaryCopy] { get set }
}

extension KeepsNamedFiles {
  /// Writes the file, and returns where it is.
  func keep(_ file: NamedFile) throws -> URL {
    let copy = try TemporaryCopy(file)
    namedFiles.append(copy)
    return copy.url
  }
}

extension Outcome {
  /// Removes the copies that a presentation is delivering, when nobody is there to learn of them.
  @MainActor
  func discardCopies() {
    guard case .finished(let output) = self, let urls = (output as? any HasFiles)?.fileURLs else {
      return
    }
    for url in urls where url.pathComponents.contains(where: FolderUse.isInUse) {
      TemporaryCopy.remove(at: url)
    }
  }
}
