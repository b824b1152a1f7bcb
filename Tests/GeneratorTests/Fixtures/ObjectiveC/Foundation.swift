// As much of Apple's Foundation as an adapter uses. Linux's has no Objective-C runtime.

/// A method's name.
public struct Selector {}

/// The root class.
@objc open class NSObject {
  /// Creates an object.
  public init() {}
  /// Whether it has the method.
  open func responds(to selector: Selector!) -> Bool { false }
  /// Who gets a method that it does not have.
  open func forwardingTarget(for selector: Selector!) -> Any? { nil }
}

/// A lock.
public struct NSRecursiveLock: Sendable {
  /// Creates a lock.
  public init() {}
  /// Runs `body`.
  public func withLock<Result>(_ body: () -> Result) -> Result { body() }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The selector's text.
public func NSStringFromSelector(_ selector: Selector) -> String { "" }
