ui-back = Zurück
ui-continue = Weiter
ui-done = Fertig
ui-undo = Rückgängig
ui-redo = Vorwärts
ui-moves = { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    }
    .dative = { $moves } { $moves ->
            [one] Zug
           *[other] Zügen
        }
ui-changes = { $changes } { $changes ->
        [one] Änderung
       *[other] Änderungen
    }
ui-stars = { $stars } { $stars ->
        [one] Stern
       *[other] Sterne
    }
ui-figure = { $name }: { $value }
ui-less = { $name }: weniger als { $value }
ui-more = { $name }: mehr als { $value }

notice-clipboard-empty = In der Zwischenablage ist kein Text.
notice-file-kinds = Level und Spielstände
notice-no-dialog = Dieser Desktop hat keinen Dateidialog: Installiere xdg-desktop-portal oder zenity, oder nutze einen Code.
notice-not-saving = Spiel wird nicht gespeichert
notice-nothing-saved = Es wurde nichts gespeichert.
notice-pack-missing = Ein Levelpaket fehlt. { $cause }
notice-saved = Gespeichert als { $file }.
notice-storage-at-risk = Nach einer Woche Pause löscht dieser Browser womöglich deinen Spielstand. Um ihn zu behalten, exportiere ihn unter „Optionen“, oder leg das Spiel auf den Home-Bildschirm und importiere ihn dort.
notice-unreadable = { $file } lässt sich nicht lesen: { $cause }
notice-unsaved = { $file } lässt sich nicht speichern: { $cause }
notice-unwatched = { $file } wird bei Änderungen nicht neu geladen: { $cause }

startup-no-display = Light Box konnte kein Fenster öffnen: Es braucht einen Displayserver (X11 oder Wayland) und dessen Bibliotheken.
startup-no-driver = Light Box hat keinen Grafiktreiber gefunden: Es braucht Vulkan, Metal oder DirectX 12 (installiere unter Debian mesa-vulkan-drivers).
startup-problem = In Light Box ist ein Problem aufgetreten: { $cause }
startup-stopped-drawing = Light Box musste die Grafikausgabe beenden: { $cause }
