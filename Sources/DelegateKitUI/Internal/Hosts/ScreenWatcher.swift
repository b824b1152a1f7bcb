#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

/// Notices that a screen has gone, by a swipe or by other code, with no callback.
///
/// Apple forbids changing a system controller's views, so it watches the presentation's container
/// view. A presentation delegate would miss dismissals in code, and displace another's.
@MainActor
final class ScreenWatcher {
  private weak var screen: UIViewController?
  private weak var ownView: UIView?
  private let platform: Platform
  private var didGo: Platform.Work?
  private var sentinels: [WindowSentinel] = []

  /// Calls `didGo` once `screen` has gone, and never before it returns.
  ///
  /// - Returns: A closure that holds the watcher, and stops it.
  static func watch(
    _ screen: UIViewController?, from container: Container?, on platform: Platform,
    didGo: @escaping Platform.Work
  ) -> Platform.Work {
    let watcher = ScreenWatcher(screen, container?.viewIfLoaded, platform, didGo)
    watcher.attach()
    watcher.lookLater()
    return {
      watcher.didGo = nil
      watcher.detach()
    }
  }

  private init(
    _ screen: UIViewController?, _ ownView: UIView?, _ platform: Platform,
    _ didGo: @escaping Platform.Work
  ) {
    (self.screen, self.ownView, self.platform, self.didGo) = (screen, ownView, platform, didGo)
  }

  /// A view leaves its window in the middle of UIKit's work, which is no time to look.
  private func lookLater() {
    platform.later { [weak self, platform] in
      guard let screen = self?.screen else { return self?.look() ?? () }
      screen.afterTransitions(on: platform) { self?.look() }
    }
  }

  private func look() {
    guard let didGo else { return }
    if screen?.isOnScreen == true { attach() } else { didGo() }
  }

  /// A covered controller is out of the window already, and would go silently with its cover. So
  /// the covers are watched too.
  private func attach() {
    detach()
    let presented = screen?.stackUpwards.filter { $0.presentingViewController != nil } ?? []
    let views = [ownView] + presented.map { $0.presentationController?.containerView }
    sentinels = views.compactMap { $0 }.map {
      WindowSentinel.add(to: $0) { [weak self] window in if window == nil { self?.lookLater() } }
    }
  }

  private func detach() {
    while let sentinel = sentinels.popLast() { sentinel.remove() }
  }
}
