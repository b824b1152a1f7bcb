#if !os(iOS)
extension SimulatedDevice {
  /// Whether a presentation or dismissal is in flight, in any window.
  public var isTransitioning: Bool { windows.contains { $0.transition != nil } }

  /// Lets the transition in flight finish, if there is one, and runs its completions.
  public func finishTransition() {
    asCurrent { windows.first { $0.transition != nil }?.finishTransition() }
  }

  /// The user opens another window of the app, beside the first. Both scenes are active, and each
  /// has a key window.
  ///
  /// ``topViewController`` and ``simulateSwipeDown(completes:)`` keep to the first window.
  ///
  /// - Returns: The root of the new window.
  public func simulateOpenWindow() -> UIViewController {
    note("user opens a window")
    let root = UIViewController()
    root.device = self
    windows.append(SimulatedWindow(root: root))
    return root
  }

  /// The user closes a window that they opened, with all that is in it. No delegate hears.
  public func simulateCloseWindow(of root: UIViewController) {
    guard let index = windows.dropFirst().firstIndex(where: { $0.root === root }) else {
      return violation("The user can close only a window from simulateOpenWindow().")
    }
    note("user closes a window")
    asCurrent { windows.remove(at: index).close() }
  }
}
#endif
