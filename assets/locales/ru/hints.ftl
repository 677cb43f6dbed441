## The first press. The variables are as in reasons.ftl.

idea-only-way-in = Идите от { $targets-genitive } назад: откуда может прийти свет?
idea-dead-end = Проследите за лучом: в одном из положений он обрывается, не дойдя до { $targets-genitive }.
idea-into-sensor = В одном из положений свет пойдёт прямо на { $sensors }.
    .or-dark = Есть деталь, у которой все положения, кроме одного, не зажигают { $targets } или задевают { $sensors }.
idea-every-route = Маршрутов до { $targets-genitive } мало, и во всех одна деталь стоит одинаково.
idea-what-if = Пока ничего не ясно. Выберите наугад положение детали со знаком вопроса и проследите, что из этого следует.
idea-last-mirror = Осталось одно зеркало. Найдите, где свет пересекает линию до { $targets-genitive }.
    .any-aim = Осталось одно зеркало, и ему подходит лишь одно место, чтобы { $aim }.
idea-spent = Чтобы { $aim }, понадобится { $budget }. Это вся норма, так что в обход идти нельзя.
idea-within-par = У вас { $budget }. Есть лишь несколько способов { $aim }, и в них есть общее.
idea-competing-routes = Есть лишь { $count } прямых способа { $aim }. Выбрать поможет другая зацепка.
idea-two-jobs = Чтобы { $aim }, одна деталь должна работать за двоих.
idea-before = Свет нужно окрасить ещё до { $targets-genitive }. Куда можно поставить фильтр?
idea-choice = В норму укладывается несколько решений, так что маршрут можно выбрать.
idea-price = Посчитайте: чтобы зажечь { $targets }, понадобится минимум { $budget }.
idea-prices =
    { $turns } { $turns ->
        [one] поворот
        [few] поворота
       *[many] поворотов
    }, { $budget }: одна деталь должна работать за двоих.
idea-somewhere = Найдите участок, где нужно что-то изменить, чтобы { $aim }.
    .kind = Чтобы { $aim }, на одном из участков нужно поставить { $piece-accusative }.
idea-enter = Свет может войти в { $targets } только с одной стороны.
    .through = Путь до { $targets-genitive } лежит через { $piece-accusative }.
    .switch = Чтобы дойти до { $targets-genitive }, свет должен сначала открыть заслонку.
idea-owner = Подумайте, какой лазер может зажечь { $targets }.
    .colour = Один лазер должен зажечь { $targets }. Какой цвет ему нужен?

## A wrong move or mark

hint-mistake = Этот ход неверен: { $piece }.
    .at-par = С этим ходом в норму не уложиться: { $piece }.
    .mark = Эта пометка неверна: { $piece }.
    .mark-at-par = С этой пометкой в норму не уложиться: { $piece }.
hint-mistake-aim = Так уже не получится { $aim }.

## Where there is no reason to give

hint-solver = Рассуждениями здесь дальше не продвинуться, поэтому ход покажет решатель.
    .stray = В ближайшем найденном решении эта клетка другая: { $piece }.
    .cell = В найденном решении клетка в рамке такая, как показано.

## Later presses

hint-suppose = Допустим, деталь со знаком вопроса стоит, как показано. { $sentence }
    .further = Допущение о деталях со знаком вопроса в силе. { $sentence }
    .wrong = Допустим, клетка с восклицательным знаком останется такой. { $sentence }
hint-slide = { $number } из { $count }. { $sentence }
hint-cells = Обведено: { $cells }.
    .framed = В рамке: { $cells }.
    .starred = Со звёздочкой: { $cells }.
    .shaded = Закрашено: { $cells }.
    .guess = Со знаком вопроса: { $cells }.

## The button, before each press

hint-button = Подсказка
    .why = Показать
    .next = Дальше
    .move = Сделать
    .move-at-a-cost = Ход: до 2 звёзд
hint-about = Урок: { $technique }
hint-still-looking = Решение пока не найдено. Поиск продолжается…
hint-given-up = Решение не найдено, поиск прекращён.
hint-unsolvable = У этого уровня нет решения.

## The techniques of reasoning

technique-only-way-in = Единственный вход
technique-dead-end = Тупик
technique-into-sensor = Прямо в датчик
technique-last-mirror = Последнее зеркало
technique-enter = Вход
technique-spent = Всё в дело
technique-price = Цена
technique-somewhere = Где-то здесь
technique-within-par = В пределах нормы
technique-competing-routes = Спор маршрутов
technique-two-jobs = Работа за двоих
technique-every-route = Все маршруты
technique-owner = Чья мишень?
technique-before = Сначала цвет
technique-choice = Свободный выбор
technique-what-if = А что, если
