## The first press. The variables are as in reasons.ftl.

idea-only-way-in = Geh { $targets-from } aus rückwärts: Woher könnte das Licht kommen?
idea-dead-end = Folge dem Licht: In einer Stellung endet es, bevor es { $targets } erreicht.
idea-into-sensor = Eine Stellung würde Licht direkt auf { $sensors } lenken.
    .or-dark = Bei einem Teil lässt jede Stellung bis auf eine { $targets } dunkel oder trifft { $sensors }.
idea-every-route = Nur wenige Wege führen { $targets-to }, und ein Teil steht bei allen gleich.
idea-what-if = Noch ist nichts sicher. Nimm für das Teil mit Fragezeichen eine Stellung an und schau, was daraus folgt.
idea-last-mirror = Ein Spiegel ist übrig. Wo kreuzt Licht eine Linie { $targets-to }?
    .any-aim = Ein Spiegel ist übrig. Um { $aim }, bleibt ihm nur ein Platz.
idea-spent = Es kostet { $budget }, { $aim }. Mehr erlaubt das Par nicht, also gibt es keine Umwege.
idea-within-par = Du hast { $budget }. Da bleiben nur wenige Wege, { $aim }, und sie haben etwas gemeinsam.
idea-competing-routes = Es gibt nur { $count } direkte Wege, { $aim }. Ein anderer Anhaltspunkt entscheidet.
idea-two-jobs = Um { $aim }, muss ein Teil zwei Aufgaben erfüllen.
idea-before = Das Licht braucht seine Farbe, bevor es { $targets } erreicht. Wo kann der Filter stehen?
idea-choice = In Par bleiben mehrere Lösungen. Du darfst also einen Weg wählen.
idea-price = Rechne nach: Es kostet mindestens { $budget }, { $targets } zu beleuchten.
idea-prices = { $turns } Ecken, { $budget }: Ein Teil muss zwei Aufgaben erfüllen.
idea-somewhere = Finde die Strecke, auf der du etwas ändern musst, um { $aim }.
    .kind = Um { $aim }, muss auf einer Strecke { $piece-gender ->
            [f] eine
           *[other] ein
        } { $piece } stehen.
idea-enter = Licht kann { $targets } nur von einer Seite erreichen.
    .through = Das Licht für { $targets } muss über { $piece-gender ->
            [f] eine { $piece }
            [n] ein { $piece }
           *[m] einen { $piece-oblique }
        } kommen.
    .switch = Um { $targets } zu erreichen, muss das Licht erst ein Tor öffnen.
idea-owner = Überlege, welcher Laser { $targets } versorgen kann.
    .colour = Ein Laser muss { $targets } versorgen. Welche Farbe braucht er?

## A wrong move or mark

hint-mistake = Dieser Zug ist falsch: { $piece }.
    .at-par = Dieser Zug verfehlt das Par: { $piece }.
    .mark = Diese Markierung ist falsch: { $piece }.
    .mark-at-par = Diese Markierung verfehlt das Par: { $piece }.
hint-mistake-aim = So bleibt kein Weg, { $aim }.

## Where there is no reason to give

hint-solver = Mit Logik geht es in diesem Level nicht weiter, also zeigt der Computer einen Zug.
    .stray = In der nächstliegenden Lösung des Computers ist dieses Feld anders: { $piece }.
    .cell = In der Lösung des Computers ist das umrahmte Feld wie gezeigt.

## Later presses

hint-suppose = Angenommen, das Teil mit Fragezeichen steht wie gezeigt. { $sentence }
    .further = Die Annahme für die Teile mit Fragezeichen gilt weiter. { $sentence }
    .wrong = Angenommen, das Feld mit Ausrufezeichen bleibt so. { $sentence }
hint-slide = { $number } von { $count }. { $sentence }
hint-cells = Eingekreist: { $cells }.
    .framed = Umrahmt: { $cells }.
    .starred = Mit Stern: { $cells }.
    .shaded = Schattiert: { $cells }.
    .guess = Mit Fragezeichen: { $cells }.

## The button, before each press

hint-button = Hinweis
    .why = Zeigen
    .next = Weiter
    .move = Ausführen
    .move-at-a-cost = Ziehen: max. 2 Sterne
hint-about = Lektion: { $technique }
hint-still-looking = Noch keine Lösung gefunden. Die Suche läuft…
hint-given-up = Keine Lösung gefunden. Die Suche wurde abgebrochen.
hint-unsolvable = Dieses Level ist unlösbar.

## The techniques of reasoning

technique-only-way-in = Einziger Zugang
technique-dead-end = Sackgasse
technique-into-sensor = In den Sensor
technique-last-mirror = Letzter Spiegel
technique-enter = Zugang
technique-spent = Alles verplant
technique-price = Preis
technique-somewhere = Irgendwo hier
technique-within-par = In Par bleiben
technique-competing-routes = Wege im Wettstreit
technique-two-jobs = Zwei Aufgaben
technique-every-route = Alle Wege
technique-owner = Wessen Ziel?
technique-before = Erst die Farbe
technique-choice = Freie Wahl
technique-what-if = Was wäre, wenn
