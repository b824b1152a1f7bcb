#if os(iOS)
import SwiftUI
import UIKit
#else
import SimulatedUIKit
#endif

extension EnvironmentValues {
  /// The presenter for this view's requests. The default shows them in the key window.
  ///
  /// ```swift
  /// @Environment(\.presenter) private var presenter
  /// ```
  ///
  /// Set a ``ScriptedPresenter`` here in tests and previews. Any presenter but a ``ScreenPresenter``
  /// also takes the requests of the `present` modifiers.
  public var presenter: any Presenter {
    get { self[PresenterKey.self] }
    set { self[PresenterKey.self] = newValue }
  }
}

private struct PresenterKey: EnvironmentKey {
  static var defaultValue: any Presenter { ScreenPresenter() }
}

extension View {
  /// Makes the environment's presenter show controllers in this view's window.
  ///
  /// Put it at the root of each scene of an app with several windows, where each is a key window. A
  /// presenter that is not a ``ScreenPresenter``, set further out, stays.
  @MainActor
  public func presentsInThisWindow() -> some View { WindowScope(content: self) }
}

private struct WindowScope<Content: View>: View {
  let content: Content
  @Environment(\.presenter) var inherited
  @State var marker = WindowMarker.Link()

  var body: some View {
    let own = ScreenPresenter { [marker] in marker.container?.lastWindow?.rootViewController }
    content
      .environment(\.presenter, inherited is ScreenPresenter ? own : inherited)
      .background(WindowMarker(link: marker).allowsHitTesting(false))
  }
}

private struct WindowMarker: UIViewControllerRepresentable {
  @MainActor
  final class Link {
    weak var container: Container?
  }

  let link: Link

  func makeUIViewController(context: Context) -> Container { Container() }

  func updateUIViewController(_ container: Container, context: Context) {
    link.container = container
  }
}
