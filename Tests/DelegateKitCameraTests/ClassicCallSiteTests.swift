#if !os(iOS)
import DelegateKitCamera
import SimulatedUIKit
import TestSupport
import Testing

/// The call sites that hand-written wrappers have.
@MainActor
struct ClassicCallSiteTests {
  @Test(arguments: [
    ("share", "mail true 1 false"), ("close", "none false 0 false"),
    ("back out", "print false 0 false"),
    ("back out and stay", "none false 0 false"), ("fail", "none false 0 true"),
  ])
  func theShareCallbackRunsOnceWithApplesArguments(action: String, arguments: String) async throws {
    try await withSimulatedDevice { device in
      var calls: [String] = []
      ScreenPresenter().present(
        ShareSheet(activityItems: ["x"]) { type, completed, items, error in
          let name = type == .mail ? "mail" : type == .print ? "print" : "none"
          calls.append("\(name) \(completed) \(items?.count ?? 0) \(error != nil)")
        })
      let sheet = try await device.presented(UIActivityViewController.self)
      if action.hasPrefix("back out") {
        sheet.simulateAbandon(.print, closesSheet: action == "back out")
      }
      if action == "share" { sheet.simulateShare(via: .mail, returnedItems: ["y"]) }
      if action == "fail" { sheet.simulateFailure(TestError()) }
      if action == "close" || action.hasSuffix("stay") { sheet.simulateCancel() }
      await device.settle()
      #expect(calls == [arguments])
    }
  }

  @Test func aConfigurationWithALibraryGivesAssetIdentifiers() async throws {
    try await withSimulatedDevice { device in
      var configuration = PHPickerConfiguration(photoLibrary: .shared())
      configuration.selectionLimit = 3
      var photos: [PickedPhoto] = []
      ScreenPresenter().present(
        PhotoPicker(configuration: configuration, delegate: .init { photos = $0 }))
      let picker = try await device.presented(PHPickerViewController.self)
      #expect(picker.configuration == configuration)
      let asset = SimulatedAsset(image: UIImage())
      picker.simulatePick([asset, asset])
      await device.settle()
      #expect(photos.count == 2)
      #expect(photos[0].assetIdentifier != nil)
      #expect(photos[0].assetIdentifier == photos[1].assetIdentifier)
    }
  }

  /// A photo whose load ends when the test says.
  final class SlowPhoto: Sendable {
    private let requests = AsyncStream<@Sendable (Data?, (any Error)?) -> Void>.makeStream()

    var photo: PickedPhoto {
      let provider = NSItemProvider()
      provider.registerDataRepresentation(
        forTypeIdentifier: UTType.png.identifier, visibility: .all
      ) { [requests] in
        requests.continuation.yield($0)
        return nil
      }
      return PickedPhoto(itemProvider: provider)
    }

    func arrive(as text: String) async {
      await requests.stream.first { _ in true }?(UIImage(simulatedContent: text).pngData(), nil)
    }
  }

  @Test func aSlowLoadNeverOverwritesALaterPickForTheSameBinding() async throws {
    try await withSimulatedDevice { device in
      @State var avatar: UIImage?
      @State var cover: UIImage?
      let script = ScriptedPresenter()
      let slow = [SlowPhoto(), SlowPhoto()]
      for photo in slow.map(\.photo) + [PickedPhoto(image: UIImage(simulatedContent: "new"))] {
        script.answer(PhotoPicker.self, with: .finished([photo]))
      }
      for binding in [$avatar, $cover, $avatar] {
        _ = await script.outcome(of: PhotoPicker(image: binding))
      }
      try await device.wait(until: { avatar != nil })
      await slow[0].arrive(as: "old")
      await slow[1].arrive(as: "cover")
      try await device.wait(until: { cover != nil })
      await device.settle()
      #expect([avatar?.simulatedContent, cover?.simulatedContent] == ["new", "cover"])
    }
  }

  @Test func aPickedPhotoGoesIntoItsBindingOrFails() async throws {
    try await withSimulatedDevice { device in
      @State var image: Image?
      @State var isPicking = true
      var errors: [PresentationError?] = []
      device.sheet(isPresented: $isPicking) {
        PhotoPicker(image: $image, didFail: { errors.append($0 as? PresentationError) })
      }
      let picker = try await device.presented(PHPickerViewController.self)
      #expect(picker.configuration.filter == .images)
      picker.simulatePick([SimulatedAsset(image: UIImage(simulatedContent: "cat"))])
      try await device.wait(until: { image != nil })
      // The image is set as the sheet is told to close. A user can reopen it only once it has gone.
      await device.settle()

      isPicking = true
      try await device.presented(PHPickerViewController.self).simulatePick([
        SimulatedAsset(data: Data(), type: .png)
      ])
      try await device.wait(until: { !errors.isEmpty })
      #expect(errors == [.missingMedia])
      #expect(image?.simulatedImage.simulatedContent == "cat")
    }
  }
}
#endif
