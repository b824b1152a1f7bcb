import Foundation

/// The log of mistakes that DelegateKit reports and survives.
///
/// Messages go to the console. To observe them in a test, replace the handler for a scope:
///
/// ```swift
/// Misuse.$handler.withValue({ Issue.record("\($0)") }) {
///   CheckoutActions(didFinish: { _ in }).fail(CardDeclined())
/// }
/// ```
public enum Misuse {
  /// Receives each message, which says what happened and how to fix it.
  @TaskLocal public static var handler: @Sendable (String) -> Void = {
    NSLog("%@", "DelegateKit: \($0)")
  }

  @usableFromInline
  package static func reportUnheard(_ error: any Error, by type: Any.Type) {
    handler(
      """
      \(String(reflecting: type)) failed, and nothing handled it: \(error) \
      Give the delegate a didFail action, or use init(completion:).
      """
    )
  }
}
