#if !os(iOS)
/// Reads and writes a value that lives elsewhere. A write causes a render.
@propertyWrapper @dynamicMemberLookup
public struct Binding<Value> {
  private let read: () -> Value
  private let write: (Value) -> Void

  init(read: @escaping () -> Value, write: @escaping (Value) -> Void) {
    self.read = read
    self.write = write
  }

  /// Creates a binding from two closures.
  @preconcurrency
  public init(
    @_inheritActorContext get: @escaping @isolated(any) @Sendable () -> Value,
    @_inheritActorContext set: @escaping @isolated(any) @Sendable (Value) -> Void
  ) {
    // SwiftUI calls these synchronously, whatever their isolation. Swift has no spelling for that.
    let plain = unsafeBitCast(Isolated(get: get, set: set), to: Binding.self)
    self.init(read: plain.read) { [weak device = SimulatedDevice.current] in
      plain.write($0)
      (.current ?? device)?.stateDidChange()
    }
  }

  /// Unwraps a binding to an optional, or fails if that is `nil`.
  public init?(_ base: Binding<Value?>) {
    guard let value = base.wrappedValue else { return nil }
    self.init(read: { base.wrappedValue ?? value }, write: { base.wrappedValue = $0 })
  }

  /// Laid out as a binding is. Before macOS 15, the closures cannot be cast on their own.
  private struct Isolated {
    let get: @isolated(any) @Sendable () -> Value
    let set: @isolated(any) @Sendable (Value) -> Void
  }

  /// A binding that ignores writes.
  public static func constant(_ value: Value) -> Binding<Value> {
    Binding(read: { value }, write: { _ in })
  }

  /// The current value.
  public var wrappedValue: Value {
    get { read() }
    nonmutating set { write(newValue) }
  }

  /// A binding to the value.
  public var projectedValue: Binding<Value> { self }

  /// A binding to one part of the value.
  public subscript<Subject>(
    dynamicMember keyPath: WritableKeyPath<Value, Subject>
  ) -> Binding<Subject> {
    Binding<Subject>(
      read: { read()[keyPath: keyPath] }, write: { wrappedValue[keyPath: keyPath] = $0 })
  }
}

// As SwiftUI declares it. Use a simulated binding on the main actor.
extension Binding: @unchecked Sendable where Value: Sendable {}
#endif
