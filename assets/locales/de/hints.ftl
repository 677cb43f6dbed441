hint-technique = { $technique }: { $look }
hint-look = Überlege, wie du es schaffst, { $aim }.
hint-mistake = Einer deiner Züge passt zu keiner Lösung. { $advice }
    .at-par = Einer deiner Züge passt zu keiner Lösung in Par. { $advice }
hint-solver = Mit Logik geht es in diesem Level nicht weiter, also zeigt der Computer einen Zug.
    .stray = Die nächstliegende Lösung des Computers kommt ohne einen deiner Züge aus.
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
    .why-at-a-cost = Warum? Max. 2 Sterne
    .next = Weiter
    .move = Ausführen
hint-about = Mehr zu „{ $technique }“
hint-still-looking = Noch keine Lösung gefunden. Die Suche läuft…
hint-given-up = Keine Lösung gefunden. Die Suche wurde abgebrochen.
hint-unsolvable = Dieses Level ist unlösbar.
