import DelegateKit

package struct TestError: Error, Equatable {
  package init() {}
}

extension Outcome {
  /// `"cancelled"`, `"failed"` or `"finished"`.
  package var kind: String {
    switch self {
    case .cancelled: "cancelled"
    case .failed: "failed"
    case .finished: "finished"
    }
  }

  package var error: (any Error)? {
    if case .failed(let error) = self { error } else { nil }
  }
}
