# What the game says about each piece: once in play, and always in the guide.

lesson-laser = Laser and target
    .sentence = Light runs straight, and on through a target. Light them all at once to win.
lesson-mirror = Mirror
    .sentence = Light leaves a mirror at the angle it came in, so each one is a right-angled turn.
lesson-fixed-mirror = Fixed mirror
    .sentence = A bolted mirror reflects on both sides like any other, but cannot be turned.
lesson-wall = Wall
    .sentence = A wall absorbs all the light that hits it.
lesson-prism = Prism
    .sentence = A prism is a beam splitter: it sends half of the light left, and half right.
lesson-own-mirrors = Your own mirrors
    .sentence = Tap the floor to place a mirror, again to turn it, and again to take it back.
lesson-hatched-floor = Hatched floor
    .sentence = Light crosses hatched floor, but no piece can stand on it.
lesson-colours = Colours
    .sentence = A coloured target needs its own colour. Other light crosses it and does no harm.
lesson-rainbow = Rainbow prism
    .sentence = Glass bends each colour differently: white parts into red left, green on, blue right.
lesson-filter = Filter
    .sentence = A filter absorbs every colour but its own, which white light holds too.
lesson-mixed-target = Mixed target
    .sentence = Colours of light add up: this target needs both of the colours that it shows.
lesson-sensor = Sensor
    .sentence = A sensor must stay dark: no level is solved while light touches one.
lesson-half-mirror = Half mirror
    .sentence = A thinly silvered mirror reflects half of the light and lets the rest through.
lesson-portal = Portal
    .sentence = Like an optical fibre: light that enters leaves by the twin, heading the same way.
lesson-tray = The tray
    .sentence = Drag a piece from the tray, or choose it and tap the floor. Drag it off to take it back.
lesson-one-sided = One-sided mirror
    .sentence = This mirror reflects on the side of its arrow. Its ribbed back stops light.
lesson-turnable-laser = Turnable laser
    .sentence = A laser in a ring can be turned. Each tap turns it a quarter clockwise.
lesson-gate = Switch and gate
    .sentence = A gate stops light, except while light crosses a switch that is wired to it.
lesson-tinted-mirror = Tinted mirror
    .sentence = A tinted mirror reflects its own colour and lets the others through. It splits white.
lesson-colour-wheel = Colour wheel
    .sentence = A colour wheel turns red to green, green to blue and blue to red. White stays white.

## The tools for thinking

lesson-look-back = Look back from a target
    .sentence = Hold or hover a dark target to see where its light could come from.
lesson-pins = Pin what you are sure of
    .sentence = Sure of a mirror? In Notes a tap pins it, and costs nothing.
lesson-follow = Follow one beam
    .sentence = Hold or hover a beam to follow it alone from its laser.
lesson-crosses = Cross out floor
    .sentence = In Notes a tap crosses out floor, and a drag chalks the beam that you plan.
lesson-bookmark = Try an idea
    .sentence = Not sure? Set the bookmark in Notes, try your idea, and return if it fails.
