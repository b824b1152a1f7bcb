import DelegateKitUI
import Testing

struct ViewStateTests {
  typealias State = ViewState<Int>

  let events: [State.Event] = [
    .rendered(nil), .rendered(1), .rendered(2), .showingIsOver(wasRefusedByView: true),
    .showingIsOver(wasRefusedByView: false), .removed(withScreen: true),
    .removed(withScreen: false), .bindingIsFree,
  ]

  /// What the effects have brought about.
  struct World: Hashable {
    var showing: Int?
    /// The value that the latest showing was started for, until it has cleared the binding.
    var mayClear: Int?
    var isRemoved = false
  }

  @Test func oneShowingAtATimeClearsOnlyItsOwnValueOnce() {
    var unexplored = [(State.off, World())]
    var seen = Set<String>()
    while let start = unexplored.popLast() {
      guard seen.insert("\(start)").inserted else { continue }
      for event in events {
        var (state, world) = start
        if case .showingIsOver = event { world.showing = nil }
        for effect in state.handle(event) {
          switch (effect, event) {
          case (.start, .rendered(let id)):
            #expect(world.showing == nil && id != nil && !world.isRemoved)
            (world.showing, world.mayClear) = (id, id)
          case (.start, _): Issue.record("Only a render may start a showing.")
          case (.close, _): #expect(world.showing.take() != nil)
          case (.clear(let id), _): #expect(world.mayClear.take() == id && world.showing == nil)
          case (.refresh, _), (.waitForBinding, _): break
          }
        }
        if case .removed = event { world.isRemoved = true }
        if case .rendered(let id) = event { #expect(world.showing == nil || world.showing == id) }
        if world.isRemoved { #expect(world.showing == nil) }
        unexplored.append((state, world))
      }
    }
    #expect(seen.count > 10)
  }
}
