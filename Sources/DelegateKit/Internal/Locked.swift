#if canImport(os)
import os
#else
import Synchronization
#endif

/// State behind the platform's cheapest lock. `Mutex` needs iOS 18, so Apple platforms do without.
///
/// It is `Sendable` because the state is reached only under the lock. A caller that takes something
/// out which is not `Sendable` answers for where it goes.
@usableFromInline
package struct Locked<State>: ~Copyable, @unchecked Sendable {
  #if canImport(os)
  @usableFromInline let lock: OSAllocatedUnfairLock<State>

  @inlinable
  package init(_ state: State) {
    lock = OSAllocatedUnfairLock(uncheckedState: state)
  }

  @inlinable
  package func withLock<Result>(_ body: (inout State) -> Result) -> Result {
    lock.withLockUnchecked(body)
  }
  #else
  @usableFromInline let lock: Mutex<Unchecked<State>>

  @inlinable
  package init(_ state: State) {
    lock = Mutex(Unchecked(state))
  }

  @inlinable
  package func withLock<Result>(_ body: (inout State) -> Result) -> Result {
    lock.withLock { Unchecked(body(&$0.value)) }.value
  }
  #endif
}
