import Foundation

/// One use of a source, by `withDelegate` or by `DelegateEvents`. It does what ``Turns`` decides.
///
/// This class is `Sendable` because `stop` is used only on the call's actor, or inside `gate`, and
/// the lock of `turns` guards the other variables.
@usableFromInline
final class Call: Turn, @unchecked Sendable {
  /// Who can run a call's stop.
  @usableFromInline
  enum StopKind {
    /// Any code on the call's actor.
    case synchronous
    case asynchronous
    /// Any code at all.
    case sendable
  }

  @usableFromInline
  enum Stop {
    case synchronous(() -> Void)
    case asynchronous(() async -> Void)

    @usableFromInline
    var kind: StopKind { if case .synchronous = self { .synchronous } else { .asynchronous } }
  }

  /// How long an asynchronous stop may take before it is cancelled.
  private static let patience = Duration.seconds(10)
  private static let turns = Locked(Turns<Call>())

  let source: ObjectIdentifier?
  let lane: Lane?
  @exclusivity(unchecked) var phase = TurnPhase.waiting
  private let actor: (any Actor)?
  /// It is held until the call is over, so that no other object can get its address.
  @exclusivity(unchecked) private var heldSource: AnyObject?
  /// Makes a start wait for a `Sendable` stop that another thread has begun.
  private let gate: NSRecursiveLock?
  @exclusivity(unchecked) private var stop: Stop?
  @exclusivity(unchecked) private var cancelDelegate: (() -> Void)?
  @exclusivity(unchecked) private var detachments: [() -> Void] = []
  @exclusivity(unchecked) private var waiters: [UnsafeContinuation<Void, Never>] = []

  @usableFromInline
  init(on source: AnyObject?, isolation actor: (any Actor)?, stop: StopKind) {
    (self.actor, heldSource) = (actor, source)
    gate = stop == .sendable ? NSRecursiveLock() : nil
    self.source = source.map(ObjectIdentifier.init)
    lane =
      switch stop {
      case .synchronous:
        actor.map { .init(actor: ObjectIdentifier($0), namesSource: source != nil) }
      case .asynchronous: nil
      case .sendable: .init(actor: nil, namesSource: false)
      }
  }

  var object: ObjectIdentifier? { heldSource.map(ObjectIdentifier.init) }

  /// Asks for the source, and cancels the call that has it. Returns false if this call has to wait.
  ///
  /// - Parameter cancel: Cancels this call's delegate, on any thread.
  @usableFromInline @discardableResult
  func arrive(cancel: @escaping () -> Void) -> Bool {
    let stopping = source == nil ? nil : Self.stopping
    let (displaced, isWaiting) = Self.turns.withLock {
      cancelDelegate = cancel
      return ($0.arrive(self, inside: stopping), phase == .waiting)
    }
    displaced?.cancel()
    return !isWaiting
  }

  /// Runs the stops that are due, and then `start`, unless the call has ended. Call it on the actor.
  @usableFromInline
  func start(_ start: () throws -> Stop) rethrows {
    guard runStopsThatAreDue() else { return }
    stop = try asCurrent(start)
    let isDue = Self.turns.withLock {
      $0.didStart(self)
      return phase == .due
    }
    if isDue { stopIfSynchronous() }
  }

  /// Returns the stop for a source that `start` has returned.
  @inlinable
  func makeStop<Source>(for source: Source, by stop: @escaping (Source) -> Void) -> Stop {
    if Source.self != Void.self, isObject(source) { hold(source as AnyObject) }
    return .synchronous { stop(source) }
  }

  @usableFromInline
  func hold(_ source: AnyObject) { heldSource = source }

  /// Does nothing, and returns false, unless this call may start or is starting.
  @discardableResult
  func runStopsThatAreDue() -> Bool {
    let actor = actor.map { ObjectIdentifier($0) }
    guard let due = Self.turns.withLock({ $0.stopsDue(before: self, on: actor) }) else {
      return false
    }
    // Two stops on two threads that each waited for the other here would never return.
    if (Self.onThisThread ?? self) === self { for call in due { call.stopIfSynchronous() } }
    return true
  }

  /// Notes that the delegate has ended. It runs none of the user's code, so a callback can call it.
  @usableFromInline
  func end() { change { $0.end(self) } }

  func abandon() { change { $0.abandon(self) } }

  func cancel() {
    end()
    Self.turns.withLock { _ in cancelDelegate }?()
  }

  /// Stops the source and leaves, if that takes no waiting. Call it on the actor, after the ending.
  func stopIfSynchronous() {
    gate?.lock()
    defer { gate?.unlock() }
    guard case .synchronous(let body) = stop else { return }
    stop = nil
    asCurrent(body)
    leave()
  }

  /// Runs a stop that is due, if it may run on the current thread. Call this method on any thread.
  func stopIfPossibleHere() {
    guard gate != nil || actor === MainActor.shared && MainQueue.isCurrent else { return }
    if Self.turns.withLock({ _ in phase == .due }) { stopIfSynchronous() }
  }

  /// Stops the source unless that has been done, and leaves. Call it after the ending.
  @usableFromInline
  func finish(clock: (any Clock<Duration>)?, isolation: isolated (any Actor)?) async {
    stopIfSynchronous()
    if case .asynchronous(let body) = stop {
      stop = nil
      // The stop has a task of its own, or the caller's cancel would end each of its waits at once.
      // This is safe: that task runs on the caller's actor, while the caller waits.
      nonisolated(unsafe) let body = body
      let task = Task {
        await Self.$stopping.withValue(self, operation: body, isolation: isolation)
      }
      let timer = try? Timeout(after: Self.patience, on: clock, action: task.cancel)
      await task.value
      timer?.cancel()
    }
    leave()
  }

  @usableFromInline
  func waitForTurn(isolation: isolated (any Actor)?) async {
    await wait(while: [.waiting], isolation: isolation)
  }

  func wait(while phases: [TurnPhase], isolation: isolated (any Actor)?) async {
    while Self.turns.withLock({ _ in phases.contains(phase) }) {
      await withUnsafeContinuation(isolation: isolation) { task in
        let mustWait = Self.turns.withLock { _ in
          if phases.contains(phase) { waiters.append(task) }
          return phases.contains(phase)
        }
        if !mustWait { task.resume() }
      }
    }
  }

  /// Has `detach` run at the end of the call. Returns false if the call is over.
  func onLeaving(_ detach: @escaping () -> Void) -> Bool {
    Self.turns.withLock { _ in
      if phase != .over { detachments.append(detach) }
      return phase != .over
    }
  }

  private func leave() {
    while let detach = Self.turns.withLock({ _ in detachments.popLast() }) { asCurrent(detach) }
    let (changed, released) = change {
      ($0.leave(self), (cancelDelegate.take(), heldSource.take()))
    }
    for call in changed { call.change { _ in } }
    withExtendedLifetime(released) {}
  }

  /// Changes the state, and then wakes the tasks that wait for this call.
  private func change<Result>(_ body: (inout Turns<Call>) -> Result) -> Result {
    var woken: [UnsafeContinuation<Void, Never>] = []
    defer { for task in woken { task.resume() } }
    return Self.turns.withLock {
      swap(&woken, &waiters)
      return body(&$0)
    }
  }
}
