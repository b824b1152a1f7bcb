// generate-delegate ListDelegate --forward --include didScroll --include height

@MainActor protocol ListDelegate: AnyObject {
  var title: String { get set }
  func list(_ list: Int, didSelect rows: Int...)
  func list(_ list: Int, didScroll offset: Int)
  func list(_ list: Int, height row: Int) -> Int
  func listDidReload(_ list: Int)
  func list(_ list: Int, didDrop item: some Equatable)
  func list(_ list: Int, confirm reply: (Bool) -> Void)
}

extension ListDelegate {
  var title: String {
    get { "default" }
    set {}
  }
  func list(_ list: Int, didScroll offset: Int) {}
  func list(_ list: Int, height row: Int) -> Int { 44 }
  func listDidReload(_ list: Int) { self.list(list, didSelect: 0) }
  func list(_ list: Int, didDrop item: some Equatable) {}
}

@MainActor private var log: [String] = []

private final class Existing: ListDelegate {
  var title = "existing"
  func list(_: Int, didSelect rows: Int...) { log.append("next \(rows)") }
  func list(_: Int, didScroll offset: Int) { log.append("next scroll") }
  func list(_: Int, height row: Int) -> Int { 60 }
  func listDidReload(_: Int) { log.append("next reload") }
  func list(_: Int, didDrop item: some Equatable) { log.append("next \(item)") }
  func list(_: Int, confirm reply: (Bool) -> Void) { reply(false) }
}

@MainActor func checkForwarding() async throws {
  let actions = ListActions(
    didSelect: { log.append("own \($1)") }, didScroll: { _, _ in log.append("own scroll") },
    confirm: { $1(true) })
  var existing: Existing? = Existing()
  actions.next = existing
  actions.list(0, didSelect: 1, 2)
  actions.list(0, didScroll: 1)
  actions.listDidReload(0)
  actions.list(0, didDrop: "file")
  actions.list(0, confirm: { log.append("\($0)") })
  actions.title += "!"
  expect(
    log,
    ["own [1, 2]", "next [1, 2]", "own scroll", "next scroll", "next reload", "next file", "true"])
  expect("\(actions.list(0, height: 0)) \(actions.title)", "60 existing!")

  (existing, log) = (nil, [])
  actions.listDidReload(0)
  expect(log, ["own [0]"])
  expect("\(actions.list(0, height: 0)) \(actions.title)", "44 default")
  actions.height = { $1 }
  expect(actions.list(0, height: 7), 7)
}
