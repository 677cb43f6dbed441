## The first press. $aim is one of reason-aim-*, and $piece is route-piece.

hint-technique = { $technique }: { $look }
hint-look = think how to { $aim }.
hint-mistake = This move fits no solution: { $piece }.
    .at-par = This move fits no solution at par: { $piece }.
    .mark = This mark is wrong: { $piece }.
    .mark-at-par = This mark fits no solution at par: { $piece }.
hint-solver = Reasoning goes no further on this level, so the solver will show a move.
    .stray = The solver's nearest solution does without this move: { $piece }.
    .cell = The solver's solution has this cell as shown.

## Later presses. $choice is one of reason-if-*.

hint-suppose = What if { $choice }?
hint-slide = { $number } of { $count }. { $sentence }
# For screen readers.
hint-cells = Marked: { $cells }.
hint-marked =
    { $count ->
        [one] One cell is now pinned or crossed out.
       *[other] { $count } cells are now pinned or crossed out.
    }

## The button, before each press

hint-button = Hint
    .why = Why?
    .next = Next
    .move = Do it
    .move-at-a-cost = Do it: max 2 stars
hint-about = About “{ $technique }”
hint-still-looking = A solution is not found yet. Still looking…
hint-given-up = A solution is not found yet, and the search has given up.
hint-unsolvable = This level is unsolvable.
