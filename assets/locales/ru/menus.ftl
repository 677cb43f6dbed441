title-name = Light Box
title-spoken = Light Box.
title-leave = Чтобы выйти из игры, нажмите Esc на главном экране, затем Tab.
title-tagline = Поверните зеркало. Зажгите все мишени.
title-stars = { $earned } из { $all } { $all ->
        [one] звезды
       *[other] звёзд
    }
title-play = Играть
title-short-route = Знаете жанр? Есть короткий путь
title-continue = Продолжить: { $level }
title-continue-daily = Продолжить задачу дня
title-continue-endless = Продолжить «Без конца»
title-continue-own = Продолжить свой уровень

levels-title = Уровни
levels-place = { $pack } { $number }
levels-card = Уровень { $number }, { $name }, { $stars } { $stars ->
        [one] звезда
        [few] звезды
       *[many] звёзд
    }
levels-name = { $number }. { $name }
levels-flawless = безупречно
levels-begun = начат
levels-to-go = ещё { $count }
levels-short = Короткий путь
    .blurb = Каждая идея по разу и лучшие уровни.
levels-broken = Ошибка
house-rooms = Комнаты
house-difficulty = сложность { $difficulty } из 5
house-won = решено { $won } из { $levels }
house-next = следующая
house-sockets = Места для деталей
house-gifts = Найдено в доме
house-dark-room = Тёмная комната
    .knock = Она откроется, когда осветится весь дом. Её лампе нужны красный и синий.
    .reached = Свет в комнате под куполом: { $colours }.
    .opens = Тёмная комната освещена. Открыто: { $pack }.
broken-title = В этом уровне ошибка
broken-file = { $file }: { $cause }
broken-in-pack = Остальные уровни по-прежнему доступны.
broken-in-folder = Исправьте файл и откройте папку заново.
broken-in-file = Сохраните файл ещё раз, и он сразу откроется.

figure-solved = Решено
figure-stars = Звёзды
figure-flawless = Безупречно
figure-streak = Серия
figure-longest = Рекорд
figure-tries = Сделано ходов
figure-hints = Подсказки
figure-time = Время
figure-rating = Рейтинг

ending-pack = Набор пройден
ending-short = Маршрут пройден
ending-game = Конец
    .title = Дом освещён
ending-spoken = { $overline }: { $title }. { $words }
ending-dark = Вот { $lamps } { $lamps ->
        [one] лампа
        [few] лампы
       *[many] ламп
    } — по одной за каждый решённый уровень. Осталось повернуть одно зеркало.
ending-lit = Все до единой — одним лучом и одним поворотом. Набор пройден целиком. Отличная работа!
    .game = Один луч — и всё, над чем вы ломали голову. Спасибо за игру.
    .short = Ваш свет идёт через семь комнат. А вы считали, сколько их в доме?
ending-last = Последнее зеркало

daily-title = Задача дня
daily-name = Задача дня № { $number }
daily-recipe = { $kind }, сложность { $difficulty } из 5
daily-play = Решить задачу дня
daily-play-again = Сыграть ещё раз
daily-making = Задача загружается…
daily-too-early = Эта задача откроется { $date }.
daily-not-fetched = Не удалось загрузить эту задачу. Проверьте подключение.
daily-previous-month = Предыдущий месяц
daily-next-month = Следующий месяц
daily-day-solved = { $date }, { $stars } { $stars ->
        [one] звезда
        [few] звезды
       *[many] звёзд
    }
daily-day-unsolved = { $date }, не решено
daily-rules = Легче всего в понедельник, труднее всего в воскресенье. Чтобы продлить серию, начните задачу в её день и решите до 6 утра следующего.
daily-streak = Серия: { $days } { $days ->
        [one] день
        [few] дня
       *[other] дней
    }.
daily-next = { $name } появится в полночь.
    .waiting = Сегодняшняя задача ждёт вас.
daily-rest = Ещё { $days } { $days ->
        [one] день
        [few] дня подряд
       *[other] дней подряд
    } до дня отдыха.
    .earned = У вас есть день отдыха: один пропуск не прервёт серию.
    .spent = День отдыха использован. Решите задачу сегодня, чтобы сохранить серию.
daily-time = Показывать время
daily-share = Поделиться
daily-you = Вы
daily-sender = Отправитель
daily-beat = ход
    .light = больше света
    .take-back = отмена
    .hint = подсказка
    .pause = раздумье
daily-copy-result = Текстом
daily-save-picture = Картинкой
daily-result = Light Box: { $name }
daily-result-stars = { $stars } { $details }
daily-result-tries = всего { $tries } { $tries ->
        [one] ход
        [few] хода
       *[many] ходов
    }
daily-result-hints = { $hints } { $hints ->
        [one] подсказка
        [few] подсказки
       *[many] подсказок
    }
daily-result-copied = Результат скопирован. Решения он не выдаёт.

endless-title = Без конца
endless-kind = Вид
    .any = Любой
endless-difficulty = Сложность
    .spoken = Сложность { $step }
    .meaning =
        { $step ->
            [1] Разминка.
            [2] Придётся подумать.
            [3] Ложные пути похожи на верные.
            [4] Мишени спорят за свет.
           *[5] Запаситесь терпением.
        }
    .auto = Авто
    .by-rating = Следует за рейтингом: цель — три победы из четырёх без подсказок.
endless-recipe = { $kind }, сложность { $difficulty }
endless-new = Новая задача
endless-rating = Ваш рейтинг: { $rating }
endless-practice = Тренировка: { $technique }
endless-hinted = Где нужны были подсказки
    .times = в { $count } { $count ->
        [one] недавней задаче
        [few] недавних задачах
       *[other] недавних задачах
    }
endless-recent = Недавние задачи
endless-making = Создаём задачу…

shelf-title = Мои уровни
shelf-yours = Ваши
shelf-received = Полученные
shelf-receive = Открыть код или файл
shelf-search = Поиск по названию
    .none = С таким названием здесь ничего нет.
shelf-new = Новый уровень
shelf-paste = Вставить код
shelf-open-file = Открыть файл
shelf-empty = Создайте свою задачу. Соберите поле, полное света, и одно нажатие превратит его в задачу.
    .received = Здесь хранятся присланные вам уровни и наборы.
shelf-play = Играть: { $name }
shelf-share = Поделиться: { $name }
shelf-finish = Доделать: { $name }
shelf-edit = Изменить: { $name }
shelf-delete = Удалить: { $name }
shelf-deleted = Удалено: «{ $name }».
    .spoken = Удалено. Чтобы восстановить, нажмите «Отменить».
    .from-packs = { $count ->
        [1] Уровень также убран из своего набора.
        [one] Уровень также убран из { $count } набора.
       *[other] Уровень также убран из { $count } наборов.
    }

pack-own-new = Новый набор
pack-own-edit = Изменить набор
pack-own-title = Название
pack-own-blurb = Набор, созданный игроком.
pack-own-size = { $count } { $count ->
        [one] уровень
        [few] уровня
       *[many] уровней
    }
pack-own-add = Добавить из моих уровней
    .level = Добавить: { $name }
    .none = Других готовых уровней нет. Создайте ещё один кнопкой «Новый уровень».
    .more = Показать ещё
pack-own-full = В наборе может быть не больше { $limit } { $limit ->
        [one] уровня
       *[other] уровней
    }.
pack-own-place = Теперь это уровень { $number }.
pack-own-earlier = Переместить «{ $name }» выше
pack-own-later = Переместить «{ $name }» ниже
pack-own-remove = Убрать «{ $name }» из набора
pack-own-left-out = Не готов, поэтому пропущен.
replace-title = Другая версия
replace-question = У вас уже есть другая версия «{ $name }». Если заменить её этой, звёзды сохранятся.
replace-yes = Заменить
replace-no = Оставить обе

credits-title = Об игре
credits-game = Игра
    .text = Light Box придумали и написали модели ИИ. Норма каждого уровня доказана точным решателем.
credits-senses = Графика и музыка
    .text = Здесь нет ни картинок, ни звукозаписей: каждая фигура, отблеск и нота вычисляются прямо во время игры.
credits-tools = Инструменты
    .text = Rust, Bevy, wgpu, AccessKit, Fluent и rodio. Спасибо всем, кто их создаёт.
credits-notices = Лицензии библиотек
credits-type = Шрифты
    .text = Inter по лицензии SIL Open Font License и Droid Sans Fallback по лицензии Apache License.
credits-thanks = И вы
    .text = Спасибо за игру. Завтра будет новая задача дня, а редактор всегда к вашим услугам.
