page-canvas = Light Box. Чтобы выйти из игры, нажмите Esc на главном экране, затем Tab.
page-loading = Загрузка
page-reload = Обновить
page-not-downloaded = Не удалось загрузить игру. Проверьте подключение.
page-not-started = Не удалось запустить игру в этом браузере.
page-no-webgl = Для Light Box нужен WebGL 2, а в этом браузере его нет или он отключён.
page-stopped = Игра остановлена из-за ошибки.
page-graphics-lost = Браузер отключил графику игры.
page-outdated = Игра Light Box обновилась. Обновите страницу, чтобы загрузить этот язык; прогресс сохранится.

page-copy-request = Скопируйте этот текст, чтобы поделиться им.
page-copy = Копировать
page-paste-request = Вставьте сюда код уровня, его текст или ссылку.
page-open = Открыть
page-file-request = Откройте уровень из файла.
page-choose-file = Выбрать файл
page-close = Закрыть
