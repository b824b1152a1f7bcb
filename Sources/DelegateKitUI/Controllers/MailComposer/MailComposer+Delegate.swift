import DelegateKit

#if os(iOS)
import MessageUI
#else
import SimulatedUIKit
#endif

/// What became of a mail that was not cancelled.
public enum MailResult: Hashable, Sendable {
  /// It is queued in the outbox, which does not mean that it has arrived.
  case sent
  /// It is saved as a draft.
  case saved
}

extension MailComposer {
  /// The actions for a mail composer. It also works alone, on one that you build and dismiss.
  nonisolated public final class Delegate: DelegateKit.Delegate<MailResult>,
    MFMailComposeViewControllerDelegate
  {
    /// Ends as `result` says. A failure with no error is ``PresentationError/sendFailed``.
    public func mailComposeController(
      _ controller: MFMailComposeViewController, didFinishWith result: MFMailComposeResult,
      error: (any Error)?
    ) {
      switch result {
      case .cancelled: cancel()
      case .saved: finish(.saved)
      case .sent: finish(.sent)
      case .failed: fail(error ?? PresentationError.sendFailed)
      @unknown default: fail(error ?? PresentationError.sendFailed)
      }
    }
  }
}
