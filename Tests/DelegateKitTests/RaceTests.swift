import DelegateKit
import Foundation
import TestSupport
import Testing

/// Task cancellation on one thread against a finish on another.
@Suite(.serialized)
struct RaceTests {
  actor Worker {
    func run(_ body: @Sendable (isolated Worker) async -> Void) async { await body(self) }
  }

  /// One round. `finish` is given the source's last step, to run where the source lives.
  static func round(
    _ number: Int, isolation: isolated (any Actor)?,
    finish: @escaping @Sendable (@escaping @Sendable () -> Void) -> Void
  ) async -> Bool {
    let hooks = Recorder<Void>()
    let sourceIsDone = Handoff<Void>()
    let starts = Handoff<Void>()
    let task = Task {
      _ = isolation
      return await withDelegate(Plain.self, isolation: isolation) { delegate in
        delegate.hook = { @Sendable in hooks.record(()) }
        let delegate = Unchecked(delegate)
        starts.put(())
        finish {
          delegate.value.finish(number)
          sourceIsDone.put(())
        }
      }
    }
    await Task.detached {
      _ = await starts.take(isolation: nil)
      task.cancel()
    }.value
    let outcome = await task.value
    _ = await sourceIsDone.take(isolation: isolation)
    return hooks.values.count == 1
      && (outcome.kind == "cancelled" || (try? outcome.get()) == number)
  }

  static func race(
    isolation: isolated (any Actor)?,
    finish: @escaping @Sendable (@escaping @Sendable () -> Void) -> Void
  ) async {
    var wrong = 0
    for number in 0..<Effort.raceRounds {
      if await !round(number, isolation: isolation, finish: finish) { wrong += 1 }
    }
    #expect(wrong == 0)
  }

  @Test func fromTheMainActor() async {
    await Self.race(isolation: MainActor.shared) { step in Task { @MainActor in step() } }
  }

  @Test func fromACustomActor() async {
    let worker = Worker()
    await Self.race(isolation: worker) { step in Task { await worker.run { _ in step() } } }
  }

  @Test func fromASourceOnItsOwnQueue() async {
    let queue = DispatchQueue(label: "source")
    await Self.race(isolation: nil) { queue.async(execute: $0) }
  }

  @Test func threeEndingsAtOnceRunOneAction() {
    let heard = Recorder<String>()
    for _ in 0..<Effort.raceRounds {
      let delegate = Concurrent(completion: { heard.record($0.kind) })
      DispatchQueue.concurrentPerform(iterations: 3) { delegate.end(as: DelegateTests.kinds[$0]) }
    }
    #expect(heard.values.count == Effort.raceRounds)
  }

  @Test func anEventNeverFollowsTheEnding() {
    var wrong = 0
    for _ in 0..<Effort.raceRounds {
      let heard = Recorder<Int>()
      let stream = StreamingDelegate<Int>(
        didReceive: { heard.record($0) }, completion: { _ in heard.record(-1) })
      DispatchQueue.concurrentPerform(iterations: 2) { thread in
        if thread == 0 { for event in 0..<20 { stream.send(event) } } else { stream.cancel() }
      }
      if heard.values != Array(0..<heard.values.count - 1) + [-1] { wrong += 1 }
    }
    #expect(wrong == 0)
  }
}
