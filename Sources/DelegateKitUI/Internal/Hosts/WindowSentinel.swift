#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

/// A hidden subview that tells when its superview enters or leaves a window, without swizzling.
final class WindowSentinel: UIView {
  var windowDidChange: ((UIWindow?) -> Void)?

  func attach(to view: UIView) {
    isHidden = true
    view.addSubview(self)
  }

  override func didMoveToWindow() {
    super.didMoveToWindow()
    windowDidChange?(window)
  }
}
