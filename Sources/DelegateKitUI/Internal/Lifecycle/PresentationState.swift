import DelegateKit

/// The rules of one presentation, for every controller, in UIKit and SwiftUI.
///
/// A transition returns what to do, and the caller does it after the state has changed. Every path
/// to a delivery passes through `closing`, so none happens inside the call that caused it.
package struct PresentationState<Output> {
  package enum Phase {
    /// It waits for the render that follows the request.
    case starting
    /// Its view was made in a sheet that is closing, and may yet spring back.
    case inClosingSheet
    /// What asked for it is in no window for now.
    case hidden(Permission)
    /// It waits for its turn in the window.
    case queued(Permission)
    /// It has its turn, and waits for other transitions to end.
    case waitingForScreen(Permission)
    case askingPermission
    /// `present` was called, and has not completed.
    case opening
    case up
    /// Its view was removed while it was being dismissed, so a callback may be on its way.
    case closedByOwner
    /// It left the screen with no callback. One may still come.
    case gone(timeLeft: Duration)
    /// The share sheet has gone, and a screen that may be its activity is up.
    case behindActivity
    case closing(Outcome<Output>)
    case ended
  }

  package enum Permission {
    case notAsked, granted
  }

  package enum Event {
    /// The options are valid, and this is what the screen allows.
    case checked(Readiness)
    /// The window's queue has given it its turn.
    case admitted
    /// Unless the answer came at once, anything may have changed since the checks.
    case permissionGranted(atOnce: Bool)
    /// `present` has completed.
    case opened
    /// The controller that kept UIKit from taking this one has turned up.
    case obstacleRemoved
    case seen(Whereabouts)
    /// The phase's ``PresentationState/timeLimit`` has passed.
    case timeIsUp(Whereabouts)
    /// Its binding was cleared, or its view removed.
    case ownerClosed(isLeaving: Bool)
    /// A callback, a failed check or a cancel. Only the first is sent.
    case claimed(Outcome<Output>)
    case closed
  }

  package enum Effect {
    /// Nothing: the queue, a callback or the time limit moves it on.
    case wait
    case checkWhenVisible
    case checkAfterTransitions
    case askPermission
    case open
    case watchController
    case lookAfterTransitions
    /// Tell the view, so that it clears its binding.
    case reportGone
    case watchActivity
    case claimCancel
    /// Claim what the controller says that going without a callback means.
    case claimDeparture
    case claimRefusal
    case close
    case deliver(Outcome<Output>)
    /// End with no outcome.
    case discard
    /// It turned up after its ending.
    case dismissLatecomer
  }

  package private(set) var phase = Phase.starting
  let callbackDeadline: Duration
  private let allowsNesting: Bool

  package init(dismissesItself: Bool, allowsNesting: Bool) {
    callbackDeadline = dismissesItself ? Deadline.selfDismissedCallback : Deadline.callback
    self.allowsNesting = allowsNesting
  }

  /// The place that it needs in its window's queue.
  package var place: WindowQueueState.Place? {
    switch phase {
    case .starting, .inClosingSheet, .hidden, .gone, .behindActivity, .ended: nil
    case .queued: .waiting
    case .waitingForScreen, .closedByOwner, .closing: .passing
    case .askingPermission, .opening: .staying
    case .up: allowsNesting ? .nesting : .staying
    }
  }

  /// How long after the latest transition to send `timeIsUp`. The other phases end on evidence.
  package var timeLimit: Duration? {
    switch phase {
    case .opening: Deadline.opening
    // In steps, because nothing announces that an activity has come or the sheet is back.
    case .gone(let timeLeft): min(timeLeft, Deadline.recheck)
    case .closing: Deadline.dismissal
    case .starting, .inClosingSheet, .hidden, .queued, .waitingForScreen, .askingPermission, .up,
      .closedByOwner, .behindActivity, .ended:
      nil
    }
  }

  /// Returns `nil` for an event that means nothing in this phase.
  package mutating func handle(_ event: Event) -> Effect? {
    guard let (next, effect) = transition(on: event) else { return nil }
    phase = next
    return effect
  }
}

/// Whether a controller could be shown.
package enum Readiness {
  case ready, hidden, inClosingSheet
}

/// Where a controller is that has been shown.
package enum Whereabouts {
  case onScreen, gone, behindActivity
}
