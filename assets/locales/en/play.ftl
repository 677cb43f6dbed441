play-spoken = { $place }: { $name }.
play-file = Level file
play-test = Test play
play-shared = A shared level
play-maker = By { $maker }
play-goal = Light every target at once.
    .sensors = Keep sensors dark.
    .turn = Tap a piece in a ring to turn it.
    .place = Tap the floor to place a piece.
play-bookmark = Bookmark
    .return = Return
    .clear = Forget
    .set = Bookmark set.
    .returned = Back at the bookmark.
    .cleared = Bookmark cleared.
play-notes = Notes
    .clear = Clear
    .how = Tap to cross out floor or pin a piece. Drag to chalk a beam.
play-changed = This level has a new board, so it starts afresh. Your stars on it stay.
play-restart = Restart
play-caught-up = This board has caught up with your play elsewhere.
play-gone-elsewhere = That puzzle was finished elsewhere.

## Counters

play-changes = Changes
play-par = par { $par }
    .pending = par …
    .unknown = no par
play-lit = Lit
    .of = of { $targets }
play-light = { $lit } of { $targets } { $targets ->
        [one] target
       *[other] targets
    } lit.
# For screen readers, after Undo, Redo, Restart or a hint's move. $cell is cell-name.
play-cell-changed = Changed: { $cell }
play-cells-changed = { $count } { $count ->
        [one] cell has
       *[other] cells have
    } changed.
play-sensor = Light touches a sensor.
play-tray = Tray
    .kind = { $piece }, { $left } left
    .chosen = A tap on floor now places a { $piece }.
play-stock = Stock
    .spoken = { $left } { $left ->
            [one] mirror
           *[other] mirrors
        } to place

## Why a tap changed nothing

play-stock-empty = No mirrors left.
    .tray = No pieces left.
play-taken = A piece can only stand on empty floor.
play-pinned = This piece is pinned.
play-crossed = This cell is crossed out.
play-fixed = This cannot be changed.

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
win-flawless = Flawless
    .spoken = Flawless.
win-hinted = with a hint’s move
win-next = Next
win-replay = Replay
win-practise = Practise
win-finale = Finale
win-house = To the house
win-gift = You have found a piece to set there.
win-offer = Play Light Box

## Looking back on a win

review-reasoning = Review
review-earlier = Previous step
review-later = Next step
review-complete = That settles it, without a guess.
review-stuck = Reasoning goes no further here.

## The level's menu

menu-open = More
menu-best = Your best: { $moves }
menu-share = Share this level
menu-edit = Edit a copy
menu-routes = The light in words
