#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

/// What SwiftUI is given at once. Apple's controller comes later, inside it or above it.
final class Container: UIViewController {
  var didEnterWindow: Platform.Work?

  /// Where it was last seen on screen. SwiftUI may have taken it out by the time this is needed.
  private var place: Place?

  private struct Place {
    weak var screen: UIViewController?
    weak var window: UIWindow?
    let cameWithScreen: Bool
  }

  /// The presented controller, or root, that the container is in.
  var screen: UIViewController? { place?.screen }
  var lastWindow: UIWindow? { place?.window }

  var hasLostScreen: Bool { place != nil && screen?.isOnScreen != true }
  var isLosingScreen: Bool { place != nil && screen?.isLeaving != false }

  var wasAddedToClosingSheet: Bool {
    place?.cameWithScreen == false && screen?.isSwiftUISheet != false && isLosingScreen
  }

  override func viewDidLoad() {
    super.viewDidLoad()
    WindowSentinel.add(to: view) { [weak self] window in
      guard let self, window != nil else { return }
      rememberScreen()
      didEnterWindow?()
    }
  }

  override func didMove(toParent parent: UIViewController?) {
    super.didMove(toParent: parent)
    rememberScreen()
  }

  func rememberScreen() {
    guard parent != nil, let window = outermost.windowOfStack else { return }
    place = Place(
      screen: outermost, window: window,
      cameWithScreen: place?.cameWithScreen ?? outermost.isBeingPresented)
  }

  func embed(_ controller: UIViewController) {
    addChild(controller)
    controller.view.frame = view.bounds
    controller.view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    view.addSubview(controller.view)
    controller.didMove(toParent: self)
  }

  func removeChildren() {
    for child in children {
      child.willMove(toParent: nil)
      child.view.removeFromSuperview()
      child.removeFromParent()
    }
  }
}
