### lightbox-cli always speaks English, so this file is not translated.

## Input

cli-standard-input = standard input
cli-code-is-progress = this is a code of saved progress, not of a level; import it in the game, under Settings
cli-code-is-daily = this is a link to a Daily, which holds no level; open it in the game
cli-decoded-too-large = warning: written out, this is larger than 1 MiB, so it opens only as a code

## Boards

cli-tray = tray: { $tokens }

## trace

cli-solved = Solved
cli-not-solved = Not solved
cli-targets-lit =
    { $lit } of { $targets } { $targets ->
        [one] target
       *[other] targets
    } lit{ $sensors ->
        [0] { "" }
        [one] , 1 sensor touched
       *[other] , { $sensors } sensors touched
    }

## solve

cli-not-proved = Not proved
    .detail = no solution was found in time
cli-unsolvable = Unsolvable
    .detail = no set of changes solves it
cli-solved-in =
    Solved in { $changes } { $changes ->
        [one] change
       *[other] changes
    }
    .detail = par was not proved in time
cli-par = Par { $par }
    .zero = it is solved from the start
    .unique = this is the only solution at par
    .several = there is more than one solution at par
    .unproved = whether this is the only solution was not proved in time
cli-place = place { $token }
cli-turn = turn to { $token }

## explain

cli-step-ringed = ringed: { $cells }
cli-step-starred = starred: { $cells }
cli-step-shaded = shaded: { $cells }
cli-step-uses = uses steps: { $steps }
cli-step-guess = guess: { $cells }
cli-step-framed = framed: { $cells }
cli-verdict = Verdict: { $verdict }.
cli-no-guess = needs no guess, grade { $grade }
cli-needs-guess = needs a guess: the reasoning stops after { cli-steps }, leaving { $clues }
cli-reasoning-unfinished = not graded: time ran out after { cli-steps }
cli-steps =
    { $steps } { $steps ->
        [one] step
       *[other] steps
    }

## check

cli-check-no-levels = no levels were found
cli-check-level-of-pack = { $file }: level { $number }
cli-check-not-a-file = this is a pipe, socket or device, not a file
cli-check-not-proved = not proved in time: no solution was found
cli-check-unsolvable = unsolvable
cli-check-par-not-proved = solvable, but par was not proved in time
cli-check-solved-at-start = solved at the start
cli-check-wrong-par = the file states par { $stated }, but par is { $par }
cli-check-second-solution = there is a second solution at par
cli-check-uniqueness-not-proved = no time was left to rule out a second solution
cli-check-idle-not-proved = no time was left to look for idle pieces
cli-check-idle =
    { $count } idle { $count ->
        [one] piece
       *[other] pieces
    }: { $pieces }
cli-check-piece-at = { $piece } at ({ $x }, { $y })
cli-check-missing-file = it lists `{ $stem }`, but its folder has no level file { $file }
cli-check-repeated-slug = it lists the slug `{ $slug }` twice, in `{ $first }` and `{ $second }`
cli-check-unknown-slug = `{ $field }` lists `{ $slug }`, but no level of the pack has that slug
cli-check-unlisted-file = it does not list { $file }
cli-check-manifests =
    { $count } { $count ->
        [one] manifest
       *[other] manifests
    }: { $faulty } faulty
cli-check-levels =
    { $count } { $count ->
        [one] level
       *[other] levels
    }: { $faulty } faulty, { $warnings } { $warnings ->
        [one] warning
       *[other] warnings
    }
cli-no-practice = no puzzle of that kind and difficulty was found that uses the technique; leave out --kind and --difficulty
