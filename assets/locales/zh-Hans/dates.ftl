date-month-and-year = { $year }年{ date-month }
date-weekday-day-month = { date-month }{ $day }日 { date-weekday }
date-day-month = { date-month }{ $day }日
date-day-short-month = { date-short-month }{ $day }日
date-month = { $month }月
date-short-month = { $month }月
date-weekday = 星期{ date-narrow-weekday }
date-short-weekday = 周{ date-narrow-weekday }
date-narrow-weekday =
    { $weekday ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
