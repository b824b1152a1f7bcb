import Foundation

/// How hard the exhaustive, random and race tests work.
package enum Effort {
  /// `DELEGATEKIT_EFFORT=full` asks for the whole proof.
  package static let isFull = ProcessInfo.processInfo.environment["DELEGATEKIT_EFFORT"] == "full"

  package static let raceRounds = isFull ? 100_000 : 2_000

  /// Each further event takes 19 times as long. `DELEGATEKIT_LENGTH` sets it for every setup.
  package static func sequenceLength(goesDeeper: Bool) -> Int {
    number("DELEGATEKIT_LENGTH").map { max(1, $0) } ?? (isFull && goesDeeper ? 3 : 2)
  }

  /// `DELEGATEKIT_SEED` replays one random run, and `DELEGATEKIT_RUNS` asks for more of them.
  package static func seeds(fraction: Int = 1) -> Range<Int> {
    if let seed = number("DELEGATEKIT_SEED") { return seed..<seed + 1 }
    return 0..<max(1, number("DELEGATEKIT_RUNS") ?? (isFull ? 5_000 : 200) / fraction)
  }

  private static func number(_ name: String) -> Int? {
    ProcessInfo.processInfo.environment[name].flatMap { Int($0) }
  }
}

/// A linear congruential generator, with its high bits folded into the low ones.
package struct SeededGenerator: RandomNumberGenerator {
  private var state: UInt64

  package init(seed: Int) {
    state = UInt64(truncatingIfNeeded: seed) &* 0x9E37_79B9_7F4A_7C15
  }

  package mutating func next() -> UInt64 {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return state ^ state >> 32
  }
}
