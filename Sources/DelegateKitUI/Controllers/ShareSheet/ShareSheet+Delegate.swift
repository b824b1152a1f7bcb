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
  nonisolated public final class Delegate: DelegateKit.Delegate<ShareReceipt>, KeepsNamedFiles {
    var namedFiles: [TemporaryCopy] = []
    /// What the latest activity came to, if the user backed out of it and the sheet may have gone.
    @MainActor private(set) var backedOut: Outcome<ShareReceipt>?
    /// Whether a presentation decides when the sheet has gone for good. Alone, this delegate does.
    @MainActor var belongsToPresentation = false
    @MainActor private var stopWaiting: Platform.Work?

    /// Returns Apple's handler for `sheet`, which holds this delegate.
    ///
    /// Backing out of an activity is an ending only if the sheet is still gone two seconds later.
    @MainActor
    public func completionHandler(
      for sheet: UIActivityViewController
    ) -> UIActivityViewController.CompletionWithItemsHandler {
      // Safe: an ending is claimed under the delegate's lock, whichever thread the handler is on.
      let delegate = Unchecked(self)
      return {
        @Sendable [weak sheet, platform = Platform(of: sheet)] type, completed, items, error in
        if completed {
          return delegate.value.finish(ShareReceipt(activityType: type, returnedItems: items ?? []))
        }
        var outcome = Outcome<ShareReceipt>.cancelled
        if let error, (error as? CocoaError)?.code != .userCancelled { outcome = .failed(error) }
        if type == nil { return delegate.value.end(outcome) }
        platform.onMain { [sheet, outcome] in
          delegate.value.backOut(outcome, of: sheet, on: platform)
        }
      }
    }

    /// The handler gets the same arguments whether the sheet stays, comes back or, as after Print,
    /// closes for good.
    @MainActor
    private func backOut(
      _ outcome: Outcome<ShareReceipt>, of sheet: UIViewController?, on platform: Platform
    ) {
      backedOut = outcome
      stopWaiting?()
      stopWaiting = platform.after(Deadline.selfDismissedCallback) { [self, weak sheet] in
        stopWaiting = nil
        if sheet?.isOnScreen == true {
          backedOut = nil
        } else if !belongsToPresentation {
          end(outcome)
        }
      }
    }
  }
}
