/// The timers and watchers of one phase of a state machine, which all stop when it ends.
@MainActor
struct Waits {
  /// Changes with the phase, so that a callback which cannot be taken back can tell that it is late.
  private(set) var phase = 0
  private var stops: [Platform.Work] = []

  mutating func add(_ stop: @escaping Platform.Work) { stops.append(stop) }

  mutating func stop() {
    phase += 1
    while let stop = stops.popLast() { stop() }
  }
}
