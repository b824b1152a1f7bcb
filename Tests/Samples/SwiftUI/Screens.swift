#if !os(iOS)
import DelegateKitCamera
import SimulatedUIKit
import Testing

struct AvatarView: View {
  @Binding var picking: Bool
  @State private var image: UIImage?

  var body: some View {
    Image(uiImage: image ?? UIImage())
      .sheet(isPresented: $picking) { ImagePicker(image: $image, allowsEditing: true) }
  }
}

@MainActor
struct ScreensSample {
  @Test func aViewWithASheet() async throws {
    try await withSimulatedDevice { device in
      @State var picking = true
      device.overlay { AvatarView(picking: $picking) }
      let picker = try await device.presented(UIImagePickerController.self)
      picker.simulatePick(UIImage())
      await device.settle()
      #expect(picker.allowsEditing && !picking)
    }
  }

  @Test func oneSheetOpensTheNext() async throws {
    try await withSimulatedDevice { device in
      @State var scanning = true
      @State var sharing = false
      @State var pages: [UIImage] = []
      func save(_ scan: DocumentScan) { (pages, sharing) = (Array(scan), true) }
      device.overlay {
        EmptyView()
          .sheet(isPresented: $scanning) { DocumentCamera(delegate: .init(didFinish: save)) }
          .sheet(isPresented: $sharing) { ShareSheet(activityItems: pages) }
      }

      try await device.presented(VNDocumentCameraViewController.self).simulateSave(pages: [
        UIImage()
      ])
      let sheet = try await device.presented(UIActivityViewController.self)
      sheet.simulateShare(via: .mail)
      await device.settle()
      #expect(sheet.simulatedItems.count == 1 && !scanning && !sharing && device.violations.isEmpty)
    }
  }

  @Test func anOverlayLeavesItsScreenUp() async throws {
    try await withSimulatedDevice { device in
      let screen = UIViewController()
      device.rootViewController.present(screen, animated: false)
      @State var visible = true
      @State var image: UIImage?
      device.overlay {
        if visible { ImagePicker(image: $image, isPresented: $visible) }
      }
      try await device.presented(UIImagePickerController.self).simulatePick(UIImage())
      await device.settle()
      #expect(image != nil && !visible && device.topViewController === screen)
    }
  }
}
#endif
