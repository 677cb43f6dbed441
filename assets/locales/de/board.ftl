board-name = Brett mit { $columns } { $columns ->
        [one] Spalte
       *[other] Spalten
    } und { $rows } { $rows ->
        [one] Zeile
       *[other] Zeilen
    }
cell-name = Spalte { $column }, Zeile { $row }: { $contents }.
cell-facing = zeigt { $way }
cell-rising = steigt nach rechts
cell-falling = fällt nach rechts
cell-face =
    .up-left = zeigt nach oben links
    .up-right = zeigt nach oben rechts
    .down-left = zeigt nach unten links
    .down-right = zeigt nach unten rechts
cell-switch =
    .on = an
    .off = aus
cell-gate =
    .open = offen
    .shut = geschlossen
cell-lit = beleuchtet
cell-dark = dunkel
cell-placed = von dir gesetzt
cell-pinned = angeheftet
cell-crossed = durchgestrichen
cell-tried = seit dem Lesezeichen geändert
cell-marked = markiert
cell-idle = ungenutzt
cell-light = { $colour }es Licht läuft { $way }
cell-supposed = gezeigt wird: { $piece }
cell-possible = Licht könnte { $way } laufen
cell-failed = Licht { $way } würde scheitern

route-from = { $piece-from } läuft { $colour }es Licht { $way }, { $events }.
route-then = Dann läuft es { $way }, { $events }.
route-lights = beleuchtet { $target-accusative }
route-crosses = durchquert { $target-accusative }, ohne es zu beleuchten
route-switches = aktiviert { $switch-accusative }
route-passes = passiert { $gate-accusative }
route-meets = trifft auf { $piece-accusative }
route-stops = endet { $piece-at }
route-to-edge = verlässt das Brett
route-piece = { $piece } in Spalte { $column }, Zeile { $row }
    .accusative = { $piece-gender ->
            [f] die { $piece-weak }
            [n] das { $piece-weak }
           *[m] den { $piece-oblique }
        } in Spalte { $column }, Zeile { $row }
    .from = { $piece-gender ->
            [f] Von der
           *[other] Vom
        } { $piece-oblique } in Spalte { $column }, Zeile { $row }
    .at = { $piece-gender ->
            [f] an der
           *[other] am
        } { $piece-oblique } in Spalte { $column }, Zeile { $row }
route-more = Das Licht läuft noch weiter.
    .lasers = Es gibt weitere Laser.
route-ways-in = { $count ->
        [0] Kein Licht könnte dieses Ziel erreichen.
       *[other] Licht könnte dieses Ziel erreichen, wenn es so läuft: { $ways }.
    }
route-none = Auf diesem Brett gibt es keinen Laser.
