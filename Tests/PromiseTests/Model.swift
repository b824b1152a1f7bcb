#if !os(iOS)
import DelegateKitCamera

/// What the design says that owners must hear. It sees only what the user, the owner and the
/// device did, and nothing of the implementation.
struct Model {
  /// What the first request may hear. There are two answers only when it went in the middle of a
  /// transition, and a callback came before that had finished.
  private(set) var first: Set<Heard> = []
  private(set) var isDecided = false
  /// What each later request must hear, given that one which appears is cancelled at the end.
  private(set) var later: [Heard] = []
  private var waiting = 0

  /// A callback, or the owner's cancel. The first one wins.
  mutating func ending(_ heard: Heard) {
    guard !isDecided else { return }
    first.insert(heard)
    isDecided = true
  }

  mutating func anotherRequest() { waiting += 1 }

  /// The main queue has gone idle.
  mutating func idle(isGone: Bool, isTransitioning: Bool, hasWindow: Bool) {
    if isGone, !isDecided {
      first.insert(.cancelled)
      isDecided = !isTransitioning
    }
    let isFirstUp = !isDecided && !isGone
    if isFirstUp, isTransitioning { return }
    for _ in 0..<waiting {
      let isTaken = isFirstUp || later.contains(.cancelled)
      later.append(
        !hasWindow ? .refused(.noWindow) : isTaken ? .refused(.alreadyPresenting) : .cancelled)
    }
    waiting = 0
  }
}
#endif
