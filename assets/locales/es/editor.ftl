editor-title = Editor
editor-spoken = Editor: { $name }.
editor-untitled = Sin título
editor-copy = { $name } (copia)
editor-eraser = borrador
editor-portal = portal
editor-turn = Girar
editor-colour = Color
editor-test = Probar
editor-share = Compartir
editor-solution = Solución
    .other = La otra
    .hide = Ocultar
editor-showing = Se muestra la solución.
    .one-of-two = Se muestra la solución { $number } de 2.
editor-caught-up = Este nivel ya incluye los cambios que hiciste en otro lugar.

verdict-spoken = { $headline }. { $detail }
verdict-unfinished = Sin terminar
    .laser = Falta un láser.
    .target = Falta una diana.
    .portals = Los portales van de dos en dos.
    .gates = Cada número necesita interruptor y compuerta.
verdict-solving = Resolviendo…
    .detail = Puedes seguir editando.
verdict-unsolvable = Sin solución
    .detail = No se pueden encender todas las dianas.
verdict-solved = Ya empieza resuelto
    .detail = Deja un espejo mal girado.
verdict-no-par = Par sin demostrar
    .detail = Se resuelve en { $moves }.
verdict-unknown = Sin demostrar
    .detail = Tardaría demasiado en calcularse.
verdict-par =
    .unique = Par { $par }, solución única
    .not-unique = Par { $par }, varias soluciones
    .perhaps-not-unique = Par { $par }, quizá varias soluciones
verdict-grade = Sale sin adivinar: grado { $grade }.
verdict-guess = Tras { $steps } { $steps ->
        [one] paso
       *[other] pasos
    } hay que adivinar, en los aros dorados.
    .looking = Razonando…
    .unknown = Demasiado grande para razonarlo.
verdict-idle = { $count ->
        [0] Ninguna pieza sin uso.
        [one] { $count } pieza sin uso, señalada.
       *[other] { $count } piezas sin uso, señaladas.
    }
    .looking = Buscando piezas sin uso…
    .unknown = No se sabe si hay piezas sin uso.

details-open = Nombre, tamaño, reserva y bandeja
details-title = Detalles del nivel
details-name = Nombre
details-maker = Creado por
details-tip = Consejo
details-too-long = Es demasiado largo: caben { $limit } caracteres.
details-size = { $columns } { $columns ->
        [one] columna
       *[other] columnas
    }, { $rows } { $rows ->
        [one] fila
       *[other] filas
    }
details-edge =
    .top = una fila arriba
    .bottom = una fila abajo
    .left = una columna a la izquierda
    .right = una columna a la derecha
details-add = Añadir { $line }; hay { $count }
details-cut = Quitar { $line }; hay { $count }
details-slide = Mover todas las piezas
    .way = Mover las piezas { $way }
details-stock = Espejos por colocar
details-tray = Bandeja
    .kind = Por colocar: { $piece }
details-too-many = Entre reserva y bandeja caben { $limit } piezas como máximo.

keys-open = { $field }: escribir con el teclado en pantalla
keys-shift = ABC 1
keys-space = Espacio
keys-delete = Borrar
