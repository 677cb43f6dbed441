### $target is always accusative, $aim a zu-infinitive, $choice a subordinate clause, and $result
### one or more main clauses.

reason-only-way-in = Licht kann { $target } nur auf einem Weg erreichen. Das heißt, { $result }.
reason-only-way-on = Bei mehreren Stellungen hier würde das Licht wie gezeigt enden, und es wäre unmöglich, { $aim }. Das heißt, { $result }.
reason-piece-taken = Die anderen passenden Teile werden auf den markierten Feldern gebraucht. Das heißt, { $result }.
reason-dead-end = Wenn { $choice }, liefe das Licht in eine Sackgasse und ließe { $target } dunkel. Das heißt, { $result }.
reason-into-sensor = Wenn { $choice }, träfe Licht den markierten Sensor. Das heißt, { $result }.
reason-last-mirror = Mit dem letzten Spiegel kannst du { $target } nur auf eine Art beleuchten. Das heißt, { $result }.
reason-last-piece = Mit dem letzten Teil kannst du { $target } nur auf eine Art beleuchten. Das heißt, { $result }.
reason-one-source = Wenn { $choice }, würde alles Licht der nötigen Farbe { $target } verfehlen. Das heißt, { $result }.
reason-follow-back = Rückwärts verfolgt können nur die gezeigten Linien { $target } mit Licht versorgen. Das heißt, { $result }.
reason-open-gate = Licht erreicht { $target } nur durch ein offenes Tor, und zu dessen Schalter führen nur die gezeigten Linien. Das heißt, { $result }.
reason-too-few-pieces = Mit den übrigen Teilen kannst du { $target } nur auf einem der gezeigten Wege beleuchten. Das heißt, { $result }.
reason-too-few-mirrors = Mit den übrigen Spiegeln kannst du { $target } nur auf einem der gezeigten Wege beleuchten. Das heißt, { $result }.
reason-cut-off = Wenn { $choice }, könnte das nötige Licht { $target } nicht mehr erreichen. Das heißt, { $result }.
reason-piece-needed = Um { $target } zu beleuchten, brauchst du { $piece-gender ->
        [f] die letzte { $piece-weak }
        [n] das letzte { $piece-weak }
       *[m] den letzten { $piece-oblique }
    } auf einem der gezeigten Wege. { $count ->
        [one] Dieses Feld scheidet
       *[other] Diese { $count } Felder scheiden
    } dafür also aus.
reason-every-route = Du kannst { $target } nur auf einem der gezeigten Wege beleuchten. Das heißt, { $result }.
reason-gated-routes = Ein Weg erreicht { $target } nur, wenn für jedes seiner Tore auch ein Schalter Licht bekommt. Die übrigen Wege stimmen hier überein. Das heißt, { $result }.
reason-few-ways = Alle Möglichkeiten, { $aim }, stimmen hier überein. Das heißt, { $result }.
reason-competing-routes = Ein Spiegel kann nicht zwei Stellungen zugleich haben, und alle Wege, die zusammenpassen, um { $aim }, stimmen hier überein. Das heißt, { $result }.
    .any-piece = Ein Teil kann nicht zwei Stellungen zugleich haben, und alle Wege, die zusammenpassen, um { $aim }, stimmen hier überein. Das heißt, { $result }.
reason-shared-tray = Die übrigen Teile lassen nur wenige Möglichkeiten, { $aim }, und alle stimmen hier überein. Das heißt, { $result }.
reason-shared-stock = Die übrigen Spiegel lassen nur wenige Möglichkeiten, { $aim }, und alle stimmen hier überein. Das heißt, { $result }.
reason-within-par = Alle Möglichkeiten, in Par { $aim }, stimmen hier überein. Das heißt, { $result }.
reason-what-if = Wenn { $choice }, wäre es unmöglich, { $aim }. Das heißt, { $result }.
reason-what-if-at-par = Wenn { $choice }, wäre es in Par unmöglich, { $aim }. Das heißt, { $result }.
reason-contradiction = Dann ist es unmöglich, { $aim }.

reason-if-empty = dieses Feld leer bliebe
reason-if-placed = hier { $piece-gender ->
        [f] eine
       *[other] ein
    } { $piece } wie gezeigt stünde
reason-if-left = { $piece-gender ->
        [f] diese
        [n] dieses
       *[m] dieser
    } { $piece-weak } in der Startstellung bliebe
reason-if-turned = { $piece-gender ->
        [f] diese
        [n] dieses
       *[m] dieser
    } { $piece-weak } wie gezeigt gedreht würde

reason-target = { $piece-gender ->
        [f] die markierte { $piece-weak }
        [m] den markierten { $piece-oblique }
       *[n] das markierte { $piece-weak }
    }
reason-targets = { $count ->
        [2] beide
       *[other] alle { $count }
    } markierten Ziele
reason-aim-targets = { $targets } zu beleuchten
reason-aim-sensors = { $sensors ->
        [one] den markierten Sensor
       *[other] die markierten Sensoren
    } dunkel zu halten
reason-aim-pieces = die übrigen Teile zu verteilen
reason-aim-both = { $targets } zu beleuchten und { reason-aim-sensors }

reason-turn =
    { $count ->
        [one] { $piece-gender ->
                [f] eine
               *[other] ein
            } { $piece } muss gedreht werden
       *[other] { $count } Teile müssen gedreht werden
    }
    .alone = { $piece-gender ->
            [f] diese
            [n] dieses
           *[m] dieser
        } { $piece-weak } muss gedreht werden
    .as-shown = { $piece-gender ->
            [f] diese
            [n] dieses
           *[m] dieser
        } { $piece-weak } muss wie gezeigt gedreht werden
reason-leave =
    { $count ->
        [one] { $piece-gender ->
                [f] eine
               *[other] ein
            } { $piece } muss in der Startstellung bleiben
       *[other] { $count } Teile müssen in der Startstellung bleiben
    }
    .alone = { $piece-gender ->
            [f] diese
            [n] dieses
           *[m] dieser
        } { $piece-weak } muss in der Startstellung bleiben
reason-place =
    { $count ->
        [one] { $piece-gender ->
                [f] eine
               *[other] ein
            } { $piece } muss gesetzt werden
       *[other] { $count } Teile müssen gesetzt werden
    }
    .alone = hier gehört { $piece-gender ->
            [f] eine
           *[other] ein
        } { $piece } hin
reason-stay-empty = { $count ->
        [one] ein Feld muss
       *[other] { $count } Felder müssen
    } leer bleiben
    .alone = dieses Feld muss leer bleiben
reason-fill = { $count ->
        [one] ein Feld darf
       *[other] { $count } Felder dürfen
    } nicht leer bleiben
    .alone = dieses Feld darf nicht leer bleiben
reason-narrow = für { $count ->
        [one] ein Feld
       *[other] { $count } Felder
    } bleibt weniger Auswahl
    .alone = für dieses Feld bleibt weniger Auswahl
reason-and = { $first } und { $last }
