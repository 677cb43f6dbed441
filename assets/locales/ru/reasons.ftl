### The marks: обведённый (ringed), в рамке (framed), со звёздочкой (starred), закрашенный (shaded),
### с восклицательным знаком (flagged), серый, яркий, со знаком вопроса.
### $targets and $sensors are accusative. $budget and $price serve as nominative and accusative.
### $aim is an infinitive that may end in an adverbial phrase, so punctuation must follow it.

## Following light

reason-only-way-in =
    Идите от { $targets-genitive } назад: по { $lines ->
        [1] серой линии
       *[other] серым линиям
    } свет прийти не может. Значит, { $result }.
    .one-line = Свет дойдёт до { $targets-genitive } только по показанной линии. Значит, { $result }.
reason-dead-end =
    { $lines ->
        [1] Серый путь ведёт
       *[other] Серые пути ведут
    } в тупик, не доходя до { $targets-genitive }. Значит, { $result }.
    .stopped = В любом другом положении луч оборвётся, не дойдя до { $targets-genitive }. Значит, { $result }.
reason-into-sensor =
    { $lines ->
        [1] Серый путь ведёт
       *[other] Серые пути ведут
    } на { $sensors }. Значит, { $result }.
reason-dark-or-sensor = В любом другом положении свет не зажжёт { $targets } или заденет { $sensors }. Значит, { $result }.
reason-shut-gate = В другом положении заслонка со звёздочкой не пропустит свет до { $targets-genitive }. Значит, { $result }.
reason-every-route =
    { $routes ->
        [1] До { $targets-genitive } доходит только показанный маршрут. Значит,
       *[other] Показаны все маршруты до { $targets-genitive }, и вывод из них один:
    } { $result }.

reason-so = детали в рамках должны стоять, как показано
    .turn = { $piece } в рамке нужно повернуть
    .stay = { $piece } в рамке нужно оставить как есть
# These are accusative, which is the same as the nominative in all three.
reason-noun = деталь
reason-noun-mirror = зеркало
reason-noun-laser = лазер

## Supposing

reason-what-if = Если верна догадка (серый вариант), { $failure }. Значит, { $result }.
reason-wrong = Если не менять клетку с восклицательным знаком, { $failure }.
    .too-dear = Если не менять клетку с восклицательным знаком, понадобится ещё { $price }, чтобы { $aim }, а по норме остаётся { $left }.
    .no-way = Если не менять клетку с восклицательным знаком, в пределах нормы уже не получится { $aim }.
reason-failure = свет не дойдёт до { $targets-genitive }
    .sensor = свет заденет { $sensors }
    .either = свет не зажжёт { $targets } или заденет { $sensors }

## Counting

reason-last-mirror = Последнее зеркало ставим там, где свет пересекает линию до { $targets-genitive }. Это клетка в рамке.
    .any-aim = Чтобы в пределах нормы { $aim }, последнему зеркалу подходит только клетка в рамке.
reason-spent = По норме остаётся { $budget }: как раз хватит, чтобы { $aim }, но только путём через рамки.
reason-too-dear = Чтобы { $aim }, на любой путь, кроме пути через рамки, уйдёт { $price } (серый вариант). По норме остаётся { $left }.
reason-within-par = { $lead } в любом случае придётся { $needs }, чтобы { $aim }.
reason-two-jobs = { $lead } деталь со звёздочкой должна работать за двоих, чтобы { $aim }.
reason-before = Свет нужно окрасить ещё до { $targets-genitive }. { $lead } фильтр со звёздочкой должен стоять здесь.
reason-competing-routes = Норма допускает { $count } прямых способа { $aim }. Только яркий зажигает мишень со звёздочкой.
    .sensor = Норма допускает { $count } прямых способа { $aim }. Только яркий минует датчик со звёздочкой.
reason-choice = В норму укладывается несколько решений: выбирайте. Подойдёт маршрут через рамки до { $targets-genitive }.
    .no-target = В норму укладывается несколько решений: выбирайте. Подойдёт изменение в рамке.

reason-lead = По норме остаётся { $budget }, поэтому
    .reserve = Часть изменений уйдёт на пометки, поэтому
    .no-par = Как бы ни стояло остальное,
reason-needs = изменить клетки в рамках
    .piece = поставить деталь в рамке
    .pieces = поставить детали в рамках
    .turn = повернуть деталь в рамке
    .turns = повернуть детали в рамках
reason-budget =
    { $count } { $count ->
        [one] изменение
        [few] изменения
       *[many] изменений
    }
reason-budget-mirrors =
    { $count } { $count ->
        [one] зеркало
        [few] зеркала
       *[many] зеркал
    }
reason-budget-pieces =
    { $count } { $count ->
        [one] деталь
        [few] детали
       *[many] деталей
    }

## Facts

reason-price = Чтобы зажечь { $targets }, понадобится минимум { $budget }. Дешевле этого пути нет.
    .colour = Чтобы довести { $colour } свет до { $targets-genitive }, понадобится минимум { $budget }. Дешевле этого пути нет.
reason-prices =
    Выходит { $turns } { $turns ->
        [one] поворот
        [few] поворота
       *[many] поворотов
    } на { $budget }. Значит, одна деталь должна служить двум цветам.
reason-somewhere = Чтобы в пределах нормы { $aim }, на закрашенном участке нужно что-то поставить или повернуть.
    .placed = Чтобы в пределах нормы { $aim }, где-то на закрашенном участке нужно поставить деталь.
    .turned = Чтобы в пределах нормы { $aim }, на закрашенном участке нужно повернуть одну из деталей.
    .kind = Чтобы в пределах нормы { $aim }, где-то на закрашенном участке нужно поставить { $piece-accusative }.
reason-enter = Свет может войти в { $targets } только { $side }. Все другие линии начинаются в темноте.
    .too-dear = Свет должен войти в { $targets } { $side }. С других сторон понадобится { $price } (серый вариант), а по норме остаётся { $left }.
    .through = Свет дойдёт до { $targets-genitive } только через { $piece-accusative } со звёздочкой.
    .switch = Путь до { $targets-genitive } лежит через заслонку. Значит, нужно осветить выключатель со звёздочкой.
reason-owner = В пределах нормы зажечь { $targets } может только лазер со звёздочкой.
    .colour = В пределах нормы зажечь { $targets } должен лазер со звёздочкой. Значит, ему нужен их общий цвет: { $colour }.
reason-side = сверху
    .below = снизу
    .left = слева
    .right = справа

## The ringed clues

reason-targets =
    { $count ->
        [1] обведённую мишень
        [2] обе обведённые мишени
        [one] все обведённые мишени
        [few] все { $count } обведённые мишени
       *[many] все { $count } обведённых мишеней
    }
    .genitive =
        { $count ->
            [1] обведённой мишени
            [2] обеих обведённых мишеней
            [one] всех обведённых мишеней
           *[other] всех { $count } обведённых мишеней
        }
reason-sensors =
    { $count ->
        [1] обведённый датчик
       *[other] обведённые датчики
    }
reason-aim = зажечь { $targets }
    .sensors = уберечь от света { $sensors }
    .both =
        зажечь { $targets ->
            [1] обведённую мишень
           *[other] обведённые мишени
        }, не задев { $sensors ->
            [1] датчик
           *[other] датчики
        }
