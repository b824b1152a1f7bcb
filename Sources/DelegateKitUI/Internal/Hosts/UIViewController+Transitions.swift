import DelegateKit

#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

extension UIViewController {
  /// Whether something in its stack is opening or closing. UIKit ignores calls made meanwhile.
  var isInTransition: Bool {
    topmost.stackDownwards.contains {
      $0.transitionCoordinator != nil || $0.isBeingPresented || $0.isBeingDismissed
    }
  }

  /// Runs `work` once nothing in its stack is opening or closing, which may be now, and at the
  /// latest after ``Deadline/transition``.
  func afterTransitions(
    on platform: Platform, timeLeft: Duration = Deadline.transition, _ work: @escaping Platform.Work
  ) {
    guard timeLeft > .zero, isInTransition else { return work() }
    // After the render, because SwiftUI may have held a change back until this transition's end.
    let once = Delegate<Duration> { [self] waited in
      platform.afterRender {
        self.afterTransitions(on: platform, timeLeft: timeLeft - waited, work)
      }
    }
    // A coordinator may refuse a completion in mid-flight, so a timer stands by.
    let stopTimer = platform.after(Deadline.recheck) { once.finish(Deadline.recheck) }
    // UIKit gives a coordinator only to the controllers that take part.
    let coordinator = topmost.stackDownwards.lazy.compactMap { $0.transitionCoordinator }.first
    coordinator?.animate(
      alongsideTransition: nil,
      completion: { _ in
        stopTimer()
        once.finish(.zero)
      })
  }

  /// Closes it and all above it, once UIKit allows that. UIKit may skip `completion`.
  func dismissIfPresented(on platform: Platform, completion: @escaping Platform.Work) {
    afterTransitions(on: platform) { [self] in
      // Dismissing a controller that has closed itself would close the screen under it.
      guard isOnScreen, let presenter = presentingViewController else { return completion() }
      // The presenter does it, because a controller that is itself presenting would stay.
      presenter.dismiss(animated: true) { completion() }
    }
  }
}
