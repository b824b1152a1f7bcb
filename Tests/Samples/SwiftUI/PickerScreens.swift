#if !os(iOS)
import DelegateKitCamera
import SimulatedUIKit
import Testing

// Two whole screens, each written by hand and with DelegateKit.

/// The picker is in a sheet, and the image is shown once that has closed.
struct SheetScreen: View {
  let written: Written
  @Binding var image: Image?
  @State private var picked: UIImage?
  @State private var picking = false

  var body: some View {
    VStack {
      image?.resizable().scaledToFit()
      Button("Select Image") { picking = true }
    }
    .sheet(isPresented: $picking, onDismiss: load) {
      switch written {
      case .byHand: SheetImagePicker(image: $picked)
      case .withDelegateKit: ImagePicker(image: $picked)
      }
    }
  }

  func load() {
    if let picked { image = Image(uiImage: picked) }
  }
}

/// The picker lies over the screen.
struct OverlayScreen: View {
  let written: Written
  @Binding var image: Image?
  @State private var visible = false

  var body: some View {
    ZStack {
      VStack {
        Button(action: { withAnimation { visible.toggle() } }, label: { Text("Select Image") })
        image?.resizable().frame(width: 100, height: 100)
      }
      if visible {
        switch written {
        case .byHand: OverlayImagePicker(isShown: $visible, image: $image)
        case .withDelegateKit: ImagePicker(image: $image, isPresented: $visible)
        }
      }
    }
  }
}

@MainActor
struct PickerScreensSample {
  @Test(arguments: Written.allCases, ["sheet", "overlay"])
  func aPickIsShownAndACancelLeavesIt(written: Written, screen: String) async throws {
    try await withSimulatedDevice { device in
      let photo = UIImage()
      @State var image: Image?
      device.overlay {
        if screen == "sheet" {
          SheetScreen(written: written, image: $image)
        } else {
          OverlayScreen(written: written, image: $image)
        }
      }

      for picks in [true, false] {
        device.simulateTap("Select Image")
        let picker = try await device.presented(UIImagePickerController.self)
        if picks { picker.simulatePick(photo) } else { picker.simulateCancel() }
        await device.settle()

        #expect(image == Image(uiImage: photo))
        #expect(
          device.visibleControllers == [device.rootViewController] && device.violations.isEmpty)
      }
    }
  }
}
#endif
