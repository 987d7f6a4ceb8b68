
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
import-interpretation = as { $scheme } it solves { $puzzle }
import-stray = { $text } is not part of a jump.
import-off-the-board = Jump { $number }, { $jump }, is illegal: it names a hole that the board does not have.
import-unfinished = The play stops with { $left } left, and the goal is { $goal }.
import-past-the-end = The play goes on past the end of the game, at { $goal }.
import-wrong-finish = The play ends on { $end }, not on { $finish }.
import-illegal-jump = Jump { $number }, { $jump }, is illegal: { $why }.
import-illegal-step = Step { $number }, { $jump }, is illegal: { $why }.
import-why-no-such-hole = the board has no hole at { $hole }
import-rule-no-such-hole = A hole is a column letter from the left and a row number from the top.
import-why-diagonal = it is a diagonal
import-rule-diagonal = On a square lattice, play goes along rows and columns only.
import-why-not-a-jump = { $from } and { $to } are not two apart in a line of holes
import-rule-not-a-jump = A peg hops over exactly one neighbour; name only where it starts and lands.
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
# Here $edit is given a capital.
import-repair = { $edit }, and the solution is right.
import-edit-change = change jump { $number } to { $jump }
import-edit-append = add { $jump } at the end
import-edit-add = add { $jump } before jump { $number }
import-edit-remove = remove jump { $number }
import-edit-swap = swap jumps { $one } and { $other }
import-own-notation = In this text's notation, { $usual } is { $own }.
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
check-unknown-board = The code { $name } is for a board that this guide does not have.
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
