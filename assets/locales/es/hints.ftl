hint-technique = { $technique }: { $look }
hint-look = piensa cómo { $aim }.
hint-mistake = Esta jugada no encaja en ninguna solución: { $piece }.
    .at-par = Esta jugada no encaja en ninguna solución dentro del par: { $piece }.
    .mark = Esta marca está mal: { $piece }.
    .mark-at-par = Esta marca no encaja en ninguna solución dentro del par: { $piece }.
hint-solver = La lógica no da para más en este nivel, así que el solucionador te mostrará una jugada.
    .stray = En la solución más cercana sobra esta jugada: { $piece }.
    .cell = Según el solucionador, esta casilla queda así.

hint-suppose = ¿Y si { $choice }?
hint-slide = { $number } de { $count }. { $sentence }
hint-cells = La pista señala: { $cells }.
hint-marked =
    { $count ->
        [one] Una casilla queda bloqueada o tachada.
       *[other] { $count } casillas quedan bloqueadas o tachadas.
    }

hint-button = Pista
    .why = ¿Por qué?
    .next = Seguir
    .move = Hazlo
    .move-at-a-cost = Hazlo: máx. 2 estrellas
hint-about = Sobre «{ $technique }»
hint-still-looking = Aún no aparece una solución. Buscando…
hint-given-up = No apareció ninguna solución y la búsqueda se detuvo.
hint-unsolvable = Este nivel no tiene solución.
