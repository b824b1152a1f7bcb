#if !os(iOS)
/// A view that wraps a controller.
///
/// The order is SwiftUI's: `makeCoordinator`, `make`, an `update` at once and at every render, and
/// `dismantle`. The device holds the coordinator and only the latest value of the view.
@MainActor @preconcurrency
public protocol UIViewControllerRepresentable: View where Body == Never {
  /// The controller's class.
  associatedtype UIViewControllerType: UIViewController
  /// What the device keeps for as long as the view has its identity.
  associatedtype Coordinator = Void
  /// What the methods are told about their surroundings.
  typealias Context = UIViewControllerRepresentableContext<Self>

  /// Runs once, before the controller is made.
  func makeCoordinator() -> Coordinator
  /// Runs once.
  func makeUIViewController(context: Context) -> UIViewControllerType
  /// Runs straight after the controller is made, and at every render.
  func updateUIViewController(_ uiViewController: UIViewControllerType, context: Context)
  /// Runs once, before the controller is removed.
  static func dismantleUIViewController(
    _ uiViewController: UIViewControllerType, coordinator: Coordinator)
}

extension UIViewControllerRepresentable where Coordinator == Void {
  /// Runs once, before the controller is made.
  public func makeCoordinator() {}
}

extension UIViewControllerRepresentable {
  /// Runs once, before the controller is removed.
  public static func dismantleUIViewController(
    _ uiViewController: UIViewControllerType, coordinator: Coordinator
  ) {}

  static func makeRepresentableNode() -> Node { RepresentableNode<Self>() }
}

/// What a representable is told about its surroundings.
@MainActor @preconcurrency
public struct UIViewControllerRepresentableContext<Representable: UIViewControllerRepresentable> {
  /// What `makeCoordinator()` returned.
  public let coordinator: Representable.Coordinator
  /// The values of the place where the view is shown.
  public let environment: EnvironmentValues
}

private final class RepresentableNode<Content: UIViewControllerRepresentable>: ViewNode<Content> {
  private var made: (controller: Content.UIViewControllerType, coordinator: Content.Coordinator)?
  private var latest: Content?

  override func update(_ view: Content, in scope: Scope) {
    let coordinator = made?.coordinator ?? view.makeCoordinator()
    let context = Content.Context(coordinator: coordinator, environment: scope.environment)
    let controller = made?.controller ?? view.makeUIViewController(context: context)
    view.updateUIViewController(controller, context: context)
    latest = view
    guard made == nil else { return }
    made = (controller, coordinator)
    scope.controller.addChild(controller)
    scope.controller.view.addSubview(controller.view)
    controller.didMove(toParent: scope.controller)
  }

  override func remove() {
    guard let (controller, coordinator) = made.take() else { return }
    Content.dismantleUIViewController(controller, coordinator: coordinator)
    controller.willMove(toParent: nil)
    controller.view.removeFromSuperview()
    controller.removeFromParent()
  }
}
#endif
