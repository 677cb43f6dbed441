ui-back = Назад
ui-continue = Продолжить
ui-done = Готово
ui-undo = Отменить
ui-redo = Вернуть
ui-moves = { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
ui-changes = { $changes } { $changes ->
        [one] изменение
        [few] изменения
       *[other] изменений
    }
ui-stars = { $stars } { $stars ->
        [one] звезда
        [few] звезды
       *[many] звёзд
    }
ui-figure = { $name }: { $value }
ui-less = { $name }: уменьшить, сейчас { $value }
ui-more = { $name }: увеличить, сейчас { $value }

notice-clipboard-empty = В буфере обмена нет текста.
notice-file-kinds = Уровни и прогресс
notice-no-dialog = В системе нет окна выбора файлов: установите xdg-desktop-portal или zenity либо используйте код.
notice-not-saving = Прогресс не сохраняется
notice-nothing-saved = Ничего не сохранено.
notice-pack-missing = Не хватает набора уровней. { $cause }
notice-saved = Сохранено как { $file }.
notice-storage-at-risk = Этот браузер может стереть ваш прогресс, если неделю не заходить в игру. Чтобы его не потерять, экспортируйте его в настройках или добавьте игру на экран «Домой» и импортируйте его там.
notice-unreadable = Не удаётся прочитать { $file }: { $cause }
notice-unsaved = Не удаётся сохранить { $file }: { $cause }
notice-unwatched = Файл { $file } не будет перезагружаться при изменении: { $cause }

startup-no-display = Light Box не может открыть окно: нужен дисплей (X11 или Wayland) и его библиотеки.
startup-no-driver = Light Box не находит графический драйвер: нужен Vulkan, Metal или DirectX 12 (в Debian установите mesa-vulkan-drivers).
startup-problem = В Light Box произошла ошибка: { $cause }
startup-stopped-drawing = В Light Box остановлена отрисовка: { $cause }
