### The words of Observatory. The English must equal the files in levels/observatory/.

pack-observatory = Observatory
    .blurb = Sort the starlight. Shift its colours.

band-observatory-spectral-lines = Starlight
level-observatory-spectral-lines = Spectral Lines
    .tip = A tinted mirror reflects its own colour and lets the others through.
level-observatory-dark-matter = Dark Matter
    .tip = To a coloured beam, a mirror of another tint is not there at all.
level-observatory-conjunction = Conjunction
    .tip = What can part two colours can also join them.
level-observatory-binary-star = Binary Star
    .tip = Cross two white beams on the tinted mirror, and they trade their red.
level-observatory-slingshot = Slingshot
    .tip = Red can rejoin the beam at the very mirror where it left.

band-observatory-blueshift = Doppler Effect
level-observatory-blueshift = Blueshift
    .tip = A colour wheel turns red to green, green to blue and blue to red.
level-observatory-southern-cross = Southern Cross
    .tip = The beams cross too early to share the wheel. Make them cross again.
level-observatory-epicycle = Epicycle
    .tip = Blue is two steps from red, and one wheel can be crossed twice.
level-observatory-white-dwarf = White Dwarf
    .tip = The wheel cannot change light that is still white.
level-observatory-phases-of-the-moon = Phases of the Moon
    .tip = You cannot avoid the wheels, but three of them bring red back.

band-observatory-star-hopping = Orbits
level-observatory-star-hopping = Star Hopping
    .tip = Each corner needs a mirror of the beam's colour. Which must come last?
level-observatory-retrograde = Retrograde
    .tip = In a new colour, the beam can go back the way it came.
level-observatory-eclipse = Eclipse
    .tip = Only green gets through to the sensor. The wheel can change that too.
level-observatory-halleys-comet = Halley's Comet
    .tip = The green mirror lets red in, sends green round again and lets blue out.
level-observatory-einstein-ring = Einstein Ring
    .tip = Send light both ways round one wheel, and the whole ring turns yellow.

band-observatory-supernova = Deep Sky
level-observatory-supernova = Supernova
    .tip = Without its blue the beam will not burst. Find another source of red.
level-observatory-three-body-problem = Three-Body Problem
    .tip = Three beams, one wheel. Two must share a lane, and part in new colours.
level-observatory-closed-universe = Closed Universe
    .tip = Close the loop through the portals. Each lap is a new colour.
level-observatory-red-giant = Red Giant
    .tip = There are three reds in white, if blue meets the wheel once and green twice.
level-observatory-pinwheel-galaxy = Pinwheel Galaxy
    .tip = One beam passes the core three times: red arm, green arm, blue rim.
