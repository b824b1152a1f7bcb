// generate-delegate ScreenDelegate
// generate-delegate MixerDelegate
// generate-delegate WorkerDelegate --forward
// generate-delegate PageDelegate
// generate-delegate PainterDelegate --forward

@globalActor actor Audio { static let shared = Audio() }

final class Screen {}

protocol LoggingDelegate: AnyObject {
  func didLog(_ line: String) -> Int
}

@MainActor protocol ScreenDelegate: LoggingDelegate {
  func screenDidAppear(_ screen: Screen)
  func screenShouldClose(_ screen: Screen) async -> Bool
  nonisolated func screenDidCount(_ count: Int)
}

@Audio protocol MixerDelegate: AnyObject {
  func mixerDidClip(level: Int) -> Int
}

protocol WorkerDelegate: AnyObject, Sendable {
  var limit: Int { get set }
  func workerDidRun(_ count: Int) async throws -> Int
}

protocol PageDelegate: AnyObject {
  @MainActor func pageDidLoad(_ page: Screen)
}

@MainActor protocol PainterDelegate: AnyObject {
  nonisolated(nonsending) func painterWillPaint(_ screen: Screen) async -> Int
  @concurrent func painterWillMix(_ count: Int) async -> Int
}

@MainActor private final class Owner {
  var count = 0
}

@Audio private func boost(_ level: Int) -> Int { level * 2 }

@Audio private func mix() -> Int { MixerActions(didClip: { boost($0) }).mixerDidClip(level: 2) }

@MainActor func checkIsolation() async throws {
  let owner = Owner()
  let screen = ScreenActions(
    didAppear: { _ in owner.count += 1 }, shouldClose: { _ in owner.count == 1 },
    didLog: { $0.count })
  screen.screenDidAppear(Screen())
  expect(await screen.screenShouldClose(Screen()), true)
  expect(await Task.detached { screen.didLog("abc") }.value, 3)
  expect(await mix(), 4)

  let worker = WorkerActions(limit: 1, didRun: { $0 + 1 })
  let result = try await Task.detached {
    worker.limit = 5
    return try await worker.workerDidRun(worker.limit)
  }.value
  expect(result, 6)

  PageActions(didLoad: { _ in owner.count = 9 }).pageDidLoad(Screen())
  expect(owner.count, 9)

  let painter = PainterActions(willPaint: { _ in 1 }, willMix: { $0 * 2 })
  expect(await painter.painterWillPaint(Screen()), 1)
  expect(await painter.painterWillMix(3), 6)
}
