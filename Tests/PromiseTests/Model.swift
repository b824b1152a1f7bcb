#if !os(iOS)
import DelegateKitCamera
import SimulatedUIKit

/// What the user, the owners and the device did. A number is the tag in a request's options.
enum Fact {
  case asked(Int)
  case appeared(Int)
  case left(Int)
  case calledBack(Int, SimulatedCallback)
  /// By the handle or the task.
  case cancelled(Int)
  /// While the controller was not being dismissed already.
  case bindingCleared(Int)
  /// It shares its binding with another view, which may make or end a showing of this one.
  case sharesBinding(Int)
  case screenDismissed
  /// UIKit was made to ignore a `present`, or to be slow about one.
  case presentObstructed
  case heard(Int, Heard)
}

/// Judges each outcome by the rules of the manual. It sees nothing of the implementation.
struct Model {
  private struct Showing {
    var hasAppeared = false
    var leftAt: Duration?
    /// The outcome, once something has happened that nothing later may change.
    var decided: Heard?
    /// What else has a cause.
    var permitted: Set<Heard> = []
    var isOptional = false
    var heard: Heard?
  }

  private(set) var objections: [String] = []
  private var showings: [Int: Showing] = [:]
  private var isScreenDismissed = false
  private var wasObstructed = false
  private let deadline: Duration

  init(dismissesItself: Bool) {
    deadline = dismissesItself ? .seconds(2) : .milliseconds(100)
  }

  /// The requests that have no outcome yet, and must get one.
  var unanswered: [Int] { showings.filter { $1.heard == nil && !$1.isOptional }.map(\.key) }

  func hasEnded(_ tag: Int) -> Bool { showings[tag]?.heard != nil }

  mutating func record(_ fact: Fact, at now: Duration) {
    switch fact {
    case .asked(let tag): ask(tag)
    case .appeared(let tag):
      guard let showing = showings[tag], !showing.hasAppeared || showing.isOptional else {
        return objections.append("a controller shows the options \(tag) of another request")
      }
      showings[tag]?.hasAppeared = true
    case .left(let tag): showings[tag]?.leftAt = now
    case .calledBack(let tag, let callback):
      let heard: Heard =
        callback == .result ? .finished : callback == .failure ? .failed : .cancelled
      let isInTime = showings[tag]?.leftAt.map { now < $0 + deadline } ?? true
      if isInTime { decide(tag, heard) } else { showings[tag]?.permitted.insert(heard) }
    case .cancelled(let tag): decide(tag, .cancelled)
    // SwiftUI acts on a binding later, and a callback may get in first.
    case .bindingCleared(let tag): showings[tag]?.permitted.insert(.cancelled)
    case .sharesBinding(let tag): showings[tag]?.isOptional = true
    case .screenDismissed: isScreenDismissed = true
    case .presentObstructed: wasObstructed = true
    case .heard(let tag, let heard): judge(heard, of: tag, at: now)
    }
  }

  private mutating func ask(_ tag: Int) {
    guard showings[tag] == nil else { return }
    showings[tag] = Showing()
    // Either of two requests that overlap may be the one that finds the window taken.
    let rivals = showings.filter { $1.heard == nil }.map(\.key)
    guard rivals.count > 1 else { return }
    for rival in rivals { showings[rival]?.permitted.insert(.refused(.alreadyPresenting)) }
  }

  private mutating func decide(_ tag: Int, _ heard: Heard) {
    if showings[tag]?.decided == nil { showings[tag]?.decided = heard }
  }

  private mutating func judge(_ heard: Heard, of tag: Int, at now: Duration) {
    guard let showing = showings[tag], showing.heard == nil || showing.isOptional else {
      return objections.append("\(tag) heard a second outcome, \(heard)")
    }
    showings[tag]?.heard = heard
    var allowed = showing.permitted
    if showing.hasAppeared {
      allowed.remove(.refused(.alreadyPresenting))
    } else {
      if isScreenDismissed { allowed.formUnion([.cancelled, .refused(.noWindow)]) }
      if wasObstructed { allowed.insert(.refused(.alreadyPresenting)) }
    }
    if let decided = showing.decided {
      // Of what it had permitted, only a cleared binding can have come first.
      allowed = allowed.intersection([.cancelled]).union([decided])
    } else if let leftAt = showing.leftAt, now >= leftAt + deadline {
      allowed.insert(.cancelled)
    }
    if !allowed.contains(heard), !showing.isOptional {
      objections.append("\(tag) heard \(heard), and not one of \(allowed)")
    }
  }
}
#endif
