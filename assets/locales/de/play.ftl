play-spoken = { $place }: { $name }.
play-file = Leveldatei
play-test = Testspiel
play-shared = Geteiltes Level
play-maker = Von { $maker }
play-goal = Beleuchte alle Ziele zugleich.
    .sensors = Halte Sensoren dunkel.
    .turn = Tippe auf ein Teil im Ring, um es zu drehen.
    .place = Tippe auf den Boden, um ein Teil zu setzen.
play-bookmark = Merken
    .return = Abrufen
    .clear = Vergessen
    .set = Lesezeichen gesetzt.
    .returned = Zurück beim Lesezeichen.
    .cleared = Lesezeichen gelöscht.
play-notes = Notizen
    .clear = Leeren
    .how = Tippen streicht Boden durch oder heftet an. Ziehen zeichnet einen Strahl.
play-changed = Dieses Level hat ein neues Brett und beginnt von vorn. Deine Sterne bleiben.
play-restart = Neustart
play-caught-up = Was du woanders auf diesem Brett gespielt hast, wurde übernommen.
play-gone-elsewhere = Dieses Rätsel wurde woanders beendet.

play-changes = Änderungen
play-par = Par { $par }
    .pending = Par …
    .unknown = kein Par
play-lit = Ziele
    .of = von { $targets }
play-light = { $lit } von { $targets } { $targets ->
        [one] Ziel
       *[other] Zielen
    } beleuchtet.
play-cell-changed = Geändert: { $cell }
play-cells-changed = { $count ->
        [one] { $count } Feld hat sich geändert.
       *[other] { $count } Felder haben sich geändert.
    }
play-sensor = Licht trifft einen Sensor.
play-tray = Ablage
    .kind = { $piece }, noch { $left }
    .chosen = Gewählt: { $piece }. Tippe zum Setzen auf den Boden.
play-stock = Vorrat
    .spoken = { $left } Spiegel zum Setzen

play-stock-empty = Keine Spiegel mehr.
    .tray = Keine Teile mehr.
play-taken = Ein Teil kann nur auf freiem Boden stehen.
play-pinned = Dieses Teil ist angeheftet.
play-crossed = Dieses Feld ist durchgestrichen.
play-fixed = Das lässt sich nicht ändern.

win-title = Gelöst
win-spoken = Gelöst in { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    }{ $stars ->
        [0] .
        [one] , ein Stern.
       *[other] , { $stars } Sterne.
    }
win-flawless = Makellos
    .spoken = Makellos.
win-hinted = mit einem Zug des Hinweises
win-next = Weiter
win-replay = Noch mal
win-practise = Üben
win-finale = Finale
win-house = Zum Haus
win-gift = Du hast ein Teil dafür gefunden.
win-offer = Light Box spielen

review-reasoning = Rückblick
review-earlier = Voriger Schritt
review-later = Nächster Schritt
review-complete = Damit ist alles klar, ganz ohne Raten.
review-stuck = Mit Logik geht es hier nicht weiter.

menu-open = Mehr
menu-best = Dein Rekord: { $moves }
menu-share = Level teilen
menu-edit = Kopie bearbeiten
menu-routes = Das Licht in Worten
