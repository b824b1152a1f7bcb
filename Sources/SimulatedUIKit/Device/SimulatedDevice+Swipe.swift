#if !os(iOS)
extension SimulatedDevice {
  /// The user drags the top sheet down, or taps outside a popover.
  ///
  /// The swipe has no effect on an alert, on a full-screen controller other than Safari and Quick
  /// Look, or on a controller that is already being dismissed. A swipe during the presentation
  /// animation cuts that animation short, and never triggers the controller's own cancel callback.
  ///
  /// - Parameter completes: Pass `false` for a drag that springs back.
  public func simulateSwipeDown(completes: Bool = true) {
    note("user swipes down")
    let window = windows[0]
    let wasOpening = window.transition?.isDismissal == false
    if wasOpening { finishTransition() }
    let top = topViewController
    guard window.transition == nil, top.canBeSwiped,
      let presenter = top.presenter, let presentation = top.presentationController
    else { return note("the swipe does nothing, because \(top.name) cannot be swiped away now") }
    asCurrent {
      guard !top.isModalInPresentation,
        presentation.delegate?.presentationControllerShouldDismiss(presentation) ?? true
      else {
        presentation.delegate?.presentationControllerDidAttemptToDismiss(presentation)
        return
      }
      let cancelling = completes && !wasOpening ? top.family.filter(\.swipeSendsCancel) : []
      let cancels = cancelling.map { $0.beforeDismantling($0.sendCancel) }
      window.transition = Transition(
        from: presenter, to: top, isDismissal: true, isCancelled: !completes
      ) {
        guard completes else { return }
        for cancel in cancels { cancel() }
        guard let delegate = presentation.delegate else { return }
        self.note("callback presentationControllerDidDismiss(_:)")
        delegate.presentationControllerDidDismiss(presentation)
      }
      presentation.delegate?.presentationControllerWillDismiss(presentation)
    }
  }
}
#endif
