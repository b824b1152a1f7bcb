@_exported import DelegateKit
