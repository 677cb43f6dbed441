### The words of the shipped packs. The English must equal the files in levels/.
### An id holds the pack's folder and the level's slug; a band has the slug of its first level.

## Light Box

pack-lightbox = Light Box
    .blurb = Turn the mirrors. Light every target.

band-lightbox-first-turn = First Turns
level-lightbox-first-turn = First Turn
    .tip = Turn the mirror and send the light to the target.
level-lightbox-from-above = From Above
    .tip = Wherever light comes from, a mirror turns it through a right angle.
level-lightbox-shine-through = Shine Through
    .tip = Light passes through light, so a beam may cross its own track.

band-lightbox-zigzag = Two Mirrors
level-lightbox-zigzag = Zigzag
    .tip = Let one mirror hand the light on to the next.
level-lightbox-anchor = Anchor
    .tip = A mirror that can turn may be right as it stands.
level-lightbox-three-in-a-row = Three in a Row
    .tip = Crossing the row lights one target. Running along it lights them all.
level-lightbox-both-sides = Both Sides
    .tip = The back of a mirror is as good as its front.

band-lightbox-close-to-home = Walls
level-lightbox-close-to-home = Close to Home
    .tip = The long way round ends at a wall. Look closer to the laser.
level-lightbox-step-back = Step Back
    .tip = The light may have to run the same stretch the other way.
level-lightbox-back-door = Back Door
    .tip = Start at the target, and ask which side the light can come from.
level-lightbox-crossed-path = Crossed Path
    .tip = To light both targets, the beam must cross its own track twice.
level-lightbox-two-out-of-three = Two Out of Three
    .tip = Two targets in a row need not be lit by one straight shot.

band-lightbox-spiral = Long Paths
level-lightbox-spiral = Spiral
    .tip = Winding inward leaves one target dark. Start from the middle instead.
level-lightbox-cats-cradle = Cat's Cradle
    .tip = Settle the last mirror first, and unpick the thread from there.
level-lightbox-encore = Encore
    .tip = One mirror has a second part to play at the very end.
level-lightbox-scenic-route = Scenic Route
    .tip = Each detour comes back behind the mirror where it left the road.

band-lightbox-fork-in-the-road = Prisms
level-lightbox-fork-in-the-road = Fork in the Road
    .tip = Bring the light to the prism, then follow each branch by itself.
level-lightbox-chandelier = Chandelier
    .tip = Two prisms are lit already. Spare a branch for the third.
level-lightbox-boomerang = Boomerang
    .tip = Both branches come back to the mirrors that sent them out.
level-lightbox-light-box = Light Box
    .tip = To light the prism's shadow, send each branch home along the other.

## Lumen

pack-lumen = Lumen
    .blurb = Place the mirrors. Guide each colour home.

band-lumen-first-light = Spark
level-lumen-first-light = First Light
    .tip = Place a mirror where the beam lines up with the target.
level-lumen-around-the-bend = Around the Bend
    .tip = When the way ahead is shut, step aside and carry on.
level-lumen-split-decision = Split Decision
    .tip = Each half of the beam has a target of its own to find.
level-lumen-color-code = Colour Code
    .tip = The target straight ahead wants the other colour.
level-lumen-prism = Prism
    .tip = Red goes left, green goes on, blue goes right. Give each a mirror.

band-lumen-maze-runner = Glow
level-lumen-maze-runner = Maze Runner
    .tip = Every corner costs a mirror, so look for the long corridors.
level-lumen-triple-target = Triple Target
    .tip = One beam, three targets: the order is the puzzle.
level-lumen-color-maze = Colour Maze
    .tip = Work back from each target until you meet its own colour.
level-lumen-crossfire = Crossfire
    .tip = Share the targets out between the lasers before you place anything.
level-lumen-prism-power = Prism Power
    .tip = One prism can light the other, if you come at it from the right side.

band-lumen-color-filter = Shine
level-lumen-color-filter = Colour Filter
    .tip = Tint each beam on the way, and let both use the same mirror.
level-lumen-double-split = Double Split
    .tip = Met head on, the first prism wastes its light. Go round, and come from the side.
level-lumen-tight-squeeze = Tight Squeeze
    .tip = Four rooms and five mirrors. Plan the whole round trip first.
level-lumen-the-gauntlet = The Gauntlet
    .tip = The bolted mirrors are free turns. You cannot afford to miss one.
level-lumen-rainbow-road = Rainbow Road
    .tip = Two of the colours meet at one corner, and one mirror turns them both.

band-lumen-crossing-beams = Radiance
level-lumen-crossing-beams = Crossing Beams
    .tip = A mirror in one colour's way turns that colour too. Make use of it.
level-lumen-spectrum = Spectrum
    .tip = Green and blue can run one loop in opposite directions.
level-lumen-the-vault = The Vault
    .tip = Only one door leads to the prism, and the prism holds the key.
level-lumen-mastermind = Mastermind
    .tip = There are ten corners to turn, so every mirror must serve two colours.
level-lumen-lumen = Lumen
    .tip = Red and blue come out on the wrong sides. Enter the rainbow from behind.

## School

pack-school = School
    .blurb = Learn to solve without a guess.

band-school-one-way-in = First Reasons
level-school-one-way-in = One Way In
    .tip = When light can reach a target from only one side, start at the target.
level-school-dead-end = Dead End
    .tip = If one setting ends the light with a target still dark, choose the other.
level-school-keep-off = Keep Off
    .tip = Light must never touch a sensor, so a mirror that aims at one is wrong.
level-school-last-mirror = Last Mirror
    .tip = With one mirror left, look for a target that has only one place for it.
level-school-sole-supplier = Sole Supplier
    .tip = When only one beam can give a target its colour, that beam must not be lost.

band-school-no-detours = Counting
level-school-no-detours = No Detours
    .tip = If a route takes every mirror that you have, it cannot make a detour.
level-school-side-door = Side Door
    .tip = Look at each side of a target. Often light can come in by only one of them.
level-school-count-the-corners = Count the Corners
    .tip = Each corner costs a mirror, so rule out the routes that you cannot afford.
level-school-price-tag = Price Tag
    .tip = Count what the dearest targets cost, and see how few mirrors that leaves.
level-school-on-a-budget = On a Budget
    .tip = Par counts the changes that you need, so rule out routes that take more.

band-school-backtrack = Looking Further
level-school-backtrack = Backtrack
    .tip = Follow each line back from a target, and drop those that no light can feed.
level-school-spot-test = Spot Test
    .tip = Ask what each colour cannot do without, and then mind the sensor.
level-school-no-way-back = No Way Back
    .tip = A setting is wrong if no later turn could bring its light to some target.
level-school-common-ground = Common Ground
    .tip = When all the routes to a target set a mirror the same way, it is settled.

band-school-fair-shares = Give and Take
level-school-fair-shares = Fair Shares
    .tip = List the few ways to light one target, and let another target decide.
level-school-stopgap = Stopgap
    .tip = You may know that a stretch needs a piece before you know which cell gets it.
level-school-double-shift = Double Shift
    .tip = With more turns than mirrors, one mirror must turn a beam on each side.
level-school-full-fare = Full Fare
    .tip = Price each colour. If the prices add up to par, each takes its cheapest way.
level-school-homework = Homework
    .tip = Take any step that is certain, and the next one will show itself.
level-school-field-trip = Field Trip
    .tip = Find the turn that would strand a target, then compare the routes that are left.

band-school-either-way = Whose Light?
level-school-either-way = Either Way
    .tip = Some levels have two solutions at par. No reason tells them apart, so choose.
level-school-paint-first = Paint First
    .tip = One filter can colour both beams of a prism, if it comes before the prism.
level-school-finders-keepers = Finders Keepers
    .tip = Ask which laser can afford a target. The others need not be tried.
level-school-shared-colour = Shared Colour
    .tip = When one beam has to serve two targets, give it the colour that they share.

band-school-what-if = Last Resort
level-school-what-if = What If
    .tip = When nothing is certain, suppose a setting and see if it strands a target.
level-school-early-warning = Early Warning
    .tip = If every way on from a mirror meets a sensor, turn the light away sooner.
level-school-spillage = Spillage
    .tip = A route is no use if it lights a sensor as well as its target.
level-school-tug-of-war = Tug of War
    .tip = A mirror has one setting for both its sides, so keep only routes that agree.
level-school-mock-exam = Mock Exam
    .tip = Spend the spare mirror, fit the routes together, and let par settle the rest.
level-school-graduation = Graduation
    .tip = Take the easy steps first, and keep the what-if for when they run out.

## Afterglow

pack-afterglow = Afterglow
    .blurb = Puzzles that luck will not solve.

band-afterglow-so-near = Deep Turns
level-afterglow-so-near = So Near
    .tip = The target beside the laser will have to wait until last.
level-afterglow-running-stitch = Running Stitch
    .tip = Sew up and down, and save for last the target with no way back.
level-afterglow-two-faced = Two-Faced
    .tip = A mirror you have already used still has a back.
level-afterglow-red-herring = Red Herring
    .tip = Not everything that sparkles is there to help.
level-afterglow-changing-places = Changing Places
    .tip = Each colour has to cross over, and they must agree on the mirrors.
level-afterglow-plait = Plait
    .tip = Whenever you settle a mirror for one colour, see who gets its back.
level-afterglow-heartstrings = Heartstrings
    .tip = One thread touches every mirror, so work back from where it must end.
level-afterglow-two-way-street = Two-Way Street
    .tip = A road that suits red suits blue just as well, backwards.

band-afterglow-tripwire = Sensors
level-afterglow-tripwire = Tripwire
    .tip = Light carries on past a target, so mind what stands behind it.
level-afterglow-brinkmanship = Brinkmanship
    .tip = Hold your nerve, and let each beam run almost into trouble.
level-afterglow-loose-end = Loose End
    .tip = One of the prism's beams only needs somewhere safe to stop.
level-afterglow-lightning-rod = Lightning Rod
    .tip = Your spare mirror need not light anything to earn its keep.
level-afterglow-minefield = Minefield
    .tip = Pick your way to the prism, then find safe work for both of its beams.
level-afterglow-strongroom = Strongroom
    .tip = Two beams set out, and you must choose which goes for the middle.
level-afterglow-no-way-out = No Way Out
    .tip = The light cannot leave, so every beam must come to rest inside.
level-afterglow-odd-one-out = Odd One Out
    .tip = Nobody wants the green beam, so show it out first.

band-afterglow-half-and-half = Half Mirrors
level-afterglow-half-and-half = Half and Half
    .tip = One beam can be in two places at once.
level-afterglow-echo = Echo
    .tip = The fixed half mirror has another exit for light that comes back.
level-afterglow-slow-leak = Slow Leak
    .tip = A half mirror shields nothing, so put what slips through to work.
level-afterglow-compass-rose = Compass Rose
    .tip = One point of the compass can be lit before the beam ever splits.
level-afterglow-branch-lines = Branch Lines
    .tip = Three branches leave the line, and each needs an errand of its own.
level-afterglow-hall-of-mirrors = Hall of Mirrors
    .tip = Start from the outer targets, and ask where each one's light comes from.
level-afterglow-travelling-together = Travelling Together
    .tip = Once two colours join, a single route can serve them both.
level-afterglow-relay = Relay
    .tip = Each half mirror must keep one beam to hand on to the next.

band-afterglow-marigold = Mixed Colours
level-afterglow-marigold = Marigold
    .tip = Red and green make yellow when both arrive at once.
level-afterglow-crossroads = Crossroads
    .tip = Both colours must visit every target, each from its own direction.
level-afterglow-dark-glasses = Dark Glasses
    .tip = A filter is as good as a wall to the wrong colour.
level-afterglow-both-barrels = Both Barrels
    .tip = One filter can tint two beams if they come from opposite sides.
level-afterglow-palette = Palette
    .tip = Two of the colours can share a road while the third cuts across it.
level-afterglow-stained-glass = Stained Glass
    .tip = Split the light while it is still white, since a tint is for ever.
level-afterglow-colour-wheel = Colour Wheel
    .tip = Every colour has two calls to make, and shares each with another.
level-afterglow-return-ticket = Return Ticket
    .tip = The light leaves white and has to come home in two colours.

band-afterglow-wormhole = Portals and Beyond
level-afterglow-wormhole = Wormhole
    .tip = Light comes out of the twin still heading the way it went in.
level-afterglow-roundabout = Roundabout
    .tip = Light that goes all the way round meets the back of its own mirror.
level-afterglow-fair-exchange = Fair Exchange
    .tip = Two colours can use the portals at once, each taking the other's place.
level-afterglow-there-and-back = There and Back
    .tip = One visit to the other room will not be enough.
level-afterglow-revolving-door = Revolving Door
    .tip = The same portal leads somewhere new each time you change your approach.
level-afterglow-small-world = Small World
    .tip = Think of the opposite edges as joined, and the far side is next door.
level-afterglow-shell-game = Shell Game
    .tip = One hop brings no colour home, so watch where each goes next.
level-afterglow-afterglow = Afterglow
    .tip = The rainbow's blue cannot do it all, so save some white for the filter.
