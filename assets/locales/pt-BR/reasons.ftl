# $target brings its article, so no preposition that would contract with it may come before.
# Every target and every piece that turns is masculine. Only a placed piece may be feminine.

reason-only-way-in = A luz só tem um caminho até { $target }, então { $result }.
reason-only-way-on = Várias posições aqui fariam a luz parar como mostrado, e não haveria como { $aim }, então { $result }.
reason-piece-taken = As outras peças que serviriam são necessárias nas casas destacadas, então { $result }.
reason-dead-end = Se { $choice }, a luz cairia em um beco sem saída e deixaria { $target } no escuro, então { $result }.
reason-into-sensor = Se { $choice }, a luz iria parar no sensor destacado, então { $result }.
reason-last-mirror = Com o último espelho, só há um jeito de acender { $target }, então { $result }.
reason-last-piece = Com a última peça, só há um jeito de acender { $target }, então { $result }.
reason-one-source = Se { $choice }, nenhuma luz da cor certa atingiria { $target }, então { $result }.
reason-follow-back = Olhando de trás para a frente, só as linhas mostradas podem levar luz até { $target }, então { $result }.
reason-open-gate = A luz precisa de um portão aberto para alcançar { $target }, e só as linhas mostradas podem ligar o interruptor, então { $result }.
reason-too-few-pieces = Com as peças que restam, só dá para acender { $target } por uma das rotas mostradas, então { $result }.
reason-too-few-mirrors = Com os espelhos que restam, só dá para acender { $target } por uma das rotas mostradas, então { $result }.
reason-cut-off = Se { $choice }, a luz necessária não teria como alcançar { $target }, então { $result }.
reason-piece-needed =
    Só dá para acender { $target } com { $piece-gender ->
        [f] a última { $piece } em uma das rotas mostradas, então ela
       *[m] o último { $piece } em uma das rotas mostradas, então ele
    } não pode ficar { $count ->
        [1] nesta casa
       *[other] nestas { $count } casas
    }.
reason-every-route = Só dá para acender { $target } por uma das rotas mostradas, então { $result }.
reason-gated-routes = Uma rota até { $target } só vale se a luz também ligar um interruptor para cada portão dela. As que restam coincidem aqui, então { $result }.
reason-few-ways = Todos os jeitos de { $aim } coincidem aqui, então { $result }.
reason-competing-routes = Um espelho não pode ter duas posições ao mesmo tempo, e as rotas que se encaixam para { $aim } coincidem aqui, então { $result }.
    .any-piece = Uma peça não pode ter duas posições ao mesmo tempo, e as rotas que se encaixam para { $aim } coincidem aqui, então { $result }.
reason-shared-tray = Com as peças que restam, há poucos jeitos de { $aim }, e todos coincidem aqui, então { $result }.
reason-shared-stock = Com os espelhos que restam, há poucos jeitos de { $aim }, e todos coincidem aqui, então { $result }.
reason-within-par = Dentro do par, todos os jeitos de { $aim } coincidem aqui, então { $result }.
reason-what-if = Se { $choice }, não haveria como { $aim }, então { $result }.
reason-what-if-at-par = Se { $choice }, não haveria como { $aim } sem passar do par, então { $result }.
reason-contradiction = Aí não há mais como { $aim }.

reason-if-empty = esta casa ficasse vazia
reason-if-placed =
    { $piece-gender ->
        [f] uma { $piece } fosse colocada
       *[m] um { $piece } fosse colocado
    } aqui como mostrado
reason-if-left = este { $piece } ficasse na posição inicial
reason-if-turned = este { $piece } fosse girado como mostrado

reason-target = o { $piece } destacado
reason-targets =
    { $count ->
        [2] os dois alvos destacados
       *[other] os { $count } alvos destacados
    }
reason-aim-targets = acender { $targets }
reason-aim-sensors =
    manter no escuro { $sensors ->
        [1] o sensor destacado
       *[other] os sensores destacados
    }
reason-aim-pieces = distribuir as peças que restam
reason-aim-both = acender { $targets } e { reason-aim-sensors }

reason-turn =
    { $count ->
        [1] um { $piece } deve ser girado
       *[other] { $count } peças devem ser giradas
    }
    .alone = este { $piece } deve ser girado
    .as-shown = este { $piece } deve ser girado como mostrado
reason-leave =
    { $count ->
        [1] um { $piece } deve ficar na posição inicial
       *[other] { $count } peças devem ficar na posição inicial
    }
    .alone = este { $piece } deve ficar na posição inicial
reason-place =
    { $count ->
        [1] { $piece-gender ->
            [f] uma { $piece } deve ser colocada
           *[m] um { $piece } deve ser colocado
        }
       *[other] { $count } peças devem ser colocadas
    }
    .alone = aqui vai { $piece-gender ->
            [f] uma
           *[m] um
        } { $piece }
reason-stay-empty =
    { $count ->
        [1] uma casa deve ficar vazia
       *[other] { $count } casas devem ficar vazias
    }
    .alone = esta casa deve ficar vazia
reason-fill =
    { $count ->
        [1] uma casa não pode ficar vazia
       *[other] { $count } casas não podem ficar vazias
    }
    .alone = esta casa não pode ficar vazia
reason-narrow =
    { $count ->
        [1] uma casa fica com menos opções
       *[other] { $count } casas ficam com menos opções
    }
    .alone = esta casa fica com menos opções
reason-and = { $first } e { $last }
