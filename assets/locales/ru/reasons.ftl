## $target is in the accusative, and $aim and $choice are infinitives.

reason-only-way-in = Свет может попасть в { $target } только одним путём. Значит, { $result }.
reason-only-way-on = Несколько вариантов здесь обрывают луч, как показано, и не дают { $aim }. Значит, { $result }.
reason-piece-taken = Другие подходящие детали нужны в отмеченных клетках. Значит, { $result }.
reason-dead-end = Если { $choice }, свет зайдёт в тупик и не зажжёт { $target }. Значит, { $result }.
reason-into-sensor = Если { $choice }, свет попадёт на отмеченный датчик. Значит, { $result }.
reason-last-mirror = Зеркало осталось одно, и зажечь { $target } можно лишь одним способом. Значит, { $result }.
reason-last-piece = Деталь осталась одна, и зажечь { $target } можно лишь одним способом. Значит, { $result }.
reason-one-source = Если { $choice }, весь свет нужного цвета пройдёт мимо { $target-genitive }. Значит, { $result }.
reason-follow-back = Если идти назад от { $target-genitive }, видно: свет может прийти только по показанным линиям. Значит, { $result }.
reason-open-gate = Свет дойдёт до { $target-genitive } лишь через открытую заслонку, а к её выключателю ведут только показанные линии. Значит, { $result }.
reason-too-few-pieces = С оставшимися деталями зажечь { $target } можно только по одному из показанных маршрутов. Значит, { $result }.
reason-too-few-mirrors = С оставшимися зеркалами зажечь { $target } можно только по одному из показанных маршрутов. Значит, { $result }.
reason-cut-off = Если { $choice }, нужный свет уже не дойдёт до { $target-genitive }. Значит, { $result }.
reason-piece-needed = Чтобы зажечь { $target }, { $piece-gender ->
        [f] последнюю
        [n] последнее
       *[m] последний
    } { $piece-accusative } придётся поставить на один из показанных маршрутов. Значит, { $piece-gender ->
        [f] ей
       *[m] ему
    } не место { $count ->
        [1] в этой клетке
        [one] в этих клетках
       *[other] в этих { $count } клетках
    }.
reason-every-route = Зажечь { $target } можно только по одному из показанных маршрутов. Значит, { $result }.
reason-gated-routes = Маршрут до { $target-genitive } годится, только если свет дойдёт и до выключателя каждой заслонки на нём. Оставшиеся маршруты здесь совпадают. Значит, { $result }.
reason-few-ways = Все способы { $aim } здесь совпадают. Значит, { $result }.
reason-competing-routes = Зеркало не может стоять в двух положениях сразу, а совместимые маршруты, позволяющие { $aim }, здесь совпадают. Значит, { $result }.
    .any-piece = Деталь не может стоять в двух положениях сразу, а совместимые маршруты, позволяющие { $aim }, здесь совпадают. Значит, { $result }.
reason-shared-tray = Оставшиеся детали дают лишь несколько способов { $aim }, и здесь все они совпадают. Значит, { $result }.
reason-shared-stock = Оставшиеся зеркала дают лишь несколько способов { $aim }, и здесь все они совпадают. Значит, { $result }.
reason-within-par = Все способы { $aim }, уложившись в норму, здесь совпадают. Значит, { $result }.
reason-what-if = Если { $choice }, уже не получится { $aim }. Значит, { $result }.
reason-what-if-at-par = Если { $choice }, уже не получится { $aim }, уложившись в норму. Значит, { $result }.
reason-contradiction = Тогда уже не получится { $aim }.

reason-if-empty = оставить эту клетку пустой
reason-if-placed = поставить сюда { $piece-accusative }, как показано
reason-if-left = оставить { $piece-gender ->
        [f] эту
        [n] это
       *[m] этот
    } { $piece-accusative } в исходном положении
reason-if-turned = повернуть { $piece-gender ->
        [f] эту
        [n] это
       *[m] этот
    } { $piece-accusative }, как показано

reason-target = отмеченную { $piece-accusative }
    .genitive = отмеченной { $piece-genitive }
reason-targets =
    { $count ->
        [2] обе отмеченные мишени
        [one] все отмеченные мишени
        [few] все { $count } отмеченные мишени
       *[many] все { $count } отмеченных мишеней
    }
    .genitive =
        { $count ->
            [2] обеих отмеченных мишеней
            [one] всех отмеченных мишеней
           *[other] всех { $count } отмеченных мишеней
        }
reason-aim-targets = зажечь { $targets }
reason-aim-sensors = уберечь от света { $sensors ->
        [1] отмеченный датчик
       *[other] отмеченные датчики
    }
reason-aim-pieces = распределить оставшиеся детали
reason-aim-both = зажечь { $targets } и { reason-aim-sensors }

reason-turn =
    { $count ->
        [1] { $piece-gender ->
                [f] одну
                [n] одно
               *[m] один
            } { $piece-accusative } нужно повернуть
        [one] { $count } деталь нужно повернуть
        [few] { $count } детали нужно повернуть
       *[many] { $count } деталей нужно повернуть
    }
    .alone = { $piece-gender ->
            [f] эту
            [n] это
           *[m] этот
        } { $piece-accusative } нужно повернуть
    .as-shown = { $piece-gender ->
            [f] эту
            [n] это
           *[m] этот
        } { $piece-accusative } нужно повернуть, как показано
reason-leave =
    { $count ->
        [1] { $piece-gender ->
                [f] одну
                [n] одно
               *[m] один
            } { $piece-accusative } нужно оставить в исходном положении
        [one] { $count } деталь нужно оставить в исходном положении
        [few] { $count } детали нужно оставить в исходном положении
       *[many] { $count } деталей нужно оставить в исходном положении
    }
    .alone = { $piece-gender ->
            [f] эту
            [n] это
           *[m] этот
        } { $piece-accusative } нужно оставить в исходном положении
reason-place =
    { $count ->
        [1] { $piece-gender ->
                [f] одну
                [n] одно
               *[m] один
            } { $piece-accusative } нужно поставить
        [one] { $count } деталь нужно поставить
        [few] { $count } детали нужно поставить
       *[many] { $count } деталей нужно поставить
    }
    .alone = сюда нужно поставить { $piece-accusative }
reason-stay-empty =
    { $count ->
        [1] одна клетка должна остаться пустой
        [one] { $count } клетка должна остаться пустой
        [few] { $count } клетки должны остаться пустыми
       *[many] { $count } клеток должны остаться пустыми
    }
    .alone = эта клетка должна остаться пустой
reason-fill =
    { $count ->
        [1] одна клетка не может остаться пустой
        [one] { $count } клетка не может остаться пустой
        [few] { $count } клетки не могут остаться пустыми
       *[many] { $count } клеток не могут остаться пустыми
    }
    .alone = эта клетка не может остаться пустой
reason-narrow =
    { $count ->
        [1] для одной клетки остаётся меньше вариантов
        [one] для { $count } клетки остаётся меньше вариантов
       *[other] для { $count } клеток остаётся меньше вариантов
    }
    .alone = для этой клетки остаётся меньше вариантов
reason-and = { $first }, а { $last }
