// Packs src/main/jniLibs, where scripts/android puts the game, into an APK.

plugins {
    id("com.android.application") version "8.13.0"
}

val root = rootDir.resolve("../..")
val (major, minor, patch) = Regex("""(?m)^version = "(\d+)\.(\d+)\.(\d+)""")
    .find(root.resolve("Cargo.toml").readText())!!.destructured

val copyLicences = tasks.register<Sync>("copyLicences") {
    from(root.resolve("LICENSE-MIT"), root.resolve("LICENSE-APACHE"), root.resolve("assets/LICENSE-Inter.txt"))
    into(layout.buildDirectory.dir("licences"))
}
tasks.named("preBuild") { dependsOn(copyLicences) }

android {
    namespace = "app.lightbox.game"
    compileSdk = 35

    defaultConfig {
        // For WindowInsets.Type. scripts/android builds the library for the same level.
        minSdk = 30
        // From 36, Back stops arriving as a key by default, and the game reads it as one.
        targetSdk = 35
        versionName = "$major.$minor.$patch"
        versionCode = major.toInt() * 10_000 + minor.toInt() * 100 + patch.toInt()
    }

    sourceSets.getByName("main").assets.srcDir("build/licences")

    // An unsigned APK cannot be installed. A store needs a key of your own here.
    buildTypes.getByName("release").signingConfig = signingConfigs.getByName("debug")
}
