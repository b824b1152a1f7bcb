// generate-delegate XMLParserDelegate --module FoundationXML --all --forward
// generate-delegate URLSessionDataDelegate --module FoundationNetworking --include urlSession(_:dataTask:didReceive:) --finish didCompleteWithError --fail didCompleteWithError
import DelegateKit
import Foundation
import FoundationNetworking
import FoundationXML

private final class Counter: NSObject, XMLParserDelegate {
  var count = 0

  func parser(
    _: XMLParser, didEndElement _: String, namespaceURI _: String?, qualifiedName _: String?
  ) { count += 1 }
}

@MainActor func checkFoundation() async throws {
  var text = ""
  let (parser, counter) = (XMLParser(data: Data("<a>b<c>d</c></a>".utf8)), Counter())
  let actions = XMLParserActions(
    didEndDocument: { _ in text += "." }, foundCharacters: { text += $1 })
  actions.next = counter
  parser.delegate = actions
  expect("\(parser.parse()) \(text) \(counter.count)", "true bd. 2")

  let server = try LoopbackServer(.sendAll)
  let (sizes, received) = AsyncStream.makeStream(of: Int.self)
  let outcome = await withDelegate(URLSessionDataActions.self) { delegate in
    delegate.dataTaskDidReceive = { received.yield($2.count) }
    let session = URLSession(configuration: .ephemeral, delegate: delegate, delegateQueue: nil)
    session.dataTask(with: server.url).resume()
    session.finishTasksAndInvalidate()
  }
  received.finish()
  expect(try outcome.get().response?.url, server.url)
  expect(await sizes.reduce(0, +), LoopbackServer.body.count)
}
