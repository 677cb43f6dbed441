## A step. $target is reason-target, $aim one of reason-aim-*, and $result what follows.

reason-only-way-in = Light has only one way into { $target }, so { $result }.
reason-dead-end = One choice here runs the light into a dead end and leaves { $target } dark, so { $result }.
reason-into-sensor = One choice here sends light onto the marked sensor, so { $result }.
reason-last-mirror = With one mirror left there is only one way to light { $target }, so { $result }.
reason-one-source = One choice here wastes the only light that could give { $target } its colour, so { $result }.
reason-follow-back = Followed back from { $target }, every line but those shown is a dead end, so { $result }.
reason-too-few-mirrors = The mirrors that are left allow only the routes shown to { $target }, so { $result }.
reason-every-route = Every route to { $target } needs the same thing here, so { $result }.
reason-few-ways = Every way to { $aim } needs the same thing here, so { $result }.
reason-competing-routes = A mirror cannot face two ways at once, and only the routes shown can { $aim }, so { $result }.
reason-shared-stock = The mirrors that are left can { $aim } only by the routes shown, so { $result }.
reason-within-par = Every way to { $aim } within par needs the same thing here, so { $result }.
reason-what-if = One choice here would leave no way to { $aim }, so { $result }.
reason-what-if-at-par = One choice here would leave no way to { $aim } within par, so { $result }.
# The last step of a what-if.
reason-contradiction = Then no way is left to { $aim }.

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
reason-aim-both = light { $targets } and { reason-aim-sensors }

## What follows, for $count cells. $piece is what one of them ends with.

reason-turn =
    { $count ->
        [one] one { $piece } must be turned
       *[other] { $count } pieces must be turned
    }
reason-leave =
    { $count ->
        [one] one { $piece } must stay as it starts
       *[other] { $count } pieces must stay as they start
    }
reason-place =
    { $count ->
        [one] one { $piece } must be placed
       *[other] { $count } pieces must be placed
    }
reason-stay-empty =
    { $count ->
        [one] one cell must stay empty
       *[other] { $count } cells must stay empty
    }
reason-narrow =
    { $count ->
        [one] one cell has fewer choices left
       *[other] { $count } cells have fewer choices left
    }
reason-and = { $first } and { $last }
