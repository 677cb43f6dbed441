title-name = Light Box
title-spoken = Light Box.
title-leave = Um das Spiel zu verlassen, drücke auf dem Titelbildschirm Esc und dann Tab.
title-tagline = Spiegel drehen. Ziele beleuchten.
title-stars = { $earned } von { $all } Sternen
title-play = Spielen
title-short-route = Schon geübt? Nimm die Abkürzung
title-continue = Weiter mit { $level }
title-continue-daily = Tagesrätsel fortsetzen
title-continue-endless = Endlos fortsetzen
title-continue-own = Dein Level fortsetzen

levels-title = Level
levels-place = { $pack } { $number }
levels-card = Level { $number }, { $name }, { $stars } { $stars ->
        [one] Stern
       *[other] Sterne
    }
levels-name = { $number }. { $name }
levels-flawless = makellos
levels-begun = begonnen
levels-to-go = Noch { $count }
levels-short = Abkürzung
    .blurb = Jede neue Idee einmal, dazu die besten Level.
levels-broken = Defekt
house-rooms = Zimmer
house-difficulty = Schwierigkeit { $difficulty } von 5
house-won = { $won } von { $levels } gelöst
house-next = als Nächstes
house-sockets = Plätze für Teile
house-gifts = Im Haus gefunden
house-dark-room = Ein dunkles Zimmer
    .knock = Es öffnet sich, wenn das ganze Haus leuchtet. Seine Lampe braucht Rot und Blau.
    .reached = Licht im Zimmer unter der Kuppel: { $colours }.
    .opens = Das dunkle Zimmer leuchtet: { $pack } ist offen.
broken-title = Dieses Level ist defekt
broken-file = { $file }: { $cause }
broken-in-pack = Die anderen Level kannst du trotzdem spielen.
broken-in-folder = Korrigiere die Datei und öffne den Ordner erneut.
broken-in-file = Speichere die Datei erneut, dann wird sie sofort geöffnet.

figure-solved = Gelöst
figure-stars = Sterne
figure-flawless = Makellos
figure-streak = Serie
figure-longest = Rekord
figure-tries = Versuchte Züge
figure-hints = Hinweise
figure-time = Zeit
figure-rating = Wertung

ending-pack = Paket geschafft
ending-short = Route geschafft
ending-game = Ende
    .title = Das Haus leuchtet
ending-spoken = { $overline }: { $title }. { $words }
ending-dark = Hier steht eine Lampe für { $lamps ->
        [one] das Level, das
       *[other] jedes der { $lamps } Level, die
    } du gelöst hast. Ein Spiegel ist noch zu drehen.
ending-lit = Alle leuchten, mit einem Strahl und einer Drehung. Das war das ganze Paket: Gut gemacht!
    .game = Ein Strahl, und alles, was du durchdacht hast. Danke fürs Spielen.
    .short = Dein Licht läuft durch sieben Zimmer. Hast du die Zimmer des Hauses gezählt?
ending-last = Der letzte Spiegel

daily-title = Tagesrätsel
daily-name = Tagesrätsel { $number }
daily-recipe = { $kind }, Schwierigkeit { $difficulty } von 5
daily-play = Heutiges Rätsel spielen
daily-play-again = Noch mal spielen
daily-making = Das Rätsel wird geholt…
daily-too-early = Dieses Tagesrätsel öffnet am { $date }.
daily-not-fetched = Dieses Tagesrätsel ließ sich nicht laden. Prüfe deine Verbindung.
daily-previous-month = Voriger Monat
daily-next-month = Nächster Monat
daily-day-solved = { $date }, { $stars } { $stars ->
        [one] Stern
       *[other] Sterne
    }
daily-day-unsolved = { $date }, nicht gelöst
daily-rules = Montags am leichtesten, sonntags am schwersten. Für die Serie musst du ein Rätsel an seinem Tag beginnen und bis 6 Uhr am nächsten Morgen lösen.
daily-streak = Serie: { $days } { $days ->
        [one] Tag
       *[other] Tage
    }.
daily-next = { $name } kommt um Mitternacht.
    .waiting = Das heutige Rätsel wartet.
daily-rest = Noch { $days } { $days ->
        [one] Tag
       *[other] Tage in Folge
    } bis zu einem Ruhetag.
    .earned = Du hast einen Ruhetag: Ein verpasster Tag beendet die Serie nicht.
    .spent = Dein Ruhetag ist verbraucht. Gewinne heute, damit die Serie hält.
daily-time = Meine Zeit zeigen
daily-share = Teilen
daily-you = Du
daily-sender = Absender
daily-beat = Zug
    .light = mehr Licht
    .take-back = zurückgenommen
    .hint = Hinweis
    .pause = Denkpause
daily-copy-result = Text kopieren
daily-save-picture = Bild speichern
daily-result = Light Box { $name }
daily-result-stars = { $stars } { $details }
daily-result-tries = { $tries } { $tries ->
        [one] Zug
       *[other] Züge
    } probiert
daily-result-hints = { $hints } { $hints ->
        [one] Hinweis
       *[other] Hinweise
    }
daily-result-copied = Ergebnis kopiert. Es verrät nichts.

endless-title = Endlos
endless-kind = Art
    .any = Alle
endless-difficulty = Schwierigkeit
    .spoken = Schwierigkeit { $step }
    .meaning = { $step ->
            [1] Zum Aufwärmen.
            [2] Ein wenig Nachdenken.
            [3] Falsche Wege wirken richtig.
            [4] Die Ziele konkurrieren.
           *[5] Bring Geduld mit.
        }
    .auto = Auto
    .by-rating = Sie folgt deiner Wertung und zielt auf drei von vier Siegen ohne Hilfe.
endless-recipe = { $kind }, Schwierigkeit { $difficulty }
endless-new = Neues Rätsel
endless-rating = Deine Wertung: { $rating }
endless-practice = Üben: { $technique }
endless-hinted = Wo du Hinweise brauchtest
    .times = zuletzt in { $count } { $count ->
        [one] Rätsel
       *[other] Rätseln
    }
endless-recent = Letzte Rätsel
endless-making = Rätsel wird erstellt…

shelf-title = Meine Level
shelf-yours = Deine
shelf-received = Erhalten
shelf-receive = Code oder Datei öffnen
shelf-search = Nach Namen suchen
    .none = Hier heißt nichts so.
shelf-new = Neues Level
shelf-paste = Code einfügen
shelf-open-file = Datei öffnen
shelf-empty = Bau dein eigenes Rätsel. Leg ein Brett voller Licht aus, und ein Druck macht ein Rätsel daraus.
    .received = Level und Pakete, die andere dir schicken, liegen hier.
shelf-play = { $name } spielen
shelf-share = { $name } teilen
shelf-finish = { $name } fertigstellen
shelf-edit = { $name } bearbeiten
shelf-delete = { $name } löschen
shelf-deleted = „{ $name }“ wurde gelöscht.
    .spoken = Gelöscht. „Rückgängig“ holt es zurück.
    .from-packs = { $count ->
        [one] Es wurde auch aus seinem Paket entfernt.
       *[other] Es wurde auch aus seinen { $count } Paketen entfernt.
    }

pack-own-new = Neues Paket
pack-own-edit = Paket bearbeiten
pack-own-title = Titel
pack-own-blurb = Ein Paket aus Spielerhand.
pack-own-size = { $count } Level
pack-own-add = Aus „Meine Level“ hinzufügen
    .level = { $name } hinzufügen
    .none = Es gibt kein weiteres fertiges Level. Bau eins mit „Neues Level“.
    .more = Mehr zeigen
pack-own-full = Ein Paket fasst höchstens { $limit } Level.
pack-own-place = Es ist jetzt Level { $number }.
pack-own-earlier = { $name } nach vorn schieben
pack-own-later = { $name } nach hinten schieben
pack-own-remove = { $name } aus dem Paket nehmen
pack-own-left-out = Unfertig, daher ausgelassen.
replace-title = Eine andere Fassung
replace-question = Du hast schon eine andere Fassung von „{ $name }“. Ersetzt diese sie, bleiben deine Sterne.
replace-yes = Ersetzen
replace-no = Beide behalten

credits-title = Credits
credits-game = Das Spiel
    .text = Light Box wurde von KI-Modellen entworfen und geschrieben. Ein exaktes Lösungsprogramm hat das Par jedes Levels bewiesen.
credits-senses = Bild und Musik
    .text = Es gibt weder Bilddateien noch Aufnahmen: Jede Form, jedes Licht und jeder Ton wird berechnet, während du spielst.
credits-tools = Entwickelt mit
    .text = Rust, Bevy, wgpu, AccessKit, Fluent und rodio. Danke an alle, die daran arbeiten.
credits-notices = Lizenzen der Bibliotheken
credits-type = Schriften
    .text = Inter unter der SIL Open Font License und Droid Sans Fallback unter der Apache License.
credits-thanks = Und du
    .text = Danke fürs Spielen. Morgen gibt es ein neues Tagesrätsel, und der Editor gehört dir.
