import Foundation

/// A clock that moves only when told to. The lock makes it `Sendable`.
package final class ManualClock: Clock, @unchecked Sendable {
  package struct Instant: InstantProtocol {
    let offset: Duration

    package func advanced(by duration: Duration) -> Self { Self(offset: offset + duration) }
    package func duration(to other: Self) -> Duration { other.offset - offset }
    package static func < (a: Self, b: Self) -> Bool { a.offset < b.offset }
  }

  private let lock = NSLock()
  private var current = Instant(offset: .zero)
  private var sleepers: [(deadline: Instant, wake: AsyncStream<Void>.Continuation)] = []

  package init() {}

  package var now: Instant { lock.withLock { current } }
  package var minimumResolution: Duration { .zero }

  package func sleep(until deadline: Instant, tolerance: Duration?) async throws {
    let (wakeUps, wake) = AsyncStream.makeStream(of: Void.self)
    lock.withLock { sleepers.append((deadline, wake)) }
    advance(by: .zero)
    for await _ in wakeUps {}
    try Task.checkCancellation()
  }

  package func advance(by duration: Duration) {
    let due = lock.withLock {
      current = current.advanced(by: duration)
      defer { sleepers.removeAll { $0.deadline <= current } }
      return sleepers.filter { $0.deadline <= current }
    }
    for sleeper in due { sleeper.wake.finish() }
  }
}
