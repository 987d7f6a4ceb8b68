//! What may help, in words.

use super::Wording;
use super::causes::{breach, flaw_id};
use crate::contribution::Advice;
use crate::diagnostic::capitalised;
use crate::notation::import::Naming;
use crate::notation::play;
use crate::rules::{Goal, Lattice, Puzzle, Solution};
use crate::words::{Argument, say};

impl Wording<'_> {
    pub fn advice(&self, advice: &Advice) -> String {
        let words = self.words;
        let jumps = |count: usize| say!(words, "jumps", count = count);
        match advice {
            Advice::OneAtATime => say!(words, "import-one-at-a-time"),
            Advice::FormOfAJump => say!(words, "import-form", jump = self.written("d2-d4")),
            Advice::SendKey => say!(words, "import-send-key"),
            Advice::SendBareList => say!(words, "import-send-bare-list"),
            Advice::SendInOrder(solution) => {
                say!(words, "import-send-in-order", play = self.play(solution))
            }
            Advice::Redraw(flaw) => say!(words, &format!("import-redraw-{}", flaw_id(*flaw))),
            Advice::MendStray(naming) => self.with_naming("import-mend-stray", naming),
            Advice::Game { number, line, way } => {
                say!(
                    words,
                    "import-game",
                    number = *number,
                    line = *line,
                    puzzle = self.title_of(way)
                )
            }
            Advice::CoveredBoard(puzzle) => self.covered_board(puzzle),
            Advice::ImpliedStart(puzzle) => {
                let pegs = self.holes(puzzle.board(), puzzle.start().pegs());
                let finish = self.holes(puzzle.board(), puzzle.goal().stars());
                say!(words, "import-implied-start", pegs = pegs, finish = finish)
            }
            Advice::SendStart => say!(words, "import-send-start"),
            Advice::PegsStayOff => say!(words, "import-redraw-peg-put-back"),
            Advice::Rule(jump)
                if breach(jump) == "not-a-jump" && self.notation.names_the_victim() =>
            {
                say!(words, "import-rule-one-neighbour")
            }
            Advice::Rule(jump) => say!(words, &format!("import-rule-{}", breach(jump))),
            Advice::Length { wanted, found } => say!(
                words,
                "import-length",
                jumps = jumps(*wanted),
                found = *found
            ),
            Advice::FinishMatters => say!(words, "import-finish-matters"),
            Advice::MustBeStuck => say!(words, "import-must-be-stuck"),
            Advice::Repair(repair) => say!(
                words,
                "import-repair",
                edit = capitalised(&self.edit(repair))
            ),
            Advice::PartialRepair(repair) => {
                let edit = capitalised(&self.edit(repair));
                say!(
                    words,
                    "import-partial-repair",
                    edit = edit,
                    lengths = words.lengths(&repair.solution)
                )
            }
            Advice::AskForRepair => say!(words, "import-ask-for-repair"),
            Advice::SolvedEarlier(length) => {
                say!(words, "import-solved-earlier", jumps = jumps(*length))
            }
            Advice::Turned {
                is_mirrored,
                puzzle,
                back,
            } => self.turned(*is_mirrored, puzzle, back),
            Advice::OtherPuzzle(other) => {
                let [puzzle, board] = [&other.name, &other.board].map(|name| self.name(name));
                say!(words, "import-other-puzzle", puzzle = puzzle, board = board)
            }
            Advice::OtherGame {
                board,
                is_on_same_board,
                empty,
                finish,
            } => {
                let id = if *is_on_same_board {
                    "import-other-game"
                } else {
                    "import-other-board"
                };
                let empty = self.notation.point(&board.board, *empty);
                let finish = self.holes(&board.board, *finish);
                let board = self.name(&board.name);
                say!(words, id, board = board, empty = empty, finish = finish)
            }
            Advice::ReadAs(Naming::Pictures) => say!(words, "import-read-pictures"),
            Advice::ReadAs(naming) => self.with_naming("import-were-read-as", naming),
            Advice::AssumedStart { board, empty } => {
                say!(
                    words,
                    "import-start-was-assumed",
                    board = self.name(board),
                    hole = empty
                )
            }
            Advice::AssumedPuzzle(puzzle) => say!(
                words,
                "import-puzzle-was-assumed",
                puzzle = self.name(puzzle)
            ),
        }
    }

    fn covered_board(&self, puzzle: &Puzzle) -> String {
        let board = puzzle.board();
        let (columns, rows) = board.span();
        match board.lattice() {
            Lattice::Square => say!(
                self.words,
                "import-covered-square",
                count = board.size(),
                columns = columns,
                rows = rows
            ),
            Lattice::Triangular => say!(
                self.words,
                "import-covered-triangular",
                count = board.size(),
                rows = rows
            ),
        }
    }

    fn turned(&self, is_mirrored: bool, image: &Puzzle, back: &Solution) -> String {
        let how = if is_mirrored { "mirrored" } else { "turned" };
        let id = match image.goal() {
            Goal::Holes(_) => "import-turned-finish",
            Goal::Leave(_) | Goal::Stuck(_) => "import-turned",
        };
        let finish = self.holes(image.board(), image.goal().stars());
        say!(
            self.words,
            id,
            how = how,
            finish = finish,
            play = self.play(back)
        )
    }

    fn play(&self, solution: &Solution) -> Argument<'static> {
        Argument::Notation(if self.notation.has_coordinates() {
            play::write(solution)
        } else {
            self.notation
                .play(solution.puzzle().board(), solution.steps())
        })
    }
}
