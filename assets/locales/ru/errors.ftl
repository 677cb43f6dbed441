error-board-empty = поле пустое
error-board-too-tall = на поле больше { $most } { $most ->
        [one] строки
       *[other] строк
    }
error-board-too-wide = строка { $row } поля длиннее { $most } { $most ->
        [one] клетки
       *[other] клеток
    }
error-board-ragged = строка { $row } поля содержит { $found } { $found ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }, а строка 1 — { $expected }
error-in-cell = поле, строка { $row }, столбец { $column }: { $cause }
error-unknown-token = неизвестное обозначение `{ $token }`; возможно, уровень создан в более новой версии Light Box
error-lone-portal = у портала { $token } нет пары
error-crowded-portal = портал { $token } встречается { $count } { $count ->
        [one] раз
        [few] раза
       *[many] раз
    }, а порталы ставятся парами
error-lone-switch = у выключателя s{ $number } нет заслонки g{ $number }
error-lone-gate = у заслонки g{ $number } нет выключателя s{ $number }
error-no-laser = на поле нет лазера
error-no-target = на поле нет мишени

error-is-pack = это набор уровней, а не один уровень
error-file-too-large = файл больше 1 МиБ
error-in-file = строка { $line }, позиция { $column }: { $cause }
# A file's "field" is «параметр», because «поле» is the board.
syntax-not-text = это не текст в UTF-8; сохраните файл в кодировке UTF-8
syntax-version-zero = версии 0 не бывает; первая версия — 1
syntax-newer-version = версия { $found } слишком новая: эта программа читает версии не выше { $newest }
syntax-stock-too-large = в запасе больше { $most } { $most ->
        [one] зеркала
       *[other] зеркал
    }
syntax-tray-too-large = в лотке и запасе вместе больше { $most } { $most ->
        [one] детали
       *[other] деталей
    }
syntax-not-for-tray = `{ $token }` нельзя положить в лоток; допустимы { $known }, а число обычных зеркал задаётся в `mirrors`
syntax-unknown-value = неизвестное значение `{ $found }`; допустимы { $known }
syntax-unknown-field = неизвестный параметр `{ $found }`; допустимы { $known }
syntax-missing-field = не хватает параметра `{ $field }`
syntax-repeated-field = параметр `{ $field }` указан дважды
syntax-backslash =
    .level = если в тексте есть обратная косая черта, перед открывающей кавычкой нужна `r`, например `board: r"`
    .manifest = обратная косая черта в тексте пишется дважды
syntax-unclosed-string = у этого текста нет закрывающей кавычки
syntax-number-out-of-range = это число отрицательное или слишком большое
syntax-expected-string = ожидался текст в прямых двойных кавычках
syntax-expected-number = ожидалось целое число
syntax-expected-list = ожидался список в квадратных скобках
syntax-expected-band = ожидалась скобка `(`, открывающая раздел
syntax-expected-colon = после имени параметра ожидалось двоеточие
syntax-expected-comma =
    .level = ожидалась запятая или скобка `)`, закрывающая уровень
    .manifest = ожидалась запятая или закрывающая скобка
syntax-expected-name =
    .level = ожидалось имя параметра или скобка `)`, закрывающая уровень
    .manifest = ожидалось имя без кавычек или закрывающая скобка
syntax-expected-opening =
    .level = ожидалась скобка `(`, открывающая уровень
    .manifest = ожидалась скобка `(`, открывающая манифест
    .pack = ожидалось `Pack(` — начало набора
syntax-ends-early =
    .level = файл обрывается до скобки `)`, закрывающей уровень
    .manifest = файл обрывается до скобки `)`, закрывающей манифест
    .pack = файл обрывается до скобки `)`, закрывающей набор
syntax-trailing-text =
    .level = после скобки `)`, закрывающей уровень, есть лишний текст
    .manifest = после скобки `)`, закрывающей манифест, есть лишний текст
    .pack = после скобки `)`, закрывающей набор, есть лишний текст

error-pack-no-levels = в наборе нет уровней
error-pack-too-many-levels = в наборе больше { $most } { $most ->
        [one] уровня
       *[other] уровней
    }
error-in-level = уровень { $number }: { $cause }
error-in-folder = { $file }: { $cause }
error-folder-missing = такого файла нет
error-folder-not-a-file = это папка, канал или устройство, а не файл
error-folder-outside = в списке указан путь `{ $path }`, а уровни набора должны лежать в его собственной папке
error-folder-too-large = с этим файлом уровни набора занимают больше 1 МиБ

error-not-a-code = это не уровень, не код и не ссылка Light Box
error-code-damaged = код обрезан или изменён; скопируйте его ещё раз целиком
error-code-newer = код создан в более новой версии Light Box
error-code-unknown-piece = в коде есть неизвестная деталь; он создан в более новой версии Light Box
error-code-too-large = после распаковки код превышает допустимый размер
error-code-unplayable = уровень из кода непригоден для игры: { $cause }
error-import-too-large = размер больше 16 МиБ
error-import-not-text = это картинка или другой нетекстовый файл, в нём нет ни уровня, ни кода, ни прогресса
error-import-manifest = это манифест набора, в нём лишь список уровней из его папки; чтобы передать набор, создайте код папки командой lightbox-cli encode
error-not-progress = этот JSON не является прогрессом Light Box
error-export-level-too-large = название и совет слишком длинные: уровень должен занимать не больше 1 МиБ
error-export-pack-too-large = набор должен занимать не больше 1 МиБ; уберите из него часть уровней
error-export-progress-too-large = прогресс займёт больше 16 МиБ; удалите что-нибудь из раздела «Мои уровни»
error-progress-damaged = данные прогресса повреждены или обрезаны
error-progress-newer = этот прогресс сохранён в более новой версии Light Box

error-save-set-aside = Сохранённый прогресс был повреждён. Всё, что удалось прочитать, сохранено, а повреждённый файл оставлен под именем { $file }.
error-save-from-copy = Прогресс восстановлен из последней исправной копии.
error-save-newer = Ваш прогресс сохранён в более новой версии Light Box. Он останется как есть, а этот сеанс не сохранится.
error-save-unavailable = Не удаётся сохранить прогресс: { $cause }. Можно играть дальше и экспортировать его в настройках.
error-storage-full = хранилище заполнено
error-storage-read-only = хранилище доступно только для чтения
error-storage-blocked = хранилище браузера заблокировано
