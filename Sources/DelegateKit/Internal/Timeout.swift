import Foundation

/// Runs an action, on any thread, unless it is cancelled in time.
@usableFromInline
struct Timeout {
  @usableFromInline let cancel: () -> Void

  /// Throws ``TimeoutError`` if there is no time at all.
  @usableFromInline
  init(
    after duration: Duration, on clock: (any Clock<Duration>)?,
    action: @escaping @Sendable () -> Void
  ) throws {
    guard duration > .zero else { throw TimeoutError() }
    if let clock {
      cancel = Self.sleep(for: duration, on: clock, then: action).cancel
      return
    }
    // A cancelled `Task.sleep` keeps its memory until its deadline. A cancelled timer does not.
    let timer = DispatchSource.makeTimerSource(queue: .global())
    timer.schedule(deadline: .now() + duration / .seconds(1))
    timer.setEventHandler(handler: action)
    timer.activate()
    cancel = timer.cancel
  }

  private static func sleep(
    for duration: Duration, on clock: some Clock<Duration>,
    then action: @escaping @Sendable () -> Void
  ) -> Task<Void, Never> {
    // Read now, because a test may advance its clock before the task starts.
    let deadline = clock.now.advanced(by: duration)
    return Task.detached {
      if (try? await clock.sleep(until: deadline, tolerance: nil)) != nil { action() }
    }
  }
}
