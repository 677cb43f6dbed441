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
editor-reasons = Доводы
editor-showing = Показано решение.
    .first = Показано решение 1.
    .other = Решение { $number } отличается от первого в рамках.
editor-supply = Игроку
    .take = Убрать: { $piece }; всего { $count }
    .add = Дать игроку: { $piece }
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
verdict-conflict = Никакие ходы не дают обведённой мишени нужный свет.
    .sensor = Никакие ходы не уводят свет от обведённого датчика.
    .several = Обведённые детали ({ $count }) нельзя удовлетворить разом.
    .mirrors = Хватило бы ещё { $count } { $count ->
        [one] зеркала
        [few] зеркал
       *[other] зеркал
    } в запасе.
verdict-solved = Решён с самого начала
    .detail = Сделайте задачу или утащите деталь с поля, чтобы её ставил игрок.
verdict-no-par = Норма не доказана
    .detail = Решается за { $moves }.
verdict-unknown = Не доказано
    .detail = Слишком сложно для быстрой проверки.
verdict-par =
    .unique = Норма { $par }, одно решение
    .not-unique = Норма { $par }, решение не одно
    .perhaps-not-unique = Норма { $par }, могут быть другие решения
    .several = Норма { $par }, решений: { $count }
    .many = Норма { $par }, решений не меньше { $count }
verdict-grade = Без угадывания: сложность { $grade } из 5.
verdict-guess = После { $steps } { $steps ->
        [one] шага
       *[other] шагов
    } придётся гадать: см. золотые кольца.
    .looking = Идёт разбор…
    .unknown = Слишком велик для разбора.
verdict-idle =
    { $count ->
        [one] Помечена { $count } лишняя деталь.
        [few] Помечены { $count } лишние детали.
       *[many] Помечено { $count } лишних деталей.
    }
    .unknown = Есть ли лишние детали, неизвестно.
suggest-title = Советы
suggest-aim = Сделать задачу
    .unique = Одно решение
    .no-guess = Без угадывания
    .harder = Сложнее
    .easier = Проще
    .tidy = Прибрать
suggest-looking = Перебираем правки…
suggest-none = Одной правки для этого не нашлось.
    .met = Не нужно: это уже так.
    .harder = Одной такой правки не нашлось. Добавьте свету ещё поворот или цель и спросите снова.
suggest-kept = Каждая правка сохраняет решение с картинки. Её можно отменить.
suggest-add = Добавить: { $piece }.
suggest-remove = Убрать: { $piece }.
suggest-turn = Повернуть: { $piece }.
suggest-bolt = Прикрутить: { $piece }.
suggest-unbolt = Сделать поворотным: { $piece }.
suggest-place = Поставить заранее: { $piece }.
suggest-unstock = Убрать лишние детали из запаса.
suggest-turned = Отвернуть { $count } { $count ->
        [one] деталь
        [few] детали
       *[other] деталей
    }.
suggest-lifted = Снять { $count } { $count ->
        [one] деталь
        [few] детали
       *[other] деталей
    } для игрока.
suggest-grade = сложность { $grade } из 5
    .none = сложность не определена

details-open = Название, размер и совет
details-title = Свойства уровня
details-name = Название
details-maker = Автор
details-tip = Совет
details-too-long = Слишком длинно: не больше { $limit } { $limit ->
        [one] символа
       *[other] символов
    }.
details-full = Поле заполнено (знаков: { $limit }), остальное не войдёт.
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
details-too-many = В запасе и лотке может быть не больше { $limit } { $limit ->
        [one] детали
       *[other] деталей
    }.

keys-open = { $field }: ввести с экранной клавиатуры
keys-shift = ABC 1
keys-space = Пробел
keys-delete = Стереть
