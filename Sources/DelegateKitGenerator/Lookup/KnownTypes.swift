/// The types that the generator knows without a compiler.
enum KnownTypes {
  /// The parents that every class can adopt without a member.
  static let markers = names(
    "Actor AnyObject Sendable SendableMetatype Copyable Escapable Identifiable Any")

  /// The parents that `NSObject` implements, each with its members. Only an `NSObject` has the first two.
  static let parentsOfNSObject: [String: [String]] = [
    "NSObjectProtocol": [], "NSObject": [], "Equatable": ["==(_:_:)"],
    "Hashable": ["==(_:_:)", "hash(into:)"], "CustomStringConvertible": ["description"],
    "CustomDebugStringConvertible": ["debugDescription"],
  ]

  static let aliases: [String: SwiftType] = [
    "TimeInterval": .named("Double"), "Float64": .named("Double"), "Float32": .named("Float"),
    "CInt": .named("Int32"), "Codable": .composition([.named("Decodable"), .named("Encodable")]),
  ]

  static let spans = names("Span RawSpan MutableSpan MutableRawSpan UTF8Span")

  static let valuesOfFoundation = names(
    """
    AttributedString Calendar Data Date DateComponents DateInterval Decimal IndexPath IndexSet Locale \
    Measurement Notification TimeZone URL URLComponents URLRequest UUID
    """)

  static let standard = names(
    """
    Actor AdditiveArithmetic Any AnyActor AnyBidirectionalCollection AnyClass AnyCollection \
    AnyHashable AnyIterator AnyKeyPath AnyObject AnyRandomAccessCollection AnyRegexOutput \
    AnySequence Array ArraySlice AsyncIteratorProtocol AsyncSequence AsyncStream \
    AsyncThrowingStream BidirectionalCollection BinaryFloatingPoint BinaryInteger BitwiseCopyable \
    Bool CChar CInt CVarArg CVaListPointer CancellationError CaseIterable Character \
    CheckedContinuation Clock ClosedRange Codable CodingKey CodingUserInfoKey Collection \
    CollectionDifference Comparable ContiguousArray ContinuousClock Copyable CountableRange \
    CountableClosedRange CustomDebugStringConvertible CustomReflectable CustomStringConvertible \
    Decodable Decoder DecodingError Dictionary Double Duration Encodable Encoder EncodingError \
    Equatable Error Escapable ExpressibleByArrayLiteral ExpressibleByStringLiteral \
    FixedWidthInteger Float Float16 Float32 Float64 FloatingPoint Hashable Hasher Identifiable \
    InlineArray Int Int128 Int16 Int32 Int64 Int8 IteratorProtocol KeyPath KeyValuePairs \
    KeyedDecodingContainer KeyedEncodingContainer LosslessStringConvertible MainActor Mirror \
    MutableCollection Never Numeric ObjectIdentifier OpaquePointer OptionSet Optional \
    PartialKeyPath RandomAccessCollection RandomNumberGenerator Range RangeExpression \
    RangeReplaceableCollection RawRepresentable ReferenceWritableKeyPath Regex Result SIMD2 SIMD3 \
    SIMD4 Self Sendable SendableMetatype Sequence Set SignedInteger Slice Span StaticString \
    Strideable String StringProtocol Substring Task TaskPriority TextOutputStream UInt UInt128 \
    UInt16 UInt32 UInt64 UInt8 Unicode UnicodeScalar Unmanaged UnsafeBufferPointer \
    UnsafeContinuation UnsafeMutableBufferPointer UnsafeMutablePointer \
    UnsafeMutableRawBufferPointer UnsafeMutableRawPointer UnsafePointer UnsafeRawBufferPointer \
    UnsafeRawPointer UnsignedInteger Void WritableKeyPath
    """)

  private static func names(_ text: String) -> Set<String> {
    Set(text.utf8.split(separator: 0x20).compactMap(String.init))
  }
}
