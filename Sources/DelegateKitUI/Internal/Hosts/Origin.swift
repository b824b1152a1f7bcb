#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

/// Where a request comes from: a view controller, or a SwiftUI view's place on its screen.
@MainActor
struct Origin {
  enum Style {
    case presenter
    /// A view that closes by the environment's `dismiss`.
    case unboundView
    case boundView
    case modifier
  }

  let style: Style
  let container: Container?
  private let base: @MainActor () -> UIViewController?
  private let isNewView: Bool

  init(_ base: @escaping @MainActor () -> UIViewController?) {
    (style, container, self.base, isNewView) = (.presenter, nil, base, false)
  }

  init(_ container: Container, style: Style) {
    (self.style, self.container, base) = (style, container, { container })
    isNewView = container.parent == nil
  }

  var viewController: UIViewController? { base() }

  /// The window that a controller would show in. A view under a full-screen cover has none, though
  /// a presenter or a modifier shows above the cover.
  var window: UIWindow? {
    switch style {
    case .presenter, .modifier: base()?.windowOfStack
    case .unboundView, .boundView: container?.viewIfLoaded?.window
    }
  }

  /// Whether SwiftUI made the view only because it goes on rendering a sheet while that closes.
  var isInClosingSheet: Bool { isNewView && container?.wasAddedToClosingSheet == true }

  /// Returns the window, or `nil` if there may yet be one.
  func windowToShowIn() throws -> UIWindow? {
    container?.rememberScreen()
    if let window { return window }
    guard container != nil || base()?.isInTransition == true else {
      throw PresentationError.noWindow
    }
    return nil
  }

  /// Runs `work` when it may have a window, or may have lost its screen for good.
  ///
  /// - Returns: A closure that stops waiting.
  func whenVisibilityChanges(on platform: Platform, _ work: @escaping Platform.Work)
    -> Platform.Work
  {
    guard let container, window == nil else {
      platform.afterRender {
        if let base = base() { base.afterTransitions(on: platform, work) } else { work() }
      }
      return {}
    }
    container.didEnterWindow = { platform.afterRender(work) }
    let stopWatching = container.screen.map {
      ScreenWatcher.watch($0, from: container, on: platform, didGo: work)
    }
    return {
      container.didEnterWindow = nil
      stopWatching?()
    }
  }

  /// Whether closing this view could close the other too. Bindings cannot be compared.
  func mayShareBinding(with other: Origin) -> Bool {
    guard let container, let otherContainer = other.container, container !== otherContainer else {
      return false
    }
    return style == .unboundView
      ? container.screen === otherContainer.screen : other.style != .unboundView
  }
}
