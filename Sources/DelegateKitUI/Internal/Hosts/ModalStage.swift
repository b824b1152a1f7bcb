#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

/// Presents a controller from the topmost view controller, and dismisses it.
@MainActor
final class ModalStage: Stage {
  private let base: @MainActor () -> UIViewController?
  /// The SwiftUI view that asked, which must be in a window first.
  private var container: Container?
  private weak var presenter: UIViewController?
  private weak var controller: UIViewController?
  private var watcher: DepartureWatcher?

  init(above base: @escaping @MainActor () -> UIViewController?) {
    self.base = base
  }

  convenience init(above container: Container) {
    self.init(above: { container })
    self.container = container
  }

  var window: UIWindow? {
    if let container { container.window } else { base()?.topmost.viewIfLoaded?.window }
  }

  func isReady(orElse retry: @escaping Retry) throws -> Bool {
    if container?.isReady(orElse: retry) == false { return false }
    presenter = base()?.topmost
    if presenter?.waitsForTransition(then: retry) == true { return false }
    guard presenter?.isOnScreen == true else { throw PresentationError.noWindow }
    return true
  }

  func open(
    _ controller: UIViewController, opened: @escaping () -> Void, vanished: @escaping () -> Void
  ) {
    self.controller = controller
    centerUnanchoredPopover(of: controller)
    presenter?.present(controller, animated: true) { [self] in
      opened()
      watcher = DepartureWatcher(watching: controller, vanished: vanished)
    }
  }

  func close(completion: @escaping () -> Void) {
    watcher.take()?.stop()
    guard let controller else { return completion() }
    controller.afterTransitions {
      // Dismissing a controller that has closed itself would close the screen under it.
      guard controller.isOnScreen, let presenter = controller.presentingViewController else {
        return completion()
      }
      // The presenter does it, because a controller that is itself presenting would stay.
      presenter.dismiss(animated: true, completion: completion)
    }
  }

  /// An iPad raises an exception for a popover that has no anchor on screen.
  private func centerUnanchoredPopover(of controller: UIViewController) {
    guard let popover = controller.popoverPresentationController,
      let view = presenter?.viewIfLoaded,
      popover.barButtonItem == nil, popover.sourceView?.window == nil
    else { return }
    popover.sourceView = view
    popover.sourceRect = CGRect(x: view.bounds.midX, y: view.bounds.midY, width: 0, height: 0)
    popover.permittedArrowDirections = []
  }
}
