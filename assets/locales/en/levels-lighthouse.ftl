### The words of Lighthouse. The English must equal the files in levels/lighthouse/.

pack-lighthouse = Lighthouse
    .blurb = Mirrors with backs, and lasers that turn.

band-lighthouse-bright-side = Harbour
level-lighthouse-bright-side = Bright Side
    .tip = This mirror reflects on its face alone. Turn it until the face meets the light.
level-lighthouse-channel-markers = Channel Markers
    .tip = Follow the beam. A setting that ends it with a target still dark is wrong.
level-lighthouse-bowline = Bowline
    .tip = Only one of these mirrors can be used from both sides.
level-lighthouse-lee-shore = Lee Shore
    .tip = The bolted mirror has its back to the laser. Sail round to its face.
level-lighthouse-ebb-and-flow = Ebb and Flow
    .tip = One face can carry two beams, if they run in opposite directions.

band-lighthouse-sea-wall = Breakwater
level-lighthouse-sea-wall = Sea Wall
    .tip = A mirror's back is a wall, and can keep light off a sensor.
level-lighthouse-cross-sea = Cross Sea
    .tip = One mirror has nothing to light. It has two beams to stop.
level-lighthouse-short-passage = Short Passage
    .tip = Each target is lit from behind, by the beam that set out the other way.
level-lighthouse-skerry = Skerry
    .tip = The rock has four faces, and the light must strike them all.
level-lighthouse-right-of-way = Right of Way
    .tip = Both colours want the same face. Which of them has another way round?

band-lighthouse-drop-anchor = Cargo
level-lighthouse-drop-anchor = Drop Anchor
    .tip = A mirror from the tray has a back too. Place it, then turn it.
level-lighthouse-double-berth = Double Berth
    .tip = Save the plain mirror for the place where two beams turn.
level-lighthouse-watertight = Watertight
    .tip = Where two beams meet, a plain mirror would let one of them leak.
level-lighthouse-undertow = Undertow
    .tip = Run the first stretch backwards, and let the beam end on a mirror's back.
level-lighthouse-convoy = Convoy
    .tip = Let each beam end on the back of the other's mirror.

band-lighthouse-lamp-room = Lamps
level-lighthouse-lamp-room = Lamp Room
    .tip = This laser turns. Rule out each direction that leaves a target dark.
level-lighthouse-safe-mooring = Safe Mooring
    .tip = The white laser is no help, and it has no off switch. Where can it point?
level-lighthouse-fore-and-aft = Fore and Aft
    .tip = The loop runs either way, but the filter has to come before the red target.
level-lighthouse-change-of-watch = Change of Watch
    .tip = Each laser must leave the target beside it to the other.
level-lighthouse-port-and-starboard = Port and Starboard
    .tip = Red leaves a rainbow prism to the left. Whose left depends on the way in.

band-lighthouse-three-bearings = Beacons
level-lighthouse-three-bearings = Three Bearings
    .tip = Each colour is wanted in two places. A straight shot may find only one.
level-lighthouse-sea-cave = Sea Cave
    .tip = The beam can go through the portal more than once, on a new heading each time.
level-lighthouse-rendezvous = Rendezvous
    .tip = Aim both lasers at one cell, and let the plain mirror serve them both.
level-lighthouse-whirlpool = Whirlpool
    .tip = Half mirrors throw their spare light a different way when the loop is reversed.
level-lighthouse-hold-your-course = Hold Your Course
    .tip = The laser that lights nothing may be right, and the one that does may be wrong.

band-lighthouse-in-the-lee = Open Sea
level-lighthouse-in-the-lee = In the Lee
    .tip = The white laser needs a back to shine on. Route the red beam to give it one.
level-lighthouse-passing-ships = Passing Ships
    .tip = Each colour needs the prism, and leaves it along the other's way in.
level-lighthouse-false-colours = False Colours
    .tip = The red laser is not the one for the red target.
level-lighthouse-lantern-gallery = Lantern Gallery
    .tip = The beam leaves by one of the laser's four mirrors, and comes back to the rest.
level-lighthouse-lighthouse = Lighthouse
    .tip = Climb the stairs to the rainbow prism, and bring its colours down in pairs.
