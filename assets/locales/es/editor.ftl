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
    .other = Otra
    .hide = Ocultar
editor-reasons = Razones
editor-showing = Se muestra la solución.
    .first = Se muestra la solución 1.
    .other = La solución { $number } difiere de la primera en los marcos.
editor-supply = Por colocar
    .take = Quitar uno: { $piece }; hay { $count }
    .add = Dar para colocar: { $piece }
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
verdict-conflict = Ninguna jugada lleva a la diana rodeada la luz que necesita.
    .sensor = Ninguna jugada aparta la luz del sensor rodeado.
    .several = Las { $count } piezas rodeadas no pueden cumplirse a la vez.
    .mirrors = Bastaría con { $count } { $count ->
        [one] espejo
       *[other] espejos
    } más por colocar.
verdict-solved = Ya empieza resuelto
    .detail = Conviértelo en puzle, o arrastra fuera una pieza para que la coloque el jugador.
verdict-no-par = Par sin demostrar
    .detail = Se resuelve en { $moves }.
verdict-unknown = Sin demostrar
    .detail = Tardaría demasiado en calcularse.
verdict-par =
    .unique = Par { $par }, solución única
    .not-unique = Par { $par }, varias soluciones
    .perhaps-not-unique = Par { $par }, quizá varias soluciones
    .several = Par { $par }, { $count } soluciones
    .many = Par { $par }, { $count } soluciones o más
verdict-grade = Sin adivinar: grado { $grade } de 5.
verdict-guess = Tras { $steps } { $steps ->
        [one] paso
       *[other] pasos
    } hay que adivinar, en los aros dorados.
    .looking = Razonando…
    .unknown = Demasiado grande para razonarlo.
verdict-idle = { $count ->
        [one] { $count } pieza sin uso, señalada.
       *[other] { $count } piezas sin uso, señaladas.
    }
    .unknown = No se sabe si hay piezas sin uso.
suggest-title = Sugerir
suggest-aim = Hacerlo puzle
    .unique = Hacerlo único
    .no-guess = Sin adivinar
    .harder = Más difícil
    .easier = Más fácil
    .tidy = Limpiar
suggest-looking = Probando cambios…
suggest-none = No se halló un solo cambio que lo logre.
    .met = No hace falta: ya es así.
    .harder = No se halló un solo cambio que lo logre. Dale a la luz otro giro u otro objetivo y vuelve a preguntar.
suggest-kept = Cada una conserva la solución de su imagen. Deshacer la revierte.
suggest-add = Añadir { $piece }.
suggest-remove = Quitar { $piece }.
suggest-turn = Girar { $piece }.
suggest-bolt = Fijar { $piece }.
suggest-unbolt = Dejar girar { $piece }.
suggest-place = Colocar de antemano { $piece }.
suggest-unstock = Quitar las piezas por colocar que sobran.
suggest-turned = Desviar { $count } { $count ->
        [one] pieza
       *[other] piezas
    }.
suggest-lifted = Retirar { $count } { $count ->
        [one] pieza
       *[other] piezas
    } para que el jugador coloque.
suggest-grade = grado { $grade } de 5
    .none = sin grado hallado

details-open = Nombre, tamaño y consejo
details-title = Detalles del nivel
details-name = Nombre
details-maker = Creado por
details-tip = Consejo
details-too-long = Es demasiado largo: caben { $limit } caracteres.
details-full = Está lleno con { $limit } caracteres y no admite más.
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
details-too-many = Entre reserva y bandeja caben { $limit } piezas como máximo.

keys-open = { $field }: escribir con el teclado en pantalla
keys-shift = ABC 1
keys-space = Espacio
keys-delete = Borrar
