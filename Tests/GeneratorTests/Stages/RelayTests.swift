#if DEBUG
import Testing

@testable import DelegateKitGenerator

/// How a callback reaches the queue where its adapter was made. `Fixtures/Queues.swift` runs each kind.
struct RelayTests {
  func code(_ member: String, _ options: String = "", prefix: String = "", parent: String = "")
    throws -> String
  {
    try SourceTree(
      """
      typealias File = URL
      typealias Bytes = UnsafeRawPointer
      \(prefix) protocol GaugeDelegate: AnyObject\(parent) { \(member) }
      """
    ).adapter("GaugeDelegate \(options)").code
  }

  @Test(arguments: [
    ("func gauge(_ gauge: Gauge, didRead value: Int)", "notify("),
    ("func gauge(_ gauge: Gauge, didSave files: [File]?)", "notifyAndWait("),
    ("func didRead(value: Int)", "notifyAndWait("),
    ("func gauge(_ gauge: Gauge, didFill bytes: Bytes?)", "ask"),
    ("func gauge(_ gauge: Gauge, willSend bytes: inout Int)", "ask"),
    ("func gaugeWillStart(_ gauge: Gauge) throws", "ask"), ("var limit: Int { get }", "ask"),
    ("func gaugeDidSync(_ gauge: Gauge) async", "catchUp("),
  ])
  func aCallbackGoesThroughTheRelay(member: String, method: String) throws {
    #expect(try code(member).contains("mainRelay." + method))
  }

  @Test func anAdapterWhoseCallbacksHaveAPlaceStaysPlain() throws {
    let member = "func didRead(value: Int)"
    let codes = [
      try code(member, "--concurrent"), try code(member, prefix: "@MainActor"),
      try code(member, parent: ", Sendable"), try code("@MainActor " + member),
    ]
    #expect(codes.allSatisfy { !$0.contains("Relay") && !$0.contains("import") })
  }

  @Test func anAdapterThatEndsUsesTheLibrarysRelayAndGuardsItsClosures() throws {
    let code = try code("func didRead(value: Int); func didEnd(total: Int)", "--finish didEnd")
    #expect(
      code.contains("mainRelay.") && code.contains("lock.") && !code.contains("MainRelay()"))
  }

  @Test func thePrivatePropertiesTakeNoNameOfTheProtocols() throws {
    let members = "var mainRelay: Int { get }; func didEnd(total: Int)"
    #expect(try code(members).contains("private let mainRelay2 ="))
    #expect(try code("func lock(); func close()", "--finish close").contains("let lock2 ="))
    #expect(message { try code(members, "--finish didEnd") }.contains("property `mainRelay`"))
  }

  @Test func theRelayImportsOnlyNamesThatAnAppDoesNotUse() throws {
    let imports = try code("func a()").split(separator: "\n").filter { $0.hasPrefix("import ") }
    #expect(imports.count == 6)
    #expect(imports.allSatisfy { $0.contains(#/ Foundation\.(NS|Dispatch|pthread_)/#) })
  }

  @Test(arguments: [("App", "internal import"), ("Other", "import")])
  func itsImportsAgreeWithAnInternalImportInTheSameModule(module: String, words: String) throws {
    let tree = SourceTree([
      SourceFile("protocol P { func a() }", path: "Sources/App/P.swift"),
      SourceFile("internal import Foundation", path: "Sources/\(module)/Files/Q.swift"),
    ])
    #expect(try tree.adapter().code.hasPrefix(words + " class Foundation."))
  }

  @Test(arguments: ["--finish didFinishDownloadingTo", "--stream"])
  func aDownloadedFileCannotOutliveItsCallback(options: String) {
    let member =
      "func urlSession(_ session: URLSession, downloadTask: URLSessionDownloadTask, didFinishDownloadingTo location: URL)"
    let text = message {
      try code(
        member,
        "--rename 'urlSession(_:downloadTask:didFinishDownloadingTo:)=didFinishDownloadingTo' "
          + options)
    }
    #expect(text.contains("deletes the file") && text.contains("--finish didCompleteWithError"))
  }
}
#endif
