#if !os(iOS)
import DelegateKitUI
import SimulatedUIKit
import Testing

// A picker that reports each choice, and has no Done button: the user swipes it away.

@MainActor
protocol InkPickerDelegate: AnyObject {
  func inkPicker(_ picker: InkPickerController, didSelect ink: String)
}

final class InkPickerController: UIViewController {
  weak var delegate: (any InkPickerDelegate)?

  func tap(_ ink: String) { delegate?.inkPicker(self, didSelect: ink) }
}

struct InkPicker: Presentable {
  typealias Output = String

  var isPresented: Binding<Bool>?
  var delegate: Delegate?

  func makeViewController(delegate: Delegate) -> UIViewController {
    let picker = InkPickerController()
    picker.delegate = delegate
    return picker
  }

  func configureDelegate(_ attached: Delegate) { attached.didSelect = delegate?.didSelect }

  func outcomeOfDismissal(_ attached: Delegate) -> Outcome<String> {
    attached.selection.map(Outcome.finished) ?? .cancelled
  }

  final class Delegate: DelegateKit.Delegate<String>, InkPickerDelegate {
    var didSelect: ((String) -> Void)?
    var selection: String?

    func inkPicker(_: InkPickerController, didSelect ink: String) {
      selection = ink
      didSelect?(ink)
    }

    override func didEnd() { didSelect = nil }
  }
}

// A form that shows a picker above itself.

struct ProfileForm: Presentable {
  typealias Output = Void

  static var allowsNesting: Bool { true }

  var isPresented: Binding<Bool>?
  var delegate: Delegate<Void>?

  func makeViewController(delegate: Delegate<Void>) -> UIViewController { UINavigationController() }
}

@MainActor
struct OwnControllerHooksSample {
  @Test func aClosureOfYourOwnRunsFromTheLatestRender() async throws {
    try await withSimulatedDevice { device in
      @State var render = 1
      var previews: [String] = []
      func actions(render: Int) -> InkPicker.Delegate {
        let actions = InkPicker.Delegate { _ in }
        actions.didSelect = { previews.append("\($0) \(render)") }
        return actions
      }
      device.sheet(isPresented: .constant(true)) { InkPicker(delegate: actions(render: render)) }
      try await device.presented(InkPickerController.self).tap("red")
      render = 2
      try await device.presented(InkPickerController.self).tap("blue")
      #expect(previews == ["red 1", "blue 2"])
    }
  }

  @Test(arguments: [true, false])
  func aSwipeIsAnAnswerAndTheOwnersCancelIsNot(swipes: Bool) async throws {
    try await withSimulatedDevice { device in
      var inks: [String] = []
      let actions = InkPicker.Delegate { inks.append("chose \($0)") }
      actions.didSelect = { inks.append($0) }
      let handle = device.rootViewController.present(InkPicker(delegate: actions))
      try await device.presented(InkPickerController.self).tap("red")
      if swipes { device.simulateSwipeDown() } else { handle.cancel() }
      await device.settle()
      #expect(inks == (swipes ? ["red", "chose red"] : ["red"]))
    }
  }

  @Test func aFormShowsAPickerAndADoubleTapIsStillRefused() async throws {
    try await withSimulatedDevice { device in
      var errors: [PresentationError?] = []
      func report(_ error: any Error) { errors.append(error as? PresentationError) }
      let presenter = ScreenPresenter()
      for _ in 0..<2 { presenter.present(ProfileForm(delegate: .init(didFail: report) {})) }
      let form = try await device.presented(UINavigationController.self)
      for _ in 0..<2 { presenter.present(PhotoPicker(delegate: .init(didFail: report) { _ in })) }
      let picker = try await device.presented(PHPickerViewController.self)
      #expect(picker.presentingViewController === form)
      picker.simulateCancel()
      await device.settle()
      #expect(
        device.topViewController === form && errors == [.alreadyPresenting, .alreadyPresenting])
    }
  }
}
#endif
