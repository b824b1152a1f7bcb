#if !os(iOS)
import DelegateKitCamera
import SimulatedUIKit
import Testing

@available(macOS 14, *)
@MainActor @Observable
final class Expense {
  var pages: [UIImage] = []
  var status = "No receipt"
  var scanning = false
  var report: Report?

  func save(_ scan: DocumentScan) {
    pages = Array(scan)
    report = Report(pages: pages)
  }

  func didShare(_: ShareReceipt) { status = "Shared" }

  func mail(with presenter: any Presenter) async {
    let mail = MailComposer(toRecipients: ["accounts@example.com"], subject: "\(pages.count) pages")
    if case .finished(.sent) = await presenter.outcome(of: mail) { status = "Mailed" }
  }
}

struct Report: Identifiable {
  let id = UUID()
  let pages: [UIImage]
}

/// It scans a receipt, offers to share it, and mails it.
@available(macOS 14, *)
struct ExpenseScreen: View {
  @Bindable var expense: Expense
  @Environment(\.presenter) private var presenter

  var body: some View {
    VStack {
      Text(expense.status)
      Button("Scan") { expense.scanning = true }
        .present(isPresented: $expense.scanning) {
          DocumentCamera(delegate: .init(didFinish: expense.save))
        }
        .present(item: $expense.report) { report in
          ShareSheet(activityItems: report.pages, delegate: .init(didFinish: expense.didShare))
        }
      Button("Mail") { Task { await expense.mail(with: presenter) } }
    }
  }
}

@MainActor
struct ExpenseScreenSample {
  @available(macOS 14, *)
  @Test(arguments: SimulatedDevice.Model.allCases)
  func onTheDevice(model: SimulatedDevice.Model) async throws {
    try await withSimulatedDevice(model) { device in
      let expense = Expense()
      device.overlay { ExpenseScreen(expense: expense).presentsInThisWindow() }

      device.simulateTap("Scan")
      let camera = try await device.presented(VNDocumentCameraViewController.self)
      camera.simulateSave(pages: [UIImage(), UIImage()])
      let sheet = try await device.presented(UIActivityViewController.self)
      sheet.simulateShare(via: .airDrop)
      await device.settle()
      #expect(sheet.simulatedItems.count == 2 && expense.status == "Shared")

      device.simulateTap("Mail")
      let composer = try await device.presented(MFMailComposeViewController.self)
      composer.simulateSend()
      try await device.wait(until: { expense.status == "Mailed" })
      #expect(composer.simulatedDraft.subject == "2 pages" && device.violations.isEmpty)
    }
  }

  @available(macOS 14, *)
  @Test func withAScript() async throws {
    try await withSimulatedDevice { device in
      let (expense, scripted) = (Expense(), ScriptedPresenter())
      scripted.answer(DocumentCamera.self, with: .finished(DocumentScan(pages: [UIImage()])))
      scripted.answer(ShareSheet.self, with: .finished(ShareReceipt()))
      scripted.answer(MailComposer.self, with: .finished(.sent))
      device.overlay { ExpenseScreen(expense: expense).environment(\.presenter, scripted) }

      device.simulateTap("Scan")
      try await device.wait(until: { expense.status == "Shared" })
      device.simulateTap("Mail")
      try await device.wait(until: { expense.status == "Mailed" })
      #expect(scripted.presented(MailComposer.self).map(\.subject) == ["1 pages"])
      #expect(device.topViewController === device.rootViewController)
    }
  }
}
#endif
