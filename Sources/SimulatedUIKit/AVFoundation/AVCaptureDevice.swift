#if !os(iOS)
import Foundation

/// The camera's permission, as the current simulated device has it.
open class AVCaptureDevice: NSObject {
  /// The device's permission, or `.restricted` with no device.
  public class func authorizationStatus(for mediaType: AVMediaType) -> AVAuthorizationStatus {
    SimulatedDevice.current?.camera.status ?? .restricted
  }

  /// The handler runs on a background queue, once the user has answered.
  public class func requestAccess(
    for mediaType: AVMediaType, completionHandler handler: @escaping @Sendable (Bool) -> Void
  ) {
    guard let device = SimulatedDevice.current else {
      return DispatchQueue.global().async { handler(false) }
    }
    DispatchQueue.main.async { device.requestCameraAccess(handler) }
  }

  /// Returns once the user has answered.
  public class func requestAccess(for mediaType: AVMediaType) async -> Bool {
    await withCheckedContinuation { continuation in
      requestAccess(for: mediaType) { continuation.resume(returning: $0) }
    }
  }
}

/// What permission is asked for. Only video is simulated.
public struct AVMediaType: RawRepresentable, Hashable, Sendable {
  /// The underlying value.
  public let rawValue: String
  /// Wraps a raw value.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// The camera.
  public static let video: Self = Self(rawValue: "vide")
}

/// Whether the app may use the camera.
public enum AVAuthorizationStatus: Int, Sendable {
  case notDetermined, restricted, denied, authorized
}
#endif
