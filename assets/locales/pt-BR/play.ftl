play-spoken = { $place }: { $name }.
play-file = Arquivo de fase
play-test = Teste
play-shared = Fase compartilhada
play-maker = Por { $maker }
play-goal = Acenda todos os alvos ao mesmo tempo.
    .sensors = Deixe os sensores no escuro.
    .turn = Toque em uma peça com anel para girá-la.
    .place = Toque no chão para colocar uma peça.
play-bookmark = Marcador
    .return = Retornar
    .clear = Esquecer
    .set = Marcador criado.
    .returned = De volta ao marcador.
    .cleared = Marcador removido.
play-notes = Notas
    .clear = Limpar
    .how = Toque para riscar ou travar. Arraste para traçar um feixe a giz.
play-changed = Esta fase tem um novo tabuleiro e recomeça do zero. Você mantém as estrelas.
play-restart = Reiniciar
play-caught-up = Este tabuleiro foi atualizado com o que você jogou em outro lugar.
play-gone-elsewhere = Esse desafio foi concluído em outro lugar.

play-changes = Mudanças
play-par = par { $par }
    .pending = par …
    .unknown = sem par
play-lit = Acesos
    .of = de { $targets }
play-light = { $lit } de { $targets } { $targets ->
        [1] alvo aceso
       *[other] alvos acesos
    }.
play-cell-changed = Mudou: { $cell }
play-cells-changed = { $count ->
        [one] { $count } casa mudou.
       *[other] { $count } casas mudaram.
    }
play-sensor = Há luz em um sensor.
play-tray = Bandeja
    .kind = { $piece }, { $left ->
            [1] resta
           *[other] restam
        } { $left }
    .chosen = Agora, um toque no chão coloca { $piece-gender ->
            [f] uma
           *[m] um
        } { $piece }.
play-stock = Reserva
    .spoken = { $left } { $left ->
            [1] espelho
           *[other] espelhos
        } para colocar

play-stock-empty = Acabaram os espelhos.
    .tray = Acabaram as peças.
play-taken = Só dá para colocar peças no chão livre.
play-pinned = Esta peça está travada.
play-crossed = Esta casa está riscada.
play-fixed = Não dá para mudar isto.

win-title = Resolvido
win-spoken = Resolvido em { $moves } { $moves ->
        [1] jogada
       *[other] jogadas
    }{ $stars ->
        [0] .
        [1] , 1 estrela.
       *[other] , { $stars } estrelas.
    }
win-flawless = Impecável
    .spoken = Impecável.
win-hinted = com uma jogada da dica
win-next = Avançar
win-replay = Repetir
win-practise = Praticar
win-finale = Final
win-house = Para a casa
win-gift = Você achou uma peça para ela.
win-offer = Jogar Light Box

review-reasoning = Rever
review-earlier = Passo anterior
review-later = Próximo passo
review-complete = E está resolvido, sem nenhum chute.
review-stuck = A lógica só vai até aqui.

menu-open = Mais
menu-best = Seu recorde: { $moves }
menu-share = Compartilhar a fase
menu-edit = Editar uma cópia
menu-routes = A luz em palavras
