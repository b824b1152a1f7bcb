#if !os(iOS)
import Foundation

/// The share sheet. It dismisses itself, and its handler can run several times.
public final class UIActivityViewController: UIViewController {
  /// Takes the activity, whether it completed, the returned items and an error.
  public typealias CompletionWithItemsHandler = (
    UIActivity.ActivityType?, Bool, [Any]?, (any Error)?
  ) -> Void

  /// Runs when an activity ends, or the user closes the sheet. It is held strongly.
  public var completionWithItemsHandler: CompletionWithItemsHandler?
  /// The activities that the user cannot choose.
  public var excludedActivityTypes: [UIActivity.ActivityType]?
  /// The items that the sheet was made with.
  public let simulatedItems: [Any]
  /// The app's own activities that the sheet was made with.
  public let simulatedActivities: [UIActivity]?

  /// Creates a sheet.
  public init(activityItems: [Any], applicationActivities: [UIActivity]?) {
    simulatedItems = activityItems
    simulatedActivities = applicationActivities
    super.init(nibName: nil, bundle: nil)
  }

  /// Always fails: nothing simulated comes from a storyboard.
  public required init?(coder: NSCoder) { nil }

  /// The user completes an activity, and the sheet closes.
  public func simulateShare(via type: UIActivity.ActivityType, returnedItems: [Any]? = nil) {
    user("shares via \(type.shortName)")
    if excludedActivityTypes?.contains(type) == true {
      device?.violation("The user cannot choose \(type.shortName): it is excluded.")
    }
    closeItself(callingBack: { self.report(type, completed: true, items: returnedItems) })
  }

  /// The user backs out of an activity. Most leave the sheet up; Print closes it.
  public func simulateAbandon(
    _ type: UIActivity.ActivityType, closesSheet: Bool, error: (any Error)? = nil
  ) {
    user("backs out of \(type.shortName)")
    guard closesSheet else { return report(type, error: error) }
    closeItself(callingBack: { self.report(type, error: error) })
  }

  /// The user closes the sheet.
  public func simulateCancel() {
    user("closes the sheet")
    closeItself(callingBack: sendCancel)
  }

  /// The sheet itself fails, and closes.
  public func simulateFailure(_ error: any Error) {
    device?.note("system fails the sheet")
    closeItself(callingBack: { self.report(nil, error: error) })
  }

  override var automaticStyle: UIModalPresentationStyle {
    device?.model == .iPad || device?.behavior.iPhoneReportsPopover == true ? .popover : .pageSheet
  }

  override func sendCancel() { report(nil) }

  private func report(
    _ type: UIActivity.ActivityType?, completed: Bool = false, items: [Any]? = nil,
    error: (any Error)? = nil
  ) {
    guard let handler = completionWithItemsHandler else { return }
    let arguments = "\(type?.shortName ?? "nil"), \(completed)\(error == nil ? "" : ", error")"
    callBack("completionWithItemsHandler(\(arguments))", on: (handler: handler, items: items)) {
      $0.handler(type, completed, $0.items, error)
    }
  }
}
#endif
