## Pieces, as named inside a sentence. The ids come from the table of pieces.

piece-floor = floor
piece-no-place = no-place floor
piece-wall = wall
piece-prism = prism
piece-rainbow-prism = rainbow prism
piece-sensor = sensor
piece-mirror = mirror
piece-fixed-mirror = fixed mirror
piece-half-mirror = half mirror
piece-fixed-half-mirror = fixed half mirror
piece-target = target
piece-red-target = red target
piece-green-target = green target
piece-blue-target = blue target
piece-yellow-target = yellow target
piece-magenta-target = magenta target
piece-cyan-target = cyan target
piece-laser = laser
piece-red-laser = red laser
piece-green-laser = green laser
piece-blue-laser = blue laser
piece-red-filter = red filter
piece-green-filter = green filter
piece-blue-filter = blue filter
piece-portal-1 = portal 1
piece-portal-2 = portal 2
piece-portal-3 = portal 3
piece-portal-4 = portal 4
piece-portal-5 = portal 5
piece-portal-6 = portal 6
piece-portal-7 = portal 7
piece-portal-8 = portal 8
piece-portal-9 = portal 9
piece-one-sided-mirror = one-sided mirror
piece-fixed-one-sided-mirror = fixed one-sided mirror
piece-turnable-laser = turnable laser
piece-turnable-red-laser = turnable red laser
piece-turnable-green-laser = turnable green laser
piece-turnable-blue-laser = turnable blue laser
piece-switch-1 = switch 1
piece-switch-2 = switch 2
piece-switch-3 = switch 3
piece-switch-4 = switch 4
piece-switch-5 = switch 5
piece-switch-6 = switch 6
piece-switch-7 = switch 7
piece-switch-8 = switch 8
piece-switch-9 = switch 9
piece-gate-1 = gate 1
piece-gate-2 = gate 2
piece-gate-3 = gate 3
piece-gate-4 = gate 4
piece-gate-5 = gate 5
piece-gate-6 = gate 6
piece-gate-7 = gate 7
piece-gate-8 = gate 8
piece-gate-9 = gate 9
piece-red-tinted-mirror = red tinted mirror
piece-green-tinted-mirror = green tinted mirror
piece-blue-tinted-mirror = blue tinted mirror
piece-fixed-red-tinted-mirror = fixed red tinted mirror
piece-fixed-green-tinted-mirror = fixed green tinted mirror
piece-fixed-blue-tinted-mirror = fixed blue tinted mirror
piece-colour-wheel = colour wheel

## The colours of light

hue-white = white
hue-red = red
hue-green = green
hue-blue = blue

## The ways that light travels

heading-up = up
heading-right = right
heading-down = down
heading-left = left
