editor-title = Редактор
editor-spoken = Редактор: { $name }.
editor-untitled = Без названия
editor-copy = { $name } (копия)
editor-eraser = ластик
editor-portal = портал
editor-turn = Поворот
editor-colour = Цвет
editor-test = Тест
editor-share = Отправить
editor-solution = Решение
    .other = Другое
    .hide = Скрыть
editor-showing = Показано решение.
    .one-of-two = Показано решение { $number } из двух.
editor-caught-up = В уровень перенесены ваши правки из другого окна.

verdict-spoken = { $headline }. { $detail }
verdict-unfinished = Не готов
    .laser = Нужен лазер.
    .target = Нужна мишень.
    .portals = Порталы ставятся парами.
    .gates = Каждому номеру нужны выключатель и заслонка.
verdict-solving = Поиск решения…
    .detail = Можно править дальше.
verdict-unsolvable = Решения нет
    .detail = Все мишени зажечь невозможно.
verdict-solved = Решён с самого начала
    .detail = Поверните зеркало не туда.
verdict-no-par = Норма не доказана
    .detail = Решается за { $moves }.
verdict-unknown = Не доказано
    .detail = Слишком сложно для быстрой проверки.
verdict-par =
    .unique = Норма { $par }, одно решение
    .not-unique = Норма { $par }, решение не одно
    .perhaps-not-unique = Норма { $par }, могут быть другие решения
verdict-grade = Гадать не нужно: сложность { $grade }.
verdict-guess = После { $steps } { $steps ->
        [one] шага
       *[other] шагов
    } придётся гадать: см. золотые кольца.
    .looking = Идёт разбор…
    .unknown = Слишком велик для разбора.
verdict-idle =
    { $count ->
        [0] Лишних деталей нет.
        [one] Помечена { $count } лишняя деталь.
        [few] Помечены { $count } лишние детали.
       *[many] Помечено { $count } лишних деталей.
    }
    .looking = Поиск лишних деталей…
    .unknown = Есть ли лишние детали, неизвестно.

details-open = Название, размер, запас и лоток
details-title = Свойства уровня
details-name = Название
details-maker = Автор
details-tip = Совет
details-too-long = Слишком длинно: не больше { $limit } { $limit ->
        [one] символа
       *[other] символов
    }.
details-size = { $columns } { $columns ->
        [one] столбец
        [few] столбца
       *[many] столбцов
    }, { $rows } { $rows ->
        [one] строка
        [few] строки
       *[many] строк
    }
details-edge =
    .top = строку сверху
    .bottom = строку снизу
    .left = столбец слева
    .right = столбец справа
details-add = Добавить { $line }; сейчас их { $count }
details-cut = Убрать { $line }; сейчас их { $count }
details-slide = Сдвинуть все детали
    .way = Сдвинуть детали { $way }
details-stock = Зеркал в запасе
details-tray = Лоток
    .kind = В лотке: { $piece }
details-too-many = В запасе и лотке может быть не больше { $limit } { $limit ->
        [one] детали
       *[other] деталей
    }.

keys-open = { $field }: ввести с экранной клавиатуры
keys-shift = ABC 1
keys-space = Пробел
keys-delete = Стереть
