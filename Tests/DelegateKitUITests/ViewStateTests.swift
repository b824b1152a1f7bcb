import DelegateKitUI
import Testing

/// Walks every reachable state of the bare machine with every event.
struct ViewStateTests {
  let events: [ViewState.Event] = [
    .rendered(.nothing), .rendered(.same), .rendered(.another),
    .showingIsOver(wasRefusedByView: true),
    .showingIsOver(wasRefusedByView: false), .removed(withScreen: true),
    .removed(withScreen: false), .bindingIsFree,
  ]

  /// What the effects have brought about.
  struct World: Hashable {
    var isShowing = false, mayClear = false, isRemoved = false
  }

  @Test func oneShowingAtATimeClearsTheBindingAtMostOnce() {
    var unexplored = [(ViewState.off, World())]
    var seen: [ViewState: Set<World>] = [:]
    while let start = unexplored.popLast() {
      guard seen[start.0, default: []].insert(start.1).inserted else { continue }
      for event in events {
        var (state, world) = start
        if case .showingIsOver = event { world.isShowing = false }
        for effect in state.handle(event) {
          switch effect {
          case .start:
            #expect(!world.isShowing && !world.isRemoved)
            (world.isShowing, world.mayClear) = (true, true)
          case .close:
            #expect(world.isShowing)
            world.isShowing = false
          case .clear:
            #expect(world.mayClear && !world.isShowing)
            world.mayClear = false
          case .refresh, .waitForBinding: break
          }
        }
        if case .removed = event { world.isRemoved = true }
        if case .rendered(.nothing) = event { #expect(!world.isShowing) }
        if case .rendered(.another) = event { #expect(world.isShowing != world.isRemoved) }
        if world.isRemoved { #expect(!world.isShowing) }
        unexplored.append((state, world))
      }
    }
    #expect(seen.count == 6)
  }
}
