# The wording of guides, booklets and diagrams, in Fluent: https://projectfluent.org
# A collection overrides it message by message in words/LANG.ftl.

## Numbers, lists and counts

thousands-separator = ,
chance-one-in = 1 in { $number }
chance-percent = { $percent }%
list-and = { $rest } and { $last }
even = even
odd = odd
jumps = { $count ->
    [one] { $count } jump
   *[other] { $count } jumps
}
moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
steps = { $count ->
    [one] { $count } step
   *[other] { $count } steps
}
jumps-in-moves = { $jumps } in { $moves }
holes = { $count } holes
puzzle-count = { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
}
# $piece is "peg", or "counter" in Port-and-Sweep.
pieces = { $count } { $piece ->
    [counter] { $count ->
        [one] counter
       *[other] counters
    }
   *[peg] { $count ->
        [one] peg
       *[other] pegs
    }
}

## Puzzles and diagrams

default-title = Peg solitaire
title-hole = { $start } to { $hole }
title-pattern = { $start } to a pattern of { $count }
title-leave = { $start }, leaving { $count }
title-stuck = { $start }, stuck with { $count }
goal-hole = Leave one { $piece } on the star, at { $hole }.
goal-pattern = Leave one { $piece } on each of the { $count } stars, and no other.
goal-leave = { $count ->
    [one] Leave one { $piece }, anywhere.
   *[other] Leave { $count } { $piece }s, anywhere.
}
goal-stuck = Leave { pieces }, with no { $piece ->
    [counter] step
   *[peg] jump
} left.
level = Level { $level }
impossible = Impossible
not-known = Not known
solved = Solved
the-end = End
puzzle-number = Puzzle { $number }
diagram = Diagram
position-bare = A board of { $count } holes.
position-pegs = { $count ->
    [one] One peg, on { $holes }.
   *[other] { $count } pegs, on { $holes }.
}
position-empty = { $count ->
    [one] Every hole has a peg except { $holes }.
   *[other] Every hole has a peg except these { $count }: { $holes }.
}
position-singles = { $count ->
    [one] One counter on { $holes }.
   *[other] One counter on each of { $holes }.
}
position-doubles = { $count ->
    [one] Two counters on { $holes }.
   *[other] Two counters on each of { $holes }.
}
step-jump = The peg on { $from } jumps over { $over } and lands on { $to }.
step-port = A port: two counters leave { $from }, and one arrives on { $to }.
step-sweep = A sweep: three counters in line from { $from } leave, and two arrive on { $to }.
figure-stars = { $count ->
    [one] A star marks { $holes }.
   *[other] Stars mark { $holes }.
}
figure-rings = Ringed: { $holes }.
figure-values = The holes are marked: { $values }.
figure-solution = A solution of { $lengths }: { $play }.

## Proofs

proof-too-few = The game is over before it starts: it begins with { $start } and must end with { $goal }, and every jump removes one.
proof-dead-end = Play is stuck almost at once: whatever can be played, from the start or back from the finish, leads to a position with no jump.
proof-not-stuck = The game is over before it starts: it begins with { $count } and must end stuck with as many, but the start is not stuck.
proof-stuck-too-soon = Play is stuck too soon: whatever is played, the jumps run out with more than { $count } pegs left.
proof-class = The start and the finish are in different position classes, and no jump changes a position’s class.
proof-class-method = Label the holes A, B and C along the diagonals, as in the picture. Any three holes in a line have one
    of each letter. A jump empties two of them and fills the third, so it changes the number of pegs on every letter
    by exactly one. All three counts switch between even and odd at every jump.
proof-class-start = The start has { $a } on A, { $b } on B and { $c } on C. After { $jumps }, the counts must be { $x }, { $y } and { $z }.
proof-class-finish = But the finish has { $a } on A, { $b } on B and { $c } on C, so it can never be reached.
proof-class-too-few = Each odd count needs a peg of its own, and only { $count } may be left.
proof-class-nowhere = Leaving { $count } on this board cannot give those counts, wherever they stand.
proof-class-caption = Every jump touches one A, one B and one C.
proof-weights = { $cases ->
    [one] A pagoda function rules it out: the holes can be weighted so that no jump raises the total, and the finish weighs more than the start.
   *[other] Pagoda functions rule it out: in each of { $cases } cases, the holes can be weighted so that no jump raises the total, and the finish weighs more than the start.
}
proof-weights-method = Add up the numbers on the pegs, and leave out the empty holes. Along any line, the two holes that a
    jump empties weigh at least as much together as the hole that it fills, so the total can fall or stay, but never rise.
proof-split = First the play is split into cases by how it begins or ends. Cases that are turns or reflections of one
    another count as one, and a jump that is forced is taken as played.
proof-case = If { $given }:
proof-given-first = { $jump } is played next
proof-given-last = { $jump } is played at the end
proof-given-hole = the last peg stands on { $hole }
proof-totals = The pegs weigh { $start }, and must come to weigh { $finish }.
proof-counting = { $cases ->
    [one] Counting rules it out: in whatever order, no set of jumps takes the start to the finish.
   *[other] Counting rules it out: in each of { $cases } cases, no set of jumps takes the start to the finish, in whatever order.
}
proof-counting-method = Forget the order of the jumps, and ask only how often each is played. Every hole gives an equation,
    since its gains and losses must add up to its change from start to finish. Weights on the holes show that the
    equations cannot all hold: the jumps that are needed would lose more weight than the start has to spare.
proof-exits = John Beasley’s exit rule adds to what is needed. A region of three or more holes that starts full and ends
    empty needs two jumps that take a peg from it and land outside it: the first jump to touch it, and the last.
proof-exits-caption = One of the regions that needs two exits.
proof-one-exit = Any other region that holds a peg and ends empty needs one such jump: the last.
proof-times = A jump cannot be played half a time. Where the equations could be met only with fractions, the case is split
    in two: that jump is played less often, or more often.
proof-rest = { $cases ->
    [one] The weights for one case are too large to show. It has been checked in whole numbers.
   *[other] The weights for { $cases } cases are not shown. Each has been checked in whole numbers.
}
proof-exhaustion = Every line of play has been tried, and none reaches the finish.
proof-exhaustion-stuck = Every line of play has been tried, and none is stuck with exactly { $count } left.
proof-exhaustion-size = The search covers { $positions } positions, and a second, separate program has repeated it.
proof-exhaustion-pagodas = It skips the positions that a pagoda function shows to be hopeless.
proof-modulo = The start and the finish differ in a total that no port or sweep can change, modulo 3.
proof-modulo-method = Weight every second square of every second row 1 and −1 by turns, and add up the weights of all the
    counters. A port or a sweep changes the total by a multiple of 3, so its remainder stays the same. The weights can
    be laid out in four ways, and each gives a remainder of its own.
proof-modulo-differs = The start leaves a remainder of { $start }, and the finish leaves { $finish }.
proof-modulo-anywhere = A counter counts in only one of the four totals, and leaving { $count } cannot give these remainders.
proof-modulo-start = The start leaves a remainder of { $start }.
proof-exhaustion-mirrors = Positions that are mirror images or turns of each other count as one.
proof-modulo-key = A disc is one counter, and a ringed disc is two. A number without a disc is on an empty square, and is not added.

## Plans

# A plan is a solution in few stages. Each stage is one jump, or one purge: a routine of three or six jumps that clears
# a block of pegs, and borrows a helper peg, which ends where it began. The Tips page uses the same names.
stage-jump = Single jump
stage-three-purge = Three-purge
stage-six-purge = Six-purge
stage-l-purge = L-purge
stage-triangle-purge = Triangle-purge
# $block and $helpers are lists of holes, and $count is the number of helpers.
plan-purge = { $count ->
    [one] Clear { $block }. The helper is on { $helpers }.
   *[other] Clear { $block }. The helpers are on { $helpers }.
}
# $title is one of the stage- messages, $moves is notation, and $note is a sentence or two.
plan-caption = { $number }. { $title }: { $moves }. { $note }
plan-summary = This plan has { $stages } stages: { $purges ->
    [one] one purge
   *[other] { $purges } purges
} and { $jumps ->
    [one] one single jump
   *[other] { $jumps } single jumps
}.
plan-only-purges = { $count ->
    [one] This plan is a single purge.
   *[other] This plan has { $count } stages, and each is a purge.
}
plan-only-jumps = { $count ->
    [one] This takes a single jump.
   *[other] No purge was found to help here, so this plan is { $count } single jumps.
}
plan-purges = A purge clears a whole block of pegs, and changes nothing else. It borrows a helper, the ringed peg, which ends
    where it began.
plan-key = Follow the numbers. Each outline is a block to clear, and each arrow is a single jump.
plan-notation = A hole is named by its column’s letter and its row’s number. In { $jump }, the peg on { $from } jumps to { $to }.
# $title is one of the stage- messages.
plan-stage = { $number }. { $title }
plan-overview = The whole plan in one picture
plan-watch = Watch the plan played
figure-plan-block = Stage { $number } clears { $block }.
figure-plan-jump = Stage { $number } is a jump from { $from } to { $to }.

# What a jump is for. "This" is the jump, and every variable is the name of a hole.
purpose-helper = This puts a helper on { $hole } for a purge to come.
purpose-spare = This empties { $hole }, which a purge will need.
purpose-block = This fills { $hole }, in a block that a purge will clear.
purpose-attack = From { $hole }, this peg can take the one on { $over }.
purpose-bridge = This gives the peg on { $from } something to jump over.
purpose-room = This makes room on { $hole } for the peg from { $from }.
purpose-stays = This peg now stays on { $hole } to the end.
purpose-last = The last jump lands on { $hole }.

# A button beside a solution whose moves are covered up, so that they spoil nothing.
replay-unveil = Show all the moves
plan = The plan
plan-heading = The plan: a solution to learn
other-solutions = Other solutions

## The guide's pages

index = Home
puzzles = Puzzles
boards = Boards
downloads = Print
puzzles-intro = From the easiest to the hardest. A puzzle’s level comes from its exact chance of being won by random play.
boards-intro = Pick a board, leave any hole empty, and see where the last peg can finish.
downloads-intro = Booklets with answers, in black and white, ready for the photocopier.
nothing-yet = There is nothing here yet.
skip-to-content = Skip to the content
menu = Menu
made-with = Every solution here has been replayed, and every proof checked, by pegsmith.
start-with-rules = Learn the rules
see-all-puzzles = See all puzzles
play-puzzle = Play “{ $title }”
first-puzzles = Start here
board = Board
all-boards = All boards
level-heading = Level
all-levels = All levels
ungraded = Too long to grade
puzzle-lists = More puzzles
puzzle-range = Puzzles { $first } to { $last } of { $total }. The other pages are at the end of this one.
show-more = Show more puzzles
solved-mark = Solved
solutions-heading = Solutions
chance = Random play wins
code = Code
solution = Solution
solution-by = Solution by { $author }
solution-of = { $puzzle }: { $solution }
step-by-step = Step by step
from-jump = From jump { $number }
why-impossible = Why it is impossible
how-close = How close can you get?
# $left is "2 pegs".
closest-proved = The fewest that can be left is { $left }, anywhere on the board.
closest-found = The best game that was found leaves { $left }. Whether fewer can be left is not known.
closest-game = A game that leaves { $left }
practise-ending = Practise the ending
previous-puzzle = Previous
next-puzzle = Next
neighbours = Other puzzles
back-to-puzzle = Play it yourself
download-diagram = Download (SVG)
download-steps = All steps on one sheet (SVG)
download-animation = Animation (SVG)
download-pdf = { $paper } (PDF)
download-answers = Answers, { $paper } (PDF)
table = Table
holes-heading = Holes
possible-jumps = Possible jumps
symmetries = Symmetries
class-allows = Problems to settle
solvable-problems = Solvable problems
at-least = at least { $count }
choose-game = Choose your own game
all-problems = Every problem on this board
all-problems-intro = Each starts with one hole empty and ends with one peg. Any other pair is a turn or reflection of one of
    these, or is ruled out by its position class.
no-problems = No game from one empty hole to one peg is possible on this board: the position class rules them all out.
same-as = Turned or reflected, this is the following problem.
puzzles-on-board = Puzzles on this board
can-be-done = Solvable
choose-again = Choose another empty hole
# The name of this catalogue's language, in that language.
language-name = English
languages = Languages

## Leading a reader to their board and its classic

which-board = Which board do you have?
which-board-intro = Pick it to set up its classic game, play it, and see the solution.
which-board-more = All { $count } boards
which-board-other = A different one? Draw it in the solver
set-up-your-board = Set up your board
on-this-page = On this page
classic-set-up = Set it up
classic-play = Play it
classic-solution = See the solution
classic-more = More about this game
# $game is a title such as "a1 to a1".
classic-unnamed = A full game: { $game }
# For someone whose wooden board has no letters or numbers. $kind is where the hole lies, and $place counts from the left.
setup-empty = { $kind ->
    [centre] Put a peg in every hole except the centre, { $hole }.
    [top] Put a peg in every hole except the one at the top, { $hole }.
   *[other] Put a peg in every hole except { $hole }. That is hole { $place } from the left, in row { $row } from the top.
}
# A sentence that lists the pegs follows.
setup-picture = Set the board up as in the picture.
setup-jump-square = Jump a peg over its neighbour into the empty hole just beyond, and take the neighbour off. Go along rows
    and columns, never diagonally.
setup-jump-triangular = Jump a peg over its neighbour into the empty hole just beyond, and take the neighbour off. Go along
    the rows, or along either slant.
setup-finish-same = You win when one peg is left, in the hole that was empty at the start.
setup-finish = { $kind ->
    [centre] You win when one peg is left, in the centre, { $hole }.
    [top] You win when one peg is left, at the top, { $hole }.
   *[other] You win when one peg is left, on { $hole }. That is hole { $place } from the left, in row { $row } from the top.
}

## Ideas. A hint must not name a hole or a jump. A title is a short name for a puzzle, shown on its card.

idea-ask = What is the idea?
idea-hint-one-move = One peg can do it all, in a single run of jumps.
idea-hint-stray-peg = One peg stands alone. Work out who will fetch it.
idea-hint-away-from-star = Do not head for the star: the first jump leads away from it.
idea-hint-only-opening = Only one first jump can win. Look at what each would leave.
idea-hint-three-purge = Start with a three-purge: clear a line of three, and put the helper back.
idea-hint-triangle-purge = Start with a triangle-purge: clear three pegs that all touch, and leave the rest as it was.
idea-hint-six-purge = Start with a six-purge: clear two lines of three, and put the helper back.
idea-hint-l-purge = Start with an L-purge: clear an L of six, and put the helper back.
idea-title-one-move = Grand tour
idea-title-stray-peg = The straggler
idea-title-away-from-star = The long way round
idea-title-only-opening = One way in
idea-title-three-purge = Three in a row
idea-title-triangle-purge = The little triangle
idea-title-six-purge = Block of six
idea-title-l-purge = Round the corner

## Titles for other puzzles that have none

# Practice for the last jumps of a longer game.
title-ending = Ending on { $hole }
# The pegs are symmetric.
title-mirrored = In the mirror
# There is a peg on the star at the start, and there must be one again at the end.
title-star-taken = Homecoming
# Tells apart puzzles that would have the same title. The last blank is a no-break space.
title-numbered = { $title }, no. { $number }

## Courses

lesson-of = Lesson { $number } of { $total }
other-lessons = Other lessons
course-start = Start with lesson 1
js-go-on-lesson = Go on with lesson { $number }
# How many of a lesson's puzzles have been solved.
js-progress = { $count } of { $total } solved
# A button under a solved puzzle. $title is that of a lesson or another page.
js-next-page = Go on to “{ $title }”
js-list-prev = { previous-puzzle }
js-list-next = { next-puzzle }

## The rules of Port-and-Sweep, beside each of its puzzles

counters-intro = This is Port-and-Sweep, a relative of peg solitaire. A square holds up to two counters. Each step goes along a row
    or a column: pick where it starts, and then where it lands.
counters-port = Port: two counters leave one square, and one arrives two squares away.
counters-sweep = Sweep: one counter leaves each of three squares in a line, and two arrive on the next, which must be empty.

## Playing and replaying

undo = Undo
redo = Redo
restart = Restart
hints = Hints
hint-can-win = Can this still be won?
hint-take-back = Take me back to where it could
hint-show = Show one jump
hint-show-step = Show one step
hint-mark = Mark the jumps that win
hint-mark-steps = Mark the steps that win
impossible-notice = This puzzle is impossible. Try it anyway, then read why below.
needs-script = Playing here needs JavaScript. The diagram and the solutions work without it.
keyboard-help = Click or drag a peg. With a keyboard: arrow keys to move about, Enter to pick up and to land.
replay-back = Back
replay-next = Next
replay-position = Step
replay-speed = Speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
link-to-step = Link to this step
play-on = Play on from here
duotaire-single = Duotaire, one jump a turn
duotaire-multihop = Multihop Duotaire
duotaire-row = Row
duotaire-opponent = Opponent
duotaire-second = Computer, moving second
duotaire-first = Computer, moving first
duotaire-friend = A friend

## Messages for the script

js-play = Play
js-pause = Pause
js-jumps = { $count ->
    [one] { $count } jump
   *[other] { $count } jumps
}
js-steps = { $count ->
    [one] { $count } step
   *[other] { $count } steps
}
js-hole-empty = { $hole }, empty
js-hole-peg = { $hole }, peg
js-hole-counters = { $count ->
    [one] { $hole }, { $count } counter
   *[other] { $hole }, { $count } counters
}
js-hole-star = , star
js-hole-landing = , can land here
js-hole-movable = , can move
js-hole-winning = , can win
js-hole-weight = , weight { $weight }
js-selected = { $from } can land on { $to }.
js-cannot-move = { $from } cannot move.
js-cannot-land = It cannot land on { $hole }.
js-nothing-there = { $hole } is empty.
js-played = { $jump }. { $count } left.
js-undone = Taken back. { $count } left.
js-prompt = Pick what to move, and then where it lands.
js-restarted = Back at the start.
js-resume = Back to your other game
js-resumed = This is the game as you left it.
js-next-puzzle = Next puzzle
js-solved = Solved. Well played!
js-wrong-finish = { $count ->
    [one] One peg left, but on the wrong hole. It must finish on the star.
   *[other] { $count } left, but on the wrong holes. They must finish on the stars.
}
js-wrong-finish-counters = { $count } left, but not on the star.
js-stuck = { $count ->
    [one] Stuck with { $count } peg left.
   *[other] Stuck with { $count } pegs left.
}
js-stuck-counters = { $count ->
    [one] Stuck with { $count } counter left.
   *[other] Stuck with { $count } counters left.
}
js-stuck-too-soon = Stuck too soon, with { $count } left.
js-not-stuck = { $count } left, but not stuck: there is still something to play.
js-looking = Looking…
js-stop = Stop
js-stopped = The search was stopped.
js-go-on = Keep looking
js-can-win = Yes, this can still be won.
js-cannot-win = No, this can no longer be won.
js-ran-out = Not known yet: the search ran out before it found the answer.
js-not-known = Not known: this position is too large to search in a browser.
js-lost-at = It was lost at { $piece ->
    [counter] step
   *[peg] jump
} { $number }, { $jump }.
js-lost-by = It was lost at { $piece ->
    [counter] step
   *[peg] jump
} { $number }, { $jump }, or earlier.
js-lost-from-start = It was impossible from the start.
js-closest-proved = The fewest you can still leave is { $count }.
js-closest-found = You can still get down to { $count }, and perhaps lower.
js-closest-elsewhere = You can still get down to { $count }, but not on the { $count ->
    [one] star
   *[other] stars
}.
js-get-close = Help me get close
js-why-weights = The numbers on the pegs add up to { $total }. No jump can raise that total, and the finish needs { $needed }.
js-why-invariant = { $piece ->
    [counter] This position and the finish differ in a total that no port or sweep can change, modulo 3.
   *[peg] This position and the finish are in different position classes, and no jump changes a position’s class.
}
js-taken-back = Taken back by { $count }, to where it can still be won.
js-taken-back-unsure = Taken back by { $count }. Whether it can be won from here is not known yet.
js-winning-jumps = { $piece ->
    [counter] Steps
   *[peg] Jumps
} that still win ({ $count } of { $total }): { $jumps }.
js-open-jumps = Not known yet, and dotted: { $jumps }.
js-try = Try { $jump }.
js-replay-start = The start. Step through it, or press Play.
js-replay-step = Step { $count } of { $total }
js-list-loading = Loading puzzles…
js-list-unreached = Some puzzles could not be downloaded. Check your connection, and try again.
js-shown = { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
}
js-choose-empty = Pick the hole to leave empty.
js-choose-finish = With { $hole } empty, the last peg can finish on { $to }. Pick a star to play, or any other hole to read why not.
js-choose-none = With { $hole } empty, it cannot be done: no game ends with one peg. Pick any hole to read why.
js-choose-no-known = With { $hole } empty, no finish is known.
js-choose-unknown = Not known: { $to }.
js-pair-solvable = { $from } to { $to } can be done.
js-pair-impossible = { $from } to { $to } is impossible.
js-pair-unknown = Whether { $from } to { $to } can be done is not known.
js-goal = Leave one peg on the star, at { $hole }.
js-your-turn = Your turn.
js-players-turn = Player { $player } to move.
js-computer-played = The computer played { $jump }.
js-you-win = You win: the computer has no jump.
js-you-lose = The computer wins: you have no jump.
js-player-wins = Player { $player } wins.

## The tools

tool-solver = Solver
tool-solver-summary = Set up any position on any board, and get a solution or the proof that there is none.
tool-sheets = Sheet maker
tool-sheets-summary = Make fresh puzzle sheets to print, with their answers.
tool-check = Check a solution
tool-check-summary = Paste a solution in any notation, see whether it is right, and save it as a file to send.
js-engine-unreached = The solver could not be downloaded. Check your connection, and try again.
js-engine-failed = The solver could not run in this browser. Try again, or use another browser.

## The solver page

another-like-this = Another like this
open-in-solver = Open in the solver
solver-needs-script = The solver runs in your browser, and needs JavaScript.
editor-own-board = Your own board
editor-draw = Draw a board
editor-layer = A tap sets
editor-pegs = Pegs
editor-stars = Finishing stars
editor-fill = Fill
editor-clear = Clear
editor-invert = Invert
editor-usual = Usual game
editor-goal = Goal
editor-on-stars = Finish on the stars
editor-anywhere = Finish anywhere
editor-leave = Number to leave
editor-stuck = End stuck, with nothing left to play
editor-rules = Game
editor-jumps = Peg solitaire
editor-port-and-sweep = Port-and-Sweep
editor-solve = Solve
editor-play = Play it
editor-keyboard = With a keyboard: arrow keys to move about the board, Enter to change a hole.
drawing-intro = Tap a point to make it a hole, and again to remove it.
drawing-lattice = Grid
drawing-square = Square
drawing-triangular = Triangular
drawing-more-room = More room
drawing-done = Use this board
drawing-cancel = Cancel
drawing-no-jump = A board needs at least three holes in a line.
drawing-too-many = A board can have at most { $count } holes.
drawing-too-wide = A board can span at most { $count } columns and { $count } rows.
solver-show-solution = Show a solution
solver-change = Change the position
solver-keep = Keep or share it
solver-copy-link = Copy the link
solver-save-file = Save the puzzle
solver-save-diagram = Save the diagram
code-heading = Open a printed puzzle
code-help = Every printed puzzle has its code beside it.
code-open = Open
code-malformed = This is not a puzzle’s code. A code has a board’s name, then a hyphen, then letters and digits.
code-mistyped = This code has a wrong or missing character. Compare it with the sheet.
code-unknown-board = This code is for the board “{ $board }”, which this guide does not know.
code-newer = This code is for a newer kind of puzzle than this guide can open.
another-none = No new puzzle of level { $level } was found on this board. Try another level.
daily = Puzzle of the day
daily-play = Play today’s puzzle
js-level = { level }
js-editor-count = { $piece ->
    [counter] { $count ->
        [one] { $count } counter
       *[other] { $count } counters
    }
   *[peg] { $count ->
        [one] { $count } peg
       *[other] { $count } pegs
    }
}.
js-editor-no-pegs = The board is empty. Tap the holes that have a peg.
js-editor-no-stars = There is no star. Tap the holes to finish on, or choose to finish anywhere.
js-editor-bad-leave = The number to leave must be a whole number, 1 or more.
js-editor-too-few = The goal leaves { $count }, so the start needs more than that.
js-drawing-hole = Row { $row }, point { $place }: a hole
js-drawing-point = Row { $row }, point { $place }: no hole
js-drawing-count = { $count ->
    [one] { $count } hole
   *[other] { $count } holes
}.
js-solver-damaged = This address is damaged, or names a board that this guide does not have.
js-solver-opening = Opening…
js-solver-making = Making a puzzle…
js-solver-counting = Counting the solutions…
js-solver-again = Try again
js-solver-count = Count the solutions
js-solver-uncounted = There are too many positions here to count the solutions.
js-solver-solved = It can be done: { $lengths }
js-solver-impossible = It cannot be done
js-solver-unknown = Not settled: the search has found neither a solution nor a proof so far.
js-solver-out-of-memory = Not settled: the search needs more memory than a browser can give it. The pegsmith program can go further with the puzzle file.
js-solver-copied = The link is copied.
js-solver-copy-this = Copy this address: { $address }
js-solver-saved = { $verdict ->
    [solved] Saved { $name }, with a solution.
    [impossible] Saved { $name }, marked as impossible.
   *[unknown] Saved { $name }. It has no answer, since the puzzle is not settled.
}
js-solver-saved-diagram = Saved { $name }.
js-solver-saving = Preparing the file…
editor-plan = Find a plan
plan-from-here = Find a plan from here
js-solver-planned = It can be done, by this plan

## The sheet maker

sheets-offer = Make your own sheets
sheets-offer-note = Fresh puzzles at the levels that you choose, for one pupil or a whole class.
sheets-needs-script = The sheet maker needs JavaScript. The booklets on the “{ downloads }” page work without it.
sheets-choices = Your sheets
sheets-levels = Levels
sheets-levels-note = 1 is the easiest, and 5 the hardest.
sheets-level-range = Levels { $first } to { $last }
sheets-count = How many puzzles
sheets-sets = Class sets
sheets-sets-note = With a set for each pupil, everyone gets different puzzles of the same levels.
sheets-paper = Paper
sheets-answers-back = At the back
sheets-answers-separate = Separate file
sheets-answers-none = None
sheets-automatic = Automatic
sheets-layout = Heading and layout
sheets-title = Heading
sheets-per-page = Puzzles on a page
sheets-labels = Names of the holes
sheets-labels-coordinates = Letters and numbers at the edges
sheets-labels-numbers = A number on each hole
sheets-name-line = A line for name and date
sheets-boxes = Boxes for writing down the jumps
sheets-large-print = Large print
sheets-extras = Cards, rules, hints and booklets
sheets-hints = Pages of hints
sheets-short-answers = Short answers, without diagrams
sheets-cover = A booklet with a cover, rules and tips
sheets-fold = A booklet to fold and staple
sheets-life-size = A life-size board for coins
sheets-spacing = Millimetres between a life-size board’s holes
sheets-kind = Kind of puzzle
sheets-rules = Game
sheets-peg-count = Number of pegs
sheets-peg-count-note = A number such as 8, or a range such as 6-10.
sheets-finish = The last peg finishes
sheets-finish-varies = On a star, which varies
sheets-finish-any = Anywhere
sheets-finish-hole = Always on one hole
sheets-unique = Only one way to solve each
sheets-symmetric = Symmetrical figures
sheets-seed = Seed
sheets-seed-note = The same choices and seed make the same puzzles. It is part of the sheet code, at the foot of each page.
sheets-preview = Preview
sheets-download = Download the PDF
sheets-download-answers = Answers only
sheets-different = Different puzzles
sheets-cancel = Stop
sheets-retry = Try again
sheets-previous = Previous
sheets-next = Next
sheets-page = Page { $page } of { $pages }
sheets-answer-page = Answers, page { $page } of { $pages }
sheets-pages = { $count ->
    [one] { $count } page
   *[other] { $count } pages
}
sheets-in-sets = { $sets } sets of { $puzzles }
sheets-with-answers = { $puzzles } with answers, on { $pages }.
sheets-without-answers = { $puzzles } on { $pages }.
sheets-with-key = { $puzzles } on { $pages }, and the answers on { $key } in a second file.
sheets-note-fold = The pages are in the order for folding. Print at actual size on both sides, flipping on the short
    edge. Then fold the stack and staple it.
sheets-note-uneven = This board has too few puzzles of some levels, so the others make up the number: { $mix }.
sheets-of-level = { $count } of level { $level }
sheets-note-unknown = The address has “{ $name }”, which is not one of the choices. It was ignored.
sheets-bad-value = The address gives “{ $value }” for “{ $name }”, which is not possible. Choose again.
sheets-bad-board = This guide has no board “{ $value }”. Choose one from the list.
sheets-bad-level = There is no level “{ $value }”. Levels go from 1 to 5.
sheets-bad-count = “{ $value }” will not do for the number of puzzles. Give a whole number from 1 to { $most }.
sheets-bad-sets = “{ $value }” will not do for the number of class sets. Give a whole number, from 1.
sheets-bad-seed = “{ $value }” will not do for a seed. Give a whole number, or press “{ sheets-different }”.
sheets-bad-peg-count = “{ $value }” will not do for the number of pegs. Give a number such as 8, or a range such as 6-10.
sheets-bad-finish = The last peg cannot finish on “{ $value }” on this board. Choose a finish from the list.
sheets-bad-spacing = “{ $value }” will not do for the distance between holes. Give a number of millimetres from 5 to 100.
sheets-too-many = That is more than { $most } puzzles in all. Ask for fewer puzzles or fewer sets.
sheets-long-title = The heading is too long. It can have { $most } characters.
sheets-wrong-lattice = Port-and-Sweep cannot be played on a triangular board. Choose another board or game.
sheets-ran-dry = { $found ->
    [0] No puzzles of these levels were found on this board. Choose other levels, or a larger board.
   *[other] Of the { $asked } puzzles, only { $found } could be found on this board at these levels. Ask for fewer, or
        choose more levels or a larger board.
}
sheets-ran-dry-sets = Each class set needs puzzles of its own, so fewer sets would help.
sheets-ran-dry-kind = The choices under “{ sheets-kind }” rule out many puzzles too.
sheets-no-font = The character “{ $character }” cannot be printed, since this guide has no font for it.
sheets-crowded = With { $asked } puzzles on a page, the diagrams would be too small to read. Choose { $fitting }, or larger paper.
sheets-board-too-large = The life-size board would take too many pages. Its holes can be at most { $fitting } mm apart.
sheets-no-room = This does not fit on the page. Choose larger paper, or leave out large print or the boxes.
sheets-unprintable = These sheets cannot be printed. Tell the guide’s publisher this: { $reason }.
js-sheets-making = Making the sheets…
js-sheets-stopped = Stopped.
js-sheets-saved = Saved: { $files }
# US Letter paper.
sheets-paper-letter = Letter

## Ways to name holes

scheme-coordinates = coordinates
scheme-numbers = numbers from 1 in reading order
scheme-numbers-from-0 = numbers from 0 in reading order
scheme-digits = two digits from 1, column first
scheme-digits-row-first = two digits from 1, row first
scheme-digits-from-0 = two digits from 0, column first
scheme-digits-from-0-row-first = two digits from 0, row first
scheme-pairs = pairs from 0, column first
scheme-pairs-row-first = pairs from 0, row first
scheme-pairs-from-1 = pairs from 1, column first
scheme-pairs-from-1-row-first = pairs from 1, row first
scheme-rows-and-columns = rows and columns from 1
scheme-rows-and-columns-from-0 = rows and columns from 0
scheme-alphabet = letters in reading order
scheme-letters = the English board's letters
scheme-directions = coordinates and directions
# Each follows "as", as in "Read the holes as …".
scheme-coordinates-row-first = coordinates, row first
scheme-row-letters = a letter for the row and a number along it
scheme-hexadecimal = hexadecimal digits from 1
scheme-hexadecimal-from-0 = hexadecimal digits from 0
scheme-grid = numbers from 1 across the whole grid
scheme-grid-from-0 = numbers from 0 across the whole grid
# A key is a picture of the board with a name on each hole.
scheme-key = the names in the text's own key
scheme-guessed = names that go from { $first } for the first hole at the top to { $last } for the last at the bottom

## A solution that was sent: how it was read

import-quoted = “{ $text }”
import-read-as = Read the holes as { $scheme }.
import-also-solves = It also solves the puzzle as { $scheme }.
import-repaired = Repaired: { $edit }.
import-left-out = Left out { $text } on line { $line }, as no part of a jump.
import-fits-board = No board was given; it fits { $board }.
import-assumed-start = No start was given, so assumed a full board with { $hole } empty, where the first jump lands.
import-found-finish = No finish was given; it ends on { $hole }.
import-new-puzzle = No known puzzle matches, so this is a puzzle file with its { $key }; it belongs in puzzles/.

## A solution that was sent: what is wrong

import-too-long = This is far longer than any solution.
import-no-jumps = No list of jumps was found in this text.
import-ambiguous = The text can be read in two ways: { $first }, and { $second }.
import-way-hole = as { $scheme }, where { $hole } is in row { $row } from the top
import-way-board = on the board { $board }
import-stray = { $text } is not part of a jump.
import-off-the-board = Jump { $number }, { $jump }, is illegal: it names a hole that the board does not have.
import-unfinished = The play stops with { $left } left, and the goal is { $goal }.
import-past-the-end = The play goes on past the end of the game, at { $goal }.
import-wrong-finish = The play ends on { $end }, not on { $finish }.
import-not-stuck = The play leaves { $left }, but can still go on, from { $from } to { $to }.
import-illegal-jump = Jump { $number }, { $jump }, is illegal: { $why }.
import-slip = Jump { $number }, { $jump }, can be played, but seems to be a slip, and the game fails later.
import-illegal-step = Step { $number }, { $jump }, is illegal: { $why }.
import-why-no-such-hole = the board has no hole at { $hole }
import-rule-no-such-hole = A hole is a column letter from the left and a row number from the top.
import-why-diagonal = it is a diagonal
import-rule-diagonal = On a square lattice, play goes along rows and columns only.
import-why-not-a-jump = { $from } and { $to } are not two apart in a line of holes
import-rule-not-a-jump = A peg hops over exactly one neighbour; name only where it starts and lands.
import-rule-one-neighbour = A peg hops over exactly one neighbour, into the hole just beyond it.
import-why-no-peg = there is no peg on { $hole }
import-rule-no-peg = A jump starts from a peg.
import-why-occupied = { $hole } already holds a peg
import-rule-occupied = A peg must land in an empty hole.
import-why-nothing-to-jump = there is no peg on { $hole } to hop over
import-rule-nothing-to-jump = Every jump takes the peg between its two holes.
import-why-not-a-step = { $from } and { $to } are not two or three apart in a line
import-rule-not-a-step = A port goes two squares along a row or column, and a sweep three.
import-why-nothing-to-port = { $hole } does not hold two counters
import-rule-nothing-to-port = A port takes two counters from its first square.
import-why-no-room-to-port = { $hole } already holds two counters
import-rule-no-room-to-port = A port adds one counter, and a square holds two at most.
import-why-no-counter = there is no counter on { $hole }
import-rule-no-counter = A sweep takes a counter from each of its first three squares.
import-why-nothing-to-sweep = there is no counter on { $hole } to sweep up
import-rule-nothing-to-sweep = { import-rule-no-counter }
import-why-no-room-to-sweep = { $hole } is not empty
import-rule-no-room-to-sweep = A sweep adds two counters, and a square holds two at most.

## A solution that was sent: what may help

import-one-at-a-time = Paste one solution at a time.
import-form = Each jump needs two holes, as in { $jump }, or a hole and a direction.
import-mend-stray = The rest was read as { $scheme }, and is not a solution; correct this, or remove it.
import-length = Every solution has { $jumps }, and this has { $found }.
import-finish-matters = Ending on another hole does not solve the puzzle.
import-must-be-stuck = This puzzle is solved only if nothing is left to play.
# Here $edit is given a capital.
import-repair = { $edit }, and the solution is right.
import-edit-change = change jump { $number } to { $jump }
import-edit-append = add { $jump } at the end
import-edit-add = add { $jump } before jump { $number }
import-edit-remove = remove jump { $number }
import-edit-swap = swap jumps { $one } and { $other }
import-ask-for-repair = The repair is made only if you ask for it.
import-solved-earlier = The puzzle is solved after { $jumps }; remove the rest.
# $how is "turned" or "mirrored".
import-turned = This solves the puzzle { $how }; { $how } back, it reads: { $play }.
import-turned-finish = This solves the puzzle { $how }, finishing on { $finish }; { $how } back, it reads: { $play }.
import-other-puzzle = This solves another puzzle, { $puzzle }, on the board { $board }.
import-other-game = This solves another puzzle on this board: { $empty } empty, finishing on { $finish }.
import-other-board = This solves a puzzle on another board, { $board }: { $empty } empty, finishing on { $finish }.
import-were-read-as = The holes were read as { $scheme }.
import-start-was-assumed = No start was given, so a full { $board } board with { $hole } empty was assumed.

## A game or a drawing that was sent: how it was read. "Read" and "Took" say what the program did.

import-read-pictures = Read the jumps from the pictures.
import-read-backwards = The pictures go from the end of the game to its start, so they were read from the last to the first.
import-chose-way-round = The picture on line { $line } does not show which way round its move went, so one way was chosen.
import-unseen-first-jump = Added the first jump, which leads from the start of the puzzle to the first picture.
import-named-pegs = Took each peg to keep the name of the hole in which it began.
import-left-out-repeated = Left out { $text } on line { $line }, and { $count } more like it.
import-left-out-pictures = { $count ->
    [one] Left out the picture on line { $line }.
   *[other] Left out { $count } pictures, from line { $line } on.
}
import-left-out-copy = Left out a second copy of the game, from line { $line } on.
import-left-out-game = Left out another whole game, from line { $line } on.
import-more-left-out = { $count ->
    [one] Left out one more passage.
   *[other] Left out { $count } more passages.
}
import-new-board = The board has { $count } holes, and is none of the known ones.
import-pictured-start = Took the start from the text.
import-recognised = No puzzle was given; the jumps solve { $puzzle }.
# $marks is one or more characters, each in quotes.
import-peg-marks = Took { $marks } for a peg.
import-filler = Took { $mark } for a place without a hole.
import-pictured-finish = Took the second picture for the finish.
import-any-finish = No finish was given, so the goal is one peg anywhere.
import-start-of = This is how { $puzzle } starts.

## A game or a drawing that was sent: why it was not taken

import-unknown-naming = The way in which this text names its holes was not recognised.
import-unsure = It is not clear whether { $text } is a jump of the game or a remark.
import-which-peg = The picture has the marks { $marks }, and it is not clear which is the peg.
import-no-such-mark = The picture does not have that mark, but only { $marks }.
import-several-games = This text holds { $count } whole games.
import-unknown-board = The jumps fit no known board.
import-not-this-puzzle = This is not a solution of the puzzle that was named.
import-other-start = The game seems not to start from a full board, where jump { $number }, { $jump }, could not be played.
import-too-few = These jumps are too few for a full board, and the text does not show how the game starts.
import-no-first-jump = The first picture is one jump from a full board, so the first jump may be missing.
import-last-first = The jumps may be listed from the last to the first.
import-peg-put-back = Jump { $number }, { $jump }, needs a peg to be put back on { $hole }.
import-picture-shape = The marks of this picture do not line up as a board.
import-picture-several = This picture shows different boards side by side.
import-picture-filler = It is not clear which mark of this picture stands for a place without a hole.
import-picture-other-board = This picture is not of the board that was named.
import-picture-leap = No single move leads to this picture from the one before.
import-picture-peg-put-back = A peg has been put back in this picture.
# Pegs is the name of a program.
import-picture-seed = This is a random seed, from which only Pegs itself can make the board.

## A game or a drawing that was sent: what may help. These speak to the sender.

import-redraw-shape = Draw each hole in its column, with at most 128 holes and 26 rows and columns.
import-redraw-several = Send one board at a time.
import-redraw-filler = Leave blanks where the board has no hole.
import-redraw-other-board = Draw every hole of that board, or name the board that is drawn.
import-redraw-leap = Show the board after every jump, or list the jumps.
import-redraw-peg-put-back = A peg that has been taken stays off the board.
# "Specific" is an item of the program's English menu.
import-redraw-seed = Send the game's id instead, which Pegs shows under “Specific”.
import-send-key = Add a picture of the board with its name on each hole.
import-send-bare-list = Send just the list of jumps, with any remarks after it.
import-send-start = Add a picture of the board as the game starts.
import-send-in-order = Send just the jumps, from the first to the last. In the opposite order, these read: { $play }.
# $puzzle is a title such as "1 to 13".
import-game = Game { $number } starts on line { $line }, and solves { $puzzle }.
import-covered-square = They are a solution on the board that they cover: { $count } holes, { $columns } by { $rows }.
import-covered-triangular = They are a solution on the board that they cover: { $count } holes, in { $rows } staggered rows.
import-implied-start = It is a solution if it starts with pegs on { $pegs }, and finishes on { $finish }.
import-puzzle-was-assumed = No puzzle was given, so the jumps were taken to be for { $puzzle }.
# $edit is given a capital, and $lengths is "31 jumps in 19 moves".
import-partial-repair = { $edit }, and the play is a solution, but of { $lengths }, so the file's claim must change too.

## The reply that a maintainer sends to a contributor

reply-thanks = Thank you for your solution.
reply-thanks-text = Thank you for your message.
# $lengths is "31 jumps in 18 moves".
reply-right = It is right: it solves { $puzzle } in { $lengths }.
reply-repaired = With one change, it solves { $puzzle } in { $lengths }.
reply-wrong = It does not quite work yet.
reply-unread = We could not check it yet, though it may well be right.
reply-question = We have one question before we can use it.
reply-drawing = We read it as this position, with “o” for a peg and a dot for an empty hole:
reply-board = We read it as this board, with a dot for each hole:
reply-before-jump = This is the board just before jump { $number }. A dot is an empty hole.
reply-at-the-end = This is the board after the last jump. A dot is an empty hole.
reply-how-read = How we read your text:
reply-ask-which-peg = Which is it?
reply-ask-which-way = Which did you mean?
reply-first = It is the first solution of this puzzle on file.
# $moves is "18 moves", here and below.
reply-record = It has fewer moves than any solution on file, where the best had { $moves }.
reply-ties = It equals the best on file, with { $moves }.
reply-rank = By moves it comes number { $rank } of { $count }; the best on file has { $moves }.
reply-original = It repeats none of the solutions on file.
# $solution is a title in quotes, such as "Solution by Ernest Bergholt".
reply-repeats-same = It repeats { $solution } jump for jump, so the credit stays with that.
reply-repeats-turned = It is { $solution } turned or mirrored, so the credit stays with that.
reply-repeats-reordered = It has the same jumps as { $solution }, in another order.

## Solutions that repeat others, in the guide's lists. $solution is a title in quotes.

repeat-same = A copy of { $solution }
repeat-turned = { $solution }, turned or mirrored
repeat-reordered = The jumps of { $solution }, in another order

## Records. $moves is "18 moves".

record = Record
record-proved = { $moves }, the fewest possible
record-best-known = { $moves }, the best known to us
# When a shorter solution has been published.
record-best-here = { $moves }, the best in this guide
record-cited = { $moves }, as published
record-replay = Play it, or watch this solution
# A problem's name follows.
shortest-game = The shortest game here:
proved-mark = Proved to be the fewest
proved-key = A tick marks a number of moves that was proved to be the fewest when this guide was built.
unproved-key = A number of moves without a tick is the best known to us, unless a better one is cited.
empty-heading = Empty hole
finish-heading = Last peg, and the moves of the best solution
problem-heading = Problem
moves-heading = Moves
author-heading = Found by
# $result is $moves, or one of the three messages that follow. $credit is an author, a date and a source.
published = Published: { $result } ({ $credit }).
published-on-board = Published for the shortest game on this board: { $result } ({ $credit }).
published-at-least = at least { $moves }
published-exactly = { $moves }, and no fewer
published-range = { $least } to { $moves }

## The date of a solution. $month is a number from 1 in date-month-name, and that name in the others.

date-month = { $month } { $year }
date-day = { $day } { $month } { $year }
date-month-name = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}

## The check page

check-needs-script = Checking a solution here needs JavaScript.
check-text = Your solution
check-text-help = Coordinates, numbers, letters or directions will all do. It is checked on this device, and sent nowhere.
check-puzzle = Puzzle
check-puzzle-help = Its name, or the code on its sheet.
check-board = Board
check-holes = Holes are written as
check-work-out = Work it out for me
check-submit = Check
check-open = Open a text file
check-clear = Clear
check-right = This solution is right
check-repaired = With the repair, it is right
check-wrong = As it was read, this is not a solution
check-unread = This could not be read
check-ambiguous = Which did you mean?
check-which-puzzle = Which puzzle is it?
check-no-such-puzzle = No puzzle has the name or the code { $name }. Pick one from the list, or leave the puzzle blank.
check-shared-title = Several puzzles are called { $name }. Pick one from the list.
check-line = Line { $line }
check-select = Show it in my text
check-before-jump = The board just before jump { $number }, whose holes are ringed.
check-at-the-end = The board after the last jump.
check-if-misread = If your text was misread, keep only its jumps, with no remarks or drawings, or choose the board and
    the way that its holes are written.
check-jumps-read = The jumps that were read
check-other-start = If your game starts in another way, choose its puzzle above.
check-left-out = What was left out
check-more-left-out = And { $count } more.
check-offer-repair = Apply the repair
check-offer-puzzle = Check it as { $puzzle }
check-offer-board = Check it as any game on { $board }
check-offer-scheme = Read it as { $scheme }
check-send = The file to send
check-author = Author (optional)
check-source = Source (optional)
check-source-help = Where it was published, if it is not your own.
check-save = Save the file
check-send-help = Send it to whoever keeps this guide, by mail or in a pull request.
js-check-busy = Checking…
js-check-empty = Paste a solution first, or open a text file.
js-check-too-large = This is past the limit of { $limit } MiB. Check one solution at a time.
js-check-not-text = { $name } could not be read as UTF-8 text. Copy the jumps from it, and paste them here.
check-drawing = This is a drawing, not a solution
check-drawing-position = It shows this position, and no jumps. To have a solution checked, add its jumps below the drawing.
check-drawing-board = It shows this board, and no pegs. To have a solution checked, add its jumps below the drawing.
check-drawing-caption = What was read
check-drawing-open = Play it, or have it solved
check-offer-peg = { $mark } is the peg
check-offer-game = Check game { $number }
check-offer-covered = Check it on that board
check-offer-start = Check it from that start

## Booklets

print-contents = Contents
print-set = Set { $number }
print-ungraded = Longer puzzles
print-puzzle-range = Puzzles { $first } to { $last }
print-name = Name
print-date = Date
print-seed = Seed { $seed }
print-why-not = { $goal } Why can it not be done?
print-qr = Play this puzzle at { $url }
print-page = { $page }
print-puzzle-on = Puzzle p. { $page }
print-hint-on = Hint p. { $page }
print-halfway-on = Next hint p. { $page }
print-answer-on = Answer p. { $page }
print-hints-first = Hints: how to start
print-hints-halfway = Hints: halfway there
print-start-with = Start with { $jump }.
print-halfway = { $count ->
    [one] Puzzle { $number }, after { $count } jump
   *[other] Puzzle { $number }, after { $count } jumps
}
print-answers = Answers
print-answers-to = { $title }: answers
print-life-size = { $count ->
    [one] A board to play on
   *[other] Boards to play on
}
print-life-size-title = To play on: { $board }
print-life-size-note = Use coins or counters as pegs. The holes are { $spacing } mm apart. Print at actual size: the bar
    should measure { $bar } mm.
print-numbers-note = In this booklet’s puzzles and answers, each hole has a number instead, as in { $jump }.
# In a book, where a page lists puzzles that are printed in another chapter. $numbers is a list such as "3, 5 and 8".
print-see-puzzles = { $count ->
    [one] See puzzle { $numbers }.
   *[other] See puzzles { $numbers }.
}
# $one and $other are names in the page's address, which are not translated.
sheets-conflict = “{ $one }” and “{ $other }” do not go together. Choose one of them.
# The heading for a folder of puzzles whose name is only a number.
print-chapter = Chapter { $number }
# The heading of an answer key that also has a page of notes for each lesson.
print-for-the-teacher = For the teacher
# Over a picture of a puzzle that is half solved.
print-after-jumps = { $count ->
    [one] After one jump:
   *[other] After { $count } jumps:
}

## Printed rules, life-size boards, cards and sheet codes

# For screen readers, after the position. $play is moves in notation.
figure-arrows = The arrows show { $play }.
# Above answers that have several jumps on one diagram.
print-arrows-key = Play the arrows in the order of their numbers. A dark number is on a peg, and a light one is on a hole that a peg has just reached. Each diagram goes on from the one before.

# Rules and tips in print, drawn on the booklet's own board. Children of seven read these: keep words plain and sentences
# short, since nine must fit on one page. Each rule has a title, a text, and a caption for its picture. $hole is the name of
# a hole, such as d4 or 12, and $jump, $jumps and $moves are notation.
primer-title = How to play
primer-introduction = This is a game for one. Every jump takes one peg off the board. Can you finish on the star?
primer-introduction-counters = Port-and-Sweep is a game for one. There are two kinds of step, and each takes one counter off the board.
primer-set-up-title = Set up
primer-set-up = Put a peg or a coin on each dark spot, even one with a star.
primer-set-up-counters-title = Set up
primer-set-up-counters = Set out the counters as shown. A square holds none, one or two.
primer-jump-title = Jump
primer-jump = Hop over a peg next to you, into the empty hole behind it.
primer-taking-title = Take the peg
primer-taking = The peg that you jumped over leaves the board.
primer-taking-example = The peg on { $hole } is gone.
primer-square-title = Go straight
primer-square = Jump left, right, up or down, but never along a diagonal.
primer-row-title = Either way
primer-row = Jump to the left or to the right.
primer-triangular-title = Follow the lines
primer-triangular = Jump left or right, or along a slanting line.
primer-directions-example = { $count ->
    [one] The peg on { $hole } can land on the ringed hole.
   *[other] The peg on { $hole } can land on any ringed hole.
}
primer-port-title = The port
primer-port = Two counters leave a square, and one arrives two squares away, in its row or column.
primer-sweep-title = The sweep
primer-sweep = One counter leaves each of three squares in a line. Two arrive on the next, which must be empty.
primer-goal-title = Win
primer-goal = Leave one peg on each star, and no others. With no star, the puzzle says how many to leave.
primer-goal-counters-title = Win
primer-goal-counters = Leave one counter on each star, and no others. With no star, the puzzle says how many to leave.
primer-goal-example = Solved: the game ends on the star, at { $hole }.
primer-missed-title = Nearly
primer-missed = One peg on the wrong hole does not win.
primer-missed-example = This peg is on { $hole }, and not on the star.
primer-stuck-title = Stuck?
primer-stuck = If no jump is left, set up again and try another way.
primer-stuck-may-win = Some puzzles ask for that. In the others, set up again.
primer-stuck-example = Neither of these pegs can jump.
primer-numbers-title = Write it down
primer-numbers = Each hole has a number. Write where you start, and where you land.
primer-coordinates-title = Write it down
primer-coordinates = A hole has its column’s letter and its row’s number. Write where you start, and where you land.
primer-slanting-title = Write it down
primer-slanting = A hole has its slanting column’s letter and its row’s number. Write where you start, and where you land.
primer-writing-example = This is { $jump }.
primer-moves-title = Jump on
primer-moves = One peg may jump several times in a row. That is one move.
primer-moves-example = This peg wins with { $jumps }.
primer-together-title = Keep the pegs together
primer-together = A peg needs a neighbour to jump, or to be taken. Try not to leave one alone.
primer-good-jump = After { $jump }, you can still win.
primer-bad-jump = After { $jump }, you cannot.
primer-lone-peg = No peg can reach the one on { $hole }.
primer-backwards-title = Work back from the star
primer-backwards = The last jump needs two pegs in line with the star. How could they get there?
primer-backwards-counters-title = Work back from the star
primer-backwards-counters = The last step is a port, from two squares away. How could two counters get there?
primer-ending = From here, win with { $moves }.
primer-corners-title = Mind the corners
primer-corners = Nothing can jump over a corner, so a peg there must jump out by itself. Bring it a neighbour in good time.
primer-corners-example = These pegs can never be taken where they stand.
primer-purges-title = Clear blocks with purges
# $title is one of the stage- messages.
primer-purge-example = { $title }: { $moves }.

# On the cover of a folded booklet, and in the margin of sheets of cards.
print-duplex-short = Print at actual size on both sides, flipping on the short edge.
print-duplex-long = Print at actual size on both sides, flipping on the long edge.
# At the foot of a page. $code is such as english/L1-3/N24/S7/K2QX.
print-sheet-code = Sheet code { $code }
# A board that is too large for one page. $title is the heading of its first page.
print-tile-title = { $title } · part { $part } of { $parts }
print-tile-note = Cut along the frame, and tape the parts together: { $across } across and { $down } down.
# On the back of a card.
print-card-answer = Answer
print-card-hint = Hint

# The sheet maker.
sheets-how-to-play = A page on how to play
sheets-bound = The inside of a book, for a print shop to bind
sheets-cards = Make cards
sheets-cards-none = No, sheets of paper
sheets-cards-poker = Poker, 2.5 × 3.5 in
sheets-cards-tarot = Tarot, 2.75 × 4.75 in
sheets-cards-note = Each card has a puzzle on its front, and the answer on its back. For a print shop, choose “Card” as the paper.
# The choice of paper with which each side of a card is a page of its own.
sheets-paper-card = Card
sheets-paper-other = Another size of paper
sheets-paper-other-note = Such as 6x9in or 170x240mm.
sheets-bad-paper = “{ $value }” is no size of paper. Give one such as 6x9in or 170x240mm, with each edge from 70 to 2,000 mm.
sheets-note-cards = Print at actual size on both sides, as the margin says. Then cut between the marks.
sheets-card-too-small = A puzzle does not fit on cards of this size. Choose larger cards.
sheets-paper-too-small = No card of this size fits on this paper. Choose larger paper.
sheets-idea = The idea that each puzzle turns on
sheets-idea-any = Any
sheets-idea-one-move = One peg does it all
sheets-idea-stray-peg = Fetching a stray peg
sheets-idea-away-from-star = Jumping away from the star
sheets-idea-only-opening = Only one first jump wins
sheets-bad-idea = The idea “{ $value }” cannot be had with this board and game. Choose another.
sheets-remake = Lost the answers?
sheets-code = The sheet code, or the puzzles’ codes
sheets-code-note = Type the sheet code from the foot of a page, to make those sheets again with their answers. If there is none, type the code under each puzzle, with spaces between.
sheets-note-code = These puzzles come from the code. Empty its box to make new ones.
sheets-bad-code = “{ $value }” is no code, or has a wrong or missing character.
sheets-code-differs = This sheet code does not give the puzzles that it was printed with. Check each character. If it is right, type the code under each puzzle instead.
sheets-code-unsolved = The puzzle “{ $value }” is too hard to solve here.
