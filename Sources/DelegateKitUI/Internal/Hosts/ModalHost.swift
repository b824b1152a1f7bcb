#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

/// Presents a controller from the topmost view controller, and dismisses it.
@MainActor
final class ModalHost: Host {
  private(set) weak var screen: UIViewController?
  private let origin: Origin
  private let platform: Platform

  init(from origin: Origin, on platform: Platform) {
    self.origin = origin
    self.platform = platform
  }

  func whenReady(_ work: @escaping Platform.Work) {
    guard let base = origin.viewController else { return work() }
    base.afterTransitions(on: platform, work)
  }

  func open(_ controller: UIViewController, opened: @escaping Platform.Work) {
    guard let presenter = origin.viewController?.topmost else { return }
    screen = controller
    anchorPopover(of: controller, above: presenter)
    presenter.present(controller, animated: true) { opened() }
  }

  func controllerDidGo() {}

  func close(completion: @escaping Platform.Work) {
    guard let screen else { return completion() }
    screen.dismissIfPresented(on: platform, completion: completion)
  }

  /// An iPad raises an exception for a popover that has no anchor on screen. An iPhone needs none,
  /// and given one, iOS 26 shows its share sheet as a popover with no Close button.
  private func anchorPopover(of controller: UIViewController, above presenter: UIViewController) {
    guard let popover = controller.popoverPresentationController, popover.barButtonItem == nil,
      popover.sourceView?.window == nil
    else { return }
    if UIDevice.current.userInterfaceIdiom == .phone {
      popover.sourceView = nil
    } else if origin.style == .modifier, let view = origin.container?.viewIfLoaded,
      view.window != nil
    {
      popover.sourceView = view
      popover.sourceRect = view.bounds
    } else if let view = presenter.viewIfLoaded {
      popover.sourceView = view
      popover.sourceRect = CGRect(x: view.bounds.midX, y: view.bounds.midY, width: 0, height: 0)
      popover.permittedArrowDirections = []
    }
  }
}
