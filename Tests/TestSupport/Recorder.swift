import DelegateKit
import Foundation

/// Collects values from any thread. The lock makes it `Sendable`.
package final class Recorder<Value>: @unchecked Sendable {
  private let lock = NSLock()
  private var recorded: [Value] = []

  package init() {}

  package var values: [Value] { lock.withLock { recorded } }

  package func record(_ value: Value) { lock.withLock { recorded.append(value) } }
}

/// Returns what `body` reported to the misuse log.
package func misuse(
  isolation: isolated (any Actor)? = #isolation, during body: () async throws -> Void
) async rethrows -> [String] {
  let log = Recorder<String>()
  try await withMisuseHandler({ log.record($0) }, operation: body)
  return log.values
}
