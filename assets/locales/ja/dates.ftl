date-month-and-year = { $year }年{ date-month }
date-weekday-day-month = { date-month }{ $day }日 { date-weekday }
date-day-month = { date-month }{ $day }日
date-day-short-month = { date-short-month }{ $day }日
date-month = { $month }月
date-short-month = { $month }月
date-weekday =
    { $weekday ->
        [1] 月曜日
        [2] 火曜日
        [3] 水曜日
        [4] 木曜日
        [5] 金曜日
        [6] 土曜日
       *[7] 日曜日
    }
date-short-weekday =
    { $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
date-narrow-weekday =
    { $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
