editor-title = Editor
editor-spoken = Editor: { $name }.
editor-untitled = Ohne Titel
editor-copy = { $name } (Kopie)
editor-eraser = Radierer
editor-portal = Portal
editor-turn = Drehen
editor-colour = Farbe
editor-test = Testen
editor-share = Teilen
editor-solution = Lösung
    .other = Die andere
    .hide = Verbergen
editor-showing = Du siehst die Lösung.
    .one-of-two = Du siehst Lösung { $number } von 2.
editor-caught-up = Was du woanders an diesem Level geändert hast, wurde übernommen.

verdict-spoken = { $headline }. { $detail }
verdict-unfinished = Unfertig
    .laser = Es fehlt ein Laser.
    .target = Es fehlt ein Ziel.
    .portals = Portale gibt es nur paarweise.
    .gates = Jede Nummer braucht Schalter und Tor.
verdict-solving = Wird gelöst…
    .detail = Du kannst weiterbauen.
verdict-unsolvable = Unlösbar
    .detail = Keine Zugfolge beleuchtet alle Ziele.
verdict-solved = Von Anfang an gelöst
    .detail = Verdrehe einen Spiegel.
verdict-no-par = Par nicht bewiesen
    .detail = Lösbar in { $moves-dative }.
verdict-unknown = Nicht bewiesen
    .detail = Die Prüfung würde zu lange dauern.
verdict-par =
    .unique = Par { $par }, eindeutig
    .not-unique = Par { $par }, nicht eindeutig
    .perhaps-not-unique = Par { $par }, evtl. nicht eindeutig
verdict-grade = Ohne Raten lösbar: Stufe { $grade }.
verdict-guess = Nach { $steps } { $steps ->
        [one] Schritt
       *[other] Schritten
    } muss man an den goldenen Ringen raten.
    .looking = Logik wird geprüft…
    .unknown = Zu groß für die Logikprüfung.
verdict-idle = { $count ->
        [0] Kein Teil ungenutzt.
        [one] { $count } Teil ungenutzt, markiert.
       *[other] { $count } Teile ungenutzt, markiert.
    }
    .looking = Suche ungenutzte Teile…
    .unknown = Unklar, ob Teile ungenutzt sind.

details-open = Name, Größe, Vorrat und Ablage
details-title = Leveldetails
details-name = Name
details-maker = Erstellt von
details-tip = Tipp
details-too-long = Zu lang: Es ist Platz für { $limit } Zeichen.
details-size = { $columns } { $columns ->
        [one] Spalte
       *[other] Spalten
    }, { $rows } { $rows ->
        [one] Zeile
       *[other] Zeilen
    }
details-edge =
    .top = Zeile oben
    .bottom = Zeile unten
    .left = Spalte links
    .right = Spalte rechts
details-add = { $line } anfügen; derzeit { $count }
details-cut = { $line } entfernen; derzeit { $count }
details-slide = Alle Teile verschieben
    .way = Teile { $way } verschieben
details-stock = Spiegel zum Setzen
details-tray = Ablage
    .kind = Zum Setzen: { $piece }
details-too-many = Vorrat und Ablage fassen höchstens { $limit } Teile.

keys-open = { $field }: mit der Bildschirmtastatur eingeben
keys-shift = ABC 1
keys-space = Leer
keys-delete = Löschen
