#if DEBUG
/// Remembers that something was made on the main queue, to report a callback that comes off it.
@usableFromInline
struct MainQueueCheck {
  // The other thread will not have this task's handler.
  private let log = Misuse.log

  @usableFromInline
  init?() {
    guard MainQueue.isCurrent else { return nil }
  }

  @usableFromInline
  func verify(_ delegate: AnyObject) {
    if MainQueue.isCurrent { return }
    log.report(
      """
      \(String(reflecting: type(of: delegate))) was made on the main queue, but its action ran off \
      it. Subclass ConcurrentDelegate, and wrap each action in onMainActor(_:).
      """
    )
  }

  @usableFromInline
  func verifySend(by broadcast: AnyObject) {
    if MainQueue.isCurrent { return }
    log.report(
      """
      \(type(of: broadcast)) was made on the main queue, but send was called off it. Have the source \
      call back on the main queue, or wrap the action in onMainActor(_:).
      """
    )
  }
}
#endif
