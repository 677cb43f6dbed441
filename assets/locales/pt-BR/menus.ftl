title-name = Light Box
title-spoken = Light Box.
title-leave = Para sair do jogo, pressione Esc na tela inicial e depois Tab.
title-tagline = Gire um espelho. Acenda todos os alvos.
title-stars = { $earned } de { $all } estrelas
title-play = Jogar
title-short-route = Conhece o gênero? Pegue o atalho
title-continue = Continuar: { $level }
title-continue-daily = Continuar: Desafio diário
title-continue-endless = Continuar: Sem fim
title-continue-own = Continuar sua fase

levels-title = Fases
levels-place = { $pack } { $number }
levels-card = Fase { $number }, { $name }, { $stars } { $stars ->
        [1] estrela
       *[other] estrelas
    }
levels-name = { $number }. { $name }
levels-flawless = impecável
levels-begun = em andamento
levels-to-go =
    { $count ->
        [1] Falta
       *[other] Faltam
    } { $count }
levels-short = Atalho
    .blurb = Cada ideia nova uma vez, e as melhores fases.
levels-broken = Com erro
house-rooms = Cômodos
house-difficulty = dificuldade { $difficulty } de 5
house-won = { $won } de { $levels } resolvidas
house-next = a seguir
house-sockets = Lugares para peças
house-gifts = Achado na casa
house-dark-room = Um cômodo escuro
    .knock = Abrirá quando a casa toda estiver acesa. Sua lâmpada precisa de vermelho e azul.
    .reached = Luz no cômodo da cúpula: { $colours }.
    .opens = O cômodo escuro se acendeu. Abriu-se: { $pack }.
broken-title = Esta fase está com erro
broken-file = { $file }: { $cause }
broken-in-pack = Ainda dá para jogar as outras fases.
broken-in-folder = Corrija o arquivo e abra a pasta de novo.
broken-in-file = Salve o arquivo de novo, e ele será aberto na hora.

figure-solved = Vitórias
figure-stars = Estrelas
figure-flawless = Impecáveis
figure-streak = Sequência
figure-longest = Recorde
figure-tries = Jogadas tentadas
figure-hints = Dicas
figure-time = Tempo
figure-rating = Pontuação

ending-pack = Pacote concluído
ending-short = Rota concluída
ending-game = Fim
    .title = A casa está acesa
ending-spoken = { $overline }: { $title }. { $words }
ending-dark =
    { $lamps ->
        [1] Aqui está uma lâmpada pela fase que você resolveu.
       *[other] Aqui está uma lâmpada para cada uma das { $lamps } fases que você resolveu.
    } Só falta girar um espelho.
ending-lit = Todas acesas, com um só feixe e um só giro. O pacote termina aqui: parabéns.
    .game = Um só feixe, e tudo o que você desvendou. Obrigado por jogar.
    .short = Sua luz percorre sete cômodos. Você já contou os cômodos da casa?
ending-last = O último espelho

daily-title = Desafio diário
daily-name = Desafio diário { $number }
daily-recipe = { $kind }, dificuldade { $difficulty } de 5
daily-play = Jogar o desafio de hoje
daily-play-again = Jogar de novo
daily-making = Obtendo o desafio…
daily-too-early = Esse desafio abre em { $date }.
daily-not-fetched = Não foi possível baixar esse desafio. Verifique sua conexão.
daily-previous-month = Mês anterior
daily-next-month = Próximo mês
daily-day-solved = { $date }, { $stars } { $stars ->
        [1] estrela
       *[other] estrelas
    }
daily-day-unsolved = { $date }, não resolvido
daily-rules = Mais fácil na segunda, mais difícil no domingo. Para manter a sequência, comece o desafio no dia dele e vença até as 6h da manhã seguinte.
daily-streak = Sequência: { $days } { $days ->
        [one] dia
       *[other] dias
    }.
daily-next = { $name } chega à meia-noite.
    .waiting = O desafio de hoje está esperando.
daily-rest = Mais { $days } { $days ->
        [one] dia dá
       *[other] dias seguidos dão
    } um dia de descanso.
    .earned = Você tem um dia de descanso: faltar um dia não encerra a sequência.
    .spent = Seu dia de descanso foi usado. Vença hoje para manter a sequência.
daily-time = Mostrar meu tempo
daily-share = Compartilhar
daily-you = Você
daily-sender = Quem enviou
daily-beat = jogada
    .light = mais luz
    .take-back = volta atrás
    .hint = dica
    .pause = reflexão
daily-copy-result = Copiar texto
daily-save-picture = Salvar imagem
daily-result = Light Box: { $name }
daily-result-stars = { $stars } { $details }
daily-result-tries = { $tries } { $tries ->
        [1] jogada testada
       *[other] jogadas testadas
    }
daily-result-hints = { $hints } { $hints ->
        [1] dica
       *[other] dicas
    }
daily-result-copied = Resultado copiado. Ele não entrega a solução.

endless-title = Sem fim
endless-kind = Tipo
    .any = Todos
endless-difficulty = Dificuldade
    .spoken = Dificuldade { $step }
    .meaning = { $step ->
            [1] Para aquecer.
            [2] Para pensar um pouco.
            [3] Rotas erradas parecem certas.
            [4] Os alvos disputam a luz.
           *[5] Haja paciência.
        }
    .auto = Auto
    .by-rating = Segue sua pontuação e busca três vitórias sem ajuda a cada quatro.
endless-recipe = { $kind }, dificuldade { $difficulty }
endless-new = Novo desafio
endless-rating = Sua pontuação: { $rating }
endless-practice = Praticar: { $technique }
endless-hinted = Onde você precisou de dicas
    .times = em { $count } { $count ->
        [one] desafio recente
       *[other] desafios recentes
    }
endless-recent = Desafios recentes
endless-making = Criando um desafio…

shelf-title = Minhas fases
shelf-yours = Suas
shelf-received = Recebidas
shelf-receive = Abrir um código ou arquivo
shelf-search = Buscar por nome
    .none = Nada aqui tem esse nome.
shelf-new = Nova fase
shelf-paste = Colar código
shelf-open-file = Abrir arquivo
shelf-empty = Crie seu próprio desafio. Monte um tabuleiro cheio de luz e um toque o transforma em desafio.
    .received = As fases e os pacotes que você recebe ficam aqui.
shelf-play = Jogar { $name }
shelf-share = Compartilhar { $name }
shelf-finish = Terminar { $name }
shelf-edit = Editar { $name }
shelf-delete = Excluir { $name }
shelf-deleted = Você excluiu “{ $name }”.
    .spoken = Item excluído. Use Desfazer para recuperá-lo.
    .from-packs = { $count ->
        [one] A fase também saiu do pacote dela.
       *[other] A fase também saiu dos { $count } pacotes dela.
    }

pack-own-new = Novo pacote
pack-own-edit = Editar o pacote
pack-own-title = Título
pack-own-blurb = Um pacote criado por um jogador.
pack-own-size = { $count } { $count ->
        [1] fase
       *[other] fases
    }
pack-own-add = Adicionar de Minhas fases
    .level = Adicionar { $name }
    .none = Não há outra fase pronta. Crie uma em Nova fase.
    .more = Mostrar mais
pack-own-full = Um pacote comporta até { $limit } fases.
pack-own-place = Agora é a fase { $number }.
pack-own-earlier = Mover { $name } para antes
pack-own-later = Mover { $name } para depois
pack-own-remove = Tirar { $name } do pacote
pack-own-left-out = Incompleta, por isso fica de fora.
replace-title = Outra versão
replace-question = Você já tem outra versão de “{ $name }”. Se esta a substituir, suas estrelas ficam.
replace-yes = Substituir
replace-no = Manter as duas

credits-title = Créditos
credits-game = O jogo
    .text = Light Box foi projetado e escrito por modelos de IA. Um solucionador exato provou o par de cada fase.
credits-senses = Imagens e música
    .text = Não há arquivos de imagem nem gravações: cada forma, luz e nota é calculada enquanto você joga.
credits-tools = Feito com
    .text = Rust, Bevy, wgpu, AccessKit, Fluent e rodio. Obrigado a todos que os desenvolvem.
credits-notices = Licenças das bibliotecas
credits-type = Fontes
    .text = Inter, sob a SIL Open Font License, e Droid Sans Fallback, sob a Apache License.
credits-thanks = E você
    .text = Obrigado por jogar. Amanhã tem um novo Desafio diário, e o editor é todo seu.
