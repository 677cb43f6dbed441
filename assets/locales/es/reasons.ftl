### The marks: rodeado (ringed), enmarcado (framed), con estrella (starred), sombreado (shaded),
### con «!» (flagged), gris, brillante, con interrogación (question mark).
### $sensors starts with an article: never put "a" or "de" before it, since they would contract.
### $budget and $price may be singular or plural, so neither is ever a subject.

reason-only-way-in =
    Retrocede desde { $targets }: no puede llegar luz por { $lines ->
        [one] la línea gris
       *[other] las líneas grises
    }, así que { $result }.
    .one-line = La luz solo puede llegar a { $targets } por la línea dibujada, así que { $result }.
reason-dead-end =
    { $lines ->
        [one] El camino gris no tiene salida y deja
       *[other] Los caminos grises no tienen salida y dejan
    } a oscuras { $targets }, así que { $result }.
    .stopped = En otra posición, la luz se corta o se pierde antes de { $targets }, así que { $result }.
reason-into-sensor =
    { $lines ->
        [one] El camino gris da
       *[other] Los caminos grises dan
    } en { $sensors }, así que { $result }.
reason-dark-or-sensor = En otra posición, la luz no enciende { $targets } o da en { $sensors }, así que { $result }.
reason-shut-gate = En otra posición, la compuerta con estrella no se abre ni llega luz a { $targets }, así que { $result }.
reason-every-route =
    { $routes ->
        [one] Solo la ruta dibujada llega a { $targets }, así que
       *[other] Estas son todas las rutas a { $targets }, y coinciden:
    } { $result }.

# $piece is reason-noun, which brings its article and "enmarcado".
reason-so = las piezas enmarcadas van como se ve
    .turn = hay que girar { $piece }
    .stay = { $piece } debe quedarse así
reason-noun = la pieza enmarcada
reason-noun-mirror = el espejo enmarcado
reason-noun-laser = el láser enmarcado

reason-what-if = Con la posición supuesta, en gris, { $failure }, así que { $result }.
reason-wrong = Si la casilla con «!» queda así, { $failure }.
    .too-dear = Si la casilla con «!» queda así, cuesta { $price } más { $aim }, y el par deja { $left }.
    .no-way = Si la casilla con «!» queda así, no hay forma de { $aim } dentro del par.
reason-failure = la luz no puede llegar a { $targets }
    .sensor = la luz da en { $sensors }
    .either = la luz no enciende { $targets } o da en { $sensors }

reason-last-mirror = El último espejo va donde la luz cruza una línea hacia { $targets }: la casilla enmarcada.
    .any-aim = Dentro del par, el último espejo solo tiene un lugar para { $aim }: la casilla enmarcada.
reason-spent = El par deja { $budget }: lo justo para { $aim }, y solo de la forma enmarcada.
reason-too-dear = Si no es de la forma enmarcada, { $aim } cuesta { $price } (en gris). El par deja { $left }.
reason-within-par = { $lead } toda forma de { $aim } exige { $needs }.
reason-two-jobs = { $lead } la pieza con estrella debe cumplir dos funciones para { $aim }.
reason-before = La luz necesita su color antes de llegar a { $targets }. { $lead } el filtro con estrella va aquí.
reason-competing-routes = El par permite { $count } formas directas de { $aim }. Solo la brillante enciende la diana con estrella.
    .sensor = El par permite { $count } formas directas de { $aim }. Solo la brillante evita el sensor con estrella.
reason-choice = Queda más de una solución dentro del par: elige. Con la ruta enmarcada hacia { $targets }, ganas.
    .no-target = Queda más de una solución dentro del par: elige. Con el cambio enmarcado, ganas.

reason-lead = El par deja { $budget }, así que
    .reserve = Tras pagar lo que piden las marcas,
    .no-par = Esté como esté el resto,
reason-needs = los cambios enmarcados
    .piece = la pieza enmarcada
    .pieces = las piezas enmarcadas
    .turn = girar la pieza enmarcada
    .turns = girar las piezas enmarcadas
reason-budget =
    { $count } { $count ->
        [one] cambio
       *[other] cambios
    }
reason-budget-mirrors =
    { $count } { $count ->
        [one] espejo
       *[other] espejos
    }
reason-budget-pieces =
    { $count } { $count ->
        [one] pieza
       *[other] piezas
    }

reason-price = Encender { $targets } cuesta al menos { $budget }. No hay forma más barata que esta.
    .colour = La luz { $colour } necesita al menos { $budget } para llegar a { $targets }. No hay forma más barata que esta.
reason-prices = La luz gira { $turns } veces con { $budget }, así que una pieza debe servir a dos colores.
reason-somewhere = Para { $aim } dentro del par, hay que colocar o girar algo en el tramo sombreado.
    .placed = Para { $aim } dentro del par, hace falta una pieza en el tramo sombreado.
    .turned = Para { $aim } dentro del par, hay que girar alguna pieza del tramo sombreado.
    .kind =
        Para { $aim } dentro del par, hace falta { $piece-gender ->
            [f] una
           *[m] un
        } { $piece } en el tramo sombreado.
reason-enter = La luz solo puede entrar en { $targets } { $side }. Las demás líneas empiezan a oscuras.
    .too-dear = La luz debe entrar en { $targets } { $side }. Cualquier otro lado cuesta { $price } (en gris), y el par deja { $left }.
    .through =
        La luz solo puede llegar a { $targets } pasando por { $piece-gender ->
            [f] la
           *[m] el
        } { $piece } con estrella.
    .switch = La luz debe cruzar una compuerta para llegar a { $targets }, así que hay que activar el interruptor con estrella.
reason-owner = Dentro del par, solo el láser con estrella puede dar luz a { $targets }.
    .colour = Dentro del par, el láser con estrella debe dar luz a { $targets }, y del color que comparten: luz { $colour }.
reason-side = por arriba
    .below = por abajo
    .left = por la izquierda
    .right = por la derecha

reason-targets =
    { $count ->
        [one] la diana rodeada
        [2] las dos dianas rodeadas
       *[other] las { $count } dianas rodeadas
    }
reason-sensors =
    { $count ->
        [one] el sensor rodeado
       *[other] los sensores rodeados
    }
reason-aim = encender { $targets }
    .sensors = dejar a oscuras { $sensors }
    .both =
        encender { $targets ->
            [one] la diana rodeada
           *[other] las dianas rodeadas
        } sin tocar { $sensors ->
            [one] el sensor
           *[other] los sensores
        }
