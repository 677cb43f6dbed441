page-canvas = Light Box. Para salir del juego, pulsa Esc en la pantalla de título y luego Tab.
page-loading = Cargando
page-reload = Recargar
page-not-downloaded = No se pudo descargar el juego. Revisa tu conexión.
page-not-started = No se pudo iniciar el juego en este navegador.
page-no-webgl = Light Box necesita WebGL 2, y este navegador no lo tiene o lo tiene desactivado.
page-stopped = El juego tuvo un problema y se detuvo.
page-graphics-lost = El navegador dejó al juego sin gráficos.
page-outdated = Light Box se actualizó. Recarga la página para usar este idioma; tu progreso se conserva.

page-copy-request = Copia este texto para compartirlo.
page-copy = Copiar
page-paste-request = Pega aquí el código, el enlace o el texto de un nivel.
page-open = Abrir
page-file-request = Abre un nivel desde un archivo.
page-choose-file = Elegir archivo
page-close = Cerrar
