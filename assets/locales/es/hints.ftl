hint-technique = { $technique }: { $look }
hint-look = piensa cómo { $aim }.
hint-mistake = Una de tus jugadas no encaja en ninguna solución. { $advice }
    .at-par = Una de tus jugadas no encaja en ninguna solución dentro del par. { $advice }
hint-solver = La lógica no da para más en este nivel, así que el solucionador te mostrará una jugada.
    .stray = En la solución más cercana sobra una de tus jugadas.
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
    .why-at-a-cost = ¿Por qué? Máx. 2 estrellas
    .next = Seguir
    .move = Hazlo
hint-about = Sobre «{ $technique }»
hint-still-looking = Aún no aparece una solución. Buscando…
hint-given-up = No apareció ninguna solución y la búsqueda se detuvo.
hint-unsolvable = Este nivel no tiene solución.
