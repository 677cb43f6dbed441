play-spoken = { $place }: { $name }.
play-daily = Daily, { $date }
play-file = Level file
play-test = Test play
play-restart = Restart
play-caught-up = This board has caught up with your play elsewhere.
play-gone-elsewhere = That puzzle was finished or put away elsewhere.

## Counters

play-moves = Moves
play-par = par { $par }
    .pending = par …
    .unknown = no par
play-lit = Lit
    .of = of { $targets }
play-light = { $lit } of { $targets } { $targets ->
        [one] target
       *[other] targets
    } lit.
play-sensor = Light touches a sensor.
play-stock = Mirrors
    .short = Stock
    .spoken = { $left } { $left ->
            [one] mirror
           *[other] mirrors
        } to place

## Why a tap changed nothing

play-stock-empty = No mirrors left.
play-pinned = This mirror is pinned.
play-fixed = This cannot be changed.

## Hints

play-hint = Hint
    .where = Where?
    .show = Show me
play-hint-cell = Change the marked cell: column { $column }, row { $row }.
play-still-looking = A solution is not found yet. Still looking…
play-given-up = A solution is not found yet, and the search has given up.
play-unsolvable = This level is unsolvable.

## A win

win-title = Solved
# There are no stars while par is not known.
win-spoken = Solved in { $moves } { $moves ->
        [one] move
       *[other] moves
    }{ $stars ->
        [0] .
        [one] , 1 star.
       *[other] , { $stars } stars.
    }
win-perfect = { $moves }: perfect
win-hinted = { $moves }, with a hint
win-over-par = { $moves }; { $par } will do it
win-next = Next
win-next-pack = Next pack
win-replay = Replay

## The level's menu

menu-open = More
menu-best = Your best: { $moves }
menu-share = Share this level
menu-edit = Edit a copy
menu-previous = Previous puzzle
menu-routes = The light in words
menu-guide = Pieces, tips and keys
