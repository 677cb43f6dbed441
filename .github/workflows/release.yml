# On a version tag: builds for every platform, attaches the builds to a release, and updates Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUST: 1.95.0

jobs:
  desktop:
    strategy:
      matrix:
        include:
          # The oldest runner, for the oldest glibc.
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: macos-15, name: macos-arm64 }
          - { os: windows-2025, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    env:
      FOLDER: lightbox-${{ github.ref_name }}-${{ matrix.name }}
      SUFFIX: ${{ matrix.suffix }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup default "$RUST"
      - run: source scripts/common.sh && need_desktop
      - run: cargo build --locked --release
      - name: Pack
        run: |
          mkdir "$FOLDER" out
          cp "target/release/lightbox$SUFFIX" "target/release/lightbox-cli$SUFFIX" "$FOLDER"
          cp README.md LICENSE-* assets/LICENSE-Inter.txt "$FOLDER"
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "out/$FOLDER.zip" "$FOLDER"
          else
            tar -czf "out/$FOLDER.tar.gz" "$FOLDER"
          fi
      - uses: actions/upload-artifact@v4
        with: { name: "release-${{ matrix.name }}", path: out }

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup default "$RUST"
      - run: scripts/web build
      - run: mkdir out && cd dist && zip -r "../out/lightbox-$GITHUB_REF_NAME-web.zip" .
      - uses: actions/upload-artifact@v4
        with: { name: release-web, path: out }
      - uses: actions/upload-pages-artifact@v4
        with: { path: dist }

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: "17" }
      - uses: gradle/actions/setup-gradle@v4
        with: { gradle-version: 8.14.3 }
      - run: rustup default "$RUST"
      # From r28 the NDK aligns libraries for devices with 16 KB pages.
      - run: ANDROID_NDK_HOME=$ANDROID_NDK_LATEST_HOME scripts/android
      - run: mkdir out && cp platforms/android/app/build/outputs/apk/release/app-release.apk "out/lightbox-$GITHUB_REF_NAME.apk"
      - uses: actions/upload-artifact@v4
        with: { name: release-android, path: out }

  ios:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v5
      - run: rustup default "$RUST" && brew install xcodegen
      - run: scripts/ios
      - run: |
          mkdir out
          ditto -c -k --keepParent platforms/ios/build/Build/Products/Release-iphonesimulator/LightBox.app \
            "out/lightbox-$GITHUB_REF_NAME-ios-simulator.zip"
      - uses: actions/upload-artifact@v4
        with: { name: release-ios, path: out }

  publish:
    needs: [desktop, web, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with: { pattern: release-*, merge-multiple: true, path: out }
      - run: gh release create "$GITHUB_REF_NAME" out/* --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: web
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
