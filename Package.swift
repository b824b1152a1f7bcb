// swift-tools-version: 6.2
import PackageDescription

let everything: [Target.Dependency] = [
  "DelegateKit", "DelegateKitUI", "DelegateKitCamera", "SimulatedUIKit",
]

let package = Package(
  name: "DelegateKit",
  platforms: [.iOS(.v16), .macOS(.v13)],
  products: [
    .library(name: "DelegateKit", targets: ["DelegateKit"]),
    .library(name: "DelegateKitUI", targets: ["DelegateKitUI"]),
    .library(name: "DelegateKitCamera", targets: ["DelegateKitCamera"]),
    .library(name: "SimulatedUIKit", targets: ["SimulatedUIKit"]),
  ],
  targets: [
    .target(name: "DelegateKit"),
    .target(name: "DelegateKitUI", dependencies: ["DelegateKit", "SimulatedUIKit"]),
    .target(name: "DelegateKitCamera", dependencies: ["DelegateKitUI", "SimulatedUIKit"]),
    .target(name: "SimulatedUIKit"),

  ]
)
