settings-title = Settings
settings-language = Language
    .chosen = Language: { $language }
    .system = As the system
    .note = Every language but English is machine-translated.
    .missing = That language could not be downloaded. Check your connection.
    .loading = Loading { $language }…
settings-sound = Sound
settings-volume = Effects
    .spoken = Effects at { $volume }.
settings-music = Music
    .spoken = Music at { $volume }.
settings-text-size = Text size
    .value = { $size }%
settings-reduced-motion = Reduced motion
settings-bloom = Bloom
settings-fullscreen = Full screen
settings-moving = Move to another device
    .how = Export your progress and levels here, and import them there. Importing never lowers a result.
settings-start-again = Start again
settings-reset = Reset progress…
settings-version = Light Box { $version }
settings-quit = Quit

## Resetting

reset-title = Reset progress?
reset-warning = This erases your stars, your unfinished boards, the Daily streak and Endless. My levels and your settings stay.
reset-export = Export it first
    .why = An export is the only way to get it back.
reset-decide = Then decide
reset-keep = Keep my progress
reset-erase = Erase my progress
reset-done = Your progress has been erased.
reset-failed = Nothing was erased. { $cause }

## Levels and progress coming in and going out

transfer-export = Export
transfer-import = Import
transfer-copy = Copy a code
    .link = Copy a link
transfer-long = As text this has { $length } characters, more than many chats take. A file has no such limit.
transfer-save-level = Save as a file
transfer-link-copied = Link copied. It opens in a browser.
transfer-code-copied = Code copied. It opens under My levels, Received.
transfer-progress-copied = Progress copied. Import it on your other device.
transfer-not-copied = The clipboard cannot be reached, so nothing was copied.
transfer-imported = Progress imported.
    .partly = Progress imported, apart from some damaged entries.
    .no-room = Nothing was imported: this progress is too large for the browser's storage.
transfer-cut = Some text was too long, and has been cut: a name to { $name } characters, a tip to { $tip }.
transfer-no-room = You can play this, but it is not kept: levels from others have used up their room. Delete some in My levels.
# Said after a level or a pack has been shared or saved.
transfer-unsolvable = Note that this level cannot be solved.
    .in-pack = Note that level { $number } of this pack cannot be solved.
transfer-solved = Note that this level is solved from the start.
    .in-pack = Note that level { $number } of this pack is solved from the start.
transfer-cannot-export = That cannot be exported: { $cause }.
transfer-cannot-open = That cannot be opened: { $cause }.
