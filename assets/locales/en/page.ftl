# The web page reads these itself, before the game has loaded. Each is one line, without variables.

page-canvas = Light Box. To leave the game, press Escape on its title screen, then Tab.
page-loading = Loading
page-reload = Reload
page-not-downloaded = The game could not be downloaded. Check your connection.
page-not-started = The game could not be started in this browser.
page-no-webgl = Light Box needs WebGL 2, which this browser lacks or has turned off.
page-stopped = The game ran into a problem and had to stop.
page-graphics-lost = The browser took away the game's graphics.
page-outdated = Light Box has been updated. Reload the page to get this language; your progress is kept.

## The dialog for what the browser will not do without a tap

page-copy-request = Copy this text to share it.
page-copy = Copy
page-paste-request = Paste a level's code, link or text here.
page-open = Open
page-file-request = Open a level from a file.
page-choose-file = Choose a file
page-close = Close
