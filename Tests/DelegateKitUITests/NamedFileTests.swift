#if !os(iOS)
import DelegateKitUI
import SimulatedUIKit
import TestSupport
import Testing

/// Sharing, exporting and attaching a `NamedFile`.
@MainActor
struct NamedFileTests {
  let folder = Folder()
  let twins = ["1", "2"].map { NamedFile(name: "a/b\n.pdf", data: Data($0.utf8)) }

  func contents(of urls: [URL]) -> [String?] {
    urls.map { try? String(contentsOf: $0, encoding: .utf8) }
  }

  @Test(arguments: ["share", "swipe", "cancel"])
  func theSheetGetsRealFilesThatLastUntilAfterTheAction(ending: String) async throws {
    try await withSimulatedDevice { device in
      var urls: [URL] = []
      var inAction: [String?] = []
      let handle = ScreenPresenter().present(
        ShareSheet(
          activityItems: twins + ["text"],
          delegate: .init(completion: { _ in inAction = contents(of: urls) })))
      let sheet = try await device.presented(UIActivityViewController.self)
      urls = sheet.simulatedItems.compactMap { $0 as? URL }
      #expect(urls.map(\.lastPathComponent) == ["a_b .pdf", "a_b .pdf"])
      #expect(sheet.simulatedItems.count == 3)
      sheet.simulateAbandon(.mail, closesSheet: false)
      await device.settle()
      if ending == "share" { sheet.simulateShare(via: .mail) }
      if ending == "swipe" { device.simulateSwipeDown() }
      if ending == "cancel" { handle.cancel() }
      await device.settle()
      #expect(inAction == ["1", "2"])
      #expect(
        !urls.contains {
          FileManager.default.fileExists(atPath: $0.deletingLastPathComponent().path)
        })
    }
  }

  @Test func aFailedWriteIsOneFailureAndLeavesNothing() async throws {
    try await withSimulatedDevice { device in
      let name = UUID().uuidString
      let files = [NamedFile(name: name, data: Data())]
      // No folder can be made inside a file.
      try await TemporaryFiles.$directory.withValue(folder.file("blocker")) {
        let outcomes = try await [
          device.outcome(of: ShareSheet(activityItems: files)) {}.error,
          device.outcome(of: FileExporter(files: files)) {}.error,
        ]
        #expect(outcomes.allSatisfy { $0 is CocoaError })
      }
      #expect(!device.trace.contains { $0.hasPrefix("presented") })
    }
  }

  @Test func theExporterCopiesAndGivesTheSavedLocations() async throws {
    try await withSimulatedDevice { device in
      let (original, target) = (
        try folder.file("own.txt", containing: "3"),
        try folder.file("Saved/keep").deletingLastPathComponent()
      )
      var exported: [URL] = []
      let saved = try await device.outcome(
        of: FileExporter(files: twins, urls: [original], directoryURL: target)
      ) {
        (shown: UIDocumentPickerViewController) in
        #expect(shown.directoryURL == target)
        exported = shown.simulatedExportedURLs
        try shown.simulateSave(in: target)
      }.get()
      #expect(contents(of: saved) == ["1", "2", "3"])
      #expect(contents(of: exported) == [nil, nil, "3"])
    }
  }

  @Test func theExporterNamesWhatIsMissing() async throws {
    try await withSimulatedDevice { device throws in
      #expect(try await device.refusal(of: FileExporter())?.optionName == "files")
      #expect(try await device.refusal(of: FileExporter(urls: [folder.url]))?.optionName == "urls")
    }
  }

  @Test(arguments: [
    ("A.PDF", "application/pdf", UTType.pdf), ("a.jpg", "image/jpeg", .jpeg),
    ("a.xyz", "application/octet-stream", .data), ("pdf", "application/octet-stream", .data),
  ])
  func anAttachmentTakesItsTypeFromItsExtension(name: String, mimeType: String, type: UTType) {
    let file = NamedFile(name: name, data: Data([1]))
    #expect(
      MailComposer.Attachment.file(file)
        == .init(data: Data([1]), mimeType: mimeType, fileName: name))
    #expect(MessageComposer.Attachment.file(file) == .data(Data([1]), type: type, fileName: name))
  }

  @Test(arguments: ["Report.pdf ", " Report.pdf\u{A0}", "Report.pdf\u{2069}\n"])
  func blanksAroundANameDoNotHideItsType(name: String) async throws {
    try await withSimulatedDevice { device in
      let file = NamedFile(name: name, data: Data())
      _ = try await device.outcome(of: MailComposer(attachments: [.file(file)])) {
        (shown: MFMailComposeViewController) in
        #expect(
          shown.simulatedDraft.attachments.map { [$0.mimeType, $0.fileName] }
            == [["application/pdf", "Report.pdf"]])
        shown.simulateCancel()
      }
      _ = try await device.outcome(of: FilePreview(files: [file])) { (shown: QLPreviewController) in
        #expect(shown.simulatedURLs.map(\.lastPathComponent) == ["Report.pdf"])
        shown.simulateDone()
      }
    }
  }

  @Test(arguments: [
    (".pdf", "Untitled.pdf"), ("  .pdf", "Untitled.pdf"), (".gitignore", ".gitignore"),
    (" ", "Untitled"),
  ])
  func aNameThatIsBlankOrOnlyAnExtensionGetsAStem(name: String, expected: String) {
    #expect(name.asTypedFileName == expected)
  }
}
#endif
