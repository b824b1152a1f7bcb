import Foundation

/// The failure of a wait whose `timeout` has passed.
public struct TimeoutError: LocalizedError, Hashable, CustomStringConvertible {
  /// Creates the error, as for a test.
  public init() {}

  /// What happened, for the developer.
  public var description: String { "No callback came before the timeout." }

  /// What happened, for the user.
  public var errorDescription: String? { "The request timed out." }
}
