#if !os(iOS)
import Foundation

/// The superclass of the image picker and the composers. It keeps no stack.
open class UINavigationController: UIViewController, SimulatedNavigating {
  fileprivate weak var navigationDelegate: (any UINavigationControllerDelegate)?
}

/// The second protocol that an image picker's delegate must adopt.
@MainActor @preconcurrency
public protocol UINavigationControllerDelegate: NSObjectProtocol {}

/// Gives a navigation controller its `delegate`. On the class itself, Swift would not let the image
/// picker declare one of a narrower type, as Objective-C does.
@MainActor @preconcurrency
public protocol SimulatedNavigating: AnyObject {}

extension SimulatedNavigating where Self: UINavigationController {
  /// The delegate, which is held weakly and never called.
  public var delegate: (any UINavigationControllerDelegate)? {
    get { navigationDelegate }
    set { navigationDelegate = newValue }
  }
}
#endif
