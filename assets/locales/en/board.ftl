# The board, for screen readers.

board-name = Board of { $columns } { $columns ->
        [one] column
       *[other] columns
    } and { $rows } { $rows ->
        [one] row
       *[other] rows
    }
cell-name = Column { $column }, row { $row }: { $contents }.
cell-facing = facing { $way }
cell-rising = rising to the right
cell-falling = falling to the right
cell-face =
    .up-left = facing up and left
    .up-right = facing up and right
    .down-left = facing down and left
    .down-right = facing down and right
cell-switch =
    .on = on
    .off = off
cell-gate =
    .open = open
    .shut = shut
cell-lit = lit
cell-dark = dark
cell-placed = yours
cell-pinned = pinned
cell-crossed = crossed out
cell-tried = changed since the bookmark
cell-marked = marked
cell-idle = idle
cell-light = { $colour } light going { $way }
cell-supposed = shown as { $piece }
cell-possible = light could go { $way }
cell-failed = light going { $way } would fail

## The way that light takes. $events is a list of the phrases that follow.

route-from = From { $piece }, { $colour } light goes { $way }, { $events }.
route-then = Then it goes { $way }, { $events }.
route-lights = lights { $target }
route-crosses = crosses { $target } without lighting it
route-switches = turns on { $switch }
route-passes = passes { $gate }
route-meets = meets { $piece }
route-stops = stops at { $piece }
route-to-edge = leaves the board
route-piece = the { $piece } at column { $column }, row { $row }
route-more = The light goes on further.
    .lasers = There are more lasers.
route-ways-in =
    { $count ->
        [0] No light could reach this target.
       *[other] Light could reach this target going: { $ways }.
    }
route-none = There is no laser on this board.
