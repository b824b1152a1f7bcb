#if !os(iOS)
import DelegateKitCamera
import SimulatedUIKit
import TestSupport

/// The ways in.
enum Way: CaseIterable {
  case closures, awaiting, sheet, overlay

  static let uiKit: [Way] = [.closures, .awaiting]
  static let swiftUI: [Way] = [.sheet, .overlay]

  var isSwiftUI: Bool { Self.swiftUI.contains(self) }
}

/// An outcome, as tests compare it.
enum Heard: Hashable {
  case cancelled, finished
  /// The controller was shown, and failed.
  case failed
  /// The controller was never shown.
  case refused(PresentationError)

  init(_ outcome: Outcome<some Any>) {
    switch outcome {
    case .cancelled: self = .cancelled
    case .finished: self = .finished
    case .failed(let error as PresentationError)
    where error != .missingMedia && error != .sendFailed:
      self = .refused(error)
    case .failed: self = .failed
    }
  }
}

/// An owner that asks for one controller, and keeps no reference to it or its delegate.
@MainActor
final class Request: SubjectVisitor {
  let way: Way
  @State var isPresented = true
  var action: () -> Void = {}
  private(set) var heard: [Heard] = []
  private(set) var renderCount = 0
  /// Cancels the handle or the task, or sets the binding to false.
  private(set) var cancel: () -> Void = {}

  /// The task of an `await`, and whether it has its outcome and is yet to run.
  private(set) var task: Task<Void, Never>?
  private(set) var isResuming = false

  private weak var scene: Scene?
  private var isStarting = true

  init(_ subject: Subject, by way: Way, in scene: Scene) {
    self.way = way
    self.scene = scene
    subject.visit(self)
    isStarting = false
  }

  func visit<Controller: Presentable>(
    _ make: @escaping @MainActor (Binding<Bool>?, Controller.Delegate?) -> Controller
  ) {
    guard let scene else { return }
    let presenter = ScreenPresenter(from: scene.screen)
    cancel = { [unowned self] in isPresented = false }
    switch way {
    case .closures:
      cancel = presenter.present(make(nil, makeDelegate(for: Controller.self))).cancel
    case .awaiting:
      let task = Task {
        let delegate = Controller.Delegate(completion: { [self] _ in isResuming = true })
        let outcome = await presenter.outcome(of: make(nil, watch(delegate)))
        isResuming = false
        hear(Heard(outcome))
      }
      self.task = task
      cancel = task.cancel
    case .sheet:
      scene.device.sheet(on: scene.screen, isPresented: $isPresented) {
        make(nil, self.makeDelegate(for: Controller.self))
      }
    case .overlay:
      scene.device.overlay(on: scene.screen) {
        if self.isPresented { make(self.$isPresented, self.makeDelegate(for: Controller.self)) }
      }
    }
  }

  private func makeDelegate<Controller: Presentable>(for _: Controller.Type) -> Controller.Delegate
  {
    renderCount += 1
    let delegate = Controller.Delegate(completion: {
      [self, render = renderCount, token = watch(Token())] in
      _ = token
      if render != renderCount { scene?.faults.append("an earlier render heard") }
      hear(Heard($0))
    })
    return watch(delegate)
  }

  private func watch<Object: AnyObject>(_ object: Object) -> Object {
    scene?.lifetimes.watch(object) ?? object
  }

  private func hear(_ outcome: Heard) {
    MainActor.preconditionIsolated()
    guard let scene else { return }
    if isStarting { scene.faults.append("an action ran inside present") }
    if scene.device.isRendering { scene.faults.append("an action ran inside a view update") }
    scene.device.note("owner hears \(outcome)")
    heard.append(outcome)
    action()
  }
}
#endif
