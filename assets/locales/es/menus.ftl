title-name = Light Box
title-spoken = Light Box.
title-leave = Para salir del juego, pulsa Esc en la pantalla de título y luego Tab.
title-tagline = Gira un espejo. Enciende las dianas.
title-stars = { $earned } de { $all } estrellas
title-play = Jugar
title-short-route = ¿Conoces el género? Toma el atajo
title-continue = Continuar: { $level }
title-continue-daily = Continuar: Reto diario
title-continue-endless = Continuar: Sin fin
title-continue-own = Continuar tu nivel

levels-title = Niveles
levels-place = { $pack } { $number }
levels-card = Nivel { $number }, { $name }, { $stars } { $stars ->
        [one] estrella
       *[other] estrellas
    }
levels-name = { $number }. { $name }
levels-flawless = impecable
levels-begun = empezado
levels-to-go =
    { $count ->
        [one] Falta { $count }
       *[other] Faltan { $count }
    }
levels-short = Atajo
    .blurb = Cada idea nueva una vez, y los mejores niveles.
levels-broken = Dañado
house-rooms = Habitaciones
house-difficulty = dificultad { $difficulty } de 5
house-won = { $won } de { $levels } resueltos
house-next = siguiente
house-sockets = Huecos para piezas
house-gifts = Hallado en la casa
house-dark-room = Una habitación a oscuras
    .knock = Se abrirá cuando toda la casa esté encendida. Su lámpara necesita rojo y azul.
    .reached = Luz en la habitación de la cúpula: { $colours }.
    .opens = La habitación oscura se enciende. Se abre: { $pack }.
broken-title = Este nivel está dañado
broken-file = { $file }: { $cause }
broken-in-pack = Los demás niveles sí se pueden jugar.
broken-in-folder = Corrige el archivo y vuelve a abrir la carpeta.
broken-in-file = Vuelve a guardar el archivo y se abrirá al instante.

figure-solved = Resueltos
figure-stars = Estrellas
figure-flawless = Impecables
figure-streak = Racha
figure-longest = Récord
figure-tries = Jugadas probadas
figure-hints = Pistas
figure-time = Tiempo
figure-rating = Puntuación

ending-pack = Paquete completado
ending-short = Ruta completada
ending-game = Fin
    .title = La casa está encendida
ending-spoken = { $overline }: { $title }. { $words }
ending-dark =
    { $lamps ->
        [one] Aquí hay una lámpara por el nivel que has resuelto.
       *[other] Aquí hay una lámpara por cada uno de los { $lamps } niveles que has resuelto.
    } Queda un espejo por girar.
ending-lit = Todas, con un solo rayo y un solo giro. Hasta aquí el paquete: ¡bien hecho!
    .game = Un solo rayo, y todo lo que has razonado. Gracias por jugar.
    .short = Tu luz recorre siete habitaciones. ¿Has contado las de la casa?
ending-last = El último espejo

daily-title = Reto diario
daily-name = Reto diario { $number }
daily-recipe = { $kind }, dificultad { $difficulty } de 5
daily-play = Jugar el reto de hoy
daily-play-again = Volver a jugar
daily-making = Obteniendo el reto…
daily-too-early = Ese reto se abre el { $date }.
daily-not-fetched = No se pudo descargar ese reto. Comprueba tu conexión.
daily-previous-month = Mes anterior
daily-next-month = Mes siguiente
daily-day-solved = { $date }, { $stars } { $stars ->
        [one] estrella
       *[other] estrellas
    }
daily-day-unsolved = { $date }, sin resolver
daily-rules = El lunes es el más fácil; el domingo, el más difícil. Para la racha, empieza el reto en su día y resuélvelo antes de las 6 de la mañana siguiente.
daily-streak = Racha: { $days } { $days ->
        [one] día
       *[other] días
    }.
daily-next = { $name } llega a medianoche.
    .waiting = El reto de hoy te espera.
daily-rest = { $days } { $days ->
        [one] día más da
       *[other] días seguidos más dan
    } un día de descanso.
    .earned = Tienes un día de descanso: faltar un día no corta la racha.
    .spent = Ya usaste tu día de descanso. Gana hoy para mantener la racha.
daily-time = Mostrar mi tiempo
daily-share = Compartir
daily-you = Tú
daily-sender = Quien lo envió
daily-beat = jugada
    .light = más luz
    .take-back = marcha atrás
    .hint = pista
    .pause = reflexión
daily-copy-result = Copiar texto
daily-save-picture = Guardar imagen
daily-result = Light Box: { $name }
daily-result-stars = { $stars } { $details }
daily-result-tries = { $tries } { $tries ->
        [one] jugada probada
       *[other] jugadas probadas
    }
daily-result-hints = { $hints } { $hints ->
        [one] pista
       *[other] pistas
    }
daily-result-copied = Resultado copiado. No revela nada.

endless-title = Sin fin
endless-kind = Tipo
    .any = Todos
endless-difficulty = Dificultad
    .spoken = Dificultad { $step }
    .meaning = { $step ->
            [1] Para entrar en calor.
            [2] Hay que pensar un poco.
            [3] Hay rutas que engañan.
            [4] Las dianas compiten.
           *[5] Ármate de paciencia.
        }
    .auto = Auto
    .by-rating = Sigue tu puntuación y busca tres victorias sin ayuda de cada cuatro.
endless-recipe = { $kind }, dificultad { $difficulty }
endless-new = Nuevo reto
endless-rating = Tu puntuación: { $rating }
endless-practice = Practicar: { $technique }
endless-hinted = Donde necesitaste pistas
    .times = en { $count } { $count ->
        [one] puzle reciente
       *[other] puzles recientes
    }
endless-recent = Puzles recientes
endless-making = Creando un reto…

shelf-title = Mis niveles
shelf-yours = Tuyos
shelf-received = Recibidos
shelf-receive = Abrir un código o archivo
shelf-search = Buscar por nombre
    .none = Aquí no hay nada con ese nombre.
shelf-new = Nuevo nivel
shelf-paste = Pegar código
shelf-open-file = Abrir archivo
shelf-empty = Crea tu propio puzle. Monta un tablero lleno de luz y un toque lo convierte en puzle.
    .received = Aquí se guardan los niveles y paquetes que te envían.
shelf-play = Jugar { $name }
shelf-share = Compartir { $name }
shelf-finish = Terminar { $name }
shelf-edit = Editar { $name }
shelf-delete = Eliminar { $name }
shelf-deleted = Se eliminó «{ $name }».
    .spoken = Eliminado. Puedes recuperarlo con Deshacer.
    .from-packs = { $count ->
        [one] También se quitó de su paquete.
       *[other] También se quitó de sus { $count } paquetes.
    }

pack-own-new = Nuevo paquete
pack-own-edit = Editar paquete
pack-own-title = Título
pack-own-blurb = Un paquete creado por un jugador.
pack-own-size = { $count } { $count ->
        [one] nivel
       *[other] niveles
    }
pack-own-add = Añadir de Mis niveles
    .level = Añadir { $name }
    .none = No hay más niveles terminados. Crea uno con Nuevo nivel.
    .more = Ver más
pack-own-full = En un paquete caben { $limit } niveles como máximo.
pack-own-place = Ahora es el nivel { $number }.
pack-own-earlier = Subir { $name }
pack-own-later = Bajar { $name }
pack-own-remove = Quitar { $name } del paquete
pack-own-left-out = Queda fuera por estar sin terminar.
replace-title = Otra versión
replace-question = Ya tienes otra versión de «{ $name }». Si esta la sustituye, conservas tus estrellas.
replace-yes = Sustituirla
replace-no = Conservar ambas

credits-title = Créditos
credits-game = El juego
    .text = Light Box fue diseñado y escrito por modelos de IA. Un solucionador exacto ha demostrado el par de cada nivel.
credits-senses = Imagen y música
    .text = No hay archivos de imagen ni grabaciones: cada forma, cada luz y cada nota se calculan mientras juegas.
credits-tools = Hecho con
    .text = Rust, Bevy, wgpu, AccessKit, Fluent y rodio. Gracias a quienes los hacen posibles.
credits-notices = Licencias de las bibliotecas
credits-type = Tipografía
    .text = Inter, con la licencia SIL Open Font License, y Droid Sans Fallback, con la licencia Apache.
credits-thanks = Y tú
    .text = Gracias por jugar. Mañana habrá otro Reto diario, y el editor es todo tuyo.
