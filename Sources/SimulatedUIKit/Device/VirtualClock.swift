#if !os(iOS)
/// The time on a device, and the work that is scheduled for later.
struct VirtualClock {
  private(set) var now = Duration.zero
  /// Earliest first. A cancelled entry stays, without its work, until it is the first.
  private var schedule: ArraySlice<(time: Duration, id: Int)> = []
  private var work: [Int: @MainActor () -> Void] = [:]
  private var lastID = 0

  mutating func add(after delay: Duration, _ body: @escaping @MainActor () -> Void) -> Int {
    lastID += 1
    let time = now + max(delay, .zero)
    let index = schedule.lastIndex { $0.time <= time }.map { $0 + 1 } ?? schedule.startIndex
    schedule.insert((time, lastID), at: index)
    work[lastID] = body
    return lastID
  }

  /// Returns the work, so that the caller releases it once the clock is no longer being changed.
  mutating func remove(_ id: Int) -> (@MainActor () -> Void)? { work.removeValue(forKey: id) }

  /// Moves to the next time for which work is scheduled, and returns the IDs of that work. If there
  /// is none up to `limit`, it moves to `limit`.
  mutating func tick(upTo limit: Duration?) -> [Int] {
    while let first = schedule.first, work[first.id] == nil { schedule.removeFirst() }
    if schedule.isEmpty { schedule = [] }
    guard let time = schedule.first?.time, time <= limit ?? time else {
      now = max(now, limit ?? now)
      return []
    }
    now = time
    let due = schedule.prefix { $0.time == time }.map(\.id)
    schedule.removeFirst(due.count)
    return due
  }
}
#endif
