import DelegateKit

#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

/// Tells whether a share sheet that has gone may only have made way for its activity's screen.
@MainActor
final class ShareSheetTracker {
  private weak var sheet: UIViewController?
  private weak var presenter: UIViewController?
  /// Held by the sheet's handler. Once that has been released, no callback can come.
  private weak var handlerToken: HandlerToken?

  private final class HandlerToken: Sendable {
    let didRelease: @Sendable () -> Void

    init(didRelease: @escaping @Sendable () -> Void) { self.didRelease = didRelease }

    deinit { didRelease() }
  }

  /// Returns `nil` for any other controller.
  init?(
    _ controller: UIViewController, on platform: Platform,
    handlerWasReleased: @escaping Platform.Work
  ) {
    guard let sheet = controller as? UIActivityViewController else { return nil }
    let token = HandlerToken { platform.later(handlerWasReleased) }
    // Safe: it is called just as UIKit would have called it.
    let handler = Unchecked(sheet.completionWithItemsHandler)
    sheet.completionWithItemsHandler = { @Sendable type, completed, items, error in
      withExtendedLifetime(token) { handler.value?(type, completed, items, error) }
    }
    (self.sheet, handlerToken) = (sheet, token)
  }

  func rememberPresenter() { presenter = sheet?.presentingViewController ?? presenter }

  /// The screen that has taken the sheet's place, unless it is one of ours or a SwiftUI sheet.
  func activity(in window: UIWindow?) -> UIViewController? {
    guard handlerToken != nil, let screen = presenter?.presentedViewController, screen !== sheet,
      screen.isOnScreen, !screen.isSwiftUISheet
    else { return nil }
    let ours = WindowQueue.existing(in: window)?.holders ?? []
    return ours.contains { $0.viewController === screen } ? nil : screen
  }
}
