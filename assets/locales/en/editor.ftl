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
    .other = Another
    .hide = Hide
editor-reasons = Reasons
editor-showing = Showing the solution.
    .first = Showing solution 1.
    .other = Solution { $number } differs from the first at the frames.
editor-supply = To place
    .take = Take one out: { $piece }; there are { $count }
    .add = Give the player one to place: { $piece }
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
verdict-conflict = No moves bring the ringed target the light that it needs.
    .sensor = No moves keep light off the ringed sensor.
    .several = The { $count } ringed pieces cannot all be satisfied at once.
    .mirrors = { $count } more { $count ->
        [one] mirror
       *[other] mirrors
    } to place would do it.
verdict-solved = Solved from the start
    .detail = Make it a puzzle, or drag a piece off the board for the player to place.
verdict-no-par = Par not proved
    .detail = Solvable in { $moves }.
verdict-unknown = Not proved
    .detail = Too hard to settle in good time.
verdict-par =
    .unique = Par { $par }, one solution
    .not-unique = Par { $par }, not unique
    .perhaps-not-unique = Par { $par }, perhaps not unique
    .several = Par { $par }, { $count } solutions
    .many = Par { $par }, { $count } solutions or more
verdict-grade = No guess needed: grade { $grade } of 5.
verdict-guess = Needs a guess after { $steps } { $steps ->
        [one] step
       *[other] steps
    }, at the gold rings.
    .looking = Reasoning…
    .unknown = Too large to reason through.
verdict-idle = { $count ->
        [one] 1 idle piece, flagged.
       *[other] { $count } idle pieces, flagged.
    }
    .unknown = Idle pieces not proved.
suggest-title = Suggest
suggest-aim = Make it a puzzle
    .unique = Make it unique
    .no-guess = Remove the guess
    .harder = Harder
    .easier = Easier
    .tidy = Tidy
suggest-looking = Trying edits…
suggest-none = No single edit was found that does it.
    .met = There is no need: it is so already.
    .harder = No single edit was found that does it. Give the light another turn or another target, and ask again.
suggest-kept = Each keeps the solution in its picture. Undo takes it back.
suggest-add = Add { $piece }.
suggest-remove = Take away { $piece }.
suggest-turn = Turn { $piece }.
suggest-bolt = Bolt down { $piece }.
suggest-unbolt = Let the player turn { $piece }.
suggest-place = Place for the player { $piece }.
suggest-unstock = Take out the spare pieces to place.
suggest-turned = Turn { $count } { $count ->
        [one] piece
       *[other] pieces
    } away.
suggest-lifted = Lift { $count } { $count ->
        [one] piece
       *[other] pieces
    } for the player to place.
suggest-grade = grade { $grade } of 5
    .none = no grade found

## Details

details-open = Name, size and tip
details-title = Level details
details-name = Name
details-maker = Made by
details-tip = Tip
details-too-long = That is too long: there is room for { $limit } characters.
details-full = It is full at { $limit } characters, and takes no more.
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
details-too-many = Stock and tray hold { $limit } pieces at most.

## The keys that the game draws

keys-open = { $field }: type with on-screen keys
keys-shift = ABC 1
keys-space = Space
keys-delete = Delete
