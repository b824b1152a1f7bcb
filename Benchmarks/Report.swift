#if !os(iOS)
import Foundation

func table(_ rows: [Row]) -> String {
  func cell(_ timing: Row.Timing?) -> String {
    timing.map { String(format: "%.1f ns ±%2.0f%%", $0.medianNanoseconds, $0.spread * 100) } ?? "-"
  }
  func cell(_ ratio: Double?) -> String { ratio.map { String(format: "%.2fx", $0) } ?? "-" }
  let lines = rows.map { row in
    let isMissed = row.ratio ?? 0 > row.target ?? .infinity
    return [
      row.name, cell(row.ours), cell(row.baseline), cell(row.ratio), cell(row.target),
      isMissed ? "missed" : "",
    ]
  }
  return align([["Case", "DelegateKit", "Baseline", "Ratio", "Target", ""]] + lines)
}

/// Pads the first column on the right, and the others on the left.
func align(_ lines: [[String]]) -> String {
  let widths = lines[0].indices.map { column in lines.map { $0[column].count }.max() ?? 0 }
  return lines.map { line in
    line.enumerated().map { column, text in
      let padding = String(repeating: " ", count: widths[column] - text.count)
      return column == 0 ? text + padding : padding + text
    }.joined(separator: "  ").trimmingCharacters(in: .whitespaces)
  }.joined(separator: "\n")
}

func json(_ value: some Encodable) throws -> String {
  let encoder = JSONEncoder()
  encoder.outputFormatting = [.prettyPrinted, .sortedKeys]
  return String(decoding: try encoder.encode(value), as: UTF8.self)
}

func printError(_ text: String) {
  FileHandle.standardError.write(Data(text.utf8))
}

/// Replaces the line of progress, on a terminal only.
func showProgress(_ text: String) {
  if isatty(STDERR_FILENO) == 1 { printError("\r\u{1B}[K" + text) }
}
#endif
