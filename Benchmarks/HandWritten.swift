#if !os(iOS)
import DelegateKit
import Foundation

// A source with a delegate, and the adapters that people write for it by hand.

protocol SourceDelegate: AnyObject {
  func sourceDidCancel()
  func source(didFail error: any Error)
  func source(didFinish value: Int)
}

final class Source {
  weak var delegate: (any SourceDelegate)?

  /// Attaches `delegate`, calls it with the result 1, and releases it.
  @inline(never)
  func run(with delegate: any SourceDelegate) {
    self.delegate = delegate
    withExtendedLifetime(delegate) { self.delegate?.source(didFinish: 1) }
  }
}

/// A running total. This class is `Sendable` because each case that shares a tally between threads
/// serialises access with a lock or a queue.
final class Tally: @unchecked Sendable {
  var total = 0
}

final class ThreeClosures: NSObject, SourceDelegate {
  let didCancel: (() -> Void)?
  let didFail: ((any Error) -> Void)?
  let didFinish: (Int) -> Void

  init(
    didCancel: (() -> Void)? = nil, didFail: ((any Error) -> Void)? = nil,
    didFinish: @escaping (Int) -> Void
  ) {
    self.didCancel = didCancel
    self.didFail = didFail
    self.didFinish = didFinish
  }

  func sourceDidCancel() { didCancel?() }
  func source(didFail error: any Error) { didFail?(error) }
  func source(didFinish value: Int) { didFinish(value) }
}

/// An owner that conforms to the protocol directly, so that no delegate is allocated or
/// deallocated.
final class ConformingOwner: NSObject, SourceDelegate {
  var total = 0

  func sourceDidCancel() { total -= 1 }
  func source(didFail error: any Error) { total -= 2 }
  func source(didFinish value: Int) { total += value }
}

/// Wraps a checked continuation and resumes it once. This class is `Sendable` because a lock
/// protects the continuation.
final class Waiter: NSObject, SourceDelegate, @unchecked Sendable {
  private let lock = NSLock()
  private var continuation: CheckedContinuation<Outcome<Int>, Never>?

  static func wait(isolation: isolated (any Actor)? = #isolation, start: (Waiter) -> Void) async
    -> Outcome<Int>
  {
    let waiter = Waiter()
    return await withTaskCancellationHandler {
      await withCheckedContinuation(isolation: isolation) { continuation in
        waiter.lock.withLock { waiter.continuation = continuation }
        if Task.isCancelled { waiter.sourceDidCancel() } else { start(waiter) }
      }
    } onCancel: {
      waiter.sourceDidCancel()
    }
  }

  func sourceDidCancel() { resume(.cancelled) }
  func source(didFail error: any Error) { resume(.failed(error)) }
  func source(didFinish value: Int) { resume(.finished(value)) }

  private func resume(_ outcome: Outcome<Int>) {
    lock.withLock { continuation.take() }?.resume(returning: outcome)
  }
}

final class LockedClosure: Sendable {
  private let lock = NSLock()
  private let didReceive: @Sendable (Int) -> Void

  init(didReceive: @escaping @Sendable (Int) -> Void) {
    self.didReceive = didReceive
  }

  func send(_ event: Int) { lock.withLock { didReceive(event) } }
}
#endif
