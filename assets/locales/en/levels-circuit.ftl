### The words of Circuit. The English must equal the files in levels/circuit/.

pack-circuit = Circuit
    .blurb = Light the switches. Mind the gates.

band-circuit-doorbell = Switch On
level-circuit-doorbell = Doorbell
    .tip = A gate stays open for as long as light shines on its switch.
level-circuit-let-yourself-in = Let Yourself In
    .tip = Light passes through a switch, so a beam can open its own gate.
level-circuit-hold-the-door = Hold the Door
    .tip = A gate has no memory. Cross the switch first, and turn afterwards.
level-circuit-double-doors = Double Doors
    .tip = One switch opens every gate that has its number.
level-circuit-side-entrance = Side Entrance
    .tip = For each gate, ask whether its switch can be lit at the same time.

band-circuit-do-not-disturb = Keep It Shut
level-circuit-do-not-disturb = Do Not Disturb
    .tip = Some gates are better left shut.
level-circuit-fuse-box = Fuse Box
    .tip = You have one wall for two sensors. Look for their common cause.
level-circuit-airlock = Airlock
    .tip = Open the outer door, and leave the inner one alone.
level-circuit-side-effect = Side Effect
    .tip = See what else that switch will open.
level-circuit-buffer-stop = Buffer Stop
    .tip = The last target is safe only if the beam has missed the switch on its way.

band-circuit-two-keys = And, Or, Not
level-circuit-two-keys = Two Keys
    .tip = Both gates must be open at the same moment.
level-circuit-spare-key = Spare Key
    .tip = Any one switch of its number will open a gate.
level-circuit-not-both = Not Both
    .tip = One switch is enough. Two are too many.
level-circuit-pass-it-on = Pass It On
    .tip = A switch takes light of any colour.
level-circuit-after-you = After You
    .tip = If each beam waits for the other, neither moves. Which can go first?

band-circuit-dominoes = Chain Reactions
level-circuit-dominoes = Dominoes
    .tip = Each beam lets out the next. Start the chain at its very beginning.
level-circuit-locked-out = Locked Out
    .tip = Light cannot open a gate from the far side of it.
level-circuit-valves = Valves
    .tip = Go in at the switch and out at the gate.
level-circuit-leapfrog = Leapfrog
    .tip = Split the beam before the first gate, and let each half help the other.
level-circuit-cloverleaf = Cloverleaf
    .tip = Every corner that you cut leaves a switch dark.

band-circuit-control-room = Components
level-circuit-control-room = Control Room
    .tip = Reaching the switch is easy. Go in on a heading that lets you out again.
level-circuit-chain-of-command = Chain of Command
    .tip = Only one laser can do its job without help. Aim that one first.
level-circuit-crossing-guard = Crossing Guard
    .tip = The filter has two jobs, so it needs a cell that two beams share.
level-circuit-blind-side = Blind Side
    .tip = Let the gate open, and have a mirror's back ready for what comes out.
level-circuit-junction-box = Junction Box
    .tip = A prism can split a second beam that comes in from another side.

band-circuit-turnstile = High Voltage
level-circuit-turnstile = Turnstile
    .tip = An open gate lets light through in every direction.
level-circuit-bypass = Bypass
    .tip = Who says that the gate has to open?
level-circuit-master-key = Master Key
    .tip = No colour can get out to light the switch. What can?
level-circuit-knock-on = Knock-On
    .tip = Before you let the blue beam out, plan where it will end.
level-circuit-heart-of-light = Heart of Light
    .tip = White opens the first gate. Red and blue open the other two.
