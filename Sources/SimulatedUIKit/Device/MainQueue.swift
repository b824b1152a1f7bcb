#if !os(iOS)
import Foundation

/// `Thread.isMainThread` cannot tell on Linux, where the main queue moves between threads.
var isOnMainQueue: Bool { DispatchQueue.getSpecific(key: mainQueueKey) != nil }

/// Runs `body` now if the caller is on the main queue, and otherwise on its next turn.
func onMainQueue(_ body: @escaping @MainActor () -> Void) {
  if isOnMainQueue {
    MainActor.assumeIsolated(body)
  } else {
    DispatchQueue.main.async(execute: body)
  }
}

extension UIViewController {
  /// Code in Swift 5 mode can call from any thread. That is a violation, and the call is made again
  /// on the main queue, since this module's own checks of isolation would trap.
  func isCalledOffMain(_ call: String, retry: @escaping @MainActor () -> Void = {}) -> Bool {
    if isOnMainQueue { return false }
    onMainQueue { [self, current = SimulatedDevice.current] in
      (device ?? current)?.violation("\(name).\(call) was called off the main thread.")
      retry()
    }
    return true
  }
}

private let mainQueueKey = {
  let key = DispatchSpecificKey<Bool>()
  DispatchQueue.main.setSpecific(key: key, value: true)
  return key
}()
#endif
