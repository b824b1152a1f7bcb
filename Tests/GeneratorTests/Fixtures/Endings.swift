// generate-delegate CheckoutDelegate --finish didFinish --fail didFail --cancel didCancel --answer shouldRetry=false --answer needsPIN=nil
// generate-delegate FormDelegate --finish didSubmit --fail didBreak --cancel cancel
// generate-delegate UploadDelegate --finish didComplete --fail didComplete --forward
// generate-delegate VNDocumentCameraViewControllerDelegate --module SimulatedUIKit --finish didFinishWith --fail didFailWithError --cancel didCancel
import DelegateKit
import SimulatedUIKit

final class Checkout {}
struct Declined: Error {}

protocol CheckoutDelegate: AnyObject {
  func checkoutDidStart(_ checkout: Checkout)
  func checkout(_ checkout: Checkout, shouldRetry attempt: Int) -> Bool
  func checkout(_ checkout: Checkout, needsPIN reply: @escaping (String?) -> Void)
  func checkoutDidCancel(_ checkout: Checkout)
  func checkout(_ checkout: Checkout, didFail error: any Error)
  func checkout(_ checkout: Checkout, didFinish total: Int, currency: String)
}

@MainActor protocol FormDelegate: AnyObject {
  func didEdit(_ text: String)
  func didSubmit(_ text: String)
  func didBreak(reason: String)
  func cancel()
}

protocol UploadDelegate: AnyObject, Sendable {
  func upload(_ id: Int, didSend bytes: Int)
  func upload(_ id: Int, didComplete error: (any Error)?)
}

@MainActor func checkEndings() async throws {
  var log: [String] = []
  let checkout = CheckoutActions(didFinish: { log.append("\($0.total) \($0.currency)") })
  checkout.shouldRetry = { $1 < 2 }
  checkout.checkout(Checkout(), needsPIN: { log.append($0 ?? "no PIN") })
  expect(checkout.checkout(Checkout(), shouldRetry: 1), true)
  checkout.checkout(Checkout(), didFinish: 3, currency: "EUR")
  checkout.checkoutDidCancel(Checkout())
  expect(checkout.checkout(Checkout(), shouldRetry: 1), false)

  let form = await withDelegate(FormActions.self) {
    $0.didEdit = { log.append($0) }
    $0.didEdit("edit")
    $0.didBreak(reason: "offline")
    $0.didEdit("too late")
  }
  if case .failed(let error) = form { log.append("\(error)") }
  expect(log, ["no PIN", "3 EUR", "edit", "didBreak(reason:) offline"])

  for error in [nil, Declined()] {
    let upload = await withDelegate(UploadActions.self) { delegate in
      _ = Task.detached { delegate.upload(1, didComplete: error) }
    }
    expect((try? upload.get()) == nil, error != nil)
  }

  for ending in ["cancel", "fail", "1 page"] {
    await withSimulatedDevice { _ in
      let camera = VNDocumentCameraViewController()
      camera.delegate = VNDocumentCameraViewControllerActions(
        didCancel: { log = ["cancel"] }, didFail: { _ in log = ["fail"] },
        didFinish: { log = ["\($0.pageCount) page"] }
      ).keptAlive()
      if ending == "cancel" { camera.simulateCancel() }
      if ending == "fail" { camera.simulateFailure(Declined()) }
      camera.simulateSave(pages: [UIImage()])
      expect(log, [ending])
    }
  }
}
