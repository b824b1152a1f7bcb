#if !os(iOS)
/// How the simulated system controllers reach their delegates.
extension UIViewController {
  func user(_ action: String) {
    device?.note("user \(action)")
  }

  /// Makes a callback that Apple marks `@MainActor`.
  func callBack(_ name: String, _ body: () -> Void) {
    guard let device else { return body() }
    device.note("callback \(name)")
    device.asCurrent(body)
  }

  /// Makes a callback that Apple does not promise to make on the main thread.
  func callBack<Target>(
    _ name: String, on target: Target, _ body: @escaping @Sendable (Target) -> Void
  ) {
    // Unsafe on purpose: Objective-C would not check either.
    nonisolated(unsafe) let target = target
    callBack(name) {
      guard let device, device.behavior.callsBackInBackground else { return body(target) }
      // This chooses the thread, and `callbackTime` the moment. So the main queue waits.
      device.inBackground { body(target) }
      device.backgroundWork.wait()
    }
  }

  /// Dismisses the controller, or whatever it is embedded in, and calls back when the device says.
  func closeItself(callingBack callback: @escaping @MainActor () -> Void) {
    switch device?.behavior.callbackTime {
    case nil, .beforeClosing:
      callback()
      closeItself()
    case .whileClosing:
      closeItself()
      callback()
    case .afterClosing:
      closeItself(completion: callback)
    case .aTurnAfterClosing:
      closeItself(completion: { self.device?.onNextTurn(callback) })
    }
  }

  func closeItself(completion: @escaping @MainActor () -> Void = {}) {
    if let device, device.isTransitioning {
      return device.waitingForTransition.append { self.closeItself(completion: completion) }
    }
    guard let presenter = presentingViewController else { return completion() }
    presenter.dismiss(animated: true) { completion() }
  }
}
#endif
