import DelegateKit
import Foundation
import Testing

#if canImport(FoundationXML)
import FoundationXML
#endif

/// Foundation's real parser, as one outcome.
final class ElementCount: Delegate<Int>, XMLParserDelegate {
  private var count = 0

  func parser(
    _: XMLParser, didStartElement _: String, namespaceURI _: String?, qualifiedName _: String?,
    attributes _: [String: String]
  ) { count += 1 }
  func parser(_: XMLParser, parseErrorOccurred error: any Error) { fail(error) }
  func parserDidEndDocument(_: XMLParser) { finish(count) }
}

/// The same parser, as a stream.
final class ElementNames: StreamingDelegate<String>, XMLParserDelegate, @unchecked Sendable {
  func parser(
    _: XMLParser, didStartElement name: String, namespaceURI _: String?, qualifiedName _: String?,
    attributes _: [String: String]
  ) { send(name) }
  func parser(_: XMLParser, parseErrorOccurred error: any Error) { fail(error) }
  func parserDidEndDocument(_: XMLParser) { finish() }
}

struct XMLParsingSample {
  struct NoDocument: Error {}

  func countElements(in xml: String) async -> Outcome<Int> {
    await withDelegate(ElementCount.self) { delegate in
      let parser = XMLParser(data: Data(xml.utf8))
      parser.delegate = delegate
      _ = parser.parse()
      // On empty input the parser never calls back. Otherwise this comes too late to count.
      delegate.fail(NoDocument())
    }
  }

  func elements(in xml: String) -> DelegateEvents<String> {
    DelegateEvents(ElementNames.self) { delegate in
      let parser = XMLParser(data: Data(xml.utf8))
      parser.delegate = delegate
      _ = parser.parse()
      delegate.fail(NoDocument())
    }
  }

  @Test func wellFormed() async throws {
    #expect(try await countElements(in: "<a><b/><c/></a>").get() == 3)
  }

  @Test func malformed() async {
    let error = await #expect(throws: (any Error).self) {
      try await countElements(in: "<a><b></a>").get()
    }
    #expect((error as NSError?)?.domain == XMLParser.errorDomain)
  }

  @Test func empty() async {
    await #expect(throws: (any Error).self) { try await countElements(in: "").get() }
  }

  @Test func asAStream() async throws {
    var names: [String] = []
    for try await name in elements(in: "<a><b/><c/></a>") { names.append(name) }
    #expect(names == ["a", "b", "c"])
  }

  @Test func aStreamThrowsAfterWhatWasWellFormed() async {
    var names: [String] = []
    await #expect(throws: (any Error).self) {
      for try await name in elements(in: "<a><b></a>") { names.append(name) }
    }
    #expect(names == ["a", "b"])
  }
}
