### The marks: circulado (ringed), emoldurado (framed), com estrela (starred), sombreado (shaded),
### com “!” (flagged), cinza, brilhante, com interrogação (question mark).
### $targets and $sensors bring their article, so no preposition that would contract with it may
### come before. $budget and $price may be singular or plural, so neither is ever a subject.

reason-only-way-in =
    Voltando desde { $targets }, não há como vir luz { $lines ->
        [1] pela linha cinza
       *[other] pelas linhas cinza
    }, então { $result }.
    .one-line = A luz só pode alcançar { $targets } pela linha desenhada, então { $result }.
reason-dead-end =
    { $lines ->
        [1] O caminho cinza não tem saída e deixa
       *[other] Os caminhos cinza não têm saída e deixam
    } { $targets } no escuro, então { $result }.
    .stopped = Em outra posição, a luz é barrada ou se perde sem alcançar { $targets }, então { $result }.
reason-into-sensor =
    { $lines ->
        [1] O caminho cinza atinge
       *[other] Os caminhos cinza atingem
    } { $sensors }, então { $result }.
reason-dark-or-sensor = Qualquer outra posição deixa { $targets } no escuro ou ilumina { $sensors }, então { $result }.
reason-shut-gate = Em outra posição, o portão com estrela não abre e deixa { $targets } no escuro, então { $result }.
reason-every-route =
    { $routes ->
        [1] Só a rota desenhada alcança { $targets }, então
       *[other] Estas são todas as rotas até { $targets }, e elas coincidem:
    } { $result }.

# $piece is reason-noun, which brings its article and "emoldurado".
reason-so = as peças emolduradas ficam como no desenho
    .turn = é preciso girar { $piece }
    .stay = { $piece } deve ficar como está
reason-noun = a peça emoldurada
reason-noun-mirror = o espelho emoldurado
reason-noun-laser = o laser emoldurado

reason-what-if = Na posição suposta, em cinza, { $failure }, então { $result }.
reason-wrong = Se a casa com “!” ficar assim, { $failure }.
    .too-dear = Se a casa com “!” ficar assim, { $aim } custa mais { $price }, e o par deixa { $left }.
    .no-way = Se a casa com “!” ficar assim, não há como { $aim } dentro do par.
reason-failure = a luz não consegue alcançar { $targets }
    .sensor = a luz atinge { $sensors }
    .either = a luz erra { $targets } ou atinge { $sensors }

reason-last-mirror = O último espelho vai onde a luz cruza uma linha até { $targets }: na casa emoldurada.
    .any-aim = Dentro do par, o último espelho só tem um lugar para { $aim }: a casa emoldurada.
reason-spent = O par deixa { $budget }: a conta exata para { $aim }, e só do jeito emoldurado.
reason-too-dear = Se não for do jeito emoldurado, { $aim } custa { $price } (em cinza). O par deixa { $left }.
reason-within-par = { $lead } todo jeito de { $aim } exige { $needs }.
reason-two-jobs = { $lead } a peça com estrela precisa cumprir duas funções para { $aim }.
reason-before = A luz precisa ganhar cor antes de alcançar { $targets }. { $lead } o filtro com estrela vai aqui.
reason-competing-routes = O par permite { $count } jeitos diretos de { $aim }. Só o brilhante acende o alvo com estrela.
    .sensor = O par permite { $count } jeitos diretos de { $aim }. Só o brilhante evita o sensor com estrela.
reason-choice = Resta mais de uma solução dentro do par, então escolha. A rota emoldurada até { $targets } vence.
    .no-target = Resta mais de uma solução dentro do par, então escolha. A mudança emoldurada vence.

reason-lead = O par deixa { $budget }, então
    .reserve = Pago o que as marcas pedem,
    .no-par = Esteja o resto como estiver,
reason-needs = as mudanças emolduradas
    .piece = a peça emoldurada
    .pieces = as peças emolduradas
    .turn = girar a peça emoldurada
    .turns = girar as peças emolduradas
reason-budget =
    { $count } { $count ->
        [1] mudança
       *[other] mudanças
    }
reason-budget-mirrors =
    { $count } { $count ->
        [1] espelho
       *[other] espelhos
    }
reason-budget-pieces =
    { $count } { $count ->
        [1] peça
       *[other] peças
    }

reason-price = Acender { $targets } custa pelo menos { $budget }. Não há jeito mais barato que este.
    .colour = A luz { $colour } precisa de pelo menos { $budget } para alcançar { $targets }. Não há jeito mais barato que este.
reason-prices = São { $turns } curvas para { $budget }, então uma peça precisa servir a duas cores.
reason-somewhere = Para { $aim } dentro do par, é preciso colocar ou girar algo no trecho sombreado.
    .placed = Para { $aim } dentro do par, é preciso ter uma peça no trecho sombreado.
    .turned = Para { $aim } dentro do par, é preciso girar alguma peça do trecho sombreado.
    .kind =
        Para { $aim } dentro do par, é preciso ter { $piece-gender ->
            [f] uma
           *[m] um
        } { $piece } no trecho sombreado.
reason-enter = A luz só pode alcançar { $targets } { $side }. Todas as outras linhas começam no escuro.
    .too-dear = A luz precisa alcançar { $targets } { $side }. Qualquer outro lado custa { $price } (em cinza), e o par deixa { $left }.
    .through =
        A luz só pode alcançar { $targets } passando { $piece-gender ->
            [f] pela
           *[m] pelo
        } { $piece } com estrela.
    .switch = A luz tem que passar por um portão para alcançar { $targets }, então é preciso ligar o interruptor com estrela.
reason-owner = Dentro do par, só o laser com estrela pode iluminar { $targets }.
    .colour = Dentro do par, o laser com estrela precisa iluminar { $targets }, então leva a cor que eles têm em comum: a { $colour }.
reason-side = por cima
    .below = por baixo
    .left = pela esquerda
    .right = pela direita

reason-targets =
    { $count ->
        [1] o alvo circulado
        [2] os dois alvos circulados
       *[other] os { $count } alvos circulados
    }
reason-sensors =
    { $count ->
        [1] o sensor circulado
       *[other] os sensores circulados
    }
reason-aim = acender { $targets }
    .sensors = manter { $sensors } no escuro
    .both =
        acender { $targets ->
            [1] o alvo circulado
           *[other] os alvos circulados
        } sem atingir { $sensors ->
            [1] o sensor
           *[other] os sensores
        }
