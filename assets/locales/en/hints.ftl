## The first press. $aim is one of reason-aim-*.

hint-technique = { $technique }: { $look }
hint-look = think how to { $aim }.
hint-mistake = One of your moves cannot be part of a solution. { $advice }
    .at-par = One of your moves cannot be part of a solution at par. { $advice }
hint-solver = Reasoning goes no further on this level, so the solver will show a move.
    .stray = The solver's nearest solution does without one of your moves.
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
    .why-at-a-cost = Why? Max 2 stars
    .next = Next
    .move = Do it
hint-about = About “{ $technique }”
hint-still-looking = A solution is not found yet. Still looking…
hint-given-up = A solution is not found yet, and the search has given up.
hint-unsolvable = This level is unsolvable.
