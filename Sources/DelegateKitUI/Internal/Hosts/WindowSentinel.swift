#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

/// A hidden subview that tells when its superview enters or leaves a window, without swizzling.
final class WindowSentinel: UIView {
  private var windowDidChange: ((UIWindow?) -> Void)?

  @discardableResult
  static func add(to view: UIView, windowDidChange: @escaping (UIWindow?) -> Void) -> WindowSentinel
  {
    let sentinel = WindowSentinel()
    sentinel.isHidden = true
    view.addSubview(sentinel)
    sentinel.windowDidChange = windowDidChange
    return sentinel
  }

  func remove() {
    windowDidChange = nil
    removeFromSuperview()
  }

  override func didMoveToWindow() {
    super.didMoveToWindow()
    windowDidChange?(window)
  }
}
