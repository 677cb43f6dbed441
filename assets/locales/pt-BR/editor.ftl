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
    .other = A outra
    .hide = Ocultar
editor-showing = Mostrando a solução.
    .one-of-two = Mostrando a solução { $number } de 2.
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
verdict-solved = Já começa resolvida
    .detail = Gire um espelho para o lado errado.
verdict-no-par = Par não provado
    .detail = Dá para resolver em { $moves }.
verdict-unknown = Sem veredito
    .detail = Difícil demais para decidir a tempo.
verdict-par =
    .unique = Par { $par }, solução única
    .not-unique = Par { $par }, várias soluções
    .perhaps-not-unique = Par { $par }, talvez várias soluções
verdict-grade = Sai sem chute: grau { $grade }.
verdict-guess = Exige um chute após { $steps } { $steps ->
        [1] passo
       *[other] passos
    }, nos anéis dourados.
    .looking = Raciocinando…
    .unknown = Grande demais para deduzir.
verdict-idle = { $count ->
        [0] Nenhuma peça sem uso.
        [1] 1 peça sem uso, sinalizada.
       *[other] { $count } peças sem uso, sinalizadas.
    }
    .looking = Procurando peças sem uso…
    .unknown = Pode haver peças sem uso.

details-open = Nome, tamanho, reserva e bandeja
details-title = Detalhes da fase
details-name = Nome
details-maker = Autoria
details-tip = Macete
details-too-long = Longo demais: cabem { $limit } caracteres.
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
details-stock = Espelhos para colocar
details-tray = Bandeja
    .kind = Para colocar: { $piece }
details-too-many = Reserva e bandeja comportam até { $limit } peças.

keys-open = { $field }: digitar com o teclado na tela
keys-shift = ABC 1
keys-space = Espaço
keys-delete = Apagar
