# Words that many screens use.

ui-back = Back
ui-continue = Continue
ui-done = Done
ui-undo = Undo
ui-redo = Redo
ui-moves = { $moves } { $moves ->
        [one] move
       *[other] moves
    }
ui-changes = { $changes } { $changes ->
        [one] change
       *[other] changes
    }
ui-stars = { $stars } { $stars ->
        [one] star
       *[other] stars
    }
ui-figure = { $name }: { $value }
# The two buttons beside a number, for screen readers.
ui-less = { $name }: less than { $value }
ui-more = { $name }: more than { $value }

## Notices

notice-clipboard-empty = There is no text on the clipboard.
notice-file-kinds = Levels and progress
notice-no-dialog = This desktop has no file dialog: install xdg-desktop-portal or zenity, or use a code.
# A sign that stays at the top of the window. Keep it short.
notice-not-saving = Progress is not being saved
notice-nothing-saved = Nothing was saved.
notice-pack-missing = A pack of levels is missing. { $cause }
notice-saved = Saved as { $file }.
notice-storage-at-risk = This browser may erase your progress after a week away. To keep it, export it from Settings, or add the game to your Home Screen and import it there.
notice-unreadable = { $file } cannot be read: { $cause }
notice-unsaved = { $file } cannot be saved: { $cause }
notice-unwatched = { $file } will not be reloaded when it changes: { $cause }

## Where the desktop game cannot go on

startup-no-display = Light Box could not open a window: it needs a display (X11 or Wayland) and its libraries.
startup-no-driver = Light Box found no graphics driver: it needs Vulkan, Metal or DirectX 12 (on Debian, install mesa-vulkan-drivers).
startup-problem = Light Box ran into a problem: { $cause }
startup-stopped-drawing = Light Box had to stop drawing: { $cause }
