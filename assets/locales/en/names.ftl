## The kinds of generated puzzle, by what the player does with mirrors.

kind-turn = Turn
kind-place = Place
kind-mixed = Mixed

## A generated puzzle's name: any first word with any second word.

name-generated = { $first } { $second }

## First words

name-amber = Amber
name-arctic = Arctic
name-autumn = Autumn
name-bright = Bright
name-coral = Coral
name-copper = Copper
name-crystal = Crystal
name-distant = Distant
name-drifting = Drifting
name-early = Early
name-electric = Electric
name-evening = Evening
name-faint = Faint
name-gentle = Gentle
name-gilded = Gilded
name-glass = Glass
name-golden = Golden
name-hidden = Hidden
name-hollow = Hollow
name-indigo = Indigo
name-ivory = Ivory
name-jade = Jade
name-lunar = Lunar
name-midnight = Midnight
name-misty = Misty
name-neon = Neon
name-northern = Northern
name-opal = Opal
name-pale = Pale
name-paper = Paper
name-polar = Polar
name-quiet = Quiet
name-restless = Restless
name-silver = Silver
name-solar = Solar
name-twilight = Twilight
name-velvet = Velvet
name-violet = Violet
name-wandering = Wandering
name-winter = Winter

## Second words

name-arcade = Arcade
name-aurora = Aurora
name-beacon = Beacon
name-bridge = Bridge
name-candle = Candle
name-canyon = Canyon
name-cascade = Cascade
name-circuit = Circuit
name-comet = Comet
name-compass = Compass
name-corona = Corona
name-crossing = Crossing
name-echo = Echo
name-eclipse = Eclipse
name-ember = Ember
name-firefly = Firefly
name-flare = Flare
name-gallery = Gallery
name-garden = Garden
name-glimmer = Glimmer
name-halo = Halo
name-harbour = Harbour
name-horizon = Horizon
name-lagoon = Lagoon
name-lantern = Lantern
name-lattice = Lattice
name-meadow = Meadow
name-meteor = Meteor
name-mirage = Mirage
name-mosaic = Mosaic
name-nebula = Nebula
name-orbit = Orbit
name-passage = Passage
name-ribbon = Ribbon
name-ripple = Ripple
name-signal = Signal
name-spark = Spark
name-spiral = Spiral
name-thread = Thread
name-window = Window
