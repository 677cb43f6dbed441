editor-title = Editor
editor-spoken = Editor: { $name }.
editor-untitled = Sem título
editor-copy = { $name } (cópia)
editor-eraser = borracha
editor-portal = portal
editor-turn = Girar
editor-colour = Cor
editor-test = Testar
editor-share = Enviar
editor-solution = Solução
    .other = Outra
    .hide = Ocultar
editor-reasons = Razões
editor-showing = Mostrando a solução.
    .first = Mostrando a solução 1.
    .other = A solução { $number } difere da primeira nas molduras.
editor-supply = Para colocar
    .take = Tirar um: { $piece }; há { $count }
    .add = Dar para colocar: { $piece }
editor-caught-up = Esta fase foi atualizada com o que você editou em outro lugar.

verdict-spoken = { $headline }. { $detail }
verdict-unfinished = Incompleta
    .laser = Falta um laser.
    .target = Falta um alvo.
    .portals = Portais vêm de dois em dois.
    .gates = Cada número precisa de interruptor e portão.
verdict-solving = Resolvendo…
    .detail = Pode continuar editando.
verdict-unsolvable = Sem solução
    .detail = Não há como acender todos os alvos.
verdict-conflict = Nenhuma jogada leva ao alvo circulado a luz de que precisa.
    .sensor = Nenhuma jogada afasta a luz do sensor circulado.
    .several = As { $count } peças circuladas não podem ser atendidas juntas.
    .mirrors = Bastaria dar mais { $count } { $count ->
        [one] espelho
       *[other] espelhos
    } para colocar.
verdict-solved = Já começa resolvida
    .detail = Transforme em desafio, ou arraste uma peça para fora para o jogador colocar.
verdict-no-par = Par não provado
    .detail = Dá para resolver em { $moves }.
verdict-unknown = Sem veredito
    .detail = Difícil demais para decidir a tempo.
verdict-par =
    .unique = Par { $par }, solução única
    .not-unique = Par { $par }, várias soluções
    .perhaps-not-unique = Par { $par }, talvez várias soluções
    .several = Par { $par }, { $count } soluções
    .many = Par { $par }, { $count } soluções ou mais
verdict-grade = Sem chute: grau { $grade } de 5.
verdict-guess = Exige um chute após { $steps } { $steps ->
        [1] passo
       *[other] passos
    }, nos anéis dourados.
    .looking = Raciocinando…
    .unknown = Grande demais para deduzir.
verdict-idle = { $count ->
        [1] 1 peça sem uso, sinalizada.
       *[other] { $count } peças sem uso, sinalizadas.
    }
    .unknown = Pode haver peças sem uso.
suggest-title = Sugerir
suggest-aim = Virar desafio
    .unique = Tornar única
    .no-guess = Sem chute
    .harder = Mais difícil
    .easier = Mais fácil
    .tidy = Arrumar
suggest-looking = Testando mudanças…
suggest-none = Não foi achada uma mudança que faça isso sozinha.
    .met = Não é preciso: já é assim.
    .harder = Não foi achada uma única edição que faça isso. Dê à luz outra curva ou outro alvo e pergunte de novo.
suggest-kept = Cada uma mantém a solução da imagem. Desfazer a reverte.
suggest-add = Adicionar { $piece }.
suggest-remove = Remover { $piece }.
suggest-turn = Girar { $piece }.
suggest-bolt = Fixar { $piece }.
suggest-unbolt = Deixar girar { $piece }.
suggest-place = Deixar no lugar { $piece }.
suggest-unstock = Tirar as peças para colocar que sobram.
suggest-turned = Desviar { $count } { $count ->
        [one] peça
       *[other] peças
    }.
suggest-lifted = Retirar { $count } { $count ->
        [one] peça
       *[other] peças
    } para o jogador colocar.
suggest-grade = grau { $grade } de 5
    .none = sem grau encontrado

details-open = Nome, tamanho e dica
details-title = Detalhes da fase
details-name = Nome
details-maker = Autoria
details-tip = Macete
details-too-long = Longo demais: cabem { $limit } caracteres.
details-full = Está cheio com { $limit } caracteres e não aceita mais.
details-size = { $columns } { $columns ->
        [one] coluna
       *[other] colunas
    }, { $rows } { $rows ->
        [one] linha
       *[other] linhas
    }
details-edge =
    .top = uma linha em cima
    .bottom = uma linha embaixo
    .left = uma coluna à esquerda
    .right = uma coluna à direita
details-add = Adicionar { $line }; há { $count }
details-cut = Remover { $line }; há { $count }
details-slide = Deslocar todas as peças
    .way = Deslocar as peças { $way }
details-too-many = Reserva e bandeja comportam até { $limit } peças.

keys-open = { $field }: digitar com o teclado na tela
keys-shift = ABC 1
keys-space = Espaço
keys-delete = Apagar
