#if !os(iOS)
// Ordinary iOS code. In an app, this line imports SwiftUI, UIKit and VisionKit.
import SimulatedUIKit

struct SheetImagePicker: UIViewControllerRepresentable {
  @Environment(\.presentationMode) var presentationMode
  @Binding var image: UIImage?

  func makeCoordinator() -> Coordinator { Coordinator(self) }

  func makeUIViewController(context: Context) -> UIImagePickerController {
    let picker = UIImagePickerController()
    picker.delegate = context.coordinator
    return picker
  }

  func updateUIViewController(_ picker: UIImagePickerController, context: Context) {}

  class Coordinator: NSObject, UINavigationControllerDelegate, UIImagePickerControllerDelegate {
    let parent: SheetImagePicker

    init(_ parent: SheetImagePicker) {
      self.parent = parent
    }

    func imagePickerController(
      _ picker: UIImagePickerController,
      didFinishPickingMediaWithInfo info: [UIImagePickerController.InfoKey: Any]
    ) {
      parent.image = info[.originalImage] as? UIImage
      parent.presentationMode.wrappedValue.dismiss()
    }
  }
}

struct OverlayImagePicker: UIViewControllerRepresentable {
  @Binding var isShown: Bool
  @Binding var image: Image?

  func makeCoordinator() -> Coordinator { Coordinator(isShown: $isShown, image: $image) }

  func makeUIViewController(context: Context) -> UIImagePickerController {
    let picker = UIImagePickerController()
    picker.delegate = context.coordinator
    return picker
  }

  func updateUIViewController(_ picker: UIImagePickerController, context: Context) {}

  class Coordinator: NSObject, UINavigationControllerDelegate, UIImagePickerControllerDelegate {
    @Binding var isShown: Bool
    @Binding var image: Image?

    init(isShown: Binding<Bool>, image: Binding<Image?>) {
      _isShown = isShown
      _image = image
    }

    func imagePickerController(
      _ picker: UIImagePickerController,
      didFinishPickingMediaWithInfo info: [UIImagePickerController.InfoKey: Any]
    ) {
      image = (info[.originalImage] as? UIImage).map(Image.init(uiImage:))
      isShown = false
    }

    func imagePickerControllerDidCancel(_ picker: UIImagePickerController) {
      isShown = false
    }
  }
}

struct ActivityView: UIViewControllerRepresentable {
  let activityItems: [Any]
  var applicationActivities: [UIActivity]?
  var excludedActivityTypes: [UIActivity.ActivityType]?
  var callback: UIActivityViewController.CompletionWithItemsHandler?

  func makeUIViewController(context: Context) -> UIActivityViewController {
    let controller = UIActivityViewController(
      activityItems: activityItems, applicationActivities: applicationActivities)
    controller.excludedActivityTypes = excludedActivityTypes
    controller.completionWithItemsHandler = callback
    return controller
  }

  func updateUIViewController(_ controller: UIActivityViewController, context: Context) {}
}

struct ScannerView: UIViewControllerRepresentable {
  let delegate: any VNDocumentCameraViewControllerDelegate

  func makeUIViewController(context: Context) -> VNDocumentCameraViewController {
    let scanner = VNDocumentCameraViewController()
    scanner.delegate = delegate
    return scanner
  }

  func updateUIViewController(_ scanner: VNDocumentCameraViewController, context: Context) {}
}

final class ScannerCoordinator: NSObject, VNDocumentCameraViewControllerDelegate {
  let report: (String) -> Void

  init(report: @escaping (String) -> Void) {
    self.report = report
  }

  func documentCameraViewControllerDidCancel(_ controller: VNDocumentCameraViewController) {
    report("cancelled")
  }

  func documentCameraViewController(
    _ controller: VNDocumentCameraViewController, didFailWithError error: any Error
  ) {
    report("failed")
  }

  func documentCameraViewController(
    _ controller: VNDocumentCameraViewController, didFinishWith scan: VNDocumentCameraScan
  ) {
    report("\(scan.pageCount) pages")
  }
}
#endif
