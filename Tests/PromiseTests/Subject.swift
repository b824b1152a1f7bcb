#if !os(iOS)
import DelegateKitCamera
import SimulatedUIKit
import TestSupport

/// Every controller, as the shared tests see it.
enum Subject: CaseIterable {
  case library, camera, documentCamera, shareSheet, photoPicker, filePicker, mail, message

  static let withCamera: [Subject] = [.camera, .documentCamera]
  static let selfDismissing: [Subject] = [.shareSheet, .filePicker]
  static let failable = allCases.filter { $0 != .photoPicker && $0 != .filePicker }
  static let optional: [Subject] = [.camera, .documentCamera, .mail, .message]
  static let swipeable = allCases.filter { !withCamera.contains($0) }

  /// Calls `visitor` with a way to make the controller.
  @MainActor
  func visit(_ visitor: some SubjectVisitor) {
    switch self {
    case .library: visitor.visit { ImagePicker(isPresented: $0, delegate: $1) }
    case .camera: visitor.visit { ImagePicker(sourceType: .camera, isPresented: $0, delegate: $1) }
    case .documentCamera: visitor.visit { DocumentCamera(isPresented: $0, delegate: $1) }
    case .shareSheet:
      visitor.visit { ShareSheet(activityItems: [1], isPresented: $0, delegate: $1) }
    case .photoPicker: visitor.visit { PhotoPicker(isPresented: $0, delegate: $1) }
    case .filePicker: visitor.visit { FilePicker(asCopy: false, isPresented: $0, delegate: $1) }
    case .mail: visitor.visit { MailComposer(isPresented: $0, delegate: $1) }
    case .message: visitor.visit { MessageComposer(isPresented: $0, delegate: $1) }
    }
  }
}

@MainActor
protocol SubjectVisitor {
  func visit<Controller: Presentable>(
    _ make: @escaping @MainActor (Binding<Bool>?, Controller.Delegate?) -> Controller)
}

/// What a user can do to any of Apple's controllers.
@MainActor
protocol Operable: UIViewController {
  func simulateFinish()
  func simulateCancel()
  /// Where the controller has no way to fail, this does nothing.
  func simulateFail()
}

extension UIImagePickerController: Operable {
  func simulateFinish() { simulatePick(UIImage()) }
  func simulateFail() { simulatePick(info: [:]) }
}

extension VNDocumentCameraViewController: Operable {
  func simulateFinish() { simulateSave(pages: [UIImage()]) }
  func simulateFail() { simulateFailure(TestError()) }
}

extension UIActivityViewController: Operable {
  func simulateFinish() { simulateShare(via: .mail) }
  func simulateFail() { simulateFailure(TestError()) }
}

extension PHPickerViewController: Operable {
  func simulateFinish() { simulatePick([SimulatedAsset(image: UIImage())]) }
  func simulateFail() {}
}

extension UIDocumentPickerViewController: Operable {
  func simulateFinish() { simulatePick([URL(fileURLWithPath: "/notes.txt")]) }
  func simulateFail() {}
}

extension MFMailComposeViewController: Operable {
  func simulateFinish() { simulateSend() }
  func simulateFail() { simulateFailure() }
}

extension MFMessageComposeViewController: Operable {
  func simulateFinish() { simulateSend() }
  func simulateFail() { simulateFailure() }
}
#endif
