extension ArraySlice {
  /// Removes the first element and lets go of it. `popFirst()` would leave it in the storage.
  mutating func takeFirst<Wrapped>() -> Wrapped? where Element == Wrapped? {
    guard !isEmpty else { return nil }
    defer { removeFirst() }
    return self[startIndex].take()
  }
}
