#if !os(iOS)
import Foundation

/// A scan, whose pages cost memory each time that they are read.
open class VNDocumentCameraScan: NSObject {
  /// The scan's title.
  public let title: String
  /// The number of pages.
  public var pageCount: Int { pages.count }
  /// How many times a page has been read.
  public var simulatedReadCount: Int { lock.withLock { reads } }

  private let pages: [UIImage]
  private weak var device: SimulatedDevice?
  private let lock = NSLock()
  private var reads = 0

  init(pages: [UIImage], title: String, device: SimulatedDevice?) {
    self.pages = pages
    self.title = title
    self.device = device
  }

  /// Returns a page. An index out of range is a violation.
  public func imageOfPage(at index: Int) -> UIImage {
    lock.withLock { reads += 1 }
    if pages.indices.contains(index) { return pages[index] }
    DispatchQueue.main.async { [device] in
      device?.violation("VNDocumentCameraScan raised an exception: there is no page \(index).")
    }
    return UIImage()
  }
}
#endif
