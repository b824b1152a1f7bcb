#if !os(iOS)
/// Reads a value from where the view is shown. Outside a hosted view it gives the default.
@propertyWrapper
public struct Environment<Value> {
  private let keyPath: KeyPath<EnvironmentValues, Value>
  private let box = Box()

  /// Reads the value at this key path.
  public init(_ keyPath: KeyPath<EnvironmentValues, Value>) {
    self.keyPath = keyPath
  }

  /// The current value.
  public var wrappedValue: Value { box.values[keyPath: keyPath] }

  private final class Box: DynamicStorage {
    var values = EnvironmentValues()

    func connect(continuing previous: (any DynamicStorage)?, in scope: Scope) {
      values = scope.environment
    }
  }
}

extension Environment: HostedProperty {
  var storage: any DynamicStorage { box }
}

/// The two ways for a view to close the sheet or screen that it is in.
public struct EnvironmentValues {
  var close: (@MainActor () -> Void)?

  /// Creates the default value.
  public init() {}

  init(close: (@MainActor () -> Void)?) {
    self.close = close
  }

  /// Closes the sheet or screen that the view is in.
  public var dismiss: DismissAction { DismissAction(close: close) }

  /// The older way to close the sheet or screen.
  public var presentationMode: Binding<PresentationMode> {
    .constant(PresentationMode(close: close))
  }
}

/// Closes the nearest presentation. In a view that is not presented, it does nothing.
@MainActor @preconcurrency
public struct DismissAction {
  private let close: (@MainActor () -> Void)?

  nonisolated init(close: (@MainActor () -> Void)?) {
    self.close = close
  }

  /// Closes the presentation.
  public func callAsFunction() { close?() }
}

/// The older way to close the nearest presentation.
public struct PresentationMode {
  let close: (@MainActor () -> Void)?

  /// Whether the view is in a presentation.
  public var isPresented: Bool { close != nil }

  /// Closes the sheet or screen that the view is in.
  public mutating func dismiss() {
    guard let close else { return }
    onMainQueue(close)
  }
}
#endif
