import Foundation

// A generated file needs no library, so the generator has a copy of all that follows. Run
// `.ci/copy-relay` after a change. The copy must suit iOS 13, may use only the names that
// `Adapter+Imports.swift` imports for it, and qualifies each name that an app is likely to hide.
// The script leaves out each line whose comment says that it is not in the copy.

/// Runs an adapter's closures on the main queue, in order, if the adapter was made there.
///
/// Generated adapters do this for you. In a subclass of ``Delegate`` that you write by hand, pass
/// each callback that is not an ending through ``Delegate/mainRelay``:
///
/// ```swift
/// func reader(_ reader: CardReader, didReach step: Int) {
///   mainRelay.notify(self, (reader, step)) { $0.didReach?($1.1) }
/// }
/// ```
///
/// A callback that comes on the main queue runs at once, after those that are waiting. If the
/// adapter was made elsewhere, every callback runs on the source's thread.
nonisolated public final class MainRelay: @unchecked Sendable {
  /// What waits for the main queue. Each job has a ticket, and they run in the order of those.
  ///
  /// A clock ticks four times a second while there is a job. It counts ticks instead of comparing
  /// times, so that an app which has been suspended does not seem to have stalled.
  package struct Backlog<Job> {
    package private(set) var jobs: [Int: Job] = [:]
    package private(set) var idleTicks = 0
    private var (issued, due, finished, isRunning, isTicking) = (0, 0, 0, false, false)

    package init() {}

    package mutating func add(_ job: Job) -> (ticket: Int, startsClock: Bool) {
      defer { isTicking = true }
      issued += 1
      jobs[issued] = job
      return (issued, !isTicking)
    }

    /// Returns false inside a job. The outer call then runs the jobs, once that one has finished.
    package mutating func beginRunning(through ticket: Int?) -> Bool {
      defer { isRunning = true }
      due = Swift.max(due, ticket ?? (isRunning ? due : issued))
      return !isRunning
    }

    /// Returns the ticket that is due next, if there is one.
    package mutating func next(afterFinishing ticket: Int?) -> Int? {
      if let ticket { (finished, idleTicks) = (ticket, 0) }
      isRunning = finished < due
      return isRunning ? finished + 1 : nil
    }

    package mutating func take(_ ticket: Int) -> Job? { jobs.removeValue(forKey: ticket) }

    /// Returns whether the clock goes on.
    package mutating func tick() -> Bool {
      isTicking = finished < issued
      idleTicks = isTicking ? idleTicks + 1 : 0
      return isTicking
    }

    package func mustWait(for ticket: Int, seconds: Int?) -> Bool {
      finished < ticket && seconds.map { idleTicks <= 4 * $0 } ?? true
    }
  }

  private let isNeeded: Bool
  private let afterTick: (@escaping @Sendable () -> Void) -> Void
  /// Guards the backlog, and wakes the sources that wait.
  private let condition = NSCondition()
  private var backlog = Backlog<() -> Void>()

  package init(
    isNeeded: Bool = isOnMainQueue,
    afterTick: @escaping (@escaping @Sendable () -> Void) -> Void = afterRealTick
  ) { (self.isNeeded, self.afterTick) = (isNeeded, afterTick) }

  /// Runs a notification whose sender and arguments are all `Sendable`. The source does not wait.
  ///
  /// The adapter is held weakly. `closure` is given it and `values`, and need capture nothing.
  public func notify<Adapter: AnyObject, Values: Sendable>(
    _ adapter: Adapter, _ values: Values, _ closure: @escaping (Adapter, Values) -> Void
  ) {
    if admits(overtaking: false) { return closure(adapter, values) }
    post { [weak adapter] in if let adapter { closure(adapter, values) } }
  }

  /// Runs a notification whose sender or arguments are not `Sendable`, while the source waits.
  public func notify<Adapter: AnyObject, Values>(
    _ adapter: Adapter, _ values: Values, _ closure: @escaping (Adapter, Values) -> Void
  ) { notifyAndWait(adapter, values, closure) }

  /// Runs a notification while the source waits, for values that last only as long as the call.
  ///
  /// After a second with no progress, the source goes on, and the notification runs late.
  public func notifyAndWait<Adapter: AnyObject, Values>(
    _ adapter: Adapter, _ values: Values, _ closure: @escaping (Adapter, Values) -> Void
  ) {
    if admits(overtaking: true) { return closure(adapter, values) }
    wait(for: post { [weak adapter] in if let adapter { closure(adapter, values) } }, seconds: 1)
  }

  /// Runs a question while the source waits for its answer.
  ///
  /// After five seconds with no progress, the main queue is taken to be waiting for the source, and
  /// the question runs on the source's thread.
  public func ask<Answer: ~Copyable, Failure>(
    _ question: () throws(Failure) -> Answer
  ) throws(Failure) -> Answer {
    if admits(overtaking: true) { return try question() }
    var result: Swift.Result<Answer, Failure>?
    func job() { result = Swift.Result(catching: question) }
    withoutActuallyEscaping(job) { job in
      let ticket = post(job)
      wait(for: ticket, seconds: 5)
      if update({ $0.take(ticket) }) == nil { wait(for: ticket, seconds: nil) }
    }
    guard let result = result.take() else { return try question() }
    return try result.get()
  }

  /// Waits until the callbacks that came before have run, and then runs `closure` where they did.
  ///
  /// Await this in an asynchronous callback. An asynchronous closure goes to its own actor by itself.
  @available(iOS 13, macOS 10.15, tvOS 13, watchOS 6, *)
  nonisolated(nonsending) public func catchUp(then closure: @escaping () -> Void = {}) async {
    if isClear { return closure() }
    await withUnsafeContinuation { task in post { task.resume(returning: closure()) } }
  }

  /// Whether a callback can run here and now, with nothing to do first.
  @usableFromInline var isClear: Bool {
    !isNeeded || Self.isOnMainQueue && update { $0.jobs.isEmpty }
  }

  /// Returns whether a callback may run on this thread, after running those that came before it.
  ///
  /// They cannot run inside another job, or the stack would grow with each. A callback that cannot
  /// be put off then overtakes them.
  package func admits(overtaking: Bool) -> Bool {
    isClear || Self.isCalledByMain && (runJobs(through: nil) || overtaking)
  }

  @discardableResult
  package func post(_ job: @escaping () -> Void) -> Int {
    let (ticket, startsClock) = update { $0.add(job) }
    if startsClock { afterTick(tick) }
    Foundation.DispatchQueue.main.async { _ = self.runJobs(through: ticket) }
    return ticket
  }

  package func wait(for ticket: Int, seconds: Int?) {
    condition.lock()
    while backlog.mustWait(for: ticket, seconds: seconds) { condition.wait() }
    condition.unlock()
  }

  private func runJobs(through last: Int?) -> Bool {
    guard update({ $0.beginRunning(through: last) }) else { return false }
    var finished: Int?
    while let ticket = update(waking: true, { $0.next(afterFinishing: finished) }) {
      update { $0.take(ticket) }?()
      finished = ticket
    }
    return true
  }

  @Sendable private func tick() {
    let (goesOn, idleTicks) = update(waking: true) { ($0.tick(), $0.idleTicks) }
    if goesOn { afterTick(tick) }
    guard idleTicks == 4 * 5 else { return }
    let cause =
      "A callback has waited 5 s for the main queue, which is blocked or awaits the source."
    NSLog("DelegateKit: \(cause) Use --concurrent to run closures on the source's own queue.")
  }

  private func update<Value>(
    waking: Bool = false, _ change: (inout Backlog<() -> Void>) -> Value
  ) -> Value {
    condition.lock()
    defer { condition.unlock() }
    if waking { condition.broadcast() }
    return change(&backlog)
  }

  /// On Apple's platforms, the main thread is the cheap test. On Linux the main queue has no thread
  /// of its own. The key also finds a queue whose target is the main one.
  @usableFromInline package static var isOnMainQueue: Bool {
    #if canImport(ObjectiveC)
    if pthread_main_np() == 1 { return true }
    #elseif canImport(CDispatch)  // Not in the copy.
    if MainQueue.hasCurrentLabel { return true }  // Not in the copy.
    #endif
    return Foundation.DispatchQueue.getSpecific(key: mainKey) != nil
  }

  /// This is also true inside a `queue.sync` from the main actor, where a task starts at once.
  private static var isCalledByMain: Bool {
    #if os(Linux)
    var didStartAtOnce = false
    nonisolated(unsafe) let noteStart = { if !isOnMainQueue { didStartAtOnce = true } }
    _Concurrency.Task.immediate { @MainActor in noteStart() }
    if didStartAtOnce { return true }
    #endif
    return isOnMainQueue
  }

  package static func afterRealTick(_ tick: @escaping @Sendable () -> Void) {
    let time = DispatchTime.now().uptimeNanoseconds + 250_000_000
    clockQueue.asyncAfter(deadline: DispatchTime(uptimeNanoseconds: time), execute: tick)
  }

  /// Unlike a global queue, this gets a thread even if waiting sources have taken all the others.
  private static let clockQueue = Foundation.DispatchQueue(label: "DelegateKit.MainRelay")

  private static let mainKey = {
    let key = DispatchSpecificKey<Bool>()
    Foundation.DispatchQueue.main.setSpecific(key: key, value: true)
    return key
  }()
}
