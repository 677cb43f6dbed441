idea-only-way-in = Retrocede desde { $targets }: ¿de dónde puede venir su luz?
idea-dead-end = Sigue la luz: una posición la corta antes de que llegue a { $targets }.
idea-into-sensor = Una posición haría que la luz diera de lleno en { $sensors }.
    .or-dark = Todas las posiciones de una pieza, salvo una, dejan a oscuras { $targets } o iluminan { $sensors }.
idea-every-route = Pocas rutas llevan a { $targets }, y todas coinciden en la posición de una pieza.
idea-what-if = Aún no hay nada seguro. Supón una posición para la pieza con interrogación y mira a qué obliga.
idea-last-mirror = Queda un espejo. Busca dónde cruza la luz una línea hacia { $targets }.
    .any-aim = Queda un espejo, y solo tiene un lugar para { $aim }.
idea-spent = Cuesta { $budget } { $aim }. Eso agota el par, así que no hay desvíos.
idea-within-par = Con { $budget } hay muy pocas formas de { $aim }, y tienen algo en común.
idea-competing-routes = Solo hay { $count } formas directas de { $aim }, y otra diana o un sensor decide cuál vale.
idea-two-jobs = Para { $aim }, una pieza debe cumplir dos funciones.
idea-before = La luz necesita su color antes de llegar a { $targets }. ¿Dónde puede ir el filtro?
idea-choice = Queda más de una solución dentro del par, así que puedes elegir una ruta.
idea-price = Haz la cuenta: encender { $targets } cuesta al menos { $budget }.
idea-prices = { $turns } giros, { $budget }: una pieza debe cumplir dos funciones.
idea-somewhere = Busca el tramo que debe cambiar para { $aim }.
    .kind =
        Para { $aim }, un tramo necesita { $piece-gender ->
            [f] una
           *[m] un
        } { $piece }.
idea-enter = La luz solo puede entrar en { $targets } por un lado.
    .through =
        Para llegar a { $targets }, la luz debe pasar por { $piece-gender ->
            [f] una
           *[m] un
        } { $piece }.
    .switch = Para llegar a { $targets }, la luz debe abrir antes una compuerta.
idea-owner = Piensa qué láser puede dar luz a { $targets }.
    .colour = Un mismo láser debe dar luz a { $targets }. ¿De qué color?

hint-mistake = Esta jugada está mal: { $piece }.
    .at-par = Esta jugada impide lograr el par: { $piece }.
    .mark = Esta marca está mal: { $piece }.
    .mark-at-par = Esta marca impide lograr el par: { $piece }.
hint-mistake-aim = Así no hay forma de { $aim }.

hint-solver = La lógica no da para más en este nivel, así que el solucionador te mostrará una jugada.
    .stray = En la solución más cercana del solucionador, esta casilla es distinta: { $piece }.
    .cell = Según el solucionador, la casilla enmarcada queda como se ve.

hint-suppose = Supón que la pieza con interrogación va como se ve. { $sentence }
    .further = Sigue suponiendo que las piezas con interrogación van así. { $sentence }
    .wrong = Supón que la casilla con «!» queda así. { $sentence }
hint-slide = { $number } de { $count }. { $sentence }
hint-cells = Casillas rodeadas: { $cells }.
    .framed = Casillas enmarcadas: { $cells }.
    .starred = Con estrella: { $cells }.
    .shaded = Casillas sombreadas: { $cells }.
    .guess = Con interrogación: { $cells }.

hint-button = Pista
    .why = Mostrar
    .next = Seguir
    .move = Hazlo
    .move-at-a-cost = Hazlo: máx. 2 estrellas
hint-about = Lección: { $technique }
hint-still-looking = Aún no aparece una solución. Buscando…
hint-given-up = No apareció ninguna solución y la búsqueda se detuvo.
hint-unsolvable = Este nivel no tiene solución.

technique-only-way-in = Única entrada
technique-dead-end = Callejón sin salida
technique-into-sensor = Directo al sensor
technique-last-mirror = Último espejo
technique-enter = Por dónde entra
technique-spent = Nada de sobra
technique-price = Precio
technique-somewhere = En este tramo
technique-within-par = Dentro del par
technique-competing-routes = Rutas rivales
technique-two-jobs = Dos funciones
technique-every-route = Todas las rutas
technique-owner = ¿Qué láser?
technique-before = Primero el color
technique-choice = Libre elección
technique-what-if = Suposición
