#if !os(iOS)
import DelegateKitCamera
import SimulatedUIKit
import Testing

@MainActor
struct PermissionTests {
  /// Makes a request that stops at the prompt.
  @discardableResult
  func prompt(_ subject: Subject, by way: Way, in scene: Scene) async -> Request {
    scene.device.cameraPermission = .notDetermined
    let request = scene.request(subject, by: way)
    await scene.settle()
    #expect(scene.device.isAskingPermission)
    #expect(scene.shown.isEmpty && request.heard.isEmpty)
    // In SwiftUI, the empty container that waits for the answer.
    if way == .sheet || way == .overlay {
      for container in scene.device.topViewController.children { scene.lifetimes.watch(container) }
    }
    return request
  }

  @Test(arguments: Subject.withCamera, Way.allCases)
  func withoutPermissionThereIsNoBlackPreview(subject: Subject, way: Way) async throws {
    for status in [AVAuthorizationStatus.denied, .restricted] {
      try await inEveryScene(expecting: [.refused(.permissionDenied)]) { scene in
        scene.device.cameraPermission = status
        scene.request(subject, by: way)
        await scene.settle()
        #expect(!scene.trace.contains("black"))
      }
    }
  }

  @Test(arguments: Subject.withCamera, Way.allCases)
  func aMissingUsageStringIsNamed(subject: Subject, way: Way) async throws {
    let key = "NSCameraUsageDescription"
    for text in [nil, ""] {
      try await inEveryScene(expecting: [.refused(.missingUsageDescription(key: key))]) { scene in
        scene.device.usageDescriptions[key] = text
        scene.request(subject, by: way)
      }
    }
  }

  @Test(arguments: Subject.withCamera, Way.allCases)
  func aPromptIsWaitedFor(subject: Subject, way: Way) async throws {
    try await inEveryScene(expecting: [.finished]) { scene in
      await prompt(subject, by: way, in: scene)
      scene.device.simulatePermissionAnswer(granted: true)
      try await scene.up().simulateFinish()
    }
  }

  @Test(arguments: Subject.withCamera, Way.allCases)
  func aRefusalAtThePromptFails(subject: Subject, way: Way) async throws {
    try await inEveryScene(expecting: [.refused(.permissionDenied)]) { scene in
      await prompt(subject, by: way, in: scene)
      scene.device.simulatePermissionAnswer(granted: false)
    }
  }

  @Test(arguments: Subject.withCamera, Way.allCases)
  func aCancelAtThePromptEndsAndFreesAtOnce(subject: Subject, way: Way) async throws {
    try await inEveryScene(expecting: [.cancelled]) { scene in
      await prompt(subject, by: way, in: scene).cancel()
      await scene.settle()
      #expect(scene.brokenPromises == [])
      scene.device.simulatePermissionAnswer(granted: true)
    }
  }

  @Test(arguments: Subject.withCamera, Way.allCases)
  func aRequestAtThePromptIsASecondRequest(subject: Subject, way: Way) async throws {
    try await inEveryScene(expecting: [.finished], [.refused(.alreadyPresenting)]) { scene in
      await prompt(subject, by: way, in: scene)
      scene.request(.shareSheet, by: .closures)
      await scene.settle()
      scene.device.simulatePermissionAnswer(granted: true)
      try await scene.up().simulateFinish()
    }
  }

  @Test(arguments: Subject.withCamera, Way.uiKit)
  func theScreenIsCheckedAgainAfterThePrompt(subject: Subject, way: Way) async throws {
    try await inEveryScene(expecting: [.refused(.noWindow)]) { scene in
      await prompt(subject, by: way, in: scene)
      scene.dismissScreen()
      scene.device.simulatePermissionAnswer(granted: true)
    }
  }
}
#endif
