import DelegateKit
import Foundation
import Testing

#if canImport(FoundationNetworking)
import FoundationNetworking
#endif

/// A real URLSession's data, chunk by chunk.
final class Download: StreamingDelegate<Data>, URLSessionDataDelegate, @unchecked Sendable {
  func urlSession(_: URLSession, dataTask _: URLSessionDataTask, didReceive data: Data) {
    send(data)
  }

  func urlSession(_: URLSession, task _: URLSessionTask, didCompleteWithError error: (any Error)?) {
    if let error { fail(error) } else { finish() }
  }
}

/// Only its ending.
final class Transfer: ConcurrentDelegate<Int64>, URLSessionDataDelegate, @unchecked Sendable {
  func urlSession(_: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?) {
    if let error { fail(error) } else { finish(task.countOfBytesReceived) }
  }
}

/// Starts one request on a session of its own, which lets go of `delegate` afterwards.
func startRequest(for url: URL, delegate: some URLSessionDelegate) -> URLSessionTask {
  let session = URLSession(configuration: .ephemeral, delegate: delegate, delegateQueue: nil)
  let task = session.dataTask(with: url)
  task.resume()
  session.finishTasksAndInvalidate()
  return task
}

func chunks(of url: URL) -> DelegateEvents<Data> {
  DelegateEvents(Download.self) { delegate in
    startRequest(for: url, delegate: delegate)
  } stop: { task in
    task.cancel()
  }
}

@MainActor
final class DownloadModel {
  private(set) var progress: [Int] = []
  private(set) var outcome: Outcome<Void>?
  var didEnd: () -> Void = {}

  func start(_ url: URL) {
    let download = Download(
      didReceive: onMainActor(weakly(self) { $0.add($1) }),
      completion: onMainActor(weakly(self) { $0.show($1) }))
    _ = startRequest(for: url, delegate: download)
  }

  private func add(_ chunk: Data) { progress.append((progress.last ?? 0) + chunk.count) }

  private func show(_ outcome: Outcome<Void>) {
    self.outcome = outcome
    didEnd()
  }
}

@Suite(.serialized)
struct DownloadingSample {
  @Test func eightMegabytesArriveByteForByte() async throws {
    let server = try LoopbackServer(.sendAll)
    var body = Data()
    for try await chunk in chunks(of: server.url) { body.append(chunk) }
    let isIntact = body == LoopbackServer.body
    withExtendedLifetime(server) { #expect(isIntact && body.count == 8 << 20) }
  }

  @MainActor @Test func aMainActorOwnerShowsProgress() async throws {
    let (server, model) = (try LoopbackServer(.sendAll), DownloadModel())
    await withCheckedContinuation { ended in
      model.didEnd = ended.resume
      model.start(server.url)
    }
    try #require(model.outcome).get()
    withExtendedLifetime(server) {
      #expect(model.progress.count > 1 && model.progress.last == 8 << 20)
    }
  }

  @Test func aDroppedConnectionThrowsAfterWhatArrived() async throws {
    let server = try LoopbackServer(.dropHalfway)
    var count = 0
    await #expect(throws: URLError.self) {
      for try await chunk in chunks(of: server.url) { count += chunk.count }
    }
    withExtendedLifetime(server) { #expect(count > 0 && count <= 4 << 20) }
  }

  @Test func aRefusedConnectionFails() async throws {
    let server = try LoopbackServer(.refuse)
    let outcome = await withDelegate(Transfer.self) {
      _ = startRequest(for: server.url, delegate: $0)
    }
    let error = #expect(throws: URLError.self) { try outcome.get() }
    withExtendedLifetime(server) { #expect(error?.code == .cannotConnectToHost) }
  }

  @Test func cancellingTheTaskStopsTheTransfer() async throws {
    let server = try LoopbackServer(.stallHalfway)
    let task = Task {
      for try await _ in chunks(of: server.url) { withUnsafeCurrentTask { $0?.cancel() } }
    }
    await #expect(throws: CancellationError.self) { try await task.value }
    #expect(await server.hangUps.contains { true })
  }
}
