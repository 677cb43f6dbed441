### The marks: eingekreist (ringed), umrahmt (framed), mit Stern (starred), schattiert (shaded),
### mit Ausrufezeichen (flagged), grau, hell, mit Fragezeichen.
### $targets, $sensors, $budget and $price are accusative, and $aim is a zu-infinitive.
### $result and $failure begin with their verb, and a verb follows $lead.

## Following light

reason-only-way-in =
    Geh { $targets-from } aus rückwärts: Über die { $lines ->
        [one] graue Linie
       *[other] grauen Linien
    } kann kein Licht kommen. Also { $result }.
    .one-line = Licht erreicht { $targets } nur über die gezeigte Linie. Also { $result }.
reason-dead-end =
    { $lines ->
        [one] Der graue Weg ist eine Sackgasse und lässt
       *[other] Die grauen Wege sind Sackgassen und lassen
    } { $targets } dunkel. Also { $result }.
    .stopped = In jeder anderen Stellung endet das Licht, bevor es { $targets } erreicht. Also { $result }.
reason-into-sensor =
    { $lines ->
        [one] Der graue Weg trifft
       *[other] Die grauen Wege treffen
    } { $sensors }. Also { $result }.
reason-dark-or-sensor = Jede andere Stellung lässt { $targets } dunkel oder trifft { $sensors }. Also { $result }.
reason-shut-gate = Jede andere Stellung lässt das Tor mit Stern geschlossen und { $targets } dunkel. Also { $result }.
reason-every-route =
    { $routes ->
        [one] Nur der gezeigte Weg führt { $targets-to }.
       *[other] Nur die gezeigten Wege führen { $targets-to }, und sie stimmen überein.
    } Also { $result }.

reason-so = müssen die umrahmten Teile wie gezeigt stehen
    .turn = musst du { $piece-gender ->
            [n] das umrahmte
           *[m] den umrahmten
        } { $piece } drehen
    .stay = muss { $piece-gender ->
            [n] das
           *[m] der
        } umrahmte { $piece } so bleiben
reason-noun = Teil
    .gender = n
reason-noun-mirror = Spiegel
    .gender = m
reason-noun-laser = Laser
    .gender = m

## Supposing

reason-what-if = In der angenommenen Stellung (grau) { $failure }. Also { $result }.
reason-wrong = Bleibt das Feld mit Ausrufezeichen so, { $failure }.
    .too-dear = Bleibt das Feld mit Ausrufezeichen so, kostet es noch { $price }, { $aim }. Das Par erlaubt noch { $left }.
    .no-way = Bleibt das Feld mit Ausrufezeichen so, ist es in Par unmöglich, { $aim }.
reason-failure = kann das Licht { $targets } nicht erreichen
    .sensor = trifft das Licht { $sensors }
    .either = verfehlt das Licht { $targets } oder trifft { $sensors }

## Counting

reason-last-mirror = Der letzte Spiegel gehört dorthin, wo Licht eine Linie { $targets-to } kreuzt: auf das umrahmte Feld.
    .any-aim = Um in Par { $aim }, bleibt dem letzten Spiegel nur das umrahmte Feld.
reason-spent = Das Par erlaubt noch { $budget }: gerade genug, um { $aim }, und nur auf dem umrahmten Weg.
reason-too-dear = Außer auf dem umrahmten Weg kostet es { $price } (grau), { $aim }. Das Par erlaubt noch { $left }.
reason-within-par = { $lead } musst du in jedem Fall { $needs }, um { $aim }.
reason-two-jobs = { $lead } muss das Teil mit Stern zwei Aufgaben erfüllen, um { $aim }.
reason-before = Das Licht braucht seine Farbe, bevor es { $targets } erreicht. { $lead } gehört der Filter mit Stern hierher.
reason-competing-routes = Das Par erlaubt { $count } direkte Wege, { $aim }. Nur der helle beleuchtet das Ziel mit Stern.
    .sensor = Das Par erlaubt { $count } direkte Wege, { $aim }. Nur der helle meidet den Sensor mit Stern.
reason-choice = In Par bleiben mehrere Lösungen, du hast also die Wahl. Der umrahmte Weg { $targets-to } geht auf.
    .no-target = In Par bleiben mehrere Lösungen, du hast also die Wahl. Die umrahmte Änderung geht auf.

reason-lead = Das Par erlaubt noch { $budget }, also
    .reserve = Das Markierte kostet schon etwas, also
    .no-par = Unabhängig vom Rest
reason-needs = die umrahmten Felder ändern
    .piece = das umrahmte Teil setzen
    .pieces = die umrahmten Teile setzen
    .turn = das umrahmte Teil drehen
    .turns = die umrahmten Teile drehen
reason-budget =
    { $count } { $count ->
        [one] Änderung
       *[other] Änderungen
    }
reason-budget-mirrors = { $count } Spiegel
reason-budget-pieces =
    { $count } { $count ->
        [one] Teil
       *[other] Teile
    }

## Facts

reason-price = Es kostet mindestens { $budget }, { $targets } zu beleuchten. Kein Weg ist billiger als dieser.
    .colour = Das { $colour }e Licht braucht bis { $targets-to } mindestens { $budget }. Kein Weg ist billiger als dieser.
reason-prices = Das sind { $turns } Ecken für { $budget }. Also muss ein Teil zwei Farben dienen.
reason-somewhere = Um in Par { $aim }, musst du auf der schattierten Strecke etwas setzen oder drehen.
    .placed = Um in Par { $aim }, muss irgendwo auf der schattierten Strecke ein Teil stehen.
    .turned = Um in Par { $aim }, musst du auf der schattierten Strecke ein Teil drehen.
    .kind = Um in Par { $aim }, muss irgendwo auf der schattierten Strecke { $piece-gender ->
            [f] eine
           *[other] ein
        } { $piece } stehen.
reason-enter = Licht kann { $targets } nur { $side } erreichen. Jede andere Linie dorthin beginnt im Dunkeln.
    .too-dear = Licht muss { $targets } { $side } erreichen. Jede andere Seite kostet { $price } (grau), und das Par erlaubt noch { $left }.
    .through = Licht für { $targets } kann nur über { $piece-gender ->
            [f] die { $piece-weak }
            [n] das { $piece-weak }
           *[m] den { $piece-oblique }
        } mit Stern kommen.
    .switch = Licht für { $targets } muss durch ein Tor. Also braucht der Schalter mit Stern Licht.
reason-owner = In Par kann nur der Laser mit Stern { $targets } versorgen.
    .colour = In Par muss der Laser mit Stern { $targets } versorgen. Also braucht er ihre gemeinsame Farbe: { $colour }.
reason-side = von oben
    .below = von unten
    .left = von links
    .right = von rechts

## The ringed clues

reason-targets =
    { $count ->
        [one] das eingekreiste Ziel
        [2] beide eingekreisten Ziele
       *[other] alle { $count } eingekreisten Ziele
    }
    .from =
        { $count ->
            [one] vom eingekreisten Ziel
            [2] von beiden eingekreisten Zielen
           *[other] von allen { $count } eingekreisten Zielen
        }
    .to =
        { $count ->
            [one] zum eingekreisten Ziel
            [2] zu beiden eingekreisten Zielen
           *[other] zu allen { $count } eingekreisten Zielen
        }
reason-sensors =
    { $count ->
        [one] den eingekreisten Sensor
       *[other] die eingekreisten Sensoren
    }
reason-aim = { $targets } zu beleuchten
    .sensors = { $sensors } dunkel zu halten
    .both =
        { $targets ->
            [one] das eingekreiste Ziel
           *[other] die eingekreisten Ziele
        }, aber nicht { $sensors ->
            [one] den Sensor
           *[other] die Sensoren
        } zu beleuchten
