#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

/// A presentation, as its window's queue sees it.
@MainActor
protocol QueuedRequest: AnyObject {
  var platform: Platform { get }
  var origin: Origin { get }
  /// The controller that it has built, while that exists.
  var viewController: UIViewController? { get }

  func admit()
  func refuse()
  /// Checks now whether it is still on screen.
  func look()
  /// Presents again, if UIKit has not taken its controller.
  func retry()
}

/// Performs the effects of a ``WindowQueueState``.
///
/// It is a hidden subview of its window for as long as it has requests, so it goes with the window.
final class WindowQueue: UIView {
  typealias Ticket = WindowQueueState.Ticket

  private var state = WindowQueueState()
  private var requests: [Ticket: any QueuedRequest] = [:]
  private var lastTicket = 0
  private var waitingForLeaver: [Platform.Work] = []

  /// The queue of `window`, if it has any requests.
  static func existing(in window: UIWindow?) -> WindowQueue? {
    window?.subviews.lazy.compactMap { $0 as? WindowQueue }.first
  }

  /// Registers `request`, which holds no place until it moves to one.
  static func register(_ request: any QueuedRequest, in window: UIWindow) -> (WindowQueue, Ticket) {
    let queue = existing(in: window) ?? WindowQueue()
    if queue.superview == nil {
      queue.isHidden = true
      window.addSubview(queue)
    }
    queue.lastTicket += 1
    queue.requests[queue.lastTicket] = request
    return (queue, queue.lastTicket)
  }

  /// The requests that have had their turn, from the bottom up.
  var holders: [any QueuedRequest] { state.holders.compactMap { requests[$0] } }

  func move(_ ticket: Ticket, to place: WindowQueueState.Place, kind: Any.Type) {
    send(.moved(ticket, to: place, kind: ObjectIdentifier(kind)), from: ticket)
  }

  func leave(_ ticket: Ticket) {
    let wasHolding = state.holders.contains(ticket)
    requests[ticket] = nil
    if requests.isEmpty { removeFromSuperview() }
    send(.left(ticket))
    guard wasHolding else { return }
    let waiting = waitingForLeaver
    waitingForLeaver = []
    for work in waiting { work() }
  }

  /// Runs `work` when the next of the holders leaves.
  func afterHolderLeaves(_ work: @escaping Platform.Work) { waitingForLeaver.append(work) }

  private func send(_ event: WindowQueueState.Event, from sender: Ticket? = nil) {
    for effect in state.handle(event) {
      switch effect {
      case .admit(let ticket) where ticket == sender: requests[ticket]?.admit()
      case .admit(let ticket):
        // The action of the one that left has yet to run, and may close the screen.
        if let request = requests[ticket] { request.platform.afterRender { request.admit() } }
      case .refuse(let ticket): requests[ticket]?.refuse()
      case .confirmHolders: confirmHolders()
      }
    }
  }

  private func confirmHolders() {
    guard let platform = holders.last?.platform else { return }
    let confirm: Platform.Work = { [self] in
      for holder in holders { holder.look() }
      send(.holdersConfirmed)
    }
    platform.later { [self] in
      guard let root = window?.rootViewController else { return confirm() }
      root.afterTransitions(on: platform, confirm)
    }
  }
}
