date-month-and-year = { date-month } de { $year }
date-weekday-day-month = { date-weekday }, { date-day-month }
date-day-month =
    { $day ->
        [1] 1º
       *[other] { $day }
    } de { date-month }
date-day-short-month =
    { $day ->
        [1] 1º
       *[other] { $day }
    } { date-short-month }
date-month =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
date-short-month =
    { $month ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    }
date-weekday =
    { $weekday ->
        [1] segunda-feira
        [2] terça-feira
        [3] quarta-feira
        [4] quinta-feira
        [5] sexta-feira
        [6] sábado
       *[7] domingo
    }
date-short-weekday =
    { $weekday ->
        [1] seg
        [2] ter
        [3] qua
        [4] qui
        [5] sex
        [6] sáb
       *[7] dom
    }
date-narrow-weekday =
    { $weekday ->
        [1] S
        [2] T
        [3] Q
        [4] Q
        [5] S
        [6] S
       *[7] D
    }
