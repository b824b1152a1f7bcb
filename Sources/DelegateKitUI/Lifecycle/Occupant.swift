#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

/// A presentation's hold on a window, which has room for one at a time.
@MainActor
final class Occupant {
  /// An occupant that is not on screen has no standing, and a newcomer takes its place.
  enum Standing {
    /// Up, or about to be. A newcomer is refused.
    case staying
    /// Ended, and yet to clear the screen. A newcomer waits.
    case leaving
  }

  private static var all: [ObjectIdentifier: Occupant] = [:]

  private var key: ObjectIdentifier?
  private var standing: (() -> Standing?)?
  private var newcomers: [Retry] = []

  /// Takes the window, or returns false and calls `retry` when its occupant has left.
  func enter(
    _ window: UIWindow, orElse retry: @escaping Retry, standing: @escaping () -> Standing?
  ) throws -> Bool {
    let key = ObjectIdentifier(window)
    if let other = Self.all[key], other !== self, let standing = other.standing?() {
      guard standing == .leaving else { throw PresentationError.alreadyPresenting }
      other.newcomers.append(retry)
      return false
    }
    leave()
    Self.all[key] = self
    self.key = key
    self.standing = standing
    return true
  }

  func leave() {
    if let key = key.take(), Self.all[key] === self { Self.all[key] = nil }
    for retry in newcomers { retry() }
    newcomers = []
  }
}
