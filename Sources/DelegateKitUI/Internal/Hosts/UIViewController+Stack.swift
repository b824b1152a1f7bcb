#if os(iOS)
import SwiftUI
import UIKit
#else
import SimulatedUIKit
#endif

extension UIViewController {
  /// This controller, and those presented above it.
  var stackUpwards: [UIViewController] { [self] + (presentedViewController?.stackUpwards ?? []) }

  /// This controller, and those that it was presented above.
  var stackDownwards: [UIViewController] {
    [self] + (presentingViewController?.stackDownwards ?? [])
  }

  /// The last controller presented above this one, or else this one.
  var topmost: UIViewController { presentedViewController?.topmost ?? self }

  /// The controller that this one is embedded in, or else this one.
  var outermost: UIViewController { parent?.outermost ?? self }

  /// The window that it is in, or is only out of for being covered.
  var windowOfStack: UIWindow? { viewIfLoaded?.window ?? presentedViewController?.windowOfStack }

  var isOnScreen: Bool { windowOfStack != nil }

  /// Whether it has gone, or is being dismissed by itself or with a screen under it.
  var isLeaving: Bool { !isOnScreen || outermost.stackDownwards.contains { $0.isBeingDismissed } }

  /// SwiftUI presents each sheet and cover as a hosting controller.
  var isSwiftUISheet: Bool { self is any HostingController }
}

/// `UIHostingController`, whatever its content.
private protocol HostingController {}

extension UIHostingController: HostingController {}
