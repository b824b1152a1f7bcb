#if !os(iOS)
import DelegateKitUI
import SimulatedUIKit
import Testing

// A view controller of the app's own.

@MainActor
protocol SignaturePadDelegate: AnyObject {
  func padDidCancel(_ pad: SignaturePadController)
  func pad(_ pad: SignaturePadController, didSign image: UIImage)
}

final class SignaturePadController: UIViewController {
  weak var delegate: (any SignaturePadDelegate)?
  var prompt = ""

  func doneTapped() { delegate?.pad(self, didSign: UIImage()) }
}

// All that it takes to give it closures, await and SwiftUI.

struct SignaturePad: Presentable {
  typealias Output = UIImage

  var prompt = "Sign here"
  var isPresented: Binding<Bool>?
  var delegate: Delegate?

  func makeViewController(delegate: Delegate) -> UIViewController {
    let pad = SignaturePadController()
    pad.prompt = prompt
    pad.delegate = delegate
    return pad
  }

  final class Delegate: DelegateKit.Delegate<UIImage>, SignaturePadDelegate {
    func padDidCancel(_: SignaturePadController) { cancel() }
    func pad(_: SignaturePadController, didSign image: UIImage) { finish(image) }
  }
}

@MainActor
struct OwnControllerSample {
  @Test func byClosuresASwipeIsACancel() async {
    await withSimulatedDevice { device in
      var cancels = 0
      device.rootViewController.present(
        SignaturePad(delegate: .init(didCancel: { cancels += 1 }, didFinish: { _ in })))
      await device.settle()
      device.simulateSwipeDown()
      await device.settle()
      #expect(cancels == 1)
    }
  }

  @Test func byAwait() async throws {
    try await withSimulatedDevice { device in
      let signing = Task { await ScreenPresenter().outcome(of: SignaturePad(prompt: "Initials")) }
      let pad = try await device.presented(SignaturePadController.self)
      pad.doneTapped()
      await device.settle()
      #expect(try await signing.value.getUnlessCancelled() != nil)
      #expect(pad.prompt == "Initials" && device.topViewController === device.rootViewController)
    }
  }

  @Test func inSwiftUI() async throws {
    try await withSimulatedDevice { device in
      @State var signing = true
      @State var signature: UIImage?
      device.sheet(isPresented: $signing) { SignaturePad(delegate: .init { signature = $0 }) }
      try await device.presented(SignaturePadController.self).doneTapped()
      await device.settle()
      #expect(signature != nil && !signing)
    }
  }
}
#endif
