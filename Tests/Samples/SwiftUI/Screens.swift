#if !os(iOS)
import DelegateKitCamera
import SimulatedUIKit
import Testing

struct ScanButton: View {
  let save: (DocumentScan) -> Void
  @State private var scanning = false

  var body: some View {
    Button("Scan") { scanning = true }
      .present(isPresented: $scanning) { DocumentCamera(delegate: .init(didFinish: save)) }
  }
}

struct ScanAndShare: View {
  @State private var scanning = false
  @State private var report: Report?

  var body: some View {
    Button("Scan") { scanning = true }
      .present(isPresented: $scanning) {
        DocumentCamera(delegate: .init(didFinish: { report = Report(pages: Array($0)) }))
      }
      .present(item: $report) { ShareSheet(activityItems: $0.pages) }
  }
}

struct AvatarButton: View {
  @Binding var image: UIImage?
  @Environment(\.presenter) private var presenter

  var body: some View {
    Button("Take a photo") {
      Task {
        let outcome = await presenter.outcome(of: ImagePicker(sourceType: .camera))
        if case .finished(let media) = outcome { image = media.image }
      }
    }
  }
}

@MainActor
struct ScreensSample {
  @State var image: UIImage?

  @Test func oneModifier() async throws {
    try await withSimulatedDevice { device in
      var pageCount = 0
      device.overlay { ScanButton(save: { pageCount = $0.count }) }
      device.simulateTap("Scan")
      try await device.presented(VNDocumentCameraViewController.self).simulateSave(pages: [
        UIImage()
      ])
      await device.settle()
      #expect(pageCount == 1 && device.violations.isEmpty)
    }
  }

  @Test func oneControllerLeadsToTheNext() async throws {
    try await withSimulatedDevice { device in
      device.overlay { ScanAndShare() }
      device.simulateTap("Scan")
      try await device.presented(VNDocumentCameraViewController.self).simulateSave(pages: [
        UIImage()
      ])
      let sheet = try await device.presented(UIActivityViewController.self)
      #expect(sheet.simulatedItems.count == 1)
    }
  }

  @Test func awaitingInTheViewsOwnWindow() async throws {
    try await withSimulatedDevice(.iPad) { device in
      let second = device.simulateOpenWindow()
      device.overlay(on: second) { AvatarButton(image: $image).presentsInThisWindow() }
      device.simulateTap("Take a photo")
      let camera = try await device.presented(UIImagePickerController.self)
      #expect(camera.presentingViewController === second)
      camera.simulatePick(UIImage())
      try await device.wait(until: { image != nil })
    }
  }

  @Test(arguments: [true, false])
  func aControllerAsAView(usesCamera: Bool) async throws {
    try await withSimulatedDevice { device in
      @State var picking = !usesCamera
      @State var shooting = usesCamera
      device.overlay {
        EmptyView()
          .sheet(isPresented: $picking) { ImagePicker(image: $image, allowsEditing: true) }
          .fullScreenCover(isPresented: $shooting) {
            ImagePicker(image: $image, sourceType: .camera)
          }
      }
      try await device.presented(UIImagePickerController.self).simulatePick(UIImage())
      await device.settle()
      #expect(image != nil && !picking && !shooting)
    }
  }

  @Test func anOverlayLeavesItsScreenUp() async throws {
    try await withSimulatedDevice { device in
      let screen = UIViewController()
      device.rootViewController.present(screen, animated: false)
      @State var visible = true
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
