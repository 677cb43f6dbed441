## The first press gives the idea of the first slide. Only the ringed clues are marked, and the
## variables are as in reasons.ftl.

idea-only-way-in = Work back from { $targets }: where could its light come from?
idea-dead-end = Follow the light: one setting ends it before it reaches { $targets }.
idea-into-sensor = One setting would send light straight into { $sensors }.
    .or-dark = All settings but one of some piece leave { $targets } dark or hit { $sensors }.
idea-every-route = Few routes lead to { $targets }, and they all set one piece the same way.
idea-what-if = Nothing is certain yet. Guess at the piece with the question mark, and follow what that forces.
idea-last-mirror = One mirror is left. Find where light crosses a line into { $targets }.
    .any-aim = One mirror is left, and it has one place to { $aim }.
idea-spent = It takes { $budget } to { $aim }. That is all of par, so there are no detours.
idea-within-par = With { $budget }, there are very few ways to { $aim }, and they have something in common.
idea-competing-routes = There are only { $count } direct ways to { $aim }, and another clue decides between them.
idea-two-jobs = To { $aim }, one piece has to do two jobs.
idea-before = Light needs its colour before it reaches { $targets }. Where can the filter go?
idea-choice = More than one solution is left at par, so you may choose a route.
idea-price = Count the cost: it takes at least { $budget } to light { $targets }.
idea-prices = { $turns } turns, { $budget }: one piece has to do two jobs.
idea-somewhere = Find the stretch that must change to { $aim }.
    .kind = To { $aim }, one stretch needs a { $piece }.
idea-enter = Light can enter { $targets } from one side only.
    .through = The light for { $targets } has to come by way of a { $piece }.
    .switch = To reach { $targets }, light has to open a gate first.
idea-owner = Ask which laser can serve { $targets }.
    .colour = One laser has to serve { $targets }. Which colour must it take?

## A wrong move or mark. $piece is route-piece.

hint-mistake = This move is wrong: { $piece }.
    .at-par = This move misses par: { $piece }.
    .mark = This mark is wrong: { $piece }.
    .mark-at-par = This mark misses par: { $piece }.
hint-mistake-aim = It leaves no way to { $aim }.

## Where there is no reason to give.

hint-solver = Reasoning goes no further on this level, so the solver will show a move.
    .stray = The solver's nearest solution has this cell otherwise: { $piece }.
    .cell = The solver's solution has the framed cell as drawn.

## Later presses. $sentence is from reasons.ftl.

hint-suppose = Suppose the piece with the question mark stood as drawn. { $sentence }
    .further = Keep supposing the pieces with question marks. { $sentence }
    .wrong = Suppose the flagged cell stayed so. { $sentence }
hint-slide = { $number } of { $count }. { $sentence }
# For screen readers. $cells lists route-piece.
hint-cells = Ringed: { $cells }.
    .framed = Framed: { $cells }.
    .starred = Starred: { $cells }.
    .shaded = Shaded: { $cells }.
    .guess = With a question mark: { $cells }.

## The button, before each press

hint-button = Hint
    .why = Show me
    .next = Next
    .move = Do it
    .move-at-a-cost = Do it: max 2 stars
hint-about = Lesson: { $technique }
hint-still-looking = A solution is not found yet. Still looking…
hint-given-up = A solution is not found yet, and the search has given up.
hint-unsolvable = This level is unsolvable.

## The techniques of reasoning. Each has its lesson in the tip of a level of School.

technique-only-way-in = Only way in
technique-dead-end = Dead end
technique-into-sensor = Into a sensor
technique-last-mirror = Last mirror
technique-enter = Way in
technique-spent = All spent
technique-price = Price
technique-somewhere = Somewhere here
technique-within-par = Within par
technique-competing-routes = Competing routes
technique-two-jobs = Two jobs
technique-every-route = Every route
technique-owner = Whose target?
technique-before = Colour first
technique-choice = Free choice
technique-what-if = What if
