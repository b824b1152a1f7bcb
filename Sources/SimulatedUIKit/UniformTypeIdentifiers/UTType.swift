#if !os(iOS)
/// A file type, out of a small table of Apple's.
public struct UTType: Hashable, Sendable {
  /// The type's identifier.
  public let identifier: String
  /// The usual extension of such a file.
  public let preferredFilenameExtension: String?
  private let ancestors: [String]

  /// As on iOS, an identifier that nothing declares gives `nil`.
  public init?(_ identifier: String) {
    guard let known = Self.all.first(where: { $0.identifier == identifier }) else { return nil }
    self = known
  }

  /// Whether this is `type`, or a kind of it.
  public func conforms(to type: UTType) -> Bool {
    self == type || ancestors.contains(type.identifier)
  }

  /// `public.item`.
  public static let item: UTType = UTType("public.item", is: nil)
  /// `public.data`.
  public static let data: UTType = UTType("public.data", is: item)
  /// `public.directory`.
  public static let directory: UTType = UTType("public.directory", is: item)
  /// `public.folder`.
  public static let folder: UTType = UTType("public.folder", is: directory)
  /// `public.text`.
  public static let text: UTType = UTType("public.text", is: data)
  /// `public.plain-text`.
  public static let plainText: UTType = UTType("public.plain-text", is: text, "txt")
  /// `public.json`.
  public static let json: UTType = UTType("public.json", is: text, "json")
  /// `com.adobe.pdf`.
  public static let pdf: UTType = UTType("com.adobe.pdf", is: data, "pdf")
  /// `public.zip-archive`.
  public static let zip: UTType = UTType("public.zip-archive", is: data, "zip")
  /// `public.image`.
  public static let image: UTType = UTType("public.image", is: data)
  /// `public.png`.
  public static let png: UTType = UTType("public.png", is: image, "png")
  /// `public.jpeg`.
  public static let jpeg: UTType = UTType("public.jpeg", is: image, "jpeg")
  /// `public.heic`.
  public static let heic: UTType = UTType("public.heic", is: image, "heic")
  /// `org.webmproject.webp`.
  public static let webP: UTType = UTType("org.webmproject.webp", is: image, "webp")
  /// `public.camera-raw-image`.
  public static let rawImage: UTType = UTType("public.camera-raw-image", is: image)
  /// `public.movie`.
  public static let movie: UTType = UTType("public.movie", is: data)
  /// `com.apple.quicktime-movie`.
  public static let quickTimeMovie: UTType = UTType("com.apple.quicktime-movie", is: movie, "mov")
  /// `public.mpeg-4`.
  public static let mpeg4Movie: UTType = UTType("public.mpeg-4", is: movie, "mp4")

  private static let all = [
    item, data, directory, folder, text, plainText, json, pdf, zip, image, png, jpeg, heic, webP,
    rawImage, movie, quickTimeMovie, mpeg4Movie,
  ]

  private init(_ identifier: String, is parent: UTType?, _ fileExtension: String? = nil) {
    self.identifier = identifier
    preferredFilenameExtension = fileExtension
    ancestors = parent.map { [$0.identifier] + $0.ancestors } ?? []
  }
}
#endif
