#pragma clang assume_nonnull begin

__attribute__((objc_root_class))
@interface Scanner
@end

/// Hears from a scanner.
__attribute__((swift_attr("@MainActor")))
@protocol ScannerDelegate
- (void)scannerDidStart:(Scanner *)scanner;
@optional
/// A code was read.
- (void)scanner:(Scanner *)scanner didReadCode:(int)code;
- (_Bool)scannerShouldContinue:(Scanner *)scanner;
- (void)scanner:(Scanner *)scanner confirmWithCompletionHandler:(void (^)(int))completionHandler;
@end

#pragma clang assume_nonnull end
