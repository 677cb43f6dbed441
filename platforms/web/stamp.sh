#!/bin/sh
# Trunk's last step: moves the code into a folder named after the build's checksum, so that no
# cache can mix two builds, and fills in the __PLACEHOLDERS__ of the page and the service worker.
set -eu
cd "$TRUNK_STAGING_DIR"

build=build-$(find . -type f -exec cksum {} + | sort | cksum | cut -d ' ' -f 1)
mv page "$build"
mv lightbox.js lightbox_bg.wasm "$build"
if [ -d snippets ]; then mv snippets "$build"; fi

bytes=$(wc -c <"$build/lightbox_bg.wasm" | tr -d ' ')
files=$(find "$build" icons icon.svg manifest.webmanifest -type f | sort | paste -s -d ' ' -)
for file in index.html service-worker.js; do
    sed -e "s|__BUILD__|$build|g" -e "s|__WASM_BYTES__|$bytes|" -e "s|__FILES__|$files|" "$file" >stamped
    mv stamped "$file"
done
