#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

/// What a ``ShareSheet`` reports when an activity completes.
///
/// iOS also reports completion for some that came to nothing, such as a declined AirDrop.
public struct ShareReceipt: Sendable {
  /// The activity that the user chose.
  public let activityType: UIActivity.ActivityType?
  /// The items that an extension changed and gave back. They are the receiver's alone.
  public nonisolated(unsafe) let returnedItems: [Any]

  /// Creates a receipt, as for a test.
  public init(activityType: UIActivity.ActivityType? = nil, returnedItems: [Any] = []) {
    self.activityType = activityType
    self.returnedItems = returnedItems
  }
}
