play-spoken = { $place }: { $name }.
play-file = Archivo de nivel
play-test = Prueba
play-shared = Nivel compartido
play-maker = De { $maker }
play-goal = Enciende todas las dianas a la vez.
    .sensors = Deja los sensores a oscuras.
    .turn = Toca una pieza con aro para girarla.
    .place = Toca el suelo para colocar una pieza.
play-bookmark = Marcador
    .return = Volver
    .clear = Olvidar
    .set = Marca guardada.
    .returned = De vuelta en la marca.
    .cleared = Marca borrada.
play-notes = Notas
    .clear = Borrar
    .how = Toca para tachar o bloquear. Arrastra para dibujar un rayo con tiza.
play-changed = Este nivel tiene un tablero nuevo y empieza de cero. Conservas sus estrellas.
play-restart = Reiniciar
play-caught-up = Este tablero ya incluye lo que jugaste en otro lugar.
play-gone-elsewhere = Ese reto se terminó en otro lugar.

play-changes = Cambios
play-par = par { $par }
    .pending = par …
    .unknown = sin par
play-lit = Dianas
    .of = de { $targets }
play-light = { $lit } de { $targets } { $targets ->
        [one] diana encendida
       *[other] dianas encendidas
    }.
play-cell-changed = Cambió: { $cell }
play-cells-changed = { $count ->
        [one] Cambió { $count } casilla.
       *[other] Cambiaron { $count } casillas.
    }
play-sensor = La luz toca un sensor.
play-tray = Bandeja
    .kind = { $piece }, { $left ->
            [one] queda
           *[other] quedan
        } { $left }
    .chosen = Ahora, al tocar el suelo, colocas un { $piece }.
play-stock = Reserva
    .spoken = { $left } { $left ->
            [one] espejo
           *[other] espejos
        } por colocar

play-stock-empty = No quedan espejos.
    .tray = No quedan piezas.
play-taken = Las piezas solo van en suelo libre.
play-pinned = Esta pieza está bloqueada.
play-crossed = Esta casilla está tachada.
play-fixed = Esto no se puede cambiar.

win-title = Resuelto
win-spoken = Resuelto en { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }{ $stars ->
        [0] .
        [one] , una estrella.
       *[other] , { $stars } estrellas.
    }
win-flawless = Impecable
    .spoken = Impecable.
win-hinted = con una jugada de la pista
win-next = Siguiente
win-replay = Repetir
win-practise = Practicar
win-finale = Final
win-house = A la casa
win-gift = Has hallado una pieza para ella.
win-offer = Jugar Light Box

review-reasoning = Repaso
review-earlier = Paso anterior
review-later = Paso siguiente
review-complete = Y queda resuelto, sin adivinar.
review-stuck = Aquí la lógica no da para más.

menu-open = Más
menu-best = Tu récord: { $moves }
menu-share = Compartir nivel
menu-edit = Editar una copia
menu-routes = La luz en palabras
