import DelegateKit
import Foundation
import Testing

// A source in the shape of Core Location's.

protocol LocationManagerDelegate: NSObjectProtocol {
  func locationManager(_ manager: LocationManager, didUpdateLocations locations: [Location])
  func locationManager(_ manager: LocationManager, didFailWithError error: any Error)
}

struct Location: Equatable {
  let accuracy: Int
}

@MainActor
final class LocationManager {
  weak var delegate: (any LocationManagerDelegate)?
  private(set) var isUpdating = false

  /// The first location is a rough one, and comes a moment later.
  func start() {
    isUpdating = true
    Task { [weak self] in self?.receive(accuracy: 200) }
  }

  func stop() { isUpdating = false }

  func receive(accuracy: Int) {
    if isUpdating {
      delegate?.locationManager(self, didUpdateLocations: [Location(accuracy: accuracy)])
    }
  }
}

// One manager that many parts of an app share. Its adapter needs no base class.

final class LocationUpdates: NSObject, LocationManagerDelegate {
  let locations = Broadcast<Location>()

  func locationManager(_: LocationManager, didUpdateLocations updates: [Location]) {
    for location in updates { locations.send(location) }
  }

  func locationManager(_: LocationManager, didFailWithError error: any Error) {
    locations.fail(error)
  }
}

// A manager of its own, for one request.

final class OneFix: Delegate<Location>, LocationManagerDelegate {
  func locationManager(_: LocationManager, didUpdateLocations locations: [Location]) {
    if let last = locations.last { finish(last) }
  }

  func locationManager(_: LocationManager, didFailWithError error: any Error) { fail(error) }
}

@MainActor
final class LocationSample {
  var pins: [Location] = []

  @Test func aStreamAndTwoRequestsShareOneManager() async throws {
    let (manager, updates) = (LocationManager(), LocationUpdates())
    manager.delegate = updates

    let listening = updates.locations.listen(self) { $0.pins.append($1) }
    let route = updates.locations.events()
    let rough = Task { await updates.locations.next() }
    let exact = Task { await updates.locations.next(where: { $0.accuracy < 10 }) }

    await Task { manager.start() }.value
    await Task { for accuracy in [5, 3] { manager.receive(accuracy: accuracy) } }.value
    listening.cancel()
    manager.receive(accuracy: 1)

    var track: [Int] = []
    for try await location in route.prefix(4) { track.append(location.accuracy) }
    #expect(try await [rough.value.get().accuracy, exact.value.get().accuracy] == [200, 5])
    #expect(track == [200, 5, 3, 1] && pins.count == 3)
  }

  @Test func oneRequestHoldsAndStopsAManagerOfItsOwn() async throws {
    let fix = await withDelegate(OneFix.self, timeout: .seconds(60)) { delegate in
      let manager = LocationManager()
      manager.delegate = delegate
      manager.start()
      return manager
    } stop: { manager in
      manager.stop()
    }
    #expect(try fix.get().accuracy == 200)
  }
}
