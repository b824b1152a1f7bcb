#if !os(iOS)
#if !canImport(ObjectiveC)
import Foundation

/// Stands in for Foundation's class. No other process shares the files, so access is immediate.
open class NSFileCoordinator: NSObject {
  /// Options for a read, of which none is simulated.
  public struct ReadingOptions: OptionSet, Sendable {
    /// The underlying value.
    public let rawValue: UInt
    /// Wraps a raw value.
    public init(rawValue: UInt) { self.rawValue = rawValue }
  }

  /// Calls `reader` with the same URL.
  public func coordinate(
    readingItemAt url: URL, options: ReadingOptions = [],
    error outError: UnsafeMutablePointer<NSError?>?, byAccessor reader: (URL) -> Void
  ) {
    reader(url)
  }
}
#endif
#endif
