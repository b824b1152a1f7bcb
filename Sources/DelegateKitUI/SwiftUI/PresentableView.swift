#if os(iOS)
import SwiftUI
import UIKit
#else
import SimulatedUIKit
#endif

/// The one representable, over which every ``Presentable`` is a view.
struct PresentableView<Controller: Presentable>: UIViewControllerRepresentable {
  let controller: Controller

  func makeCoordinator() -> ViewCoordinator<Controller> { ViewCoordinator() }

  func makeUIViewController(context: Context) -> Container {
    context.coordinator.update(controller, dismiss: context.environment.dismiss)
    return context.coordinator.container
  }

  func updateUIViewController(_: Container, context: Context) {
    context.coordinator.update(controller, dismiss: context.environment.dismiss)
  }

  static func dismantleUIViewController(_: Container, coordinator: ViewCoordinator<Controller>) {
    coordinator.dismantle()
  }
}

/// Shows a controller while its binding is true. SwiftUI watches a binding only in a `@Binding`.
struct BoundPresentableView<Controller: Presentable>: View {
  let controller: Controller
  @Binding var isPresented: Bool

  var body: some View {
    if isPresented { PresentableView(controller: controller) }
  }
}
