### Every piece that can be turned or placed is masculine, so only reason-target needs the gender.
### $target starts with an article: never put "a" or "de" before it, since they would contract.

reason-only-way-in = La luz solo tiene un camino hasta { $target }, así que { $result }.
reason-only-way-on = Aquí varias posiciones cortarían la luz como se ve, y ya no habría forma de { $aim }, así que { $result }.
reason-piece-taken = Las otras piezas que servirían hacen falta en las casillas señaladas, así que { $result }.
reason-dead-end = Si { $choice }, la luz entraría en un callejón sin salida y no encendería { $target }, así que { $result }.
reason-into-sensor = Si { $choice }, la luz daría en el sensor señalado, así que { $result }.
reason-last-mirror = Con el espejo que queda solo hay una forma de encender { $target }, así que { $result }.
reason-last-piece = Con la pieza que queda solo hay una forma de encender { $target }, así que { $result }.
reason-one-source = Si { $choice }, se perdería toda la luz del color necesario para encender { $target }, así que { $result }.
reason-follow-back = Yendo hacia atrás desde { $target }, solo las líneas mostradas pueden llevar luz hasta allí, así que { $result }.
reason-open-gate = Para alcanzar { $target } hay que abrir una compuerta, y solo las líneas mostradas pueden activar su interruptor, así que { $result }.
reason-too-few-pieces = Con las piezas que quedan, solo es posible encender { $target } por las rutas mostradas, así que { $result }.
reason-too-few-mirrors = Con los espejos que quedan, solo es posible encender { $target } por las rutas mostradas, así que { $result }.
reason-cut-off = Si { $choice }, la luz necesaria ya no podría alcanzar { $target }, así que { $result }.
reason-piece-needed =
    Para encender { $target }, el último { $piece } debe ir en una de las rutas mostradas, así que no puede estar en { $count ->
        [one] esta casilla
       *[other] estas { $count } casillas
    }.
reason-every-route = Solo es posible encender { $target } por las rutas mostradas, así que { $result }.
reason-gated-routes = Una ruta hasta { $target } solo vale si la luz llega también a un interruptor de cada una de sus compuertas. Las rutas que quedan coinciden en esto, así que { $result }.
reason-few-ways = Todas las formas de { $aim } coinciden en esto, así que { $result }.
reason-competing-routes = Un espejo no puede tener dos posiciones a la vez, y las rutas compatibles para { $aim } coinciden en esto, así que { $result }.
    .any-piece = Una pieza no puede tener dos posiciones a la vez, y las rutas compatibles para { $aim } coinciden en esto, así que { $result }.
reason-shared-tray = Con las piezas que quedan hay pocas formas de { $aim }, y todas coinciden en esto, así que { $result }.
reason-shared-stock = Con los espejos que quedan hay pocas formas de { $aim }, y todas coinciden en esto, así que { $result }.
reason-within-par = Todas las formas de { $aim } sin pasarse del par coinciden en esto, así que { $result }.
reason-what-if = Si { $choice }, no habría forma de { $aim }, así que { $result }.
reason-what-if-at-par = Si { $choice }, no habría forma de { $aim } sin pasarse del par, así que { $result }.
reason-contradiction = Entonces ya no hay forma de { $aim }.

reason-if-empty = esta casilla quedara vacía
reason-if-placed = se colocara aquí un { $piece } como se ve
reason-if-left = este { $piece } quedara como al principio
reason-if-turned = este { $piece } se girara como se ve

reason-target =
    { $piece-gender ->
        [f] la { $piece } señalada
       *[m] el { $piece } señalado
    }
reason-targets =
    { $count ->
        [2] las dos dianas señaladas
       *[other] las { $count } dianas señaladas
    }
reason-aim-targets = encender { $targets }
reason-aim-sensors =
    dejar a oscuras { $sensors ->
        [one] el sensor señalado
       *[other] los sensores señalados
    }
reason-aim-pieces = repartir las piezas restantes
reason-aim-both = encender { $targets } y { reason-aim-sensors }

reason-turn =
    { $count ->
        [one] hay que girar un { $piece }
       *[other] hay que girar { $count } piezas
    }
    .alone = hay que girar este { $piece }
    .as-shown = hay que girar este { $piece } como se ve
reason-leave =
    { $count ->
        [one] un { $piece } debe quedar como al principio
       *[other] { $count } piezas deben quedar como al principio
    }
    .alone = este { $piece } debe quedar como al principio
reason-place =
    { $count ->
        [one] hay que colocar un { $piece }
       *[other] hay que colocar { $count } piezas
    }
    .alone = aquí va un { $piece }
reason-stay-empty =
    { $count ->
        [one] una casilla debe quedar vacía
       *[other] { $count } casillas deben quedar vacías
    }
    .alone = esta casilla debe quedar vacía
reason-fill =
    { $count ->
        [one] una casilla no puede quedar vacía
       *[other] { $count } casillas no pueden quedar vacías
    }
    .alone = esta casilla no puede quedar vacía
reason-narrow =
    { $count ->
        [one] a una casilla le quedan menos opciones
       *[other] a { $count } casillas les quedan menos opciones
    }
    .alone = a esta casilla le quedan menos opciones
reason-and = { $first } y { $last }
