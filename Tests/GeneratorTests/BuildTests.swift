#if os(Linux)
import Foundation
import DelegateKitGenerator
import Testing

/// What the build plugin runs. `.ci/check-install` uses the plugin itself.
@Suite(.disabled(if: Toolchain.isSanitized))
struct BuildTests {
  let project = Project()
  let player = "protocol PlayerDelegate { func playerShouldLoop() -> Bool }"

  func build(_ sources: String..., dependency: String = "", more: String = "") async throws
    -> Report
  {
    let names = sources.indices.map { "\($0).swift" }
    try project.write(Dictionary(uniqueKeysWithValues: zip(names, sources)))
    try project.write([
      "Core/Base.swift": dependency,
      "Build.json":
        #"{"sources": \#(names), "dependencies": ["Core/Base.swift"], \#(more)"output": "Out.swift"}"#,
    ])
    return await project.run("--build Build.json")
  }

  @Test func eachBranchOfAnImportKeepsItsOwnAccessLevel() async throws {
    let imports = "#if FLAG\ninternal import Maps\n#else\nimport Maps\n#endif\n"
    #expect(try await build(imports + "// generate-delegate\n" + player).transcript == "")
    #expect(try project.read("Out.swift").contains(imports))
  }

  @Test func aScopedImportDoesNotChangeWhatAnotherProtocolMeansByItsName() async throws {
    let report = try await build(
      "import class Tools.Process\nimport func Tools.run\n// generate-delegate\n" + player,
      "import Foundation\n// generate-delegate\nprotocol A { func a(process: Process) }")
    let code = try project.read("Out.swift")
    #expect(
      report.transcript == "" && code.contains("Tools.run") && !code.contains("Tools.Process"))
  }

  @Test(arguments: [
    "// generate-delegate --answer shouldLoop=false\n",
    "//generate-delegate\t--answer 'shouldLoop = false'\r\n",
    "// generate-delegate --answer shouldLoop=false\n\n/// A player.\n@MainActor\n// swiftlint:disable:next all\n",
    "// Generate-delegate: —answer shouldLoop=false // It isn't a radio.\n",
    "/**\n * generate-delegates --answer shouldLoop=false\n */\n",
    "// generateDelegate --answer shouldLoop=false\n",
    "// @generate-delegate --answer=shouldLoop=false\n",
    "// generate-delegate \\\n//   --answer “shouldLoop=false”\n",
    "// Generate delegate --answer shouldLoop=false\n",
    "// generate-delgate:--answer shouldLoop=false\n",
    "// generate-delegate –answer ‘shouldLoop=false’\n",
    "// generate-delegate\n//\n// A remark.\n\n// --answer shouldLoop=false\n",
    "// generate-delegate --answer shouldLoop=false PlayerDelegate\n",
    "@MainActor\n/// generate-delegate --answer shouldLoop=false\n",
    "/* generate-delegate --answer shouldLoop=false */ ",
    "// generate-delegate PlayerDelegate\n// --answer\n// shouldLoop=false\n// A remark.\n",
  ])
  func aCommentGivesAnAdapterHoweverItIsTyped(comment: String) async throws {
    #expect(try await build(comment + player).transcript == "")
    #expect(try project.read("Out.swift").contains("return false"))
  }

  @Test(arguments: [
    ("// generate-delegate\nstruct A {}", "There is no protocol under this comment."),
    ("protocol A {} // generate-delegate\nprotocol B { func a() }", "There is no protocol under"),
    (
      "// generate-delegate --answer a=f(1, 2)\nprotocol A { func a() -> Int }",
      "--answer has a bracket"
    ),
    ("// generate-delegate", "There is no protocol under this comment."),
    ("func a() { // generate-delegate\n}\nprotocol A { func a() }", "There is no protocol under"),
    (
      "// generate-delegate --output B.swift\nprotocol A { func a() }",
      "--output is an option of the command"
    ),
    ("// generate-delegate --output=B\nprotocol A { func a() }", "--output is an option of the"),
    ("// generate-delegate.\nstruct A {}", "There is no protocol under this comment."),
    (
      "// generate-delegate --al\nprotocol A { func a() }",
      "There is no option '--al'. The nearest: --all"
    ),
    (
      "// generate-delegate --answer 'a=$(b)\nprotocol A { func a() }",
      "A quote in its command is not closed."
    ),
    (
      "// generate-delegate\nprivate protocol A { func a() }",
      "An adapter in another file cannot see A."
    ),
    (
      "// generate-delegate\nprotocol A: UIScrollViewDelegate {}",
      "A inherits UIScrollViewDelegate, which is neither in"
    ),
    (
      "// generate-delegate --name PlayerActions\nprotocol A { func a() }",
      "The comment at 0.swift:1 makes a class"
    ),
  ])
  func aBadCommentGetsOneErrorAtItsLineAndNothingIsWritten(source: String, error: String)
    async throws
  {
    let report = try await build("// generate-delegate\n" + player, "\n" + source)
    #expect(report.standardError.hasPrefix("1.swift:2: error: \(error)"))
    #expect(report.standardError.count(where: \.isNewline) == 1)
    #expect(report.status == 1)
    #expect(await project.shell("ls | grep Out") == "status 1")
  }

  @Test(arguments: [
    "// generate-delegate\n// protocol Old: AnyObject {\n// }\n\n", "//// generate-delegate\n",
    "// // generate-delegate\n", "/*\n// generate-delegate\nprotocol Old {}\n*/\n",
    "// Generate delegate callbacks for the player.\n", "// generated-delegate\n",
    "// Generate delegate.\n",
  ])
  func aCommentThatIsCommentedOutOrIsProseGivesNothing(comment: String) async throws {
    #expect(try await build(comment + player).transcript == "")
    #expect(try !project.read("Out.swift").contains("class"))
  }

  @Test(arguments: [#"title="No name""#, #"'title="No name"'"#, "title=“No name”"])
  func aStringKeepsItsQuotes(answer: String) async throws {
    _ = try await build(
      "// generate-delegate --answer \(answer)\nprotocol A { func title() -> String }")
    #expect(try project.read("Out.swift").contains(#"return "No name""#))
  }

  @Test func anEndingInATargetWithoutTheLibraryIsAnErrorAtItsComment() async throws {
    let source = "// generate-delegate --finish a\nprotocol A { func a() }"
    let report = try await build(source, more: #""hasLibrary": false, "#)
    #expect(
      report.standardError.hasPrefix(
        "0.swift:1: error: --finish and --stream need the DelegateKit library."))
  }

  @Test func aCommentNamesAProtocolOfItsTargetOrOfAnImportedOneFromAnywhere() async throws {
    let report = try await build(
      player,
      "import Core\nfunc a() {\n  // generate-delegate PlayerDelegate\n}\n// generate-delegate Base",
      dependency: "public protocol Base { func didLoad() }")
    let code = try project.read("Out.swift")
    #expect(report.transcript == "" && code.contains("import Core\n"))
    #expect(code.contains("final class PlayerActions") && code.contains("\nclass BaseActions"))
  }

  @Test func eachCommentGivesAClassUnderTheConditionOfItsProtocol() async throws {
    let report = try await build(
      "// generate-delegate\n// generate-delegate --name Spy\n" + player,
      """
      #if DEBUG
      // generate-delegate
      protocol DoorDelegate { func doorDidOpen() }
      #else
      // generate-delegate
      protocol DoorDelegate { func doorDidShut() }
      #endif
      """)
    #expect(report.transcript == "")
    let classes = try project.read("Out.swift").drop { $0 != "`" }.split(separator: "\nprivate ")[0]
    #expect(
      classes.matches(of: #/class \w+|#\w+/#).map(\.0) == [
        "class PlayerActions", "class Spy", "#if", "class DoorActions", "#else",
        "class DoorActions", "#endif",
      ])
  }

  @Test func aParentInAnotherTargetIsFoundAndThatTargetsCommentsAreIgnored() async throws {
    _ = try await build(
      "import Core\n// generate-delegate\nprotocol Base: Core.Base {}",
      dependency:
        "// generate-delegate\npublic struct Key {}\npublic protocol Base { func didLoad(_: Key) }")
    let code = try project.read("Out.swift")
    #expect(code.contains("import Core\n") && code.contains("((Key) -> Void)?"))
    #expect(code.ranges(of: "\nfinal class").count == 1)
  }

  @Test func twoAdaptersShareAnEnumOnlyIfItIsTheSame() async throws {
    let door = "// generate-delegate --events\nprotocol Door { func didOpen(); func didShut() }"
    #expect(try await build("// generate-delegate --stream --name Live\n" + door).transcript == "")
    #expect(try project.read("Out.swift").ranges(of: "enum DoorEvent").count == 1)
    let report = try await build(
      "// generate-delegate --stream --name Live --finish didShut\n" + door)
    #expect(
      report.standardError.hasPrefix(
        "0.swift:2: error: The comment at 0.swift:1 makes another DoorEvent."))
  }

  @Test func aTargetWithNoCommentGetsAFileThatIsNotWrittenAgain() async throws {
    let text = "let text = \"// generate-delegate\" // Run generate-delegate."
    #expect(try await build(text).transcript == "")
    let inode = await project.shell("ls -i Out.swift")
    #expect(try await build(text + "\n" + player).transcript == "")
    #expect(await project.shell("ls -i Out.swift") == inode)
    #expect(inode.hasSuffix(" Out.swift\n"))
  }
}
#endif
