// Packs src/main/jniLibs, where scripts/android puts the game, into an APK and an app bundle.

plugins {
    id("com.android.application") version "8.13.0"
}

val root = rootDir.resolve("../..")
val (major, minor, patch) = Regex("""(?m)^version = "(\d+)\.(\d+)\.(\d+)""")
    .find(root.resolve("Cargo.toml").readText())!!.destructured

// A secret that a GitHub workflow lacks arrives as an empty variable.
fun variable(name: String): String? = System.getenv(name)?.takeIf { it.isNotEmpty() }

val copyLicences = tasks.register<Sync>("copyLicences") {
    from(root.resolve("LICENSE-MIT"), root.resolve("LICENSE-APACHE"))
    from(root.resolve("assets")) { include("LICENSE-*.txt") }
    into(layout.buildDirectory.dir("licences"))
}
tasks.named("preBuild") { dependsOn(copyLicences) }

android {
    namespace = "app.lightbox.game"
    compileSdk = 36

    defaultConfig {
        // For WindowInsets.Type. scripts/android builds the library for the same level.
        minSdk = 30
        targetSdk = 36
        versionName = "$major.$minor.$patch"
        versionCode = major.toInt() * 10_000 + minor.toInt() * 100 + patch.toInt()
    }

    sourceSets.getByName("main").assets.srcDir("build/licences")

    val ownKey = variable("LIGHTBOX_KEYSTORE")?.let { keystore ->
        signingConfigs.create("own") {
            storeFile = file(keystore)
            storePassword = variable("LIGHTBOX_KEYSTORE_PASSWORD")
            keyAlias = variable("LIGHTBOX_KEY_ALIAS")
            keyPassword = variable("LIGHTBOX_KEY_PASSWORD") ?: storePassword
        }
    }
    // An unsigned APK cannot be installed.
    buildTypes.getByName("release").signingConfig = ownKey ?: signingConfigs.getByName("debug")
}
