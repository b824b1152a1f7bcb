/// The rules of one SwiftUI view or modifier: when it shows, and when it may clear its binding.
///
/// `ID` names what the binding asks for: an item's ID, or one value that stands for `true`.
package enum ViewState<ID: Equatable> {
  case off
  /// Its latest showing was started for this value of the binding, and is not over.
  case on(ID)
  /// The showing is over, and the binding has yet to change. A constant one never does.
  case over(ID)
  /// Another view refused it. Bindings have no identity, so that view's may be the same one.
  case refused(ID)
  /// It went with its screen. The binding may since have been set again, for a new view.
  case orphaned(ID)
  case removed

  package enum Event {
    /// SwiftUI has rendered, or had the chance to, and the binding asks for this.
    case rendered(ID?)
    /// The latest showing has ended, or its controller has gone.
    case showingIsOver(wasRefusedByView: Bool)
    case removed(withScreen: Bool)
    /// No other view that may be on the same binding is showing.
    case bindingIsFree
  }

  package enum Effect: Equatable {
    case start
    /// Give the showing the closures of this render.
    case refresh
    case close
    /// Clear the binding, if it still asks for this.
    case clear(ID)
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
      switch self {
      case .off: wanted.map { (.on($0), [.start]) }
      case .on(wanted), .over(wanted), .refused(wanted): (self, [.refresh])
      case .on: wanted.map { (.on($0), [.close, .start]) } ?? (.off, [.close])
      case .over, .refused: wanted.map { (.on($0), [.start]) } ?? (.off, [])
      case .orphaned, .removed: nil
      }
    case .showingIsOver(let wasRefusedByView):
      switch self {
      case .on(let id):
        wasRefusedByView ? (.refused(id), [.waitForBinding]) : (.over(id), [.clear(id)])
      case .off, .over, .refused, .orphaned, .removed: nil
      }
    case .removed(let withScreen):
      switch self {
      // If the screen stays, the owner removed the view, and may be showing another by now.
      case .on(let id):
        withScreen ? (.orphaned(id), [.waitForBinding, .close]) : (.removed, [.close])
      case .refused(let id): (withScreen ? .orphaned(id) : .removed, [])
      case .off, .over: (.removed, [])
      case .orphaned, .removed: nil
      }
    case .bindingIsFree:
      switch self {
      case .refused(let id): (.over(id), [.clear(id)])
      case .orphaned(let id): (.removed, [.clear(id)])
      case .off, .on, .over, .removed: nil
      }
    }
  }
}
