# The iOS shell, for XcodeGen: an app with no sources, whose executable is the game's binary.
name: LightBox
options:
  deploymentTarget:
    iOS: "15.0"
targets:
  LightBox:
    type: application
    platform: iOS
    scheme: {}
    sources:
      - Assets.xcassets
      - { path: PrivacyInfo.xcprivacy, buildPhase: resources }
      - { path: ../../LICENSE-MIT, buildPhase: resources }
      - { path: ../../LICENSE-APACHE, buildPhase: resources }
      - { path: ../../assets/LICENSE-Inter.txt, buildPhase: resources }
      - { path: ../../assets/LICENSE-Droid.txt, buildPhase: resources }
      - { path: ../../assets/LICENSE-dependencies.txt, buildPhase: resources }
    settings:
      PRODUCT_BUNDLE_IDENTIFIER: app.lightbox.game
      ARCHS: arm64
      # Cargo reads and writes outside Xcode's folders.
      ENABLE_USER_SCRIPT_SANDBOXING: NO
      # There is no Xcode-built code to split into a debug library.
      ENABLE_DEBUG_DYLIB: NO
    info:
      path: Info.plist
      properties:
        CFBundleDisplayName: Light Box
        # Set by scripts/ios, from Cargo.lock.
        CFBundleShortVersionString: ${LIGHTBOX_VERSION}
        CFBundleVersion: ${LIGHTBOX_VERSION}
        LSApplicationCategoryType: public.app-category.puzzle-games
        LSRequiresIPhoneOS: true
        UILaunchScreen: { UIColorName: Ground }
        UIRequiredDeviceCapabilities: [arm64, metal]
        UIStatusBarHidden: true
        UIUserInterfaceStyle: Dark
        UISupportedInterfaceOrientations:
          - UIInterfaceOrientationPortrait
          - UIInterfaceOrientationPortraitUpsideDown
          - UIInterfaceOrientationLandscapeLeft
          - UIInterfaceOrientationLandscapeRight
    postCompileScripts:
      - name: Build the game
        script: '"$SRCROOT/build-game.sh"'
        # Cargo knows what has changed.
        basedOnDependencyAnalysis: false
        outputFiles:
          - $(TARGET_BUILD_DIR)/$(EXECUTABLE_PATH)
