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
goal-hole = Leave one { $piece } on the star, at { $hole }.
goal-pattern = Leave one { $piece } on each of the { $count } stars, and no other.
goal-leave = { $count ->
    [one] Leave one { $piece }, anywhere.
   *[other] Leave { $count } { $piece }s, anywhere.
}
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
proof-weights-method = Add up the numbers under the pegs. Along any line, the two holes that a jump empties weigh at least
    as much together as the hole that it fills, so the total can fall or stay, but never rise.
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
proof-times = A jump cannot be played half a time. Where the equations could be met only with fractions, the case is split
    in two: that jump is played less often, or more often.
proof-rest = { $cases ->
    [one] The weights for one case are too large to show. It has been checked in whole numbers.
   *[other] The weights for { $cases } cases are not shown. Each has been checked in whole numbers.
}
proof-exhaustion = Every line of play has been tried, and none reaches the finish.
proof-exhaustion-size = The search covers { $positions } positions, and a second, separate program has repeated it.
proof-exhaustion-pagodas = It skips the positions that a pagoda function shows to be hopeless.
proof-modulo = The start and the finish differ in a total that no port or sweep can change, modulo 3.
proof-modulo-method = Weight every second square of every second row 1 and −1 by turns, and add up the weights of all the
    counters. A port or a sweep changes the total by a multiple of 3, so its remainder stays the same. The weights can
    be laid out in four ways, and each gives a remainder of its own.
proof-modulo-differs = The start leaves a remainder of { $start }, and the finish leaves { $finish }.
proof-modulo-anywhere = A counter counts in only one of the four totals, and leaving { $count } cannot give these remainders.
proof-modulo-start = The start leaves a remainder of { $start }.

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
print-hints-first = Hints: the first jump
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
