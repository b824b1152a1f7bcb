#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

/// Embeds a controller in a SwiftUI view. SwiftUI owns the sheet around it, and closes that.
@MainActor
final class EmbeddedHost: Host {
  private(set) weak var screen: UIViewController?
  private let container: Container
  private let platform: Platform
  private weak var controller: UIViewController?
  /// What was above the screen already, and so is not the controller's.
  private weak var earlierCover: UIViewController?

  init(in container: Container, on platform: Platform) {
    self.container = container
    self.platform = platform
  }

  /// It does not wait while its sheet opens, which would show it empty. A dismissal is different:
  /// a swipe may yet spring back.
  func whenReady(_ work: @escaping Platform.Work) {
    guard container.topmost.isLeaving else { return work() }
    container.afterTransitions(on: platform, work)
  }

  func open(_ controller: UIViewController, opened: @escaping Platform.Work) {
    self.controller = controller
    (screen, earlierCover) = (container.outermost, container.presentedViewController)
    container.embed(controller)
    opened()
  }

  func controllerDidGo() {
    if controller?.parent === container { container.removeChildren() }
  }

  /// The controller stays, so that a sheet does not go blank while SwiftUI closes it. What it has
  /// presented is dismissed, as it would be with a modal controller.
  func close(completion: @escaping Platform.Work) {
    // UIKit records the screen as the presenter, so the controller's own is known by exclusion. One
    // that is opening as the view is removed comes from the action that removed it.
    guard let cover = screen?.presentedViewController, cover !== earlierCover,
      !cover.isSwiftUISheet,
      container.parent != nil || !cover.isBeingPresented
    else { return completion() }
    cover.dismissIfPresented(on: platform, completion: completion)
  }
}
