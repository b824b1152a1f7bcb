#if !os(iOS)
import DelegateKit
import Foundation

final class Actions: Delegate<Int>, SourceDelegate {
  func sourceDidCancel() { cancel() }
  func source(didFail error: any Error) { fail(error) }
  func source(didFinish value: Int) { finish(value) }
}

final class Numbers: StreamingDelegate<Int>, @unchecked Sendable {}

@MainActor func coreCases() -> [Case] {
  [
    Case(
      name: "Delegate, three closures", iterations: 50_000, target: 1.25, ours: threeClosures,
      baseline: oneShots { tally in
        ThreeClosures(
          didCancel: { tally.total -= 1 }, didFail: { _ in tally.total -= 2 },
          didFinish: { tally.total += $0 })
      }),
    Case(
      name: "Delegate, against direct conformance", iterations: 50_000, ours: threeClosures,
      baseline: { count in
        let source = Source()
        let owner = ConformingOwner()
        for _ in 0..<count { source.run(with: owner) }
        return owner.total
      }),
    Case(
      name: "Delegate, weakly", iterations: 50_000, target: 1.25,
      ours: oneShots { tally in Actions(didFinish: weakly(tally) { $0.total += $1 }) },
      baseline: oneShots { tally in ThreeClosures(didFinish: { [weak tally] in tally?.total += $0 })
      }),
    Case(
      name: "withDelegate round trip", iterations: 15_000, target: 1.25,
      ours: { count in
        let source = Source()
        let tally = Tally()
        for _ in 0..<count { tally.add(await withDelegate(Actions.self) { source.run(with: $0) }) }
        return tally.total
      },
      baseline: handWrittenWaits),
    Case(
      name: "withDelegate(on:) round trip", iterations: 15_000,
      ours: { count in
        let (source, tally) = (Source(), Tally())
        for _ in 0..<count {
          tally.add(await withDelegate(Actions.self, on: source) { $0.run(with: $1) })
        }
        return tally.total
      },
      baseline: handWrittenWaits),
    Case(
      name: "attach, to one of 10,000 sources", iterations: 10_000, target: 1.5, ours: attachments,
      baseline: inTenBatches(attachments)),
    eventCase("Stream event, one thread", threads: 1),
    eventCase("Stream event, two threads", threads: 2),
    Case(
      name: "for try await", iterations: 8_000, target: 1.15,
      ours: { count in
        try await sum(
          DelegateEvents(Numbers.self) { delegate in
            for _ in 0..<count { delegate.send(1) }
            delegate.finish()
          })
      },
      baseline: { count in
        try await sum(
          AsyncThrowingStream<Int, any Error> { continuation in
            for _ in 0..<count { continuation.yield(1) }
            continuation.finish()
          })
      }),
  ]
}

@MainActor private let threeClosures = oneShots { tally in
  Actions(
    didCancel: { tally.total -= 1 }, didFail: { _ in tally.total -= 2 },
    didFinish: { tally.total += $0 })
}

@MainActor private func handWrittenWaits(_ count: Int) async -> Int {
  let (source, tally) = (Source(), Tally())
  for _ in 0..<count { tally.add(await Waiter.wait { source.run(with: $0) }) }
  return tally.total
}

/// Attaches an adapter to each of `count` sources that are alive together.
@MainActor private func attachments(_ count: Int) -> Int {
  let sources = (0..<count).map { _ in Source() }
  for source in sources { attach(ConformingOwner(), to: source, \.delegate) }
  return sources.count { $0.delegate != nil }
}

/// Returns work that creates, attaches, finishes and deallocates one delegate in each iteration.
private func oneShots(_ make: @escaping @Sendable (Tally) -> any SourceDelegate) -> Work {
  { count in
    let source = Source()
    let tally = Tally()
    for _ in 0..<count { source.run(with: make(tally)) }
    return tally.total
  }
}

private func eventCase(_ name: String, threads: Int) -> Case {
  func work(_ make: @escaping @Sendable (Tally) -> @Sendable () -> Void) -> Work {
    { count in
      let tally = Tally()
      let send = make(tally)
      DispatchQueue.concurrentPerform(iterations: threads) { thread in
        for _ in stride(from: thread, to: count, by: threads) { send() }
      }
      return tally.total
    }
  }
  return Case(
    name: name, iterations: 300_000, target: 1.5,
    ours: work { tally in
      let stream = Numbers(didReceive: { tally.total += $0 })
      return { stream.send(1) }
    },
    baseline: work { tally in
      let locked = LockedClosure { tally.total += $0 }
      return { locked.send(1) }
    })
}

@concurrent
private func sum<Events: AsyncSequence & Sendable>(_ events: Events) async throws -> Int
where Events.Element == Int {
  var total = 0
  for try await event in events { total += event }
  return total
}

extension Tally {
  func add(_ outcome: Outcome<Int>) {
    if case .finished(let value) = outcome { total += value }
  }
}
#endif
