#if !os(iOS)
import Foundation

#if canImport(ObjectiveC)
/// Foundation has the real calls here and they cannot be replaced, so a picked file is not guarded.
struct SecurityScopes {
  static let shared = SecurityScopes()

  func url(for original: URL) -> URL { original }
}
#else
/// Makes a picked file reachable only between start and stop.
///
/// Its URL leads through a link to its folder, and the link exists only while the scope is open.
/// File permissions would not do, because root ignores them. The lock makes this `Sendable`.
final class SecurityScopes: @unchecked Sendable {
  static let shared = SecurityScopes()

  private let lock = NSLock()
  private var scopes: [URL: (folder: URL, depth: Int)] = [:]

  func url(for original: URL) -> URL {
    let url = FileManager.default.temporaryDirectory
      .appendingPathComponent("SimulatedUIKit-\(UUID())")
      .appendingPathComponent(original.lastPathComponent)
    lock.withLock { scopes[url] = (original.deletingLastPathComponent(), 0) }
    return url
  }

  func depth(of url: URL) -> Int { lock.withLock { scopes[url]?.depth ?? 0 } }

  func changeDepth(of url: URL, by change: Int) -> Bool {
    lock.withLock {
      guard let scope = scopes[url] else { return false }
      let link = url.deletingLastPathComponent().path
      scopes[url]?.depth += change
      if scope.depth + change <= 0 {
        unlink(link)
      } else {
        symlink(scope.folder.path, link)
      }
      return true
    }
  }
}

extension URL {
  /// As on iOS, it returns false for a URL that needs no scope.
  public func startAccessingSecurityScopedResource() -> Bool {
    SecurityScopes.shared.changeDepth(of: self, by: 1)
  }

  /// Balances one successful start.
  public func stopAccessingSecurityScopedResource() {
    _ = SecurityScopes.shared.changeDepth(of: self, by: -1)
  }

  /// Successful starts minus stops, for a URL from the simulated file picker.
  public var simulatedScopeDepth: Int { SecurityScopes.shared.depth(of: self) }
}
#endif
#endif
