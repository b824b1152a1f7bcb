#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

/// A presentation's place in the line for a window, which has room for one at a time.
@MainActor
final class Occupant {
  /// An occupant that is not on screen has no standing, and is passed over.
  enum Standing {
    /// Up, or about to be. Those behind it are refused.
    case staying
    /// Ended, and yet to clear the screen. Those behind it wait.
    case leaving
  }

  private static var lines: [ObjectIdentifier: [Occupant]] = [:]

  var standing: () -> Standing? = { nil }
  private var key: ObjectIdentifier?
  private var waiting: [Retry] = []

  /// Joins before any wait, so that a later request cannot overtake it.
  func join(_ window: UIWindow?) {
    guard let key = window.map(ObjectIdentifier.init), key != self.key else { return }
    leave()
    self.key = key
    Self.lines[key, default: []].append(self)
  }

  /// Returns whether the window is free. If not, it calls `retry` once one has left, or throws.
  func isFirst(orElse retry: @escaping Retry) throws -> Bool {
    let line = key.flatMap { Self.lines[$0] } ?? []
    guard let ahead = line.first(where: { $0 === self || $0.standing() != nil }), ahead !== self
    else { return true }
    guard ahead.standing() == .leaving else { throw PresentationError.alreadyPresenting }
    ahead.waiting.append(retry)
    return false
  }

  func leave() {
    if let key = key.take() {
      if let index = Self.lines[key]?.firstIndex(where: { $0 === self }) {
        Self.lines[key]?.remove(at: index)
      }
      if Self.lines[key]?.isEmpty == true { Self.lines[key] = nil }
    }
    for retry in waiting { retry() }
    waiting = []
  }
}
