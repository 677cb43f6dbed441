### The sentence of each step. Its picture has these marks, and each has one name:
### a ring round a clue, a frame round a piece that is settled, a star on one cell that is singled
### out, shade along a stretch, bright light that remains, and grey light that fails.
### A wrong move is flagged with an exclamation mark, and a guess has a question mark.
### A sentence has at most 22 words in English.

## Following light. $lines counts the grey lines, and $result is one of reason-so.

reason-only-way-in =
    Work back from { $targets }: no light can come along the grey { $lines ->
        [one] line
       *[other] lines
    }, so { $result }.
    .one-line = Light can reach { $targets } only along the line drawn, so { $result }.
reason-dead-end =
    { $lines ->
        [one] The grey path is a dead end that leaves
       *[other] The grey paths are dead ends that leave
    } { $targets } dark, so { $result }.
    .stopped = Set any other way, the light is stopped or lost before { $targets }, so { $result }.
reason-into-sensor =
    { $lines ->
        [one] The grey path runs
       *[other] The grey paths run
    } into { $sensors }, so { $result }.
reason-dark-or-sensor = Any other setting leaves { $targets } dark or hits { $sensors }, so { $result }.
reason-shut-gate = Set any other way, the starred gate stays shut and { $targets } dark, so { $result }.
reason-every-route =
    { $routes ->
        [one] Only the route drawn can reach { $targets }, so
       *[other] Every route to { $targets } is drawn, and they all agree:
    } { $result }.

# $piece is reason-noun.
reason-so = the framed pieces stand as drawn
    .turn = the framed { $piece } must turn
    .stay = the framed { $piece } must stay
reason-noun = piece
reason-noun-mirror = mirror
reason-noun-laser = laser

## Supposing. $failure is one of reason-failure.

reason-what-if = Set as guessed, in grey, { $failure }, so { $result }.
reason-wrong = With the flagged cell as it is, { $failure }.
    .too-dear = With the flagged cell as it is, it takes { $price } more to { $aim }, and par leaves { $left }.
    .no-way = With the flagged cell as it is, no way is left to { $aim } within par.
reason-failure = no light can reach { $targets }
    .sensor = light runs into { $sensors }
    .either = light misses { $targets } or hits { $sensors }

## Counting. $lead is one of reason-lead, $aim of reason-aim, $needs of reason-needs, and $budget of
## reason-budget.

reason-last-mirror = The last mirror goes where light crosses a line into { $targets }: the framed cell.
    .any-aim = Within par, the last mirror has one place to { $aim }: the framed cell.
reason-spent = Par leaves { $budget }: just enough to { $aim }, and only the framed way.
# $price is a reason-budget, and always more than the number $left.
reason-too-dear = Any way but the framed one takes { $price } (grey) to { $aim }. Par leaves { $left }.
reason-within-par = { $lead } every way to { $aim } { $needs }.
reason-two-jobs = { $lead } the starred piece must do two jobs to { $aim }.
reason-before = Light needs its colour before it reaches { $targets }. { $lead } the starred filter goes here.
# $count is 2 or 3.
reason-competing-routes = Par allows { $count } direct ways to { $aim }. The bright one alone lights the starred target.
    .sensor = Par allows { $count } direct ways to { $aim }. The bright one alone misses the starred sensor.
reason-choice = More than one solution is left at par, so choose. The framed route to { $targets } wins.
    .no-target = More than one solution is left at par, so choose. The framed change wins.

reason-lead = Par leaves { $budget }, so
    .reserve = With the other needs paid for,
    .no-par = However the rest is set,
reason-needs = makes the framed changes
    .piece = needs the framed piece
    .pieces = needs the framed pieces
    .turn = turns the framed piece
    .turns = turns the framed pieces
reason-budget =
    { $count } { $count ->
        [one] change
       *[other] changes
    }
reason-budget-mirrors =
    { $count } { $count ->
        [one] mirror
       *[other] mirrors
    }
reason-budget-pieces =
    { $count } { $count ->
        [one] piece
       *[other] pieces
    }

## Facts. $colour is a primary colour, and $side one of reason-side.

reason-price = It takes at least { $budget } to light { $targets }. No way is cheaper than this one.
    .colour = The { $colour } light needs at least { $budget } to reach { $targets }. No way is cheaper than this one.
# $turns is always more than the budget.
reason-prices = That is { $turns } turns for { $budget }, so one piece must serve two colours.
reason-somewhere = To { $aim } within par, something must be placed or turned on the shaded stretch.
    .placed = To { $aim } within par, a piece must stand somewhere on the shaded stretch.
    .turned = To { $aim } within par, some piece on the shaded stretch must turn.
    .kind = To { $aim } within par, a { $piece } must stand somewhere on the shaded stretch.
reason-enter = Light can enter { $targets } only { $side }. Every other line into it starts in the dark.
    .too-dear = Light must enter { $targets } { $side }. Any other side takes { $price } (grey), and par leaves { $left }.
    .through = Light for { $targets } can come only by way of the starred { $piece }.
    .switch = Light for { $targets } has to pass a gate, so the starred switch must be lit.
reason-owner = Within par, only the starred laser can serve { $targets }.
    .colour = Within par, the starred laser must serve { $targets }, so it takes the colour that they share: { $colour }.
reason-side = from above
    .below = from below
    .left = from the left
    .right = from the right

## The ringed clues.

reason-targets =
    { $count ->
        [one] the ringed target
        [2] both ringed targets
       *[other] all { $count } ringed targets
    }
reason-sensors =
    { $count ->
        [one] the ringed sensor
       *[other] the ringed sensors
    }
reason-aim = light { $targets }
    .sensors = keep { $sensors } dark
    .both =
        light the ringed { $targets ->
            [one] target
           *[other] targets
        } but not the { $sensors ->
            [one] sensor
           *[other] sensors
        }
