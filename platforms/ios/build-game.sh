#!/bin/sh
# Xcode's build phase: compiles the game and makes it the app's executable.
set -eu
cd "$SRCROOT/../.."
platforms/ios/check-sdk.sh "$SDK_VERSION"

target=aarch64-apple-ios
if [ "$PLATFORM_NAME" = iphonesimulator ]; then target=$target-sim; fi

# The system's cc before Xcode's, which cannot link the build scripts that run on the Mac.
PATH=/usr/bin:/bin:${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
cargo build --locked --release --bin lightbox --target "$target"
cp "${CARGO_TARGET_DIR:-target}/$target/release/lightbox" "$TARGET_BUILD_DIR/$EXECUTABLE_PATH"
