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
    .other = Weitere
    .hide = Verbergen
editor-reasons = Gründe
editor-showing = Du siehst die Lösung.
    .first = Lösung 1 wird gezeigt.
    .other = Lösung { $number } weicht an den Rahmen von der ersten ab.
editor-supply = Zum Setzen
    .take = Eins herausnehmen: { $piece }; vorhanden: { $count }
    .add = Zum Setzen geben: { $piece }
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
verdict-conflict = Kein Zug bringt dem umringten Ziel sein Licht.
    .sensor = Kein Zug hält Licht vom umringten Sensor fern.
    .several = Die { $count } umringten Teile lassen sich nicht zugleich erfüllen.
    .mirrors = Mit { $count } { $count ->
        [one] Spiegel
       *[other] Spiegeln
    } mehr zum Setzen ginge es.
verdict-solved = Von Anfang an gelöst
    .detail = Mach ein Rätsel daraus, oder zieh ein Teil zum Setzen vom Brett.
verdict-no-par = Par nicht bewiesen
    .detail = Lösbar in { $moves-dative }.
verdict-unknown = Nicht bewiesen
    .detail = Die Prüfung würde zu lange dauern.
verdict-par =
    .unique = Par { $par }, eindeutig
    .not-unique = Par { $par }, nicht eindeutig
    .perhaps-not-unique = Par { $par }, evtl. nicht eindeutig
    .several = Par { $par }, { $count } Lösungen
    .many = Par { $par }, mindestens { $count } Lösungen
verdict-grade = Ohne Raten lösbar: Stufe { $grade } von 5.
verdict-guess = Nach { $steps } { $steps ->
        [one] Schritt
       *[other] Schritten
    } muss man an den goldenen Ringen raten.
    .looking = Logik wird geprüft…
    .unknown = Zu groß für die Logikprüfung.
verdict-idle = { $count ->
        [one] { $count } Teil ungenutzt, markiert.
       *[other] { $count } Teile ungenutzt, markiert.
    }
    .unknown = Unklar, ob Teile ungenutzt sind.
suggest-title = Vorschläge
suggest-aim = Zum Rätsel machen
    .unique = Eindeutig machen
    .no-guess = Ohne Raten
    .harder = Schwerer
    .easier = Leichter
    .tidy = Aufräumen
suggest-looking = Änderungen werden probiert…
suggest-none = Keine einzelne Änderung gefunden, die das leistet.
    .met = Nicht nötig: Das ist schon so.
    .harder = Keine einzelne Änderung gefunden, die das schafft. Gib dem Licht noch eine Kurve oder ein Ziel und frag erneut.
suggest-kept = Jeder behält die Lösung in seinem Bild. Rückgängig nimmt ihn zurück.
suggest-add = Neu: { $piece }.
suggest-remove = Entfällt: { $piece }.
suggest-turn = Wird gedreht: { $piece }.
suggest-bolt = Wird festgeschraubt: { $piece }.
suggest-unbolt = Wird drehbar: { $piece }.
suggest-place = Steht schon da: { $piece }.
suggest-unstock = Überzählige Teile zum Setzen entfernen.
suggest-turned = { $count } { $count ->
        [one] Teil
       *[other] Teile
    } wegdrehen.
suggest-lifted = { $count } { $count ->
        [one] Teil
       *[other] Teile
    } zum Setzen abheben.
suggest-grade = Stufe { $grade } von 5
    .none = keine Stufe gefunden

details-open = Name, Größe und Tipp
details-title = Leveldetails
details-name = Name
details-maker = Erstellt von
details-tip = Tipp
details-too-long = Zu lang: Es ist Platz für { $limit } Zeichen.
details-full = Mit { $limit } Zeichen ist es voll, mehr passt nicht.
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
details-too-many = Vorrat und Ablage fassen höchstens { $limit } Teile.

keys-open = { $field }: mit der Bildschirmtastatur eingeben
keys-shift = ABC 1
keys-space = Leer
keys-delete = Löschen
