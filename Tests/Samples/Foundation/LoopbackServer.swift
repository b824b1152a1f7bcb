import Foundation

/// An HTTP server on 127.0.0.1 that answers one request.
final class LoopbackServer: Sendable {
  enum Plan {
    case sendAll, dropHalfway
    /// Sends half, and waits for the client to hang up.
    case stallHalfway
    /// Finds a free port and closes it again. On macOS, one that stays bound would stall a client.
    case refuse
  }

  /// Eight megabytes with no short period, so that a misplaced chunk would show.
  static let body: Data = {
    let block = Data((0..<65_521).map { UInt8(truncatingIfNeeded: $0 &* $0 >> 3 &+ $0) })
    return Data(
      Array(repeating: block, count: 129).reduce(into: Data()) { $0 += $1 }.prefix(8 << 20))
  }()

  let url: URL
  /// Yields if the client hangs up on a stalled response, and then finishes.
  let hangUps: AsyncStream<Void>
  private let listener: Int32?

  init(_ plan: Plan) throws {
    #if canImport(Darwin)
    let listener = socket(AF_INET, SOCK_STREAM, 0)
    #else
    let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
    #endif
    var address = sockaddr_in()
    address.sin_family = sa_family_t(AF_INET)
    address.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
    var size = socklen_t(MemoryLayout<sockaddr_in>.size)
    let isBound = withUnsafeMutablePointer(to: &address) {
      $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
        bind(listener, $0, size) == 0 && getsockname(listener, $0, &size) == 0
      }
    }
    guard isBound, plan == .refuse || listen(listener, 1) == 0,
      let url = URL(string: "http://127.0.0.1:\(address.sin_port.bigEndian)/")
    else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
    let (hangUps, report) = AsyncStream.makeStream(of: Void.self)
    (self.url, self.listener, self.hangUps) = (url, plan == .refuse ? nil : listener, hangUps)
    guard plan != .refuse else {
      close(listener)
      return
    }
    Thread.detachNewThread {
      if Self.serve(accept(listener, nil, nil), plan) { report.yield() }
      report.finish()
    }
  }

  deinit {
    guard let listener else { return }
    shutdown(listener, Int32(SHUT_RDWR))
    close(listener)
  }

  /// Returns whether the client hung up on a stall.
  private static func serve(_ client: Int32, _ plan: Plan) -> Bool {
    defer { close(client) }
    var patience = timeval(tv_sec: 60, tv_usec: 0)
    setsockopt(client, SOL_SOCKET, SO_RCVTIMEO, &patience, socklen_t(MemoryLayout<timeval>.size))
    var request = [UInt8](repeating: 0, count: 4_096)
    guard recv(client, &request, request.count, 0) > 0 else { return false }
    let head = "HTTP/1.1 200 OK\r\nContent-Length: \(body.count)\r\nConnection: close\r\n\r\n"
    let response = Data(head.utf8) + body.prefix(plan == .sendAll ? body.count : body.count / 2)
    let sent = response.withUnsafeBytes {
      send(client, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL))
    }
    guard plan == .stallHalfway else { return false }
    return sent < response.count || recv(client, &request, 1, 0) == 0 || errno == ECONNRESET
  }
}
