/// The rules of one SwiftUI view or modifier: when it shows, and when it may clear its binding.
package enum ViewState {
  case off
  /// Its latest showing is not over.
  case on
  /// The showing is over, and the binding has yet to change. A constant one never does.
  case over
  /// Another view refused it. Bindings have no identity, so that view's may be the same one.
  case refused
  /// It went with its screen. The binding may since have been set again, for a new view.
  case orphaned
  case removed

  /// What the binding asks for, beside what the latest showing was started for.
  package enum Wanted {
    case nothing, same, another
  }

  package enum Event {
    /// SwiftUI has rendered, or had the chance to.
    case rendered(Wanted)
    /// The latest showing has ended, or its controller has gone.
    case showingIsOver(wasRefusedByView: Bool)
    case removed(withScreen: Bool)
    /// No other view that may be on the same binding is showing.
    case bindingIsFree
  }

  package enum Effect {
    case start
    /// Give the showing the closures of this render.
    case refresh
    case close
    /// Clear the binding, if it still asks for the same.
    case clear
    /// Send `bindingIsFree` when that is so.
    case waitForBinding
  }

  package mutating func handle(_ event: Event) -> [Effect] {
    let (next, effects) = transition(on: event) ?? (self, [])
    self = next
    return effects
  }

  private func transition(on event: Event) -> (Self, [Effect])? {
    switch event {
    case .rendered(let wanted):
      switch (self, wanted) {
      case (.on, .same), (.over, .same), (.refused, .same): (self, [.refresh])
      case (.on, .nothing): (.off, [.close])
      case (.on, .another): (.on, [.close, .start])
      case (.off, .nothing), (.over, .nothing), (.refused, .nothing): (.off, [])
      case (.off, .same), (.off, .another), (.over, .another), (.refused, .another): (.on, [.start])
      case (.orphaned, _), (.removed, _): nil
      }
    case .showingIsOver(let wasRefusedByView):
      switch self {
      case .on: wasRefusedByView ? (.refused, [.waitForBinding]) : (.over, [.clear])
      case .off, .over, .refused, .orphaned, .removed: nil
      }
    case .removed(let withScreen):
      switch self {
      // If the screen stays, the owner removed the view, and may be showing another by now.
      case .on: withScreen ? (.orphaned, [.waitForBinding, .close]) : (.removed, [.close])
      case .refused: (withScreen ? .orphaned : .removed, [])
      case .off, .over: (.removed, [])
      case .orphaned, .removed: nil
      }
    case .bindingIsFree:
      switch self {
      case .refused: (.over, [.clear])
      case .orphaned: (.removed, [.clear])
      case .off, .on, .over, .removed: nil
      }
    }
  }
}
