import Foundation

/// The log to which DelegateKit reports a misuse of its API, before it continues running.
///
/// The closure is wrapped in a struct because a task-local value of function type crashes in
/// optimised builds.
@usableFromInline
package struct Misuse: Sendable {
  @TaskLocal package static var log: Misuse = Misuse { NSLog("%@", "DelegateKit: \($0)") }

  package let report: @Sendable (String) -> Void

  @usableFromInline
  package static func reportUnhandled(_ error: any Error, by type: Any.Type) {
    log.report(
      """
      \(String(reflecting: type)) failed, and nothing handled it. Give its delegate a didFail \
      action, or use init(completion:). The error was: \(summary(of: error))
      """
    )
  }

  /// An error's own text can hold a token or a path, and the system log outlives the app.
  private static func summary(of error: any Error) -> String {
    if let error = error as? any LoggableError { return error.textForLog }
    let bridged = error as NSError
    return "\(type(of: error)), domain \(bridged.domain), code \(bridged.code)"
  }
}

/// An error of DelegateKit's own, which can name its cause without any of the user's data.
package protocol LoggableError: Error {
  var textForLog: String { get }
}

/// Runs `operation`, and sends DelegateKit's reports of misuse to `handler` instead of the console.
///
/// Each message says what happened and how to fix it. The handler is stored in a task-local value,
/// so tasks inherit it as they inherit any other task-local value.
///
/// ```swift
/// withMisuseHandler { Issue.record("\($0)") } operation: {
///   CheckoutActions(didFinish: { _ in }).fail(CardDeclined())
/// }
/// ```
public func withMisuseHandler<Result>(
  _ handler: @escaping @Sendable (String) -> Void, operation: () throws -> Result
) rethrows -> Result {
  try Misuse.$log.withValue(Misuse(report: handler), operation: operation)
}

/// Awaits `operation`, and sends DelegateKit's reports of misuse to `handler` instead of the
/// console.
public func withMisuseHandler<Result>(
  _ handler: @escaping @Sendable (String) -> Void, isolation: isolated (any Actor)? = #isolation,
  operation: () async throws -> Result
) async rethrows -> Result {
  try await Misuse.$log.withValue(Misuse(report: handler), operation: operation)
}
