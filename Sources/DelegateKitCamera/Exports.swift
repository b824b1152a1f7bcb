@_exported import DelegateKitUI
