import DelegateKit

#if os(iOS)
import MessageUI
#else
import SimulatedUIKit
#endif

/// What became of a message that was not cancelled.
public enum MessageResult: Hashable, Sendable {
  /// It is queued or sent, which does not mean that it has arrived.
  case sent
}

extension MessageComposer {
  /// The actions for a message composer. It also works alone, on one that you build and dismiss.
  nonisolated public final class Delegate: DelegateKit.Delegate<MessageResult>,
    MFMessageComposeViewControllerDelegate
  {
    /// Ends as `result` says. A failure is ``PresentationError/sendFailed``.
    public func messageComposeViewController(
      _ controller: MFMessageComposeViewController, didFinishWith result: MessageComposeResult
    ) {
      switch result {
      case .cancelled: cancel()
      case .sent: finish(.sent)
      case .failed: fail(PresentationError.sendFailed)
      @unknown default: fail(PresentationError.sendFailed)
      }
    }
  }
}
