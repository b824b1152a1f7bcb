#if canImport(CDispatch)
internal import CDispatch
#endif

/// The main queue, which is where the main actor runs.
package enum MainQueue {
  package static var isCurrent: Bool { MainRelay.isOnMainQueue }

  #if canImport(CDispatch)
  /// Whether the current queue's label is the main queue's own string. This is as cheap as asking for
  /// the main thread is on Apple's platforms, but Swift's `Dispatch` does not offer it.
  static var hasCurrentLabel: Bool {
    dispatch_queue_get_label(nil) == dispatch_queue_get_label(dispatch_get_main_queue())
  }
  #endif

  /// Runs `work` now if the caller is on the main queue, and otherwise as soon as possible.
  package static func run(_ work: @escaping @MainActor () -> Void) {
    if isCurrent { MainActor.assumeIsolated(work) } else { later(work) }
  }

  /// Runs `work` after everything that is already on the main queue.
  ///
  /// This method uses a `Task` so that `work` keeps the caller's task-local values. Calls still run
  /// in order: since Swift 6 (SE-0431), a task whose closure is explicitly `@MainActor` is enqueued
  /// on the main actor immediately.
  package static func later(_ work: @escaping @MainActor () -> Void) {
    Task { @MainActor in work() }
  }
}
