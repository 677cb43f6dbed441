play-spoken = { $place }: { $name }.
play-file = Файл уровня
play-test = Тест уровня
play-shared = Присланный уровень
play-maker = Автор: { $maker }
play-goal = Зажгите все мишени сразу.
    .sensors = Не светите на датчики.
    .turn = Нажмите на деталь в кольце, чтобы повернуть её.
    .place = Нажмите на пол, чтобы поставить деталь.
play-bookmark = Закладка
    .return = К метке
    .clear = Забыть
    .set = Метка поставлена.
    .returned = Вы вернулись к метке.
    .cleared = Метка снята.
play-notes = Пометки
    .clear = Стереть
    .how = Коснитесь, чтобы вычеркнуть или закрепить. Ведите, чтобы нарисовать луч.
play-changed = Поле этого уровня изменилось, поэтому он начнётся заново. Звёзды за него останутся.
play-restart = Заново
play-caught-up = На поле перенесены ваши ходы из другого окна.
play-gone-elsewhere = Эта задача решена в другом окне.

play-changes = Изменения
play-par = норма { $par }
    .pending = норма …
    .unknown = нет нормы
play-lit = Горит
    .of = из { $targets }
play-light = Горит мишеней: { $lit } из { $targets }.
play-cell-changed = Изменилось: { $cell }
play-cells-changed = { $count ->
        [one] Изменилась { $count } клетка.
        [few] Изменились { $count } клетки.
       *[many] Изменилось { $count } клеток.
    }
play-sensor = Свет падает на датчик.
play-tray = Лоток
    .kind = { $piece }, осталось: { $left }
    .chosen = Теперь нажатие на пол ставит { $piece-accusative }.
play-stock = Запас
    .spoken = В запасе { $left } { $left ->
            [one] зеркало
            [few] зеркала
           *[many] зеркал
        }

play-stock-empty = Зеркал не осталось.
    .tray = Деталей не осталось.
play-taken = Деталь можно поставить только на свободный пол.
play-pinned = Эта деталь закреплена.
play-crossed = Эта клетка вычеркнута.
play-fixed = Это изменить нельзя.

win-title = Решено
win-spoken = Решено за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }{ $stars ->
        [0] .
        [one] , { $stars } звезда.
        [few] , { $stars } звезды.
       *[many] , { $stars } звёзд.
    }
win-flawless = Безупречно
    .spoken = Безупречно.
win-hinted = с ходом из подсказки
win-next = Дальше
win-replay = Ещё раз
win-practise = Тренировка
win-finale = Финал
win-house = В дом
win-gift = Вы нашли для него деталь.
win-offer = Играть в Light Box

review-reasoning = Разбор
review-earlier = Предыдущий шаг
review-later = Следующий шаг
review-complete = Вот и всё, и гадать не пришлось.
review-stuck = Рассуждениями дальше не продвинуться.

menu-open = Ещё
menu-best = Ваш рекорд: { $moves }
menu-share = Поделиться уровнем
menu-edit = Изменить копию
menu-routes = Путь света словами
