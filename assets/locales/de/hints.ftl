hint-technique = { $technique }: { $look }
hint-look = Überlege, wie du es schaffst, { $aim }.
hint-mistake = Dieser Zug passt zu keiner Lösung: { $piece }.
    .at-par = Dieser Zug passt zu keiner Lösung in Par: { $piece }.
    .mark = Diese Markierung ist falsch: { $piece }.
    .mark-at-par = Diese Markierung passt zu keiner Lösung in Par: { $piece }.
hint-solver = Mit Logik geht es in diesem Level nicht weiter, also zeigt der Computer einen Zug.
    .stray = Die nächstliegende Lösung des Computers kommt ohne diesen Zug aus: { $piece }.
    .cell = In der Lösung des Computers sieht dieses Feld so aus.

hint-suppose = Was wäre, wenn { $choice }?
hint-slide = { $number } von { $count }. { $sentence }
hint-cells = Markiert: { $cells }.
hint-marked = { $count ->
        [one] Ein Feld ist
       *[other] { $count } Felder sind
    } jetzt angeheftet oder durchgestrichen.

hint-button = Hinweis
    .why = Warum?
    .next = Weiter
    .move = Ausführen
    .move-at-a-cost = Ziehen: max. 2 Sterne
hint-about = Mehr zu „{ $technique }“
hint-still-looking = Noch keine Lösung gefunden. Die Suche läuft…
hint-given-up = Keine Lösung gefunden. Die Suche wurde abgebrochen.
hint-unsolvable = Dieses Level ist unlösbar.
