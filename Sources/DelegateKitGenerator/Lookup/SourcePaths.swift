import Foundation

/// Lists the Swift files and headers that `--source` names.
enum SourcePaths {
  /// The folders in which package managers and Xcode keep other people's code.
  private static let dependencyFolders: Set<Substring> = [
    "Pods", "Carthage", "DerivedData", "SourcePackages", "node_modules",
  ]

  /// Each file is listed once, however many links lead to it. Hidden files and folders are skipped.
  ///
  /// - Returns: The files, and the folders of dependencies that it has not entered.
  static func all(under roots: [String], skipsDependencies: Bool = true) throws -> (
    own: [String], dependencies: [String]
  ) {
    var (paths, dependencies) = ([String](), [String]())
    var seen = Set<String>()
    var pending = roots[...]
    while let root = pending.popFirst() {
      var isFolder: ObjCBool = false
      guard FileManager.default.fileExists(atPath: root, isDirectory: &isFolder) else {
        guard roots.contains(root) else { continue }
        throw Problem(
          "There is no file or folder '\(root)'. Say where the protocol is, with --source or --module."
        )
      }
      let real = URL(fileURLWithPath: root).resolvingSymlinksInPath().path
      guard isFolder.boolValue || roots.contains(root) || isSource(root), seen.insert(real).inserted
      else { continue }
      guard isFolder.boolValue else {
        paths.append(root)
        continue
      }
      let prefix = root.hasSuffix("/") ? root : root + "/"
      for (name, kind) in entries(of: real, skipping: skipsDependencies ? dependencyFolders : []) {
        switch kind {
        case .link: pending.append(prefix + name)
        case .skipped: dependencies.append(prefix + name)
        case .file: if seen.insert(real + "/" + name).inserted { paths.append(prefix + name) }
        }
      }
    }
    return (paths, dependencies)
  }

  private enum Kind { case file, link, skipped }

  private static func isSource(_ name: String) -> Bool {
    name.hasSuffix(".swift") || name.hasSuffix(".h")
  }

  /// The source files and links under a folder. Foundation's enumerator does not follow links.
  private static func entries(of folder: String, skipping skipped: Set<Substring>) -> [(
    name: String, kind: Kind
  )] {
    var entries: [(name: String, kind: Kind)] = []
    let enumerator = FileManager.default.enumerator(atPath: folder)
    while let name = enumerator?.nextObject() as? String {
      // The enumerator's `fileAttributes` would also look up the name of each file's owner.
      var status = stat()
      let type = lstat(folder + "/" + name, &status) == 0 ? status.st_mode & S_IFMT : 0
      let last = name[
        (name.utf8.lastIndex(of: 0x2F).map(name.utf8.index(after:)) ?? name.startIndex)...]
      if last.hasPrefix(".") || skipped.contains(last) {
        if type == S_IFDIR { enumerator?.skipDescendants() }
        if skipped.contains(last) { entries.append((name, .skipped)) }
      } else if type == S_IFLNK || type == S_IFREG && isSource(name) {
        entries.append((name, type == S_IFLNK ? .link : .file))
      }
    }
    return entries.sorted { $0.name < $1.name }
  }
}
