#if !os(iOS)
import Foundation

extension View {
  /// Shows `content` in a sheet while `isPresented` is true.
  ///
  /// The sheet waits while something else is presented. A swipe, or a dismissal through UIKit, sets
  /// the binding to false.
  public func sheet<Content: View>(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil,
    @ViewBuilder content: @escaping () -> Content
  ) -> some View {
    Sheet(base: self, isPresented: isPresented, onDismiss: onDismiss, content: content)
  }
}

private struct Sheet<Base: View, Content: View>: View, PrimitiveView {
  typealias Body = Never

  let base: Base
  let isPresented: Binding<Bool>
  let onDismiss: (() -> Void)?
  let content: () -> Content

  static func makeNode() -> Node { SheetNode<Base, Content>() }
}

/// The controller that SwiftUI presents, and whose presentation delegate it is.
final class SheetHostingController: UIHostingController<EmptyView>,
  UIAdaptivePresentationControllerDelegate
{}

private final class SheetNode<Base: View, Content: View>: ViewNode<Sheet<Base, Content>> {
  private let base = Slot()
  private var content = Slot()
  private var latest: (sheet: Sheet<Base, Content>, scope: Scope)?
  private var host: SheetHostingController?
  private var isClosingForBinding = false
  private var isWaiting = false

  override func update(_ sheet: Sheet<Base, Content>, in scope: Scope) {
    latest = (sheet, scope)
    base.show(sheet.base, in: scope)
    showContent()
    followBinding()
  }

  override func remove() {
    latest = nil
    base.clear()
    content.clear()
    host.take()?.closeItself()
  }

  private func showContent() {
    guard let host, let (sheet, scope) = latest else { return }
    let environment = EnvironmentValues { [weak self, weak host] in
      guard let self, let host, host === self.host else { return }
      latest?.sheet.isPresented.wrappedValue = false
    }
    let inside = Scope(device: scope.device, controller: host, environment: environment)
    content.show(sheet.content(), in: inside)
  }

  private func followBinding() {
    guard let (sheet, scope) = latest, sheet.isPresented.wrappedValue == (host == nil) else {
      return
    }
    if let host {
      if host.isBeingDismissed { isClosingForBinding = true }
      guard host.home?.transition == nil else { return waitForTransition(in: scope) }
      isClosingForBinding = true
      host.presentingViewController?.dismiss(animated: true)
    } else if scope.controller.canPresent {
      open(in: scope)
    } else {
      waitForTransition(in: scope)
    }
  }

  private func waitForTransition(in scope: Scope) {
    guard !isWaiting, let window = scope.controller.outermost.home else { return }
    isWaiting = true
    window.waitingForTransition.append { [weak self] in
      self?.isWaiting = false
      self?.followBinding()
    }
  }

  private func open(in scope: Scope) {
    let host = SheetHostingController(rootView: EmptyView())
    host.presentationController?.delegate = host
    host.whenLeft.append { [weak self] in self?.didClose() }
    self.host = host
    isClosingForBinding = false
    // A sheet inside this one waits for this one's transition.
    host.home = scope.controller.outermost.home
    scope.device.renderer.update(showContent)
    scope.controller.present(host, animated: true)
  }

  private func didClose() {
    guard let (sheet, scope) = latest else { return }
    if scope.device.faults.leaksSheetContent, let host {
      scope.device.renderer.leaked += [content, host]
      content = Slot()
    }
    host = nil
    if !isClosingForBinding { sheet.isPresented.wrappedValue = false }
    let dismantlesFirst = scope.device.behavior.dismantlesBeforeOnDismiss
    if dismantlesFirst { scope.device.renderer.update(content.clear) }
    sheet.onDismiss?()
    if !dismantlesFirst { scope.device.renderer.update(content.clear) }
    scope.device.setNeedsRender()
  }
}
#endif
