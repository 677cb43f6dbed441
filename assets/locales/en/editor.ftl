editor-title = Editor
editor-spoken = Editor: { $name }.
editor-untitled = Untitled
editor-copy = { $name } (copy)
editor-eraser = eraser
editor-portal = portal
editor-turn = Turn
editor-colour = Colour
editor-test = Test
editor-share = Share
editor-solution = Solution
    .other = The other
    .hide = Hide
editor-showing = Showing the solution.
    .one-of-two = Showing solution { $number } of two.
editor-caught-up = This level has caught up with your edits elsewhere.

## What the solver says

verdict-spoken = { $headline }. { $detail }
verdict-unfinished = Unfinished
    .laser = It needs a laser.
    .target = It needs a target.
    .portals = Portals come in twos.
    .gates = Each number needs a switch and a gate.
verdict-solving = Solving…
    .detail = You can go on editing.
verdict-unsolvable = Unsolvable
    .detail = No moves light every target.
verdict-solved = Solved from the start
    .detail = Turn a mirror the wrong way.
verdict-no-par = Par not proved
    .detail = Solvable in { $moves }.
verdict-unknown = Not proved
    .detail = Too hard to settle in good time.
verdict-par =
    .unique = Par { $par }, one solution
    .not-unique = Par { $par }, not unique
    .perhaps-not-unique = Par { $par }, perhaps not unique
verdict-grade = No guess needed: grade { $grade }.
verdict-guess = Needs a guess after { $steps } { $steps ->
        [one] step
       *[other] steps
    }, at the gold rings.
    .looking = Reasoning…
    .unknown = Too large to reason through.
verdict-idle = { $count ->
        [0] No idle piece.
        [one] 1 idle piece, flagged.
       *[other] { $count } idle pieces, flagged.
    }
    .looking = Looking for idle pieces…
    .unknown = Idle pieces not proved.

## Details

details-open = Name, size, stock and tray
details-title = Level details
details-name = Name
details-maker = Made by
details-tip = Tip
details-too-long = That is too long: there is room for { $limit } characters.
details-size = { $columns } { $columns ->
        [one] column
       *[other] columns
    }, { $rows } { $rows ->
        [one] row
       *[other] rows
    }
details-edge =
    .top = a row at the top
    .bottom = a row at the bottom
    .left = a column at the left
    .right = a column at the right
details-add = Add { $line }; there are { $count }
details-cut = Cut { $line }; there are { $count }
details-slide = Slide all the pieces
    .way = Slide the pieces { $way }
details-stock = Mirrors to place
details-tray = Tray
    .kind = To place: { $piece }
details-too-many = Stock and tray hold { $limit } pieces at most.

## The keys that the game draws

keys-open = { $field }: type with on-screen keys
keys-shift = ABC 1
keys-space = Space
keys-delete = Delete
