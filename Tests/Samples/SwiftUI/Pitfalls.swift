#if !os(iOS)
import DelegateKitCamera
import SimulatedUIKit
import Testing

/// What the hand-written wrappers get wrong, and DelegateKit does not.
@MainActor
struct PitfallsSample {
  let photo = UIImage()
  @State var isPresented = true

  @Test(arguments: Written.allCases)
  func aRenderFreesTheDelegate(written: Written) async throws {
    try await withSimulatedDevice { device in
      var saves = 0
      device.sheet(isPresented: $isPresented) {
        switch written {
        case .byHand: ScannerView(delegate: ScannerCoordinator { _ in saves += 1 })
        case .withDelegateKit: DocumentCamera(delegate: .init { _ in saves += 1 })
        }
      }
      let scanner = try await device.presented(VNDocumentCameraViewController.self)
      device.render()
      scanner.simulateSave(pages: [photo])
      await device.settle()
      #expect(saves == (written == .byHand ? 0 : 1))
      #expect(isPresented == (written == .byHand))
    }
  }

  @Test(arguments: Written.allCases)
  func aStaleParentWritesToTheOldBinding(written: Written) async throws {
    try await withSimulatedDevice { device in
      @State var images: [UIImage?] = [nil, nil]
      @State var selected = 0
      device.sheet(isPresented: $isPresented) {
        switch written {
        case .byHand: SheetImagePicker(image: $images[selected])
        case .withDelegateKit: ImagePicker(image: $images[selected])
        }
      }
      selected = 1
      try await device.presented(UIImagePickerController.self).simulatePick(photo)
      await device.settle()
      #expect(images == (written == .byHand ? [photo, nil] : [nil, photo]))
    }
  }

  @Test(arguments: Written.allCases)
  func aMovieSilentlyWipesTheImage(written: Written) async throws {
    try await withSimulatedDevice { device in
      @State var image: UIImage? = photo
      var failure: PresentationError?
      device.sheet(isPresented: $isPresented) {
        switch written {
        case .byHand: SheetImagePicker(image: $image)
        case .withDelegateKit:
          ImagePicker(image: $image, didFail: { failure = $0 as? PresentationError })
        }
      }
      try await device.presented(UIImagePickerController.self).simulatePick(movie: Data())
      await device.settle()
      #expect(image == (written == .byHand ? nil : photo))
      #expect(failure == (written == .byHand ? nil : .missingMedia))
    }
  }

  @Test(arguments: Written.allCases)
  func aSwipeReportsNothing(written: Written) async {
    await withSimulatedDevice { device in
      var reports = 0
      let coordinator = ScannerCoordinator { _ in reports += 1 }
      device.sheet(isPresented: $isPresented) {
        switch written {
        case .byHand: ScannerView(delegate: coordinator)
        case .withDelegateKit: DocumentCamera(delegate: .init(completion: { _ in reports += 1 }))
        }
      }
      await device.settle()
      device.simulateSwipeDown()
      await device.settle()
      #expect(reports == (written == .byHand ? 0 : 1))
    }
  }
}
#endif
