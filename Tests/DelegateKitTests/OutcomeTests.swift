import DelegateKit
import TestSupport
import Testing

struct OutcomeTests {
  @Test func getReturnsOrThrows() throws {
    #expect(try Outcome.finished(1).get() == 1)
    #expect(throws: TestError.self) { try Outcome<Int>.failed(TestError()).get() }
    #expect(throws: CancellationError.self) { try Outcome<Int>.cancelled.get() }
  }

  @Test func aNilOutputIsNotACancel() throws {
    #expect(try Outcome<Int?>.finished(nil).get() == nil)
  }

  @Test func getUnlessCancelledTurnsOnlyACancelIntoNil() throws {
    #expect(try Outcome.finished(1).getUnlessCancelled() == 1)
    #expect(try Outcome<Int>.cancelled.getUnlessCancelled() == nil)
    #expect(throws: TestError.self) { try Outcome<Int>.failed(TestError()).getUnlessCancelled() }
  }

  @Test func mapChangesOnlyTheOutput() throws {
    #expect(try Outcome.finished(1).map(String.init).get() == "1")
    #expect(Outcome<Int>.cancelled.map(String.init).kind == "cancelled")
    #expect(Outcome<Int>.failed(TestError()).map(String.init).error is TestError)
  }
}
