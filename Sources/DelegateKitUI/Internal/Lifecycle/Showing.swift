import DelegateKit

/// One presentation of a SwiftUI view or modifier, which delivers to its latest render.
@MainActor
final class Showing<Controller: Presentable> {
  private let style: Origin.Style
  private var latest: Controller?
  private var presentation: Presentation<Controller>?

  /// - Parameter isOver: Called when the controller has gone, and again just before the action.
  init(
    _ controller: Controller, from origin: Origin, on platform: Platform,
    isOver: @escaping @MainActor (Showing, _ wasRefused: Bool) -> Void
  ) {
    style = origin.style
    update(controller)
    // Embedded, a controller that dismisses itself would close the screen around it.
    let isEmbedded = style == .unboundView || style == .boundView && !Controller.dismissesItself
    let host: any Host =
      if let container = origin.container, isEmbedded {
        EmbeddedHost(in: container, on: platform)
      } else {
        ModalHost(from: origin, on: platform)
      }
    presentation = Presentation(
      of: controller, from: origin, in: host, on: platform, didGo: { isOver(self, false) },
      completion: { [self] outcome in
        isOver(self, outcome.wasRefused)
        latest.take()?.deliver(outcome)
      })
  }

  func update(_ controller: Controller) {
    controller.delegate?.prepareToLend()
    latest = controller
    // A view is built from the render before it starts, since a sheet's first one can be stale.
    presentation?.update(controller, replacingOptions: style != .modifier)
  }

  func close() { presentation?.closeForOwner() }
}

extension Outcome {
  fileprivate var wasRefused: Bool {
    if case .failed(let error) = self {
      error as? PresentationError == .alreadyPresenting
    } else {
      false
    }
  }
}
