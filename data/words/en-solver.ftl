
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
