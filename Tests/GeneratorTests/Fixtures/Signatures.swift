// generate-delegate PlayerDelegate --answer canSkip=nil --include didBuffer
// generate-delegate Player.Delegate --name TrackActions
// generate-delegate StoreDelegate
import Foundation

final class Player {
  struct Track { let number: Int }

  protocol Delegate: AnyObject {
    func player(_ player: Player, didStart track: Track)
  }
}

struct Stall: Error {}
typealias Decision = (Bool) -> Void

protocol PausingDelegate: NSObjectProtocol {
  /// The player has paused. */ This stays a comment.
  func playerDidPause(_ player: Player)
}

@available(iOS 15, *)
protocol PlayerDelegate: PausingDelegate {
  var title: String { get }
  var volume: Int { get set }
  var format: (Int) -> String { get set }
  var artwork: Data { get async throws }
  func playerShouldLoop(_: Player) -> Bool
  func playerCanSkip(_: Player) -> Int?
  func player(_: Player, didSeek time: Int)
  func player(_: Player, didSeek time: String)
  func player(_: Player, didLoad item: Int, from url: URL)
  func player(_: Player, didLoad item: Int)
  func player(_: Player, willPlay rate: inout Double, chapters: Int...)
  func player(_: Player, decode data: Data) async throws(Stall) -> [Int: String]
  func player(_: Player, confirm handler: Decision?)
  func player(_: Player, choose: (Int) -> Int) -> Int
  func player(_: Player, log text: @autoclosure () -> String, legacy: Player!)
  func player(on actor: isolated any Actor, handOver track: sending Player) async
  func `repeat`(in default: Int, _: String, self: Self)
  func didStop()
  func didWarn(_ code: Int) -> Int
  @available(*, deprecated, message: "Use \"didSeek\".")
  func playerDidRewind(_: Player)
  func playerDidBuffer(_: Player)
  func playerDidIdle(_: Player) -> String
  func player<Item: Hashable>(_: Player, didQueue item: Item)
}

extension PlayerDelegate {
  func playerDidBuffer(_: Player) {}
  func playerDidIdle(_: Player) -> String { "default" }
  func player<Item: Hashable>(_: Player, didQueue item: Item) {}
}

protocol StoreDelegate<Item>: AnyObject where Item: Sendable {
  associatedtype Item: Hashable
  typealias Items = Set<Item>
  func store(_ store: AnyObject, didChange items: Items) -> Item?
}

@MainActor func checkSignatures() async throws {
  var log: [String] = []
  let actions = PlayerActions(
    title: { "Title" }, volume: 3, format: { "\($0)%" }, artwork: { Data([1]) },
    shouldLoop: { _ in true },
    didSeekInt: { log.append("int \($1)") }, didSeekString: { log.append("text \($1)") },
    didLoadFrom: { log.append("\($1) \($2.path)") }, didLoad: { log.append("load \($1)") },
    willPlay: { $1 *= Double($2.count) }, decode: { _, data in [data.count: "byte"] },
    confirm: { $1?(true) }, choose: { $1(2) }, log: { log.append("\($1()) \($2 == nil)") },
    repeat: { log.append("\($0) \($1) \(type(of: $2))") }, didStop: { log.append("stop") },
    didWarn: { $0 + 1 }, didBuffer: { _ in log.append("buffer") },
    didPause: { _ in log.append("pause") })
  let (player, delegate) = (Player(), actions as any PlayerDelegate)
  var rate = 2.0
  delegate.playerDidPause(player)
  delegate.player(player, didSeek: 1)
  delegate.player(player, didSeek: "a")
  delegate.player(player, didLoad: 1, from: URL(fileURLWithPath: "/a"))
  delegate.player(player, didLoad: 2)
  delegate.player(player, willPlay: &rate, chapters: 1, 2, 3)
  delegate.player(player, confirm: { log.append("confirm \($0)") })
  delegate.player(player, log: "log", legacy: nil)
  actions.repeat(in: 1, "b", self: actions)
  delegate.didStop()
  delegate.playerDidBuffer(player)
  delegate.volume += 1
  expect(
    log,
    [
      "pause", "int 1", "text a", "1 /a", "load 2", "confirm true", "log true", "1 b PlayerActions",
      "stop", "buffer",
    ])
  expect([rate, Double(delegate.volume)], [6, 4])
  expect(
    [delegate.title, delegate.playerDidIdle(player), delegate.format(1)],
    ["Title", "default", "1%"])
  expect(
    [
      delegate.player(player, choose: { $0 * 2 }), delegate.didWarn(1),
      delegate.playerCanSkip(player),
    ], [4, 2, nil])
  expect(delegate.playerShouldLoop(player), true)

  TrackActions { log = ["\($1.number)"] }.player(player, didStart: Player.Track(number: 7))
  expect(log, ["7"])
  expect(StoreActions<Int> { $1.max() }.store(player, didChange: [1, 2]), 2)
}
