## A step. $target is reason-target, $aim one of reason-aim-*, $choice one of reason-if-*, and
## $result what follows.

reason-only-way-in = Light has only one way into { $target }, so { $result }.
reason-only-way-on = Several settings here would end the light as shown, with no way left to { $aim }, so { $result }.
reason-piece-taken = The other pieces that would do are needed on the marked cells, so { $result }.
reason-dead-end = If { $choice }, the light would run into a dead end and leave { $target } dark, so { $result }.
reason-into-sensor = If { $choice }, light would end on the marked sensor, so { $result }.
reason-last-mirror = With one mirror left there is only one way to light { $target }, so { $result }.
reason-last-piece = With one piece left there is only one way to light { $target }, so { $result }.
reason-one-source = If { $choice }, all the light that could give { $target } its colour would miss it, so { $result }.
reason-follow-back = Followed back from { $target }, only the lines shown can bring it light, so { $result }.
reason-open-gate = Light needs an open gate to get to { $target }, and only the lines shown can light its switch, so { $result }.
reason-too-few-pieces = Every way to light { $target } with the pieces that are left needs a route shown, so { $result }.
reason-too-few-mirrors = Every way to light { $target } with the mirrors that are left needs a route shown, so { $result }.
reason-cut-off = If { $choice }, { $target } would be cut off from the light that it needs, so { $result }.
reason-piece-needed =
    Every way to light { $target } needs the last { $piece } on a route shown, so it cannot go on { $count ->
        [one] this cell
       *[other] these { $count } cells
    }.
reason-every-route = Every way to light { $target } needs a route shown, so { $result }.
reason-gated-routes = A route to { $target } counts only if light also reaches a switch for each of its gates. Those that are left agree here, so { $result }.
reason-few-ways = All the ways to { $aim } agree here, so { $result }.
reason-competing-routes = A mirror cannot face two ways at once, and the routes that fit together to { $aim } agree here, so { $result }.
    .any-piece = A piece cannot face two ways at once, and the routes that fit together to { $aim } agree here, so { $result }.
reason-shared-tray = The pieces that are left allow few ways to { $aim }, and all agree here, so { $result }.
reason-shared-stock = The mirrors that are left allow few ways to { $aim }, and all agree here, so { $result }.
reason-within-par = All the ways to { $aim } within par agree here, so { $result }.
reason-what-if = If { $choice }, no way would be left to { $aim }, so { $result }.
reason-what-if-at-par = If { $choice }, no way would be left to { $aim } within par, so { $result }.
# The last step of a what-if.
reason-contradiction = Then no way is left to { $aim }.

## The setting that a step tries out.

reason-if-empty = this cell were left empty
reason-if-placed = a { $piece } were placed here as shown
reason-if-left = this { $piece } were left as it starts
reason-if-turned = this { $piece } were turned as shown

## A step's clues.

reason-target = the marked { $piece }
reason-targets =
    { $count ->
        [2] both marked targets
       *[other] all { $count } marked targets
    }
reason-aim-targets = light { $targets }
reason-aim-sensors =
    keep the marked { $sensors ->
        [one] sensor
       *[other] sensors
    } dark
# For a step without clues.
reason-aim-pieces = share out the pieces that are left
reason-aim-both = light { $targets } and { reason-aim-sensors }

## What follows, for $count cells. $piece is what one of them ends with.
## .alone is for a step with a single cell.

reason-turn =
    { $count ->
        [one] one { $piece } must be turned
       *[other] { $count } pieces must be turned
    }
    .alone = this { $piece } must be turned
    .as-shown = this { $piece } must be turned as shown
reason-leave =
    { $count ->
        [one] one { $piece } must stay as it starts
       *[other] { $count } pieces must stay as they start
    }
    .alone = this { $piece } must stay as it starts
reason-place =
    { $count ->
        [one] one { $piece } must be placed
       *[other] { $count } pieces must be placed
    }
    .alone = a { $piece } belongs here
reason-stay-empty =
    { $count ->
        [one] one cell must stay empty
       *[other] { $count } cells must stay empty
    }
    .alone = this cell must stay empty
reason-fill =
    { $count ->
        [one] one cell cannot stay empty
       *[other] { $count } cells cannot stay empty
    }
    .alone = this cell cannot stay empty
reason-narrow =
    { $count ->
        [one] one cell has fewer choices left
       *[other] { $count } cells have fewer choices left
    }
    .alone = this cell has fewer choices left
reason-and = { $first } and { $last }
