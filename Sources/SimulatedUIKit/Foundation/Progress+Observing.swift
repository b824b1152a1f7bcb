#if !os(iOS)
import Foundation

#if canImport(ObjectiveC)
typealias ObservedProgress = Progress
#else
/// Linux has no key-value observing, so a simulated load's progress tells of its changes itself.
/// The lock makes it `Sendable`.
final class ObservedProgress: Progress, @unchecked Sendable {
  private let lock = NSLock()
  private var observer: (@Sendable () -> Void)?

  override var completedUnitCount: Int64 {
    didSet { lock.withLock { observer }?() }
  }

  func observe(_ observer: (@Sendable () -> Void)?) { lock.withLock { self.observer = observer } }
}

/// Stands in for Foundation's class.
public final class NSKeyValueObservation: NSObject {
  fileprivate weak var progress: ObservedProgress?

  /// Stops observing.
  public func invalidate() { progress?.observe(nil) }
}

/// When an observer is called, beyond each change.
public enum NSKeyValueObservingOptions: Sendable {
  case initial, new
}

extension Progress {
  /// Calls one observer as a ``SimulatedAsset``'s load moves on. It sees no other progress change.
  public func observe(
    _ keyPath: KeyPath<Progress, Double>, options: Set<NSKeyValueObservingOptions> = [],
    changeHandler: @escaping @Sendable (Progress, Void) -> Void
  ) -> NSKeyValueObservation {
    let observation = NSKeyValueObservation()
    observation.progress = self as? ObservedProgress
    observation.progress?.observe { [weak self] in if let self { changeHandler(self, ()) } }
    if options.contains(.initial) { changeHandler(self, ()) }
    return observation
  }
}
#endif
#endif
