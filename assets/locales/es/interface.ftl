ui-back = Atrás
ui-continue = Continuar
ui-done = Listo
ui-undo = Deshacer
ui-redo = Rehacer
ui-moves = { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }
ui-changes = { $changes } { $changes ->
        [one] cambio
       *[other] cambios
    }
ui-stars = { $stars } { $stars ->
        [one] estrella
       *[other] estrellas
    }
ui-figure = { $name }: { $value }
ui-less = { $name }: menos de { $value }
ui-more = { $name }: más de { $value }

notice-clipboard-empty = No hay texto en el portapapeles.
notice-file-kinds = Niveles y progreso
notice-no-dialog = Este escritorio no tiene selector de archivos: instala xdg-desktop-portal o zenity, o usa un código.
notice-not-saving = El progreso no se guarda
notice-nothing-saved = No se guardó nada.
notice-pack-missing = Falta un paquete de niveles. { $cause }
notice-saved = Guardado como { $file }.
notice-storage-at-risk = Este navegador puede borrar tu progreso si pasas una semana sin entrar. Para conservarlo, expórtalo desde Ajustes, o añade el juego a tu pantalla de inicio e impórtalo allí.
notice-unreadable = No se puede leer { $file }: { $cause }
notice-unsaved = No se puede guardar { $file }: { $cause }
notice-unwatched = { $file } no se recargará cuando cambie: { $cause }

startup-no-display = Light Box no pudo abrir una ventana: necesita un entorno gráfico (X11 o Wayland) y sus bibliotecas.
startup-no-driver = Light Box no encontró ningún controlador gráfico: necesita Vulkan, Metal o DirectX 12 (en Debian, instala mesa-vulkan-drivers).
startup-problem = Light Box tuvo un problema: { $cause }
startup-stopped-drawing = Light Box tuvo que dejar de dibujar: { $cause }
