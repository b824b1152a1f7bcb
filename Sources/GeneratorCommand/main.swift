import Foundation
import Generator

let report = generateDelegate(Array(CommandLine.arguments.dropFirst()))
try? FileHandle.standardError.write(contentsOf: Data(report.standardError.utf8))
do {
  try FileHandle.standardOutput.write(contentsOf: Data(report.standardOutput.utf8))
} catch {
  try? FileHandle.standardError.write(
    contentsOf: Data("error: Standard output cannot be written.\n".utf8))
  exit(1)
}
exit(report.status)
