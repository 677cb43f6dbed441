### A message that starts in lower case is shown after a file's name or inside another sentence.

## Boards

error-board-empty = the board is empty
error-board-too-tall = the board has more than { $most } rows
error-board-too-wide = board row { $row } has more than { $most } cells
error-board-ragged = board row { $row } has { $found } cells, but row 1 has { $expected }
error-in-cell = board row { $row }, column { $column }: { $cause }
error-unknown-token = unknown token `{ $token }`; the level may have been made with a newer version of Light Box
error-lone-portal = portal { $token } has no twin
error-crowded-portal = portal { $token } appears { $count } times, but portals come in twos
error-lone-switch = switch s{ $number } has no gate g{ $number }
error-lone-gate = gate g{ $number } has no switch s{ $number }
error-no-laser = the board has no laser
error-no-target = the board has no target

## Level files, pack files and pack manifests

error-is-pack = this is a pack of levels, not one level
error-file-too-large = the file is larger than 1 MiB
# $cause is one of syntax-*.
error-in-file = line { $line }, column { $column }: { $cause }
syntax-not-text = this is not UTF-8 text; save the file as UTF-8
syntax-version-zero = there is no version 0; the first is 1
syntax-newer-version = version { $found } is newer than this program, which reads up to version { $newest }
syntax-stock-too-large = the stock is larger than { $most } mirrors
syntax-tray-too-large = the tray and the stock together have more than { $most } pieces
syntax-not-for-tray = a tray cannot hold `{ $token }`; it holds { $known }, and plain mirrors are counted in `mirrors`
syntax-unknown-value = unknown value `{ $found }`; the values are { $known }
syntax-unknown-field = unknown field `{ $found }`; the fields are { $known }
syntax-missing-field = the field `{ $field }` is missing
syntax-repeated-field = the field `{ $field }` appears twice
syntax-backslash =
    .level = a backslash needs an `r` before the opening quote of its string, as in `board: r"`
    .manifest = a backslash in text is written twice
syntax-unclosed-string = this string has no closing quote
syntax-number-out-of-range = this number is negative or far too large
syntax-expected-string = expected text in straight double quotes
syntax-expected-number = expected a whole number
syntax-expected-list = expected a list in square brackets
syntax-expected-band = expected the `(` that begins a band
syntax-expected-colon = expected a colon after the field's name
syntax-expected-comma =
    .level = expected a comma, or the `)` that ends the level
    .manifest = expected a comma, or a closing bracket
syntax-expected-name =
    .level = expected a field's name, or the `)` that ends the level
    .manifest = expected a name without quotes, or a closing bracket
syntax-expected-opening =
    .level = expected the `(` that begins a level
    .manifest = expected the `(` that begins a manifest
    .pack = expected the `Pack(` that begins a pack
syntax-ends-early =
    .level = the file stops before the `)` that ends the level
    .manifest = the file stops before the `)` that ends the manifest
    .pack = the file stops before the `)` that ends the pack
syntax-trailing-text =
    .level = there is more text after the `)` that ends the level
    .manifest = there is more text after the `)` that ends the manifest
    .pack = there is more text after the `)` that ends the pack

## Packs

error-pack-no-levels = the pack has no levels
error-pack-too-many-levels = the pack has more than { $most } levels
error-in-level = level { $number }: { $cause }
# $cause is about one file of a pack's folder.
error-in-folder = { $file }: { $cause }
error-folder-missing = there is no such file
error-folder-not-a-file = this is a folder, pipe or device, not a file
error-folder-outside = it lists `{ $path }`, which is a path; a pack's levels lie in its own folder
error-folder-too-large = with this file, the pack's levels take more than 1 MiB

## Codes, imports and exports

error-not-a-code = this is not a Light Box level, code or link
error-code-damaged = the code is cut off or altered; copy the whole of it again
error-code-newer = the code is from a newer version of Light Box
error-code-unknown-piece = the code has an unknown piece; it was made with a newer version of Light Box
error-code-too-large = the code unpacks to more than the limits allow
error-code-unplayable = the code's level cannot be played: { $cause }
error-import-too-large = it is larger than 16 MiB
error-import-not-text = this is a picture or some other file that is not text, so it holds no level, code or progress
error-import-manifest = this is a pack's manifest, which only lists the levels in its folder; to pass the pack on, make a code of the folder with lightbox-cli encode
error-not-progress = this JSON is not Light Box progress
error-export-level-too-large = the name and tip are too long: written out, a level may take 1 MiB at most
error-export-pack-too-large = written out, a pack may take 1 MiB at most; take some levels out of it
error-export-progress-too-large = the progress would take more than 16 MiB; delete some of My levels
error-progress-damaged = this progress is damaged or cut off
error-progress-newer = this progress is from a newer version of Light Box

## Saving

error-save-set-aside = Your saved progress was damaged. All that could be read of it is kept, and the damaged file is set aside as { $file }.
error-save-from-copy = Your progress has been restored from its last good copy.
error-save-newer = Your saved progress is from a newer Light Box. It is left as it is, and this play is not saved.
# $cause is one of error-storage-*, or the system's own words.
error-save-unavailable = Progress cannot be saved: { $cause }. You can play on, and export it from Settings.
error-storage-full = the storage is full
error-storage-read-only = the storage is read-only
error-storage-blocked = the browser's storage is blocked
