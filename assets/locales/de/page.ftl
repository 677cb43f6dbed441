page-canvas = Light Box. Um das Spiel zu verlassen, drücke auf dem Titelbildschirm Esc und dann Tab.
page-loading = Wird geladen
page-reload = Neu laden
page-not-downloaded = Das Spiel konnte nicht heruntergeladen werden. Prüfe deine Verbindung.
page-not-started = Das Spiel konnte in diesem Browser nicht gestartet werden.
page-no-webgl = Light Box braucht WebGL 2, das in diesem Browser fehlt oder abgeschaltet ist.
page-stopped = Das Spiel musste wegen eines Problems beendet werden.
page-graphics-lost = Der Browser hat dem Spiel den Zugriff auf die Grafik entzogen.
page-outdated = Light Box wurde aktualisiert. Lade die Seite für diese Sprache neu; dein Spielstand bleibt erhalten.

page-copy-request = Kopiere diesen Text, um ihn zu teilen.
page-copy = Kopieren
page-paste-request = Füge hier Code, Link oder Text eines Levels ein.
page-open = Öffnen
page-file-request = Öffne ein Level aus einer Datei.
page-choose-file = Datei wählen
page-close = Schließen
