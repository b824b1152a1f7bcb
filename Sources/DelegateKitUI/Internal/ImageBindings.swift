import DelegateKit

#if os(iOS)
import SwiftUI
#else
import SimulatedUIKit
#endif

/// The delegate of a picker that can be made with `image:`.
package protocol ImageDelegate: AnyObject {
  /// Whether the owner's action is DelegateKit's own, which writes the image to a binding.
  var fillsBinding: Bool { get }

  /// Returns the work that loads the output's image, or `nil` if that image is at hand.
  @MainActor
  func remainingLoad<Output>(of output: Output) -> (@MainActor () async -> Outcome<Output>)?
}

extension ImageDelegate {
  @MainActor
  package func remainingLoad<Output>(of _: Output) -> (@MainActor () async -> Outcome<Output>)? {
    nil
  }
}

/// Sets the bindings of `PhotoPicker(image:)` and `ImagePicker(image:)`, so that the latest pick wins.
///
/// Each render makes a new picker, and bindings cannot be compared. So an earlier load is taken to
/// be for the same binding if its value changes when a later pick is stored.
@MainActor
package enum ImageBindings {
  private struct Load {
    let number: Int
    let task: Task<Void, Never>
    /// Reads the binding, and returns a closure that says whether it has changed since.
    let watch: @MainActor () -> () -> Bool
  }

  private static var loads: [Load] = []
  private static var lastNumber = 0

  /// Stores a pick that is ready now, and cancels the loads that would overwrite it.
  package static func set<Value>(_ binding: Binding<Value?>, to value: Value) {
    set(binding, to: value, replacing: loads)
  }

  /// Stores a pick once it has loaded, unless a later one has been stored by then.
  static func load<Value: Equatable>(
    into binding: Binding<Value?>, didFail: @escaping (any Error) -> Void,
    _ load: @escaping @MainActor () async throws -> Value
  ) {
    lastNumber += 1
    let task = Task { [number = lastNumber] in
      defer { loads.removeAll { $0.number == number } }
      do {
        let value = try await load()
        if !Task.isCancelled {
          set(binding, to: value, replacing: loads.filter { $0.number < number })
        }
      } catch {
        if !Task.isCancelled { didFail(error) }
      }
    }
    loads.append(
      Load(number: lastNumber, task: task) {
        // If the getter makes a new image at each read, a change cannot be detected. The binding then
        // counts as unchanged, so that the pick is not lost.
        let (before, again) = (binding.wrappedValue, binding.wrappedValue)
        return { before == again && binding.wrappedValue != before }
      })
  }

  private static func set<Value>(
    _ binding: Binding<Value?>, to value: Value, replacing earlier: [Load]
  ) {
    let watched = earlier.map { (task: $0.task, hasChanged: $0.watch()) }
    binding.wrappedValue = value
    for load in watched where load.hasChanged() { load.task.cancel() }
  }
}
