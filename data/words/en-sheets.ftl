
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
sheets-extras = Hints, cover and board
sheets-hints = Pages of hints
sheets-short-answers = Short answers, without diagrams
sheets-cover = A booklet with a cover, rules and tips
sheets-fold = A booklet to fold and staple
sheets-life-size = A life-size board for coins
sheets-spacing = Millimetres between that board’s holes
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
sheets-seed-note = The same choices and seed make the same puzzles. It is printed at the foot of each page.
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
sheets-note-beads = The board to play on has its holes { $spacing } mm apart, which suits beads but not coins. Larger or
    unfolded paper gives more room.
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
sheets-board-too-large = The life-size board does not fit on the page. Its holes can be at most { $fitting } mm apart.
sheets-no-room = This does not fit on the page. Choose larger paper, or leave out large print or the boxes.
sheets-unprintable = These sheets cannot be printed. Tell the guide’s publisher this: { $reason }.
js-sheets-making = Making the sheets…
js-sheets-stopped = Stopped.
js-sheets-saved = Saved: { $files }
