## A mistake of the player's. $among is the number of mirrors that the hint marks.

hint-wrong-place =
    { $among ->
        [1] Your mirror is in the wrong place.
       *[other] One of your mirrors is in the wrong place.
    }
hint-wrong-tilt =
    { $among ->
        [1] Your mirror is in the right place, but faces the wrong way.
       *[other] One of your mirrors is in the right place, but faces the wrong way.
    }
hint-right-before =
    { $among ->
        [1] The mirror that you turned was right before.
       *[other] One of the mirrors that you turned was right before.
    }

## The way to a target. $target is a piece's name or hint-marked, and $side one of hint-from-*.

hint-must-be-lit = The { $target } has to be lit { $side }.
hint-can-be-lit = The { $target } can be lit { $side }.
hint-must-get-hue = The { $target } has to get { $hue } light { $side }.
hint-can-get-hue = The { $target } can get { $hue } light { $side }.
hint-marked = marked { $piece }
hint-from-below = from below
hint-from-left = from the left
hint-from-above = from above
hint-from-right = from the right

## A change somewhere in the light.

hint-wrong-tilt-in-light = One of the mirrors in the light faces the wrong way.
hint-mirror-on-beam = A mirror belongs somewhere on the marked { $hue } beam.
hint-mirror-in-light = A mirror belongs somewhere in the { $hue } light.
