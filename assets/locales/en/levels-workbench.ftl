### The words of Workbench. The English must equal the files in levels/workbench/.

pack-workbench = Workbench
    .blurb = Open the tray. Find the place for every tool.

band-workbench-parting-ways = Prisms
level-workbench-parting-ways = Parting Ways
    .tip = Take the prism from the tray and put it in the beam.
level-workbench-not-so-fast = Not So Fast
    .tip = Nothing goes straight through a prism. Let the beam finish its work first.
level-workbench-family-tree = Family Tree
    .tip = Half a beam splits as well as a whole one.
level-workbench-lane-change = Lane Change
    .tip = Two prisms in line trade their light.
level-workbench-round-trip = Round Trip
    .tip = Light that comes back to a prism is split a second time.

band-workbench-three-wishes = Rainbows
level-workbench-three-wishes = Three Wishes
    .tip = The rainbow prism sends red to its left, green ahead and blue to its right.
level-workbench-left-handed = Left-Handed
    .tip = Red and blue change sides when the white beam runs the other way.
level-workbench-one-each = One Each
    .tip = Only white light splits, so find each rainbow prism a white beam of its own.
level-workbench-reunion = Reunion
    .tip = Red and blue leave back to back. Magenta needs them together again.
level-workbench-six-of-the-best = Six of the Best
    .tip = Two white beams can share one rainbow prism, if they cross.

band-workbench-side-street = Half Mirrors
level-workbench-side-street = Side Street
    .tip = A half mirror turns the beam and lets it through as well.
level-workbench-even-split = Even Split
    .tip = Shine a colour on each face, and both beams that leave hold both.
level-workbench-drip-tray = Drip Tray
    .tip = A half mirror leaks. Look at what stands behind each corner.
level-workbench-tributaries = Tributaries
    .tip = Each half mirror adds a colour to the line, and spills what is already there.
level-workbench-catherine-wheel = Catherine Wheel
    .tip = Steer with the half mirrors, and put every leak to use.

band-workbench-full-stop = Walls
level-workbench-full-stop = Full Stop
    .tip = Put the wall where the beam has done its work.
level-workbench-two-birds = Two Birds
    .tip = One wall stops two beams if it stands where they cross.
level-workbench-ring-fence = Ring Fence
    .tip = The loop is lit from both ends, so you can afford to cut it.
level-workbench-catch-all = Catch-All
    .tip = A wall has four sides. Send the other stray beam to one of them.
level-workbench-understudy = Understudy
    .tip = Stop the beam before it splits, and let the other laser stand in.

band-workbench-wet-paint = Filters
level-workbench-wet-paint = Wet Paint
    .tip = A filter turns white light into its own colour.
level-workbench-upstream = Upstream
    .tip = A filter colours everything downstream of it, and nothing upstream.
level-workbench-wrong-colour = Wrong Colour
    .tip = A filter stops the other two colours. Which one can you not spare for that?
level-workbench-double-duty = Double Duty
    .tip = There is one filter for two beams, so bring them to the same cell.
level-workbench-three-coats = Three Coats
    .tip = A beam that serves two mixed targets takes the colour that they share.

band-workbench-make-do = Two Tools
level-workbench-make-do = Make Do
    .tip = A prism will do for a mirror, if its other half does no harm.
level-workbench-remix = Remix
    .tip = What the rainbow prism takes apart, a half mirror can put together.
level-workbench-undercoat = Undercoat
    .tip = One line can carry red and white at once. A rainbow prism splits only white.
level-workbench-white-first = White First
    .tip = Copy the white beam before you break it into colours.
level-workbench-right-tool = Right Tool
    .tip = Both make two beams, but only the prism ends the first.

band-workbench-back-to-back = Odd Jobs
level-workbench-back-to-back = Back to Back
    .tip = The two halves can use the two faces of one mirror.
level-workbench-return-post = Return Post
    .tip = A prism in a loop sends light back the way it came.
level-workbench-hitchhiker = Hitchhiker
    .tip = Coloured light goes straight through a rainbow prism, and may find company.
level-workbench-head-on = Head On
    .tip = What is left for one beam is right for a beam that comes the other way.
level-workbench-spare-part = Spare Part
    .tip = Nothing says that you must use every piece.

band-workbench-bulk-order = Masterpieces
level-workbench-bulk-order = Bulk Order
    .tip = Mix first and split afterwards.
level-workbench-second-helping = Second Helping
    .tip = The rainbow prism can split the same laser's light twice.
level-workbench-crossed-wires = Crossed Wires
    .tip = There are too few mirrors, unless red and blue share one.
level-workbench-backwash = Backwash
    .tip = Colour can travel back along the white beam that made it.
level-workbench-workbench = Workbench
    .tip = Every tool has one job here, and they all compete for the same white light.
