import DelegateKit

/// The rules of a presentation, for every controller, in UIKit and SwiftUI.
///
/// A transition returns what to do, and the caller does it after the state has changed. Every path
/// to `ended` passes through `closing`, so delivery never happens inside the call that caused it.
package enum PresentationState<Output> {
  /// Nothing is built yet: the checks, a prompt or another transition are being waited for.
  case preparing
  /// UIKit would ignore a dismissal now, so an ending waits here.
  case opening(claimed: Outcome<Output>?)
  case up
  /// It went without a callback, but one may still come.
  case missing
  case closing(Outcome<Output>)
  case ended

  package enum Event {
    /// The checks passed.
    case prepared
    case opened
    /// A callback, a failed check or a cancel.
    case claimed(Outcome<Output>)
    /// It left the screen, or SwiftUI removed its view.
    case vanished
    case closed
  }

  package enum Effect {
    case open
    /// Give a late callback its chance, and then claim a cancel.
    case awaitLateCallback
    case close
    case deliver(Outcome<Output>)
  }

  /// Whether the outcome is decided.
  package var isClaimed: Bool {
    switch self {
    case .preparing, .opening(nil), .up, .missing: false
    case .opening, .closing, .ended: true
    }
  }

  package mutating func handle(_ event: Event) -> Effect? {
    switch (self, event) {
    case (.preparing, .prepared):
      self = .opening(claimed: nil)
      return .open
    case (.preparing, .vanished), (.opening(nil), .vanished):
      return handle(.claimed(.cancelled))
    case (.opening(nil), .claimed(let outcome)):
      self = .opening(claimed: outcome)
      return nil
    case (.opening(nil), .opened):
      self = .up
      return nil
    case (.up, .vanished):
      self = .missing
      return .awaitLateCallback
    case (.preparing, .claimed(let outcome)), (.opening(let outcome?), .opened),
      (.up, .claimed(let outcome)), (.missing, .claimed(let outcome)):
      self = .closing(outcome)
      return .close
    case (.closing(let outcome), .closed):
      self = .ended
      return .deliver(outcome)
    default:
      return nil
    }
  }
}
