ui-back = Voltar
ui-continue = Continuar
ui-done = Pronto
ui-undo = Desfazer
ui-redo = Refazer
# [1] and not [one], here and elsewhere: players expect "0 jogadas".
ui-moves = { $moves } { $moves ->
        [1] jogada
       *[other] jogadas
    }
ui-changes = { $changes } { $changes ->
        [one] mudança
       *[other] mudanças
    }
ui-stars = { $stars } { $stars ->
        [1] estrela
       *[other] estrelas
    }
ui-figure = { $name }: { $value }
ui-less = { $name }: menos que { $value }
ui-more = { $name }: mais que { $value }

notice-clipboard-empty = Não há texto na área de transferência.
notice-file-kinds = Fases e progresso
notice-no-dialog = Este sistema não tem seletor de arquivos: instale xdg-desktop-portal ou zenity, ou use um código.
notice-not-saving = O progresso não está sendo salvo
notice-nothing-saved = Nada foi salvo.
notice-pack-missing = Falta um pacote de fases. { $cause }
notice-saved = Salvo como { $file }.
notice-storage-at-risk = Este navegador pode apagar seu progresso após uma semana sem visitas. Para não perdê-lo, exporte-o em Opções, ou adicione o jogo à Tela de Início e importe o progresso lá.
notice-unreadable = Não foi possível ler { $file }: { $cause }
notice-unsaved = Não foi possível salvar { $file }: { $cause }
notice-unwatched = { $file } não será recarregado quando mudar: { $cause }

startup-no-display = O Light Box não conseguiu abrir uma janela: ele precisa de um servidor gráfico (X11 ou Wayland) e de suas bibliotecas.
startup-no-driver = O Light Box não encontrou um driver de vídeo: ele precisa de Vulkan, Metal ou DirectX 12 (no Debian, instale mesa-vulkan-drivers).
startup-problem = O Light Box teve um problema: { $cause }
startup-stopped-drawing = O Light Box teve que parar de desenhar a tela: { $cause }
