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
