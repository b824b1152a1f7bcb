import Foundation

/// Runs `body` so that its task resumes on the main queue.
///
/// A resumed task otherwise reaches the main actor by way of another thread, and waking that thread is
/// much of the time of a test that drives a device. The tasks that `body` starts are not affected.
@MainActor
package func resumingOnMainQueue<Result: Sendable>(
  _ body: @MainActor () async throws -> Result
) async rethrows -> Result {
  guard #available(iOS 18, macOS 15, tvOS 18, watchOS 11, visionOS 2, *) else {
    return try await body()
  }
  return try await withTaskExecutorPreference(MainQueueExecutor.shared) { try await body() }
}

@available(iOS 18, macOS 15, tvOS 18, watchOS 11, visionOS 2, *)
private final class MainQueueExecutor: TaskExecutor {
  static let shared = MainQueueExecutor()

  func enqueue(_ job: UnownedJob) {
    DispatchQueue.main.async { job.runSynchronously(on: self.asUnownedTaskExecutor()) }
  }
}
