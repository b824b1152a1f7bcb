import DelegateKit

/// One presentation of a SwiftUI view or modifier, which delivers to its latest render.
@MainActor
final class Showing<Controller: Presentable> {
  /// Called when the controller has gone, and again just before the action.
  typealias IsOver = @MainActor (Showing, _ wasRefused: Bool) -> Void

  private let style: Origin.Style
  private let platform: Platform
  /// Nil once it has delivered.
  private var latest: Controller?
  private var presentation: Presentation<Controller>?
  private var handle: PresentationHandle?

  /// - Parameter presenter: The environment's presenter, if that takes the place of the screen.
  init(
    _ controller: Controller, from origin: Origin, through presenter: (any Presenter)?,
    on platform: Platform, isOver: @escaping IsOver
  ) {
    (style, self.platform) = (origin.style, platform)
    latest = controller
    controller.delegate?.prepareToLend()
    let end: @MainActor (Outcome<Controller.Output>) -> Void = { [self] outcome in
      isOver(self, outcome.wasRefused)
      handle = nil
      latest.take()?.deliver(outcome)
    }
    if let presenter {
      // It is somebody else's code, so it is started, and cancelled, outside SwiftUI's update.
      platform.later { self.handle = presenter.runOnce(controller, completion: end) }
    } else {
      presentation = Presentation(
        of: controller, from: origin, in: host(for: origin), on: platform,
        didGo: { isOver(self, false) }, completion: end)
    }
  }

  func update(_ controller: Controller) {
    controller.delegate?.prepareToLend()
    guard latest != nil else { return }
    latest = controller
    // A view is built from the render before it starts, since a sheet's first one can be stale.
    presentation?.update(controller, replacingOptions: style != .modifier)
  }

  func close() {
    guard let presentation else { return platform.later { self.handle.take()?.cancel() } }
    presentation.closeForOwner()
  }

  private func host(for origin: Origin) -> any Host {
    // Embedded, a controller that dismisses itself would close the screen around it.
    let isEmbedded = style == .unboundView || style == .boundView && !Controller.dismissesItself
    guard isEmbedded, let container = origin.container else {
      return ModalHost(from: origin, on: platform)
    }
    return EmbeddedHost(in: container, on: platform)
  }
}

extension Outcome {
  fileprivate var wasRefused: Bool {
    guard case .failed(let error) = self else { return false }
    return error as? PresentationError == .alreadyPresenting
  }
}
