#if !os(iOS)
import DelegateKitUI
import SimulatedUIKit

/// Compares many simultaneous requests for one window with the same number of requests in ten
/// batches. A ratio of 1.2 means that ten times as many requests take twelve times as long.
@MainActor func queueCases() -> [Case] {
  [
    queueCase("refused") { _ in [] },
    queueCase("cancelled, newest first") { $0.reversed() },
    queueCase("half cancelled, in any order") { Array($0.shuffled().prefix($0.count / 2)) },
  ]
}

private func queueCase(
  _ name: String, cancelling: @escaping @Sendable ([PresentationHandle]) -> [PresentationHandle]
) -> Case {
  let work: Work = { count in
    await withSimulatedDevice { device in
      var endings = 0
      let mail = MailComposer(delegate: .init(completion: { _ in endings += 1 }))
      // The requests wait while this composer animates in, and are refused once it is presented.
      device.rootViewController.present(MessageComposer())
      let handles = (0..<count).map { _ in device.rootViewController.present(mail) }
      await device.settle(finishingTransitions: false)
      for handle in cancelling(handles) { handle.cancel() }
      await device.settle()
      return endings
    }
  }
  return Case(
    name: "10,000 requests, \(name)", iterations: 10_000, samples: 9, target: 1.2, ours: work,
    baseline: inTenBatches(work))
}
#endif
