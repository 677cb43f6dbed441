board-name = Tabuleiro de { $columns } { $columns ->
        [one] coluna
       *[other] colunas
    } e { $rows } { $rows ->
        [one] linha
       *[other] linhas
    }
cell-name = Coluna { $column }, linha { $row }: { $contents }.
cell-facing = apontando { $way }
cell-rising = subindo para a direita
cell-falling = descendo para a direita
cell-face =
    .up-left = com a face para cima e para a esquerda
    .up-right = com a face para cima e para a direita
    .down-left = com a face para baixo e para a esquerda
    .down-right = com a face para baixo e para a direita
cell-switch =
    .on = ligado
    .off = desligado
cell-gate =
    .open = aberto
    .shut = fechado
cell-lit = aceso
cell-dark = apagado
cell-placed = peça sua
cell-pinned = peça travada
cell-crossed = casa riscada
cell-tried = mudou desde o marcador
cell-marked = em destaque
cell-idle = sem uso
cell-light = luz { $colour } indo { $way }
cell-supposed = aparece como { $piece }
cell-possible = a luz poderia ir { $way }
cell-failed = a luz indo { $way } não daria certo

# route-piece brings its article, so no preposition that would contract with it may come before.
route-from = A luz { $colour } deixa { $piece }, segue { $way }, { $events }.
route-then = Depois segue { $way }, { $events }.
route-lights = acende { $target }
route-crosses = cruza { $target }, sem acendê-lo
route-switches = liga { $switch }
route-passes = atravessa { $gate }
route-meets = encontra { $piece }
route-stops = termina ao atingir { $piece }
route-to-edge = sai do tabuleiro
route-piece =
    { $piece-gender ->
        [f] a
       *[m] o
    } { $piece } da coluna { $column }, linha { $row }
route-more = A luz ainda continua.
    .lasers = Há mais lasers.
route-ways-in =
    { $count ->
        [0] Nenhuma luz poderia chegar a este alvo.
       *[other] A luz poderia chegar a este alvo indo: { $ways }.
    }
route-none = Não há laser neste tabuleiro.
