## The title screen

title-name = Light Box
title-spoken = Light Box.
# On the web only, where the game takes over the Tab key.
title-leave = To leave the game, press Escape on the title screen, then Tab.
title-tagline = Turn a mirror. Light every target.
title-stars = { $earned } of { $all } stars
title-play = Play
title-short-route = Know the genre? Take the short route
title-continue = Continue { $level }
title-continue-daily = Continue the Daily
title-continue-endless = Continue Endless
title-continue-own = Continue your level

## Levels

levels-title = Levels
levels-place = { $pack } { $number }
levels-card = Level { $number }, { $name }, { $stars } { $stars ->
        [one] star
       *[other] stars
    }
levels-name = { $number }. { $name }
levels-flawless = flawless
levels-begun = begun
levels-to-go = { $count } to go
levels-short = Short route
    .blurb = Each new idea once, and the best levels.
levels-broken = Broken
house-rooms = Rooms
house-difficulty = difficulty { $difficulty } of 5
house-won = { $won } of { $levels } solved
house-next = next
house-sockets = Places for pieces
house-gifts = Found in the house
house-dark-room = A dark room
    .knock = It will open when the whole house is lit. Its own lamp needs red and blue.
    .reached = Light in the room under the dome: { $colours }.
    .opens = The dark room is lit: { $pack } is open.
broken-title = This level is broken
broken-file = { $file }: { $cause }
broken-in-pack = The other levels can still be played.
broken-in-folder = Mend the file, and open the folder again.
broken-in-file = Save the file again, and it will be opened at once.

## Figures

figure-solved = Solved
figure-stars = Stars
figure-flawless = Flawless
figure-streak = Streak
figure-longest = Longest
figure-tries = Moves tried
figure-hints = Hints
figure-time = Time
figure-rating = Rating

## Endings

ending-pack = Pack complete
ending-short = Route complete
ending-game = The end
    .title = The house is lit
ending-spoken = { $overline }: { $title }. { $words }
ending-dark = Here is a lamp for { $lamps ->
        [one] the level
       *[other] each of the { $lamps } levels
    } that you have solved. One mirror is left to turn.
ending-lit = All of them, from a single beam and a single turn. That is the whole pack: well done.
    .game = One beam, and all that you have thought through. Thank you for playing.
    .short = Your light runs through seven rooms. Have you counted the rooms of the house?
ending-last = The last mirror

## Daily

daily-title = Daily
daily-name = Daily { $number }
daily-recipe = { $kind }, difficulty { $difficulty } of 5
daily-play = Play today's puzzle
daily-play-again = Play again
daily-making = Getting the puzzle…
daily-too-early = That Daily opens on { $date }.
daily-not-fetched = That Daily could not be downloaded. Check your connection.
daily-previous-month = Previous month
daily-next-month = Next month
daily-day-solved = { $date }, { $stars } { $stars ->
        [one] star
       *[other] stars
    }
daily-day-unsolved = { $date }, not solved
daily-rules = Easiest on Monday, hardest on Sunday. For the streak, begin a puzzle on its day and win it by 6 the next morning.
daily-streak = Streak: { $days } { $days ->
        [one] day
       *[other] days
    }.
daily-next = { $name } comes at midnight.
    .waiting = Today’s puzzle is waiting.
daily-rest = { $days } more { $days ->
        [one] day earns
       *[other] days in a row earn
    } a day of rest.
    .earned = You have a day of rest: one missed day will not end the streak.
    .spent = Your day of rest is used. Win today to keep the streak.
daily-time = Show my time
daily-share = Share
daily-you = You
daily-sender = The sender
daily-beat = a move
    .light = more light
    .take-back = taken back
    .hint = a hint
    .pause = a long think
daily-copy-result = Copy text
daily-save-picture = Save picture
daily-result = Light Box { $name }
daily-result-stars = { $stars } { $details }
daily-result-tries = { $tries } { $tries ->
        [one] move
       *[other] moves
    } tried
daily-result-hints = { $hints } { $hints ->
        [one] hint
       *[other] hints
    }
daily-result-copied = Result copied. It gives nothing away.

## Endless

endless-title = Endless
endless-kind = Kind
    .any = Any
endless-difficulty = Difficulty
    .spoken = Difficulty { $step }
    .meaning = { $step ->
            [1] A warm-up.
            [2] A little thought.
            [3] Wrong routes look right.
            [4] Targets compete.
           *[5] Bring patience.
        }
    .auto = Auto
    .by-rating = It follows your rating, and aims for three unaided wins in four.
endless-recipe = { $kind }, difficulty { $difficulty }
endless-new = New puzzle
endless-rating = Your rating: { $rating }
endless-practice = Practise: { $technique }
endless-hinted = Where you needed hints
    .times = in { $count } recent { $count ->
        [one] puzzle
       *[other] puzzles
    }
endless-recent = Recent puzzles
endless-making = Making a puzzle…

## My levels

shelf-title = My levels
shelf-yours = Yours
shelf-received = Received
shelf-receive = Open a code or a file
shelf-search = Search by name
    .none = Nothing here has that name.
shelf-new = New level
shelf-paste = Paste a code
shelf-open-file = Open a file
shelf-empty = Make a puzzle of your own. Lay out a board full of light, and one press turns it into a puzzle.
    .received = Levels and packs that others send you are kept here.
shelf-play = Play { $name }
shelf-share = Share { $name }
shelf-finish = Finish { $name }
shelf-edit = Edit { $name }
shelf-delete = Delete { $name }
shelf-deleted = “{ $name }” was deleted.
    .spoken = Deleted. Undo brings it back.
    .from-packs = { $count ->
        [one] It has left its pack too.
       *[other] It has left its { $count } packs too.
    }

## Players' packs

pack-own-new = New pack
pack-own-edit = Edit the pack
pack-own-title = Title
pack-own-blurb = A pack that a player has made.
pack-own-size = { $count } { $count ->
        [one] level
       *[other] levels
    }
pack-own-add = Add from My levels
    .level = Add { $name }
    .none = There is no other finished level. Make one with New level.
    .more = Show more
pack-own-full = A pack holds { $limit } levels at most.
pack-own-place = It is now level { $number }.
pack-own-earlier = Move { $name } earlier
pack-own-later = Move { $name } later
pack-own-remove = Take { $name } out of the pack
pack-own-left-out = Unfinished, and so left out.
replace-title = Another version
replace-question = You already have another version of “{ $name }”. If this one replaces it, your stars stay.
replace-yes = Replace it
replace-no = Keep both

## Credits

credits-title = Credits
credits-game = The game
    .text = Light Box was designed and written by AI models. An exact solver has proved the par of every level.
credits-senses = Pictures and music
    .text = There are no image files and no recordings: every shape, light and note is computed as you play.
credits-tools = Made with
    .text = Rust, Bevy, wgpu, AccessKit, Fluent and rodio, with thanks to all who build them.
credits-notices = Licences of the libraries
credits-type = Type
    .text = Inter, under the SIL Open Font License, and Droid Sans Fallback, under the Apache License.
credits-thanks = And you
    .text = Thank you for playing. There is a new Daily tomorrow, and the editor is yours.
