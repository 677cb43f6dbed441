board-name = Поле: { $columns } { $columns ->
        [one] столбец
        [few] столбца
       *[many] столбцов
    } и { $rows } { $rows ->
        [one] строка
        [few] строки
       *[many] строк
    }
cell-name = Столбец { $column }, строка { $row }: { $contents }.
cell-facing = смотрит { $way }
cell-rising = с подъёмом вправо
cell-falling = со спуском вправо
cell-face =
    .up-left = смотрит вверх и влево
    .up-right = смотрит вверх и вправо
    .down-left = смотрит вниз и влево
    .down-right = смотрит вниз и вправо
cell-switch =
    .on = включён
    .off = выключен
cell-gate =
    .open = открыта
    .shut = закрыта
cell-lit = горит
cell-dark = не горит
cell-placed = ваша деталь
cell-pinned = деталь закреплена
cell-crossed = клетка вычеркнута
cell-tried = клетка изменилась после метки
cell-marked = клетка отмечена
cell-idle = лишняя деталь
cell-light = { $colour } свет идёт { $way }
cell-supposed = показано: { $piece }
cell-possible = свет мог бы идти { $way }
cell-failed = путь света { $way } не годится

route-from = От { $piece-genitive } { $colour } свет идёт { $way }, { $events }.
route-then = Затем идёт { $way }, { $events }.
route-lights = зажигает { $target-accusative }
route-crosses = пересекает, но не зажигает { $target-accusative }
route-switches = включает { $switch-accusative }
route-passes = проходит через { $gate-accusative }
route-meets = попадает на { $piece-accusative }
route-stops = упирается в { $piece-accusative }
route-to-edge = уходит за край поля
route-piece = { $piece } (столбец { $column }, строка { $row })
    .accusative = { $piece-accusative } (столбец { $column }, строка { $row })
    .genitive = { $piece-genitive } (столбец { $column }, строка { $row })
route-more = Свет идёт и дальше.
    .lasers = Есть и другие лазеры.
route-ways-in =
    { $count ->
        [0] Свет не может дойти до этой мишени.
       *[other] Свет может попасть в эту мишень, двигаясь так: { $ways }.
    }
route-none = На этом поле нет лазера.
