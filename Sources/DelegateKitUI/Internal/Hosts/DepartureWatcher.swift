import DelegateKit

#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

/// Notices that a presented controller has gone, by a swipe or by other code, with no callback.
///
/// It needs no presentation delegate, which would miss dismissals in code and displace another's.
@MainActor
final class DepartureWatcher {
  private weak var controller: UIViewController?
  private var vanished: (() -> Void)?
  private let sentinel = WindowSentinel()

  init(watching controller: UIViewController, vanished: @escaping () -> Void) {
    self.controller = controller
    self.vanished = vanished
    sentinel.windowDidChange = { [weak self] window in
      if window == nil { MainQueue.later { self?.check() } }
    }
    check()
  }

  func stop() {
    vanished = nil
    sentinel.windowDidChange = nil
    sentinel.removeFromSuperview()
  }

  private func check() {
    guard let vanished else { return }
    if controller?.waitsForTransition(then: { MainQueue.later(self.check) }) == true { return }
    guard let controller, controller.isOnScreen else { return vanished() }
    // A covered controller is out of the window already, and would go silently with its cover.
    let visible = controller.viewIfLoaded?.window == nil ? controller.topmost : controller
    if let view = visible.viewIfLoaded { sentinel.attach(to: view) }
  }
}
