#if !os(iOS)
import DelegateKitCamera
import SimulatedUIKit
import TestSupport
import Testing

/// A device with one screen presented on its root, so that one dismissal too many would show.
@MainActor
final class Scene {
  let device: SimulatedDevice
  let screen = UIViewController()
  var lifetimes = Lifetimes()
  var faults: [String] = []
  private(set) var requests: [Request] = []
  private(set) var isScreenDismissed = false

  init(on device: SimulatedDevice, behavior: SimulatedBehavior) {
    self.device = device
    device.behavior = behavior
    device.rootViewController.present(screen, animated: false)
  }

  /// Apple's controllers that are on screen.
  var shown: [any Operable] { device.visibleControllers.compactMap { $0 as? any Operable } }

  @discardableResult
  func request(_ subject: Subject, by way: Way) -> Request {
    let request = Request(subject, by: way, in: self)
    requests.append(request)
    return request
  }

  /// Settles the device, and also the owners' tasks, which it cannot know of.
  func settle(finishingTransitions: Bool = true) async {
    var heardCount: Int
    repeat {
      heardCount = awaitedCount
      await device.settle(finishingTransitions: finishingTransitions)
      for request in requests where request.isResuming { await request.task?.value }
    } while heardCount != awaitedCount
  }

  private var awaitedCount: Int { requests.count { $0.way == .awaiting && !$0.heard.isEmpty } }

  /// Settles, and returns the one controller that is up.
  func up(finishingTransitions: Bool = true) async throws -> any Operable {
    await settle(finishingTransitions: finishingTransitions)
    try #require(shown.count == 1, "\(trace)")
    return watch(shown[0])
  }

  @discardableResult
  func watch(_ controller: any Operable) -> any Operable {
    lifetimes.watch(controller as UIViewController)
    if let container = controller.parent { lifetimes.watch(container) }
    return controller
  }

  /// Does something that may rightly dismiss the screen.
  func allowingScreenDismissal(_ body: () -> Void) {
    let wasTransitioning = screen.isBeingDismissed
    body()
    if screen.isBeingDismissed, !wasTransitioning { isScreenDismissed = true }
  }

  func dismissScreen() {
    allowingScreenDismissal { device.rootViewController.dismiss(animated: true) }
  }

  var trace: String { device.trace.joined(separator: "\n") }

  /// Whatever breaks the promise, now that everything should have ended.
  var brokenPromises: [String] {
    var broken = faults + device.violations + lifetimes.survivors.map { "\($0) was not freed" }
    let expected =
      isScreenDismissed ? [device.rootViewController] : [device.rootViewController, screen]
    if device.visibleControllers != expected {
      broken.append("on screen: \(device.visibleControllers)")
    }
    // A sheet that never opened was never a presentation.
    for request in requests where request.way != .sheet || request.renderCount > 0 {
      if request.heard.count != 1 { broken.append("one request heard \(request.heard)") }
      if request.way.isSwiftUI, request.isPresented { broken.append("a binding is still true") }
    }
    return broken
  }
}

extension SimulatedBehavior {
  /// Each callback time, with the switches all off and all on.
  static let extremes = allCases.filter {
    Set([
      $0.swipeAlsoCancels, $0.callsBackInBackground, $0.iPhoneReportsPopover,
      $0.dismantlesBeforeOnDismiss, $0.pickerNeedsDelegate, $0.cancelledLoadCallsBack,
    ]).count == 1
  }
}

/// Runs `body` under each extreme of behaviour, on both models, and then checks the promise.
@MainActor
func inEveryScene(
  expecting heard: [Heard]..., sourceLocation: SourceLocation = #_sourceLocation,
  _ body: @MainActor (Scene) async throws -> Void
) async throws {
  for behavior in SimulatedBehavior.extremes {
    for model in SimulatedDevice.Model.allCases {
      try await withSimulatedDevice(model) { device in
        let scene = Scene(on: device, behavior: behavior)
        try await body(scene)
        await scene.settle()
        let context: Comment = "\(model), \(behavior)\n\(scene.trace)"
        try #require(scene.requests.map(\.heard) == heard, context, sourceLocation: sourceLocation)
        try #require(scene.brokenPromises == [], context, sourceLocation: sourceLocation)
      }
    }
  }
}
#endif
