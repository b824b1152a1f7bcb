import DelegateKit

extension PresentationState {
  typealias Transition = (next: Phase, effect: Effect)

  func transition(on event: Event) -> Transition? {
    switch event {
    case .checked(.ready): screenIsReady
    case .checked(.hidden): screenIsHidden
    case .checked(.inClosingSheet):
      if case .starting = phase { (.inClosingSheet, .checkAfterTransitions) } else { nil }
    case .admitted:
      if case .queued(let permission) = phase { checkScreen(with: permission) } else { nil }
    case .permissionGranted(let atOnce):
      if case .askingPermission = phase {
        atOnce ? (.opening, .open) : checkScreen(with: .granted)
      } else {
        nil
      }
    case .obstacleRemoved:
      if case .opening = phase { checkScreen(with: .granted) } else { nil }
    case .opened: opened
    case .seen(let whereabouts): seen(whereabouts)
    case .timeIsUp(let whereabouts): timeIsUp(whereabouts)
    case .ownerClosed(let isLeaving): ownerClosed(isLeaving: isLeaving)
    case .claimed(let outcome): claimed(outcome)
    case .closed:
      if case .closing(let outcome) = phase { (.ended, .deliver(outcome)) } else { nil }
    }
  }

  private func checkScreen(with permission: Permission) -> Transition {
    (.waitingForScreen(permission), .checkAfterTransitions)
  }

  private var screenIsReady: Transition? {
    switch phase {
    case .starting, .inClosingSheet: (.queued(.notAsked), .wait)
    case .hidden(let permission): (.queued(permission), .wait)
    case .waitingForScreen(.notAsked): (.askingPermission, .askPermission)
    case .waitingForScreen(.granted): (.opening, .open)
    case .queued, .askingPermission, .opening, .up, .closedByOwner, .gone, .behindActivity,
      .closing, .ended:
      nil
    }
  }

  private var screenIsHidden: Transition? {
    switch phase {
    case .starting, .inClosingSheet, .askingPermission: (.hidden(.notAsked), .checkWhenVisible)
    case .hidden(let permission), .waitingForScreen(let permission):
      (.hidden(permission), .checkWhenVisible)
    // Its presenter went, or was covered, before UIKit took it.
    case .opening: (.hidden(.granted), .checkWhenVisible)
    case .queued, .up, .closedByOwner, .gone, .behindActivity, .closing, .ended: nil
    }
  }

  private var opened: Transition? {
    switch phase {
    // While it waits to be presented again, the earlier call may complete after all.
    case .opening, .hidden(.granted), .queued(.granted), .waitingForScreen(.granted):
      (.up, .watchController)
    case .ended: (.ended, .dismissLatecomer)
    case .starting, .inClosingSheet, .hidden, .queued, .waitingForScreen, .askingPermission, .up,
      .closedByOwner,
      .gone, .behindActivity, .closing:
      nil
    }
  }

  private func seen(_ whereabouts: Whereabouts) -> Transition? {
    switch (phase, whereabouts) {
    case (.up, .gone), (.closedByOwner, .gone), (.up, .behindActivity),
      (.closedByOwner, .behindActivity):
      (.gone(timeLeft: callbackDeadline), .reportGone)
    case (.closedByOwner, .onScreen): (phase, .claimCancel)
    case (.gone, .onScreen), (.behindActivity, .onScreen): (.up, .watchController)
    case (.gone, .behindActivity), (.behindActivity, .behindActivity):
      (.behindActivity, .watchActivity)
    case (.behindActivity, .gone): (.gone(timeLeft: callbackDeadline), .wait)
    case (.up, .onScreen), (.gone, .gone), (.starting, _), (.inClosingSheet, _), (.hidden, _),
      (.queued, _), (.waitingForScreen, _), (.askingPermission, _), (.opening, _), (.closing, _),
      (.ended, _):
      nil
    }
  }

  private func timeIsUp(_ whereabouts: Whereabouts) -> Transition? {
    switch phase {
    case .opening: whereabouts == .onScreen ? opened : (phase, .claimRefusal)
    case .gone(let timeLeft):
      seen(whereabouts)
        ?? (timeLeft > Deadline.recheck
          ? (.gone(timeLeft: timeLeft - Deadline.recheck), .wait) : (phase, .claimDeparture))
    case .closing(let outcome): (.ended, .deliver(outcome))
    case .starting, .inClosingSheet, .hidden, .queued, .waitingForScreen, .askingPermission, .up,
      .closedByOwner, .behindActivity, .ended:
      nil
    }
  }

  private func ownerClosed(isLeaving: Bool) -> Transition? {
    switch phase {
    case .inClosingSheet: (.ended, .discard)
    case .starting, .hidden, .queued, .waitingForScreen, .askingPermission, .opening:
      (phase, .claimCancel)
    case .up: isLeaving ? (.closedByOwner, .lookAfterTransitions) : (phase, .claimCancel)
    case .closedByOwner, .gone, .behindActivity, .closing, .ended: nil
    }
  }

  private func claimed(_ outcome: Outcome<Output>) -> Transition? {
    switch phase {
    case .starting, .inClosingSheet, .hidden, .queued, .waitingForScreen, .askingPermission,
      .opening, .up, .closedByOwner, .gone, .behindActivity:
      (.closing(outcome), .close)
    case .closing, .ended: nil
    }
  }
}
