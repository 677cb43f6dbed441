settings-title = Настройки
settings-language = Язык
    .chosen = Язык: { $language }
    .system = Как в системе
    .note = Все языки, кроме английского, — машинный перевод.
    .missing = Не удалось загрузить этот язык. Проверьте подключение.
    .loading = Загрузка: { $language }…
settings-sound = Звук
settings-volume = Эффекты
    .spoken = Громкость эффектов: { $volume }.
settings-music = Музыка
    .spoken = Громкость музыки: { $volume }.
settings-text-size = Размер текста
    .value = { $size }%
settings-reduced-motion = Меньше анимации
settings-bloom = Свечение
settings-fullscreen = Во весь экран
settings-moving = Перенос на другое устройство
    .how = Экспортируйте прогресс и уровни здесь и импортируйте их там. Импорт никогда не ухудшает результаты.
settings-start-again = Начать сначала
settings-reset = Сбросить прогресс…
settings-version = Light Box { $version }
settings-quit = Выйти

reset-title = Сбросить прогресс?
reset-warning = Будут стёрты звёзды, начатые поля, серия задач дня и прогресс в режиме «Без конца». «Мои уровни» и настройки останутся.
reset-export = Сначала экспортируйте
    .why = Вернуть прогресс можно только из экспорта.
reset-decide = Потом решайте
reset-keep = Оставить прогресс
reset-erase = Стереть прогресс
reset-done = Прогресс стёрт.
reset-failed = Ничего не стёрто. { $cause }

transfer-export = Экспорт
transfer-import = Импорт
transfer-copy = Скопировать код
    .link = Скопировать ссылку
transfer-long = В тексте знаков: { $length } — больше, чем примут многие чаты. У файла такого предела нет.
transfer-save-level = Сохранить в файл
transfer-link-copied = Ссылка скопирована. Она откроется в браузере.
transfer-code-copied = Код скопирован. Он открывается в «Мои уровни», «Полученные».
transfer-progress-copied = Прогресс скопирован. Импортируйте его на другом устройстве.
transfer-not-copied = Буфер обмена недоступен, ничего не скопировано.
transfer-imported = Прогресс импортирован.
    .partly = Прогресс импортирован, кроме нескольких повреждённых записей.
    .no-room = Ничего не импортировано: этот прогресс не помещается в хранилище браузера.
transfer-cut = Слишком длинный текст обрезан: название — до { $name } { $name ->
        [one] символа
       *[other] символов
    }, совет — до { $tip }.
transfer-no-room = Играть можно, но это не сохранится: место для чужих уровней закончилось. Удалите часть из них в разделе «Мои уровни».
transfer-unsolvable = Учтите: у этого уровня нет решения.
    .in-pack = Учтите: у уровня { $number } в этом наборе нет решения.
transfer-solved = Учтите: этот уровень решён с самого начала.
    .in-pack = Учтите: уровень { $number } в этом наборе решён с самого начала.
transfer-cannot-export = Не удаётся экспортировать: { $cause }.
transfer-cannot-open = Не удаётся открыть: { $cause }.
