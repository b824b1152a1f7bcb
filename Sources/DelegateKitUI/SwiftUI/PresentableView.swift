#if os(iOS)
import SwiftUI
import UIKit
#else
import SimulatedUIKit
#endif

/// The representable over which every ``Presentable`` is a view.
struct PresentableView<Controller: Presentable>: UIViewControllerRepresentable {
  let controller: Controller

  struct Request: ViewRequest {
    let controller: Controller?
    let isPresented: Binding<Bool>?
    let dismiss: DismissAction

    var id: Bool? { isPresented?.wrappedValue == false ? nil : true }
    var style: Origin.Style { isPresented == nil ? .unboundView : .boundView }
    var presenter: (any Presenter)? { nil }

    func clear() {
      if let isPresented { isPresented.wrappedValue = false } else { dismiss() }
    }
  }

  func makeCoordinator() -> ViewCoordinator<Request> { ViewCoordinator() }

  func makeUIViewController(context: Context) -> Container {
    updateUIViewController(context.coordinator.container, context: context)
    return context.coordinator.container
  }

  func updateUIViewController(_: Container, context: Context) {
    context.coordinator.update(
      Request(
        controller: controller, isPresented: controller.isPresented,
        dismiss: context.environment.dismiss))
  }

  static func dismantleUIViewController(_: Container, coordinator: ViewCoordinator<Request>) {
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
