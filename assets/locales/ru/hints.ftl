hint-technique = { $technique }: { $look }
hint-look = подумайте, как { $aim }.
hint-mistake = Один из ваших ходов не может быть частью решения. { $advice }
    .at-par = С одним из ваших ходов в норму не уложиться. { $advice }
hint-solver = Рассуждениями здесь дальше не продвинуться, поэтому ход покажет решатель.
    .stray = Ближайшее найденное решение обходится без одного из ваших ходов.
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
    .why-at-a-cost = Почему? До 2 звёзд
    .next = Дальше
    .move = Сделать
hint-about = О приёме «{ $technique }»
hint-still-looking = Решение пока не найдено. Поиск продолжается…
hint-given-up = Решение не найдено, поиск прекращён.
hint-unsolvable = У этого уровня нет решения.
