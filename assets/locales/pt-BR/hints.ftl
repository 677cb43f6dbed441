hint-technique = { $technique }: { $look }
hint-look = pense em como { $aim }.
hint-mistake = Esta jogada não cabe em nenhuma solução: { $piece }.
    .at-par = Esta jogada não cabe em nenhuma solução dentro do par: { $piece }.
    .mark = Esta marca está errada: { $piece }.
    .mark-at-par = Esta marca não cabe em nenhuma solução dentro do par: { $piece }.
hint-solver = A lógica não vai mais longe nesta fase, então o solucionador vai mostrar uma jogada.
    .stray = A solução mais próxima que o solucionador achou dispensa esta jogada: { $piece }.
    .cell = Segundo o solucionador, esta casa fica assim.

hint-suppose = E se { $choice }?
hint-slide = { $number } de { $count }. { $sentence }
hint-cells = Em destaque: { $cells }.
hint-marked =
    { $count ->
        [1] Uma casa foi travada ou riscada.
       *[other] { $count } casas foram travadas ou riscadas.
    }

hint-button = Dica
    .why = Por quê?
    .next = Avançar
    .move = Aplicar
    .move-at-a-cost = Aplicar: máx. 2 estrelas
hint-about = Sobre “{ $technique }”
hint-still-looking = Nenhuma solução até agora. Ainda procurando…
hint-given-up = Nenhuma solução até agora, e a busca foi encerrada.
hint-unsolvable = Esta fase não tem solução.
