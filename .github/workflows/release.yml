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
          # A binary needs the glibc it was built on: 2.35 in this container, 2.39 on the runner.
          - { os: ubuntu-24.04, container: "ubuntu:22.04", name: linux-x86_64 }
          - { os: macos-15, name: macos-arm64 }
          - { os: windows-2025, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      FOLDER: lightbox-${{ github.ref_name }}-${{ matrix.name }}
      SUFFIX: ${{ matrix.suffix }}
    steps:
      - if: runner.os == 'Windows'
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      # One step, because the container has no Rust until need_desktop installs it.
      - name: Build
        run: |
          source scripts/common.sh
          need_desktop
          rustup default "$RUST"
          cargo build --locked --release
      - name: Check that a clean Windows has what the programs import
        if: runner.os == 'Windows'
        run: |
          rustup component add llvm-tools
          "$(rustc --print sysroot)/lib/rustlib/x86_64-pc-windows-msvc/bin/llvm-readobj" \
            --coff-imports target/release/lightbox*.exe >imports
          if grep -iE 'Name: (vcruntime|msvcp)' imports; then exit 1; fi
      - name: Pack
        run: |
          mkdir "$FOLDER" out
          cp "target/release/lightbox$SUFFIX" "target/release/lightbox-cli$SUFFIX" "$FOLDER"
          cp README.md LICENSE-* assets/LICENSE-* "$FOLDER"
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "out/$FOLDER.zip" "$FOLDER"
          else
            tar -czf "out/$FOLDER.tar.gz" "$FOLDER"
          fi
      - uses: actions/upload-artifact@v7
        with: { name: "release-${{ matrix.name }}", path: out }

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup default "$RUST"
      - run: scripts/web build
      - run: mkdir out && cd dist && zip -r "../out/lightbox-$GITHUB_REF_NAME-web.zip" .
      - uses: actions/upload-artifact@v7
        with: { name: release-web, path: out }
      - uses: actions/upload-pages-artifact@v5
        with: { path: dist }

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: "17" }
      - uses: gradle/actions/setup-gradle@v5
        # Gradle's cache would outlive the job that holds the signing key.
        with: { gradle-version: 8.14.3, cache-disabled: true }
      - run: rustup default "$RUST"
      - name: Build
        env:
          KEYSTORE_BASE64: ${{ secrets.LIGHTBOX_KEYSTORE_BASE64 }}
          LIGHTBOX_KEYSTORE_PASSWORD: ${{ secrets.LIGHTBOX_KEYSTORE_PASSWORD }}
          LIGHTBOX_KEY_ALIAS: ${{ secrets.LIGHTBOX_KEY_ALIAS }}
          LIGHTBOX_KEY_PASSWORD: ${{ secrets.LIGHTBOX_KEY_PASSWORD }}
        run: |
          if [[ -n $KEYSTORE_BASE64 ]]; then
            export LIGHTBOX_KEYSTORE=$RUNNER_TEMP/keystore
            base64 --decode <<<"$KEYSTORE_BASE64" >"$LIGHTBOX_KEYSTORE"
          fi
          ANDROID_NDK_HOME=$ANDROID_NDK_LATEST_HOME scripts/android
      - name: Pack
        run: |
          mkdir out
          cp platforms/android/app/build/outputs/apk/release/app-release.apk "out/lightbox-$GITHUB_REF_NAME.apk"
          cp platforms/android/app/build/outputs/bundle/release/app-release.aab "out/lightbox-$GITHUB_REF_NAME.aab"
      - uses: actions/upload-artifact@v7
        with: { name: release-android, path: out }

  ios:
    runs-on: macos-15
    env:
      # The App Store refuses an older SDK than 26, and platforms/ios/check-sdk.sh a newer one.
      DEVELOPER_DIR: /Applications/Xcode_26.3.app/Contents/Developer
    steps:
      - uses: actions/checkout@v5
      - run: rustup default "$RUST" && brew install xcodegen
      - run: scripts/ios
      - run: |
          mkdir out
          ditto -c -k --keepParent platforms/ios/build/Build/Products/Release-iphonesimulator/LightBox.app \
            "out/lightbox-$GITHUB_REF_NAME-ios-simulator.zip"
      - uses: actions/upload-artifact@v7
        with: { name: release-ios, path: out }

  publish:
    needs: [desktop, web, android, ios]
    # It waits for the phone apps, and goes on without one that has failed.
    if: ${{ !cancelled() && needs.desktop.result == 'success' && needs.web.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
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
        uses: actions/deploy-pages@v5
