import DelegateKitUI
import Foundation

#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

extension ImagePicker {
  /// The actions for an image picker. You can also use this class as the delegate of a
  /// `UIImagePickerController` that you create and dismiss yourself.
  nonisolated public final class Delegate: DelegateKit.Delegate<PickedMedia>,
    UIImagePickerControllerDelegate, UINavigationControllerDelegate, ImageDelegate
  {
    package var fillsBinding = false

    /// Finishes the delegate with the picked media. Fails it with `PresentationError.missingMedia`
    /// if `info` contains neither an image nor a movie.
    @MainActor
    public func imagePickerController(
      _ picker: UIImagePickerController,
      didFinishPickingMediaWithInfo info: [UIImagePickerController.InfoKey: Any]
    ) {
      guard isPending else { return reportResultIfLate() }
      var copy: TemporaryCopy?
      do {
        var media = try PickedMedia(info: info, copy: &copy)
        media.microphoneWasDenied =
          media.movieURL != nil && picker.sourceType == .camera && CameraAccess.isMicrophoneDenied
        finish(media)
      } catch {
        fail(error)
      }
      withExtendedLifetime(copy) {}
    }

    /// Cancels the delegate.
    @MainActor
    public func imagePickerControllerDidCancel(_ picker: UIImagePickerController) { cancel() }
  }
}
