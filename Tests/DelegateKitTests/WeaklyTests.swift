import DelegateKit
import TestSupport
import Testing

/// Each natural spelling of a call to `weakly`, with each kind of owner.
struct WeaklyTests {
  final class Owner {
    var calls: [String] = []
    func close() { calls.append("close") }
    func show(_ number: Int) { calls.append("\(number)") }
  }

  @MainActor final class Screen {
    var calls: [String] = []
    func show(_ number: Int) { calls.append("\(number)") }
    func close() { calls.append("close") }
    func allows(_ number: Int) -> Bool { number > calls.count }

    func actions() -> Plain {
      Plain(
        didCancel: weakly(self) { $0.close() }, didFail: weakly(self) { $0.close() },
        didFinish: weakly(self) { $0.show($1) })
    }

    func concurrentActions() -> Concurrent {
      Concurrent(
        didCancel: onMainActor(weakly(self) { $0.close() }),
        didFail: onMainActor(weakly(self) { $0.close() }),
        didFinish: onMainActor(weakly(self) { $0.show($1) }))
    }

    func question() -> (Int) -> Bool { weakly(self, default: false) { $0.allows($1) } }
  }

  @Test func weaklyCallsANonisolatedOwner() {
    let owner = Owner()
    Plain(didFinish: weakly(owner) { $0.show($1) }).finish(1)
    Plain(didFinish: weakly(owner) { owner, number in owner.show(number) }).finish(2)
    Plain(didFinish: weakly(owner) { $0.close() }).finish(3)
    Plain(didCancel: weakly(owner) { $0.close() }, didFinish: { _ in }).cancel()
    Plain(completion: weakly(owner) { $0.calls.append($1.kind) }).cancel()
    #expect(owner.calls == ["1", "2", "close", "close", "cancelled"])
  }

  @MainActor @Test func weaklyCallsAMainActorOwner() async {
    let screen = Screen()
    for kind in DelegateTests.kinds {
      screen.actions().end(as: kind)
      screen.concurrentActions().end(as: kind)
    }
    #expect(screen.calls == ["close", "close", "1"])
    await Task {}.value
    #expect(screen.calls == ["close", "close", "1", "close", "close", "1"])
    #expect(screen.question()(7))
  }

  @MainActor @Test func anOwnerCanIgnoreAnOutputThatIsVoidOrATuple() {
    final class CloseActions: Delegate<Void> {}
    final class RowActions: Delegate<(Int, String)> {}
    final class SharedRowActions: ConcurrentDelegate<(Int, String)>, @unchecked Sendable {}
    let (screen, recorder) = (Screen(), Recorder<Int>())
    CloseActions(didFinish: weakly(screen) { $0.close() }).finish(())
    RowActions(didFinish: weakly(screen) { $0.close() }).finish((1, "a"))
    SharedRowActions(didFinish: weakly(recorder) { $0.record(1) }).finish((1, "a"))
    #expect(screen.calls == ["close", "close"])
    #expect(recorder.values == [1])
  }

  @Test func weaklyCallsASendableOwner() {
    let owner = Recorder<Int>()
    Concurrent(didFinish: weakly(owner) { $0.record($1) }).finish(1)
    Concurrent(didFinish: weakly(owner) { $0.record(2) }).finish(0)
    Concurrent(didCancel: weakly(owner) { $0.record(3) }, didFinish: { _ in }).cancel()
    StreamingDelegate<Int>(didReceive: weakly(owner) { $0.record($1) }).send(4)
    let contains: @Sendable (Int) -> Bool = weakly(owner, default: false) { $0.values.contains($1) }
    #expect(owner.values == [1, 2, 3, 4])
    #expect(contains(4))
  }

  @Test func theOwnerAnswersClosuresThatReturnAValueWithAnyNumberOfArguments() {
    let owner = Owner()
    let none: () -> Int = weakly(owner, default: -1) { $0.calls.count }
    let two: (Int, Int) -> Int = weakly(owner, default: -1) { $0.calls.count + $1 * $2 }
    withExtendedLifetime(owner) { #expect([none(), two(2, 3)] == [0, 6]) }
  }

  @Test func nothingRunsOnceTheOwnerHasGone() {
    let ran = Recorder<Void>()
    let value: (Int) -> Void = weakly(Owner()) { _, _ in ran.record(()) }
    let bare: () -> Void = weakly(Owner()) { _ in ran.record(()) }
    let answer: (Int) -> Bool = weakly(Owner(), default: false) { _, _ in true }
    let sendableValue: @Sendable (Int) -> Void = weakly(Token()) { _, _ in ran.record(()) }
    let sendableBare: @Sendable () -> Void = weakly(Token()) { _ in ran.record(()) }
    let sendableAnswer: @Sendable (Int) -> Bool = weakly(Token(), default: false) { _, _ in true }
    value(1)
    bare()
    sendableValue(1)
    sendableBare()
    #expect(ran.values.isEmpty)
    #expect(!answer(1))
    #expect(!sendableAnswer(1))
  }

  @MainActor @Test func weaklyMakesAsyncActionsAndActionsWithSeveralArguments() async {
    @MainActor final class Owner {
      var sum = 0
      func add(_ number: Int) async -> Int {
        sum += number
        return sum
      }
    }
    var owner: Owner? = Owner()
    var two: (Int, Int) -> Void = { _, _ in }
    var three: (Int, String, Int) -> Void = { _, _, _ in }
    var later: (Int, Int) async -> Void = { _, _ in }
    var question: (Int) async -> Int = { $0 }
    var sendable: @Sendable (Int) async -> Int = { $0 }
    var plain: [(Int) async -> Void] = []
    if let owner {
      two = weakly(owner) { $0.sum += $1 * $2 }
      three = weakly(owner) { $0.sum += $1 + $2.count + $3 }
      later = weakly(owner) { $0.sum = await $0.add($1) + $2 }
      question = weakly(owner, default: -1) { await $0.add($1) }
      sendable = weakly(owner, default: -1) { await $0.add($1) }
      // Synchronous closures must still compile where an async action is expected.
      plain = [weakly(owner) { $0.sum += $1 }, weakly(owner) { $0.sum += 1 }]
    }
    for expected in [[22, 23], [-1, -1]] {
      two(2, 3)
      three(1, "ab", 3)
      await later(4, 1)
      for action in plain { await action(3) }
      #expect(await [question(1), sendable(1)] == expected)
      owner = nil
    }
  }

  @MainActor @Test func aClosureWithNoAwaitKeepsItsActorAsAnAsyncAction() async {
    @MainActor final class Owner {
      var calledOnMain: [Bool] = []

      func note(_ number: Int) -> Int {
        calledOnMain.append(MainQueue.isCurrent)
        return number
      }
    }
    /// It calls from another thread, as an adapter's async method does.
    struct Adapter: @unchecked Sendable {
      var notifications: [((Int) async -> Void)?]
      var question: (String, Int) async throws -> Int

      @concurrent func call() async -> Int? {
        for notification in notifications { await notification?(1) }
        return try? await question("", 2)
      }
    }
    var owner: Owner? = Owner()
    let adapter = owner.map { owner in
      Adapter(
        notifications: [weakly(owner) { _ = $0.note($1) }, weakly(owner) { _ = $0.note(0) }],
        question: weakly(owner, default: -1) { $0.note($2) })
    }
    #expect(await adapter?.call() == 2)
    #expect(owner?.calledOnMain == [true, true, true])
    owner = nil
    #expect(await adapter?.call() == -1)
  }

  @Test func aSendableOwnerAlsoSupportsAsyncActionsAndSeveralArguments() async {
    let owner = Recorder<Int>()
    let two: @Sendable (Int, Int) -> Void = weakly(owner) { $0.record($1 + $2) }
    let later: @Sendable (Int) async -> Void = weakly(owner) {
      $0.record(await Task { [number = $1] in number }.value)
    }
    let plain: @Sendable (Int) async -> Void = weakly(owner) { $0.record($1) }
    let answer: @Sendable (Int) async -> Int = weakly(owner, default: 0) { $0.values.count + $1 }
    two(1, 2)
    await later(4)
    await plain(5)
    #expect(await answer(1) == 4)
    #expect(owner.values == [3, 4, 5])
  }
}
