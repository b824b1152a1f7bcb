import DelegateKit

#if os(iOS)
import PhotosUI
import SwiftUI
import UIKit
#else
import SimulatedUIKit
#endif

/// The system photo picker, `PHPickerViewController`. It needs no permission.
///
/// ```swift
/// let picker = PhotoPicker(selectionLimit: 10, filter: .images)
/// for photo in try await presenter.outcome(of: picker).get() { show(try await photo.image()) }
/// ```
///
/// The file of an item has the item's name, or a default if that is blank, and one extension, which
/// is that of its bytes.
///
/// For asset identifiers, pass `PhotoPicker(configuration:)` a configuration made with your photo
/// library, and read each item's `assetIdentifier`. DelegateKit never refers to the library itself,
/// so an app that does not use it needs no usage string. With preselected assets, iOS reports
/// Cancel as a pick of those assets, and deselecting all of them as a cancel.
public struct PhotoPicker: Presentable, BuiltInController {
  /// The items, of which there is at least one and none is loaded yet. Only the selection
  /// `.ordered` promises the order picked.
  public typealias Output = [PickedPhoto]

  /// How many items can be picked. Zero means as many as the system allows.
  public var selectionLimit: Int
  /// Which kinds of item to show. With none, all are shown.
  public var filter: PHPickerFilter?
  /// `.ordered` numbers the items as they are picked. The continuous modes are refused.
  public var selection: PHPickerConfiguration.Selection
  /// Whether the system may convert an item to a more common format.
  public var preferredAssetRepresentationMode: PHPickerConfiguration.AssetRepresentationMode
  /// In SwiftUI, shows the picker while true, and is set to false at the ending.
  public var isPresented: Binding<Bool>?
  /// The owner's actions.
  public var delegate: Delegate?

  /// The options that have no property here, such as the photo library.
  private var baseConfiguration = PHPickerConfiguration()
  private var customization = Customization<PHPickerViewController>()

  /// Creates a photo picker.
  public init(
    selectionLimit: Int = 1,
    filter: PHPickerFilter? = nil,
    selection: PHPickerConfiguration.Selection = .default,
    preferredAssetRepresentationMode: PHPickerConfiguration.AssetRepresentationMode = .automatic,
    isPresented: Binding<Bool>? = nil,
    delegate: Delegate? = nil
  ) {
    self.selectionLimit = selectionLimit
    self.filter = filter
    self.selection = selection
    self.preferredAssetRepresentationMode = preferredAssetRepresentationMode
    self.isPresented = isPresented
    self.delegate = delegate
  }

  /// Creates a photo picker with all of Apple's options.
  ///
  /// With a configuration that has a photo library, each item has a ``PickedPhoto/assetIdentifier``.
  public init(
    configuration: PHPickerConfiguration, isPresented: Binding<Bool>? = nil,
    delegate: Delegate? = nil
  ) {
    self.init(
      selectionLimit: configuration.selectionLimit, filter: configuration.filter,
      selection: configuration.selection,
      preferredAssetRepresentationMode: configuration.preferredAssetRepresentationMode,
      isPresented: isPresented, delegate: delegate)
    baseConfiguration = configuration
  }

  /// Returns a copy that passes Apple's controller to `configure` before it is presented.
  public func configured(_ configure: @escaping @MainActor (PHPickerViewController) -> Void) -> Self
  {
    var copy = self
    copy.customization.append(configure)
    return copy
  }

  /// Checks the options.
  public func validate() throws {
    try require(selectionLimit >= 0, "selectionLimit", "Use a positive number, or 0 for no limit.")
    try require(
      selection == .default || selection == .ordered, "selection",
      "A continuous selection has no single ending. Use .default or .ordered.")
  }

  /// Builds Apple's controller.
  public func makeViewController(delegate: Delegate) -> UIViewController {
    delegate.fillsBinding = self.delegate?.fillsBinding == true
    var configuration = baseConfiguration
    configuration.selectionLimit = selectionLimit
    configuration.filter = filter
    configuration.selection = selection
    configuration.preferredAssetRepresentationMode = preferredAssetRepresentationMode
    let picker = PHPickerViewController(configuration: configuration)
    picker.delegate = delegate
    customization.apply(to: picker, keeping: \.delegate)
    return picker
  }

  /// The actions for a photo picker. It also works alone, on a picker that you build and dismiss.
  nonisolated public final class Delegate: DelegateKit.Delegate<[PickedPhoto]>,
    PHPickerViewControllerDelegate, ImageDelegate
  {
    package var fillsBinding = false
    /// The load that an embedded picker waits for.
    private var load: Task<Void, Never>?

    deinit { load?.cancel() }

    @MainActor
    package func remainingLoad<Output>(of output: Output) -> (
      @MainActor () async -> Outcome<Output>
    )? {
      guard let photos = output as? [PickedPhoto], photos.first?.decoded == nil else { return nil }
      return { await PickedPhoto.decodingFirst(of: photos).map { $0 as? Output ?? output } }
    }

    /// Finishes, or cancels if nothing was picked.
    @MainActor
    public func picker(_ picker: PHPickerViewController, didFinishPicking results: [PHPickerResult])
    {
      if results.isEmpty { return cancel() }
      let photos = results.map(PickedPhoto.init(result:))
      guard fillsBinding, picker.parent != nil else { return finish(photos) }
      // The view goes at the ending, and with it the renders that keep its binding current. Until
      // then the user can cancel, or pick another photo.
      load?.cancel()
      load = Task { [weak self] in
        let outcome = await PickedPhoto.decodingFirst(of: photos)
        if !Task.isCancelled { self?.end(outcome) }
      }
    }
  }
}
