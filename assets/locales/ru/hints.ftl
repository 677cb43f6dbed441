hint-technique = { $technique }: { $look }
hint-look = подумайте, как { $aim }.
hint-mistake = Этот ход не может быть частью решения: { $piece }.
    .at-par = С этим ходом в норму не уложиться: { $piece }.
    .mark = Эта пометка неверна: { $piece }.
    .mark-at-par = С этой пометкой в норму не уложиться: { $piece }.
hint-solver = Рассуждениями здесь дальше не продвинуться, поэтому ход покажет решатель.
    .stray = Ближайшее найденное решение обходится без этого хода: { $piece }.
    .cell = В найденном решении эта клетка такая, как показано.

hint-suppose = А что, если { $choice }?
hint-slide = { $number } из { $count }. { $sentence }
hint-cells = Отмечено: { $cells }.
hint-marked =
    { $count ->
        [one] Закреплена или вычеркнута { $count } клетка.
        [few] Закреплены или вычеркнуты { $count } клетки.
       *[many] Закреплено или вычеркнуто { $count } клеток.
    }

hint-button = Подсказка
    .why = Почему?
    .next = Дальше
    .move = Сделать
    .move-at-a-cost = Ход: до 2 звёзд
hint-about = О приёме «{ $technique }»
hint-still-looking = Решение пока не найдено. Поиск продолжается…
hint-given-up = Решение не найдено, поиск прекращён.
hint-unsolvable = У этого уровня нет решения.
