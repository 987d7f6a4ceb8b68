//! What is wrong with a text, in words.

use super::Wording;
use crate::contribution::{Cause, IllegalJump, Interpretation};
use crate::notation::import::Flaw;
use crate::rules::{Hole, Illegal, Rules, StepKind};
use crate::words::{Argument, say};

impl Wording<'_> {
    pub fn cause(&self, cause: &Cause) -> String {
        let words = self.words;
        match cause {
            Cause::TooLong => say!(words, "import-too-long"),
            Cause::NoJumps => say!(words, "import-no-jumps"),
            Cause::UnknownNaming => say!(words, "import-unknown-naming"),
            Cause::Unsure(text) => say!(words, "import-unsure", text = self.written(text)),
            Cause::Stray(text) => say!(words, "import-stray", text = self.written(text)),
            Cause::LastFirst => say!(words, "import-last-first"),
            Cause::Picture(flaw) => say!(words, &format!("import-picture-{}", flaw_id(*flaw))),
            Cause::WhichPeg(marks) => say!(words, "import-which-peg", marks = self.marks(marks)),
            Cause::NoSuchMark(marks) => {
                say!(words, "import-no-such-mark", marks = self.marks(marks))
            }
            Cause::Ambiguous(both) => {
                let [first, second] = self.ways(both);
                say!(words, "import-ambiguous", first = first, second = second)
            }
            Cause::SeveralGames(count) => say!(words, "import-several-games", count = *count),
            Cause::UnknownBoard => say!(words, "import-unknown-board"),
            Cause::NotThisPuzzle => say!(words, "import-not-this-puzzle"),
            Cause::OtherStart { index, written } => {
                say!(
                    words,
                    "import-other-start",
                    number = index + 1,
                    jump = self.written(written)
                )
            }
            Cause::PegPutBack {
                index,
                written,
                hole,
            } => {
                let jump = self.written(written);
                say!(
                    words,
                    "import-peg-put-back",
                    number = index + 1,
                    jump = jump,
                    hole = hole
                )
            }
            Cause::TooFew => say!(words, "import-too-few"),
            Cause::NoFirstJump => say!(words, "import-no-first-jump"),
            Cause::Illegal(jump) => self.illegal(jump),
            Cause::Slip {
                index,
                written,
                later,
            } => {
                let slip = say!(
                    words,
                    "import-slip",
                    number = index + 1,
                    jump = self.written(written)
                );
                format!("{slip} {}", self.illegal(later))
            }
            Cause::OffTheBoard { index, written } => {
                say!(
                    words,
                    "import-off-the-board",
                    number = index + 1,
                    jump = self.written(written)
                )
            }
            Cause::Unfinished { puzzle, left } => {
                let left = words.pieces(puzzle.rules(), *left);
                let goal = puzzle.goal().count();
                say!(words, "import-unfinished", left = left, goal = goal)
            }
            Cause::PastTheEnd(puzzle) => {
                let goal = words.pieces(puzzle.rules(), puzzle.goal().count());
                say!(words, "import-past-the-end", goal = goal)
            }
            Cause::WrongFinish { puzzle, end } => {
                let end = self.holes(puzzle.board(), *end);
                let finish = self.holes(puzzle.board(), puzzle.goal().stars());
                say!(words, "import-wrong-finish", end = end, finish = finish)
            }
            Cause::NotStuck { puzzle, step } => {
                let left = words.pieces(puzzle.rules(), puzzle.goal().count());
                let [from, to] =
                    [step.from(), step.to()].map(|hole| self.notation.hole(puzzle.board(), hole));
                say!(words, "import-not-stuck", left = left, from = from, to = to)
            }
        }
    }

    /// What tells two readings apart: their boards, or else where they put one name.
    fn ways(&self, both: &[Interpretation; 2]) -> [String; 2] {
        let [first, second] = both;
        let board = first.puzzle.board();
        if board != second.puzzle.board() {
            return both.each_ref().map(|way| {
                say!(
                    self.words,
                    "import-way-board",
                    board = self.name(&way.board)
                )
            });
        }
        let row = |hole: Hole| board.coord(hole).row + 1;
        let namesake = |hole: Hole| {
            let name = first.notation.hole(board, hole);
            let other = board
                .holes()
                .iter()
                .find(|&other| second.notation.hole(board, other) == name)?;
            (row(other) != row(hole)).then_some([hole, other])
        };
        let mut holes = first
            .puzzle
            .empty()
            .iter()
            .chain(board.holes().iter())
            .peekable();
        let any = *holes.peek().expect("a board has holes");
        let [one, other] = holes.find_map(namesake).unwrap_or([any; 2]);
        [(first, one), (second, other)].map(|(way, hole)| {
            say!(
                self.words,
                "import-way-hole",
                scheme = self.naming(&way.notation.naming),
                hole = way.notation.hole(board, hole),
                row = row(hole)
            )
        })
    }

    fn illegal(&self, jump: &IllegalJump) -> String {
        let name = |point| self.notation.point(&jump.board, point);
        let why = say!(
            self.words,
            &format!("import-why-{}", breach(jump)),
            from = name(jump.hop.from),
            to = name(jump.hop.to),
            hole = name(jump.hole)
        );
        let id = match jump.rules {
            Rules::Jumps => "import-illegal-jump",
            Rules::PortAndSweep => "import-illegal-step",
        };
        let written = Argument::Notation(crate::diagnostic::excerpt(&jump.written));
        say!(
            self.words,
            id,
            number = jump.index + 1,
            jump = written,
            why = why
        )
    }
}

/// The end of the ids of two messages: what is wrong with a picture, and what to send instead.
pub fn flaw_id(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::Shape => "shape",
        Flaw::Several => "several",
        Flaw::Filler => "filler",
        Flaw::OtherBoard => "other-board",
        Flaw::Leap => "leap",
        Flaw::PegPutBack => "peg-put-back",
        Flaw::Seed => "seed",
    }
}

/// The end of the ids of two messages: what is wrong with a jump, and the rule that it breaks.
pub fn breach(jump: &IllegalJump) -> &'static str {
    match (jump.rule, jump.rules) {
        (Illegal::NoSuchHole(_), _) => "no-such-hole",
        (Illegal::Diagonal, _) => "diagonal",
        (Illegal::NotAJump, Rules::Jumps) => "not-a-jump",
        (Illegal::NotAJump, Rules::PortAndSweep) => "not-a-step",
        (Illegal::NoPeg(step), _) => match step.kind() {
            StepKind::Jump => "no-peg",
            StepKind::Port => "nothing-to-port",
            StepKind::Sweep => "no-counter",
        },
        (Illegal::LandingOccupied(step), _) => match step.kind() {
            StepKind::Jump => "occupied",
            StepKind::Port => "no-room-to-port",
            StepKind::Sweep => "no-room-to-sweep",
        },
        (Illegal::NothingToJump(..), Rules::Jumps) => "nothing-to-jump",
        (Illegal::NothingToJump(..), Rules::PortAndSweep) => "nothing-to-sweep",
    }
}
