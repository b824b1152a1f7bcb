#if !os(iOS)
import DelegateKitCamera
import SimulatedUIKit
import Testing

/// A nested delegate on a controller that the owner builds, presents and dismisses.
@MainActor
struct DelegateAloneSample {
  @Test func aScannerOfYourOwn() async {
    await withSimulatedDevice { device in
      let viewController = device.rootViewController
      var pageCounts: [Int] = []

      let scanner = VNDocumentCameraViewController()
      scanner.delegate = DocumentCamera.Delegate(completion: { outcome in
        viewController.dismiss(animated: true)
        if case .finished(let scan) = outcome { pageCounts.append(scan.count) }
      }).keptAlive()
      viewController.present(scanner, animated: true)

      await device.settle()
      scanner.simulateSave(pages: [UIImage()])
      scanner.simulateSave(pages: [UIImage()])
      await device.settle()
      #expect(pageCounts == [1] && scanner.delegate == nil)
      #expect(device.topViewController === viewController && device.violations.isEmpty)
    }
  }

  @Test func aShareSheetOfYourOwn() async throws {
    try await withSimulatedDevice { device in
      var chosen: UIActivity.ActivityType?

      let sheet = UIActivityViewController(activityItems: ["Hello"], applicationActivities: nil)
      let actions = ShareSheet.Delegate { chosen = $0.activityType }
      sheet.completionWithItemsHandler = actions.completionHandler(for: sheet)
      device.rootViewController.present(sheet, animated: true)

      try await device.presented(UIActivityViewController.self).simulateShare(via: .airDrop)
      await device.settle()
      #expect(chosen == .airDrop)
    }
  }
}
#endif
