#!/bin/sh
# Trunk's last step: moves the code into a folder named after the build's checksum, so that no
# cache can mix two builds, and fills in the __PLACEHOLDERS__ of the page and the service worker.
set -eu

# Fetched only by a game that has to draw such text, so it is not among the files stored for offline play.
font_crate=$(cargo metadata --locked --format-version 1 | grep -o '"manifest_path":"[^"]*mupdf-fonts-droid-[^"]*' | cut -d '"' -f 4)
mkdir "$TRUNK_STAGING_DIR/fonts"
cp "${font_crate%Cargo.toml}fonts/DroidSansFallback.ttf" "$TRUNK_STAGING_DIR/fonts"

# So is each month of Dailies, which no build changes.
cp -R assets/dailies "$TRUNK_STAGING_DIR"

# So are the languages. The page's own words are in the page, for when nothing else arrives.
mkdir "$TRUNK_STAGING_DIR/page/locales"
for folder in assets/locales/*/; do
    tag=$(basename "$folder")
    [ "$tag" = en ] || awk 1 "$folder"*.ftl >"$TRUNK_STAGING_DIR/page/locales/$tag.ftl"
    echo "<script type=\"text/plain\" data-words=\"$tag\">"
    cat "$folder/page.ftl"
    echo "</script>"
done >"$TRUNK_STAGING_DIR/words"
cd "$TRUNK_STAGING_DIR"
sed -e '/__WORDS__/{' -e 'r words' -e 'd' -e '}' index.html >stamped
mv stamped index.html
rm words

build=build-$(find . -type f -exec cksum {} + | sort | cksum | cut -d ' ' -f 1)
mv page "$build"
mv lightbox*.js lightbox*.wasm "$build"
if [ -d snippets ]; then mv snippets "$build"; fi

bytes=$(wc -c <"$build/lightbox_bg.wasm" | tr -d ' ')
files=$(find "$build" icons icon.svg manifest.webmanifest -type f ! -name '*.ftl' | sort | paste -s -d ' ' -)
for file in index.html service-worker.js; do
    sed -e "s|__BUILD__|$build|g" -e "s|__WASM_BYTES__|$bytes|" -e "s|__FILES__|$files|" "$file" >stamped
    mv stamped "$file"
done
