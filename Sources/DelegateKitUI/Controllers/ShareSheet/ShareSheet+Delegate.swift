import DelegateKit
import Foundation

#if os(iOS)
import UIKit
#else
import SimulatedUIKit
#endif

extension ShareSheet {
  /// The actions for a share sheet. It also works alone, on a sheet that you build:
  ///
  /// ```swift
  /// let actions = ShareSheet.Delegate(didFinish: record)
  /// sheet.completionWithItemsHandler = actions.completionHandler(for: sheet)
  /// ```
  nonisolated public final class Delegate: DelegateKit.Delegate<ShareReceipt> {
    /// Returns Apple's handler for `sheet`, which holds this delegate.
    ///
    /// Backing out of an activity is an ending only if the sheet goes too.
    @MainActor
    public func completionHandler(
      for sheet: UIActivityViewController
    ) -> UIActivityViewController.CompletionWithItemsHandler {
      // Safe: an ending is claimed under the delegate's lock, whichever thread the handler is on.
      let delegate = Unchecked(self)
      return { @Sendable [weak sheet] type, completed, items, error in
        if completed {
          delegate.value.finish(ShareReceipt(activityType: type, returnedItems: items ?? []))
        } else if type == nil {
          delegate.value.giveUp(error)
        } else {
          MainQueue.run { [sheet] in delegate.value.giveUp(error, ifClosing: sheet) }
        }
      }
    }

    /// The handler gets the same arguments whether the sheet stays or, as after Print, closes.
    @MainActor
    private func giveUp(_ error: (any Error)?, ifClosing sheet: UIViewController?) {
      guard let sheet, sheet.isOnScreen else { return giveUp(error) }
      // It may start to close after the handler returns. If it closes for another reason, such as a
      // share, that callback comes up to a turn after it has gone, and must win.
      MainQueue.later {
        sheet.afterTransitions { MainQueue.later { if !sheet.isOnScreen { self.giveUp(error) } } }
      }
    }

    private func giveUp(_ error: (any Error)?) {
      guard let error, (error as? CocoaError)?.code != .userCancelled else { return cancel() }
      fail(error)
    }
  }
}
