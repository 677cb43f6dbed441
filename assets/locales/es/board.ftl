board-name = Tablero de { $columns } { $columns ->
        [one] columna
       *[other] columnas
    } y { $rows } { $rows ->
        [one] fila
       *[other] filas
    }
cell-name = Columna { $column }, fila { $row }: { $contents }.
cell-facing = apunta { $way }
cell-rising = sube hacia la derecha
cell-falling = baja hacia la derecha
cell-face =
    .up-left = mira hacia arriba a la izquierda
    .up-right = mira hacia arriba a la derecha
    .down-left = mira hacia abajo a la izquierda
    .down-right = mira hacia abajo a la derecha
cell-switch =
    .on = activado
    .off = desactivado
cell-gate =
    .open = abierta
    .shut = cerrada
# These two follow only a target, which is feminine.
cell-lit = encendida
cell-dark = apagada
cell-placed = pieza tuya
cell-pinned = pieza bloqueada
cell-crossed = casilla tachada
cell-tried = con cambios desde la marca
cell-marked = casilla señalada
cell-idle = sin uso
cell-light = luz { $colour } { $way }
cell-supposed = se muestra como { $piece }
cell-possible = la luz podría ir { $way }
cell-failed = la luz { $way } no serviría

route-from = Desde { $piece }, la luz { $colour } va { $way }, { $events }.
route-then = Luego va { $way }, { $events }.
route-lights = enciende { $target }
route-crosses = cruza { $target } sin encenderla
route-switches = activa { $switch }
route-passes = atraviesa { $gate }
route-meets = alcanza { $piece }
route-stops = se detiene en { $piece }
route-to-edge = sale del tablero
route-piece =
    { $piece-gender ->
        [f] la
       *[m] el
    } { $piece } de la columna { $column }, fila { $row }
route-more = La luz sigue más allá.
    .lasers = Hay más láseres.
route-ways-in =
    { $count ->
        [0] La luz no podría llegar a esta diana.
       *[other] La luz podría llegar a esta diana yendo { $ways }.
    }
route-none = En este tablero no hay ningún láser.
