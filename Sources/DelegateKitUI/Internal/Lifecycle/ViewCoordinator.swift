import DelegateKit

#if os(iOS)
import SwiftUI
import UIKit
#else
import SimulatedUIKit
#endif

/// Runs the presentation of one SwiftUI view, and delivers to that view's latest render.
@MainActor
final class ViewCoordinator<Controller: Presentable> {
  let container = Container()

  private var latest: Controller?
  private var dismiss: DismissAction?
  private var presentation: Presentation<Controller>?
  private var lingering: Task<Void, any Error>?
  private var isDismantled = false
  /// The binding was set to false, and the view is yet to be removed.
  private var canReopen = false

  func update(_ controller: Controller, dismiss: DismissAction) {
    controller.delegate?.prepareToLend()
    latest = controller
    self.dismiss = dismiss
    if presentation == nil { start(controller) }
    if canReopen { MainQueue.later(reopenIfAsked) }
  }

  func dismantle() {
    isDismantled = true
    container.rememberScreen()
    lingering?.cancel()
    presentation?.lingers = false
    presentation?.send(.vanished)
  }

  private func start(_ controller: Controller) {
    var stage: any Stage = container
    if Controller.dismissesItself, controller.isPresented != nil {
      stage = ModalStage(above: container)
    }
    presentation = Presentation(of: controller, on: stage) { self.end(with: $0) }
    presentation?.lingers = true
  }

  private func end(with outcome: Outcome<Controller.Output>) {
    guard let controller = latest else { return }
    if !isDismantled {
      if let binding = controller.isPresented { binding.wrappedValue = false } else { dismiss?() }
      canReopen = controller.isPresented?.wrappedValue == false
      stopLingeringSoon()
    } else if container.screen?.isOnScreen != true {
      // Its screen took it along. Otherwise the owner removed it, and may show another by now.
      controller.isPresented?.wrappedValue = false
    }
    controller.deliver(outcome)
    reopenIfAsked()
  }

  /// If the binding is true again before a render, SwiftUI sees no change and keeps this view.
  private func reopenIfAsked() {
    guard canReopen, !isDismantled, let controller = latest,
      controller.isPresented?.wrappedValue == true
    else { return }
    canReopen = false
    presentation?.lingers = false
    container.empty()
    start(controller)
  }

  /// A request made from the action waits for this view to go, or it would be presented on a sheet
  /// that is about to close. A view that cannot close, as on a constant binding, must not block it.
  private func stopLingeringSoon() {
    lingering = Task { [weak presentation] in
      try await Task.sleep(for: .milliseconds(500))
      presentation?.lingers = false
    }
  }
}
