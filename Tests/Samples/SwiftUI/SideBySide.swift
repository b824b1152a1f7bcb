#if !os(iOS)
import DelegateKitCamera
import SimulatedUIKit
import Testing

enum Written: CaseIterable {
  case byHand, withDelegateKit
}

/// One set of expectations, for a hand-written wrapper and for DelegateKit.
@MainActor
struct SideBySideSample {
  let photo = UIImage()
  @State var isPresented = true

  @Test(arguments: Written.allCases, [true, false])
  func aShareSheet(written: Written, hasCallback: Bool) async throws {
    try await withSimulatedDevice { device in
      let pin = UIActivity()
      var shared: [UIActivity.ActivityType?] = []
      device.sheet(isPresented: $isPresented) {
        switch written {
        case .byHand:
          ActivityView(
            activityItems: ["Hello"], applicationActivities: [pin], excludedActivityTypes: [.print],
            callback: hasCallback ? { type, _, _, _ in shared.append(type) } : nil)
        case .withDelegateKit:
          ShareSheet(
            activityItems: ["Hello"], applicationActivities: [pin], excludedActivityTypes: [.print],
            delegate: hasCallback ? ShareSheet.Delegate { shared.append($0.activityType) } : nil)
        }
      }

      let sheet = try await device.presented(UIActivityViewController.self)
      sheet.simulateShare(via: .mail)

      await expectClosed(on: device)
      #expect(sheet.simulatedItems as? [String] == ["Hello"])
      #expect(sheet.simulatedActivities == [pin] && sheet.excludedActivityTypes == [.print])
      #expect(shared == (hasCallback ? [.mail] : []))
    }
  }

  @Test(arguments: ["coordinator", "delegate alone", "view"], ["cancelled", "failed", "2 pages"])
  func aDocumentCamera(form: String, ending: String) async throws {
    try await withSimulatedDevice { device in
      var reports: [String] = []
      let report = { (text: String) in
        reports.append(text)
        isPresented = false
      }
      let coordinator = ScannerCoordinator(report: report)
      let actions = DocumentCamera.Delegate(
        didCancel: { report("cancelled") }, didFail: { _ in report("failed") },
        didFinish: { report("\($0.count) pages") })
      device.sheet(isPresented: $isPresented) {
        switch form {
        case "coordinator": ScannerView(delegate: coordinator)
        case "delegate alone": ScannerView(delegate: actions)
        default: DocumentCamera(delegate: actions)
        }
      }

      let scanner = try await device.presented(VNDocumentCameraViewController.self)
      switch ending {
      case "cancelled": scanner.simulateCancel()
      case "failed": scanner.simulateFailure(CocoaError(.featureUnsupported))
      default: scanner.simulateSave(pages: [photo, photo])
      }

      await expectClosed(on: device)
      #expect(reports == [ending])
    }
  }

  func expectClosed(on device: SimulatedDevice) async {
    await device.settle()
    #expect(!isPresented && device.visibleControllers == [device.rootViewController])
    #expect(device.violations.isEmpty)
  }
}
#endif
