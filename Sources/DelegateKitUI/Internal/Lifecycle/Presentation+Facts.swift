#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

/// Reads the screen for the state machine. A poll does this, so none of it may allocate.
extension Presentation {
  func readFacts() -> ScreenFacts {
    var facts = ScreenFacts()
    (facts.origin, facts.isInClosingSheet) = (origin.status, origin.isInClosingSheet)
    facts.controller = host.locateController()
    facts.isInTransition =
      if case .waitingToDismiss = state.phase {
        host.controllerToDismiss?.isInTransition == true
      } else {
        host.isInTransition
      }
    facts.callback = callback
    if facts.origin == .inWindow, place != nil, origin.window !== window {
      facts.origin = .inAnotherWindow
    }
    if facts.controller != .onScreen, isReplaced { facts.controller = .replaced }
    switch state.phase {
    case .covered:
      let isThere = leftBehind != nil && host.controllerToDismiss === leftBehind
      facts.controller = isThere ? .onScreen : .absent
    case .waitingToDismiss: break
    default: return facts
    }
    facts.isCovered = host.controllerToDismiss != nil && host.screen?.isUnderFullScreenCover == true
    facts.hasInnerRequest = queue?.containsHolder(where: isInner) == true
    facts.isInnerRequestCovered =
      queue?.containsHolder { isInner($0) && $0.screen?.isUnderFullScreenCover == true } == true
    return facts
  }

  var queue: WindowQueue? { WindowQueue.existing(in: window) }

  /// A controller of the app's own may have given its delegate to something that outlives it.
  private var callback: ScreenFacts.Callback {
    replaceable?.callback
      ?? (viewController != nil ? .owed : state.traits.isAppsOwn ? .unknown : .impossible)
  }

  /// Whether another request, which is on screen or on its way there, depends on this controller.
  func isInner(_ other: any QueuedRequest) -> Bool {
    guard other !== self, !other.isOffScreen, let viewController else { return false }
    return isEmbedded
      ? other.origin.viewController?.isInside(viewController) == true
      : other.isShown(inOrAbove: viewController)
  }

  /// Whether a screen that belongs to no other request has taken the controller's place.
  private var isReplaced: Bool {
    guard unopened != nil || (replaceable?.callback ?? .impossible) != .impossible,
      let screen = presenter?.presentedViewController,
      screen !== host.screen, screen.isOnScreen
    else { return false }
    return place?.queue.isShowing(screen) != true
  }
}
