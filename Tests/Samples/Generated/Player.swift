import Testing

protocol PlayerDelegate: AnyObject {
  func playerDidPause(_ player: Player)
  func playerShouldLoop(_ player: Player) -> Bool
}

final class Player {
  weak var delegate: (any PlayerDelegate)?

  func reachEnd() {
    if delegate?.playerShouldLoop(self) != true { delegate?.playerDidPause(self) }
  }
}

struct GeneratedAdapterSample {
  @Test func closuresInPlaceOfAConformance() {
    let player = Player()
    var pauses = 0

    let actions = PlayerActions(didPause: { _ in pauses += 1 }, shouldLoop: { _ in false })
    player.delegate = actions

    withExtendedLifetime(actions) { player.reachEnd() }
    #expect(pauses == 1)
  }
}
