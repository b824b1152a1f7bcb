import DelegateKit

/// A presenter for tests and previews, which shows nothing and answers from a script.
///
/// ```swift
/// let scripted = ScriptedPresenter()
/// scripted.answer(DocumentCamera.self, with: .finished(DocumentScan(pages: [page])))
/// await ExpenseModel(presenter: scripted).addReceipt()
/// #expect(scripted.presented(DocumentCamera.self).count == 1)
/// ```
///
/// It needs no device, and so checks neither availability nor options. It keeps each controller
/// with its delegate, so an action that holds the presenter, or a view that reads it, is a cycle.
@MainActor
public final class ScriptedPresenter: Presenter {
  private var answers: [ObjectIdentifier: ArraySlice<Any?>] = [:]
  private var requests: [any Presentable] = []

  /// Creates a presenter with an empty script.
  public init() {}

  /// Adds an answer for one request of this type. Answers are used in the order they were added.
  public func answer<Controller: Presentable>(
    _ type: Controller.Type, with outcome: Outcome<Controller.Output>
  ) {
    answers[ObjectIdentifier(type), default: []].append(outcome)
  }

  /// The controllers of this type that were requested, in order.
  public func presented<Controller: Presentable>(_ type: Controller.Type) -> [Controller] {
    requests.compactMap { $0 as? Controller }
  }

  /// Records the request and answers it on the next turn. With no answer, it logs and cancels.
  public func run<Controller: Presentable>(
    _ controller: Controller, completion: @escaping @MainActor (Outcome<Controller.Output>) -> Void
  ) -> PresentationHandle {
    requests.append(controller)
    let answer = answers[ObjectIdentifier(Controller.self)]?.takeFirst()
    if answer == nil {
      Misuse.log.report(
        """
        ScriptedPresenter has no answer for \(Controller.self), so it cancelled. \
        Call answer(\(Controller.self).self, with:) once for each request.
        """
      )
    }
    let reply = Task {
      completion(Task.isCancelled ? .cancelled : answer as? Outcome ?? .cancelled)
    }
    return PresentationHandle { reply.cancel() }
  }
}
