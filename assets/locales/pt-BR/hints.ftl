idea-only-way-in = Olhe { $targets } e faça o caminho inverso: de onde a luz pode vir?
idea-dead-end = Siga a luz: uma posição a interrompe antes que ela alcance { $targets }.
idea-into-sensor = Uma posição mandaria a luz direto para { $sensors }.
    .or-dark = Todas as posições de uma peça, menos uma, deixam { $targets } no escuro ou iluminam { $sensors }.
idea-every-route = Poucas rotas alcançam { $targets }, e todas usam uma peça na mesma posição.
idea-what-if = Nada é certo ainda. Suponha uma posição para a peça com interrogação e veja no que dá.
idea-last-mirror = Resta um espelho. Procure onde a luz cruza uma linha até { $targets }.
    .any-aim = Resta um espelho, e ele só tem um lugar para { $aim }.
idea-spent = Para { $aim }, você gasta { $budget }. Isso esgota o par, então não há desvios.
idea-within-par = Com { $budget }, há bem poucos jeitos de { $aim }, e eles têm algo em comum.
idea-competing-routes = Só há { $count } jeitos diretos de { $aim }, e outro alvo ou sensor decide qual vale.
idea-two-jobs = Para { $aim }, uma peça precisa cumprir duas funções.
idea-before = A luz precisa ganhar cor antes de alcançar { $targets }. Onde o filtro pode ficar?
idea-choice = Resta mais de uma solução dentro do par, então você pode escolher uma rota.
idea-price = Faça a conta: acender { $targets } custa pelo menos { $budget }.
idea-prices = { $turns } curvas, { $budget }: uma peça precisa cumprir duas funções.
idea-somewhere = Ache o trecho que precisa mudar para { $aim }.
    .kind =
        Para { $aim }, um trecho precisa de { $piece-gender ->
            [f] uma
           *[m] um
        } { $piece }.
idea-enter = A luz só pode alcançar { $targets } por um lado.
    .through =
        Para alcançar { $targets }, a luz precisa passar por { $piece-gender ->
            [f] uma
           *[m] um
        } { $piece }.
    .switch = Para alcançar { $targets }, a luz precisa antes abrir um portão.
idea-owner = Veja qual laser pode iluminar { $targets }.
    .colour = Um mesmo laser precisa iluminar { $targets }. Que cor ele deve ter?

hint-mistake = Esta jogada está errada: { $piece }.
    .at-par = Esta jogada estoura o par: { $piece }.
    .mark = Esta marca está errada: { $piece }.
    .mark-at-par = Esta marca impede fazer o par: { $piece }.
hint-mistake-aim = Assim não há como { $aim }.

hint-solver = A lógica não vai mais longe nesta fase, então o solucionador vai mostrar uma jogada.
    .stray = Na solução mais próxima que o solucionador achou, esta casa é diferente: { $piece }.
    .cell = Segundo o solucionador, a casa emoldurada fica como no desenho.

hint-suppose = Suponha que a peça com interrogação fique como no desenho. { $sentence }
    .further = Continue supondo que as peças com interrogação fiquem assim. { $sentence }
    .wrong = Suponha que a casa com “!” fique assim. { $sentence }
hint-slide = { $number } de { $count }. { $sentence }
hint-cells = Casas circuladas: { $cells }.
    .framed = Casas emolduradas: { $cells }.
    .starred = Com estrela: { $cells }.
    .shaded = Casas sombreadas: { $cells }.
    .guess = Com interrogação: { $cells }.

hint-button = Dica
    .why = Mostrar
    .next = Avançar
    .move = Aplicar
    .move-at-a-cost = Aplicar: máx. 2 estrelas
hint-about = Lição: { $technique }
hint-still-looking = Nenhuma solução até agora. Ainda procurando…
hint-given-up = Nenhuma solução até agora, e a busca foi encerrada.
hint-unsolvable = Esta fase não tem solução.

technique-only-way-in = Entrada única
technique-dead-end = Beco sem saída
technique-into-sensor = Direto no sensor
technique-last-mirror = Último espelho
technique-enter = Por onde entrar
technique-spent = Conta exata
technique-price = Preço
technique-somewhere = Neste trecho
technique-within-par = Dentro do par
technique-competing-routes = Rotas rivais
technique-two-jobs = Duas funções
technique-every-route = Todas as rotas
technique-owner = De quem é o alvo?
technique-before = Primeiro a cor
technique-choice = Livre escolha
technique-what-if = Suposição
