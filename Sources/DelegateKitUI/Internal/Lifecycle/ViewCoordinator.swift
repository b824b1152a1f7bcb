import DelegateKit

#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

/// What one render of a SwiftUI view or modifier asks for.
@MainActor
protocol ViewRequest {
  associatedtype ID: Equatable
  associatedtype Controller: Presentable

  /// What the binding asks for now, which may be newer than the render.
  var id: ID? { get }
  var controller: Controller? { get }
  var style: Origin.Style { get }
  /// The presenter that takes the place of the screen, if any.
  var presenter: (any Presenter)? { get }

  /// Clears the binding, or else dismisses the view's sheet.
  func clear()
}

/// Performs the effects of a ``ViewState``.
@MainActor
final class ViewCoordinator<Request: ViewRequest> {
  private typealias Controller = Request.Controller

  let container = Container()

  private let platform = Platform()
  private var state = ViewState.off
  private var request: Request?
  /// The latest one. An earlier one may still be waiting for its callback.
  private var showing: Showing<Controller>?
  /// What the binding asked for when that one started.
  private var startedID: Request.ID?

  func update(_ request: Request) {
    self.request = request
    send(.rendered(wanted))
  }

  func dismantle() { send(.removed(withScreen: container.isLosingScreen)) }

  private var wanted: ViewState.Wanted {
    guard let id = request?.id else { return .nothing }
    return id == startedID ? .same : .another
  }

  private func send(_ event: ViewState.Event) {
    for effect in state.handle(event) {
      switch effect {
      case .start: start()
      case .refresh: if let controller = request?.controller { showing?.update(controller) }
      case .close: showing?.close()
      case .clear: clear()
      case .waitForBinding: waitForBinding()
      }
    }
  }

  private func start() {
    guard let request, let controller = request.controller else { return }
    startedID = request.id
    // The last controller is about to lose its delegate, and without one may close the screen.
    container.removeChildren()
    let origin = Origin(container, style: request.style)
    showing = Showing(controller, from: origin, through: request.presenter, on: platform) {
      [self] showing, wasRefused in
      guard showing === self.showing else { return }
      // iOS 17.0 never dismantles the content of a sheet.
      if container.hasLostScreen { return dismantle() }
      send(.showingIsOver(wasRefusedByView: wasRefused && rival != nil))
    }
  }

  private func clear() {
    guard let request else { return }
    // Without its screen, `dismiss` could only close another.
    if wanted == .same, request.style != .unboundView || !container.isLosingScreen {
      request.clear()
    }
    if wanted != .same { send(.rendered(.nothing)) }
    // If the action sets the binding again, SwiftUI sees no change and need not update this view.
    platform.afterRender { [weak self] in if let self { send(.rendered(wanted)) } }
  }

  private func waitForBinding() {
    platform.after(Deadline.reopening) { [self] in
      guard let rival else { return send(.bindingIsFree) }
      rival.afterHolderLeaves(waitForBinding)
    }
  }

  /// The window's queue, if it is held by another view that clearing the binding might close.
  private var rival: WindowQueue? {
    guard let queue = WindowQueue.existing(in: container.lastWindow), let request else {
      return nil
    }
    let origin = Origin(container, style: request.style)
    return queue.holders.contains { origin.mayShareBinding(with: $0.origin) } ? queue : nil
  }
}
