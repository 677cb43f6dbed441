page-canvas = Light Box. Para sair do jogo, pressione Esc na tela inicial e depois Tab.
page-loading = Carregando
page-reload = Recarregar
page-not-downloaded = Não foi possível baixar o jogo. Verifique sua conexão.
page-not-started = Não foi possível iniciar o jogo neste navegador.
page-no-webgl = O Light Box precisa de WebGL 2, que este navegador não tem ou desativou.
page-stopped = O jogo teve um problema e precisou parar.
page-graphics-lost = O navegador interrompeu os gráficos do jogo.
page-outdated = O Light Box foi atualizado. Recarregue a página para usar este idioma; seu progresso será mantido.

page-copy-request = Copie este texto para compartilhar.
page-copy = Copiar
page-paste-request = Cole aqui o código, o link ou o texto de uma fase.
page-open = Abrir
page-file-request = Abra uma fase a partir de um arquivo.
page-choose-file = Escolher arquivo
page-close = Fechar
