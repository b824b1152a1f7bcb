#if os(Linux)
import Foundation
import Generator

/// The compiler, and what SwiftPM has built beside these tests.
enum Toolchain {
  static let fixtures = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
    .appendingPathComponent("Fixtures")
  static let root = fixtures.appendingPathComponent("../../..").standardized
  static let modules = Bundle.main.bundleURL.appendingPathComponent("Modules").path

  /// A sanitized library cannot be linked into a plain program.
  static let isSanitized = ["__tsan_init", "__asan_init"].contains { (name: String) in
    dlsym(nil, name) != nil
  }

  static func objects(of modules: String...) throws -> [String] {
    let list = Bundle.main.bundleURL.appendingPathComponent(
      "DelegateKitPackageTests.product/Objects.LinkFileList")
    return try String(contentsOf: list, encoding: .utf8).split(separator: "\n")
      .map { $0.trimmingCharacters(in: ["'"]) }
      .filter { path in modules.contains { path.contains("/\($0).build/") } }
  }

  /// Returns all that the command printed, and its status if that is not zero.
  static func run(_ arguments: [String]) async -> String {
    await offThePool {
      let (process, pipe) = (Process(), Pipe())
      (process.executableURL, process.arguments) = (URL(fileURLWithPath: "/usr/bin/env"), arguments)
      (process.standardOutput, process.standardError) = (pipe, pipe)
      do { try process.run() } catch { return "\(error)" }
      let output = String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
      process.waitUntilExit()
      return output + (process.terminationStatus == 0 ? "" : "status \(process.terminationStatus)")
    }
  }

  /// Blocking one of Swift's few threads would hold up every other test.
  static func offThePool<Result: Sendable>(_ body: @escaping @Sendable () -> Result) async -> Result
  {
    await withCheckedContinuation { continuation in
      Thread.detachNewThread { continuation.resume(returning: body()) }
    }
  }
}

func generate(
  _ arguments: [String], environment: [String: String] = ProcessInfo.processInfo.environment
) async -> Report {
  await Toolchain.offThePool { generateDelegate(arguments, environment: environment) }
}
#endif
