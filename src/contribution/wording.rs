//! Notes, causes and advice, as sentences of the catalogue.

use super::{Advice, Cause, IllegalJump, Interpretation, Name, Note};
use crate::diagnostic::{excerpt, quoted};
use crate::notation::{Edit, Repair, Scheme, play};
use crate::rules::{Board, Goal, Holes, Hop, Illegal, Rules, StepKind};
use crate::words::{Argument, Words, say};

/// How names and notation are set off from the words around them.
#[derive(Clone, Copy)]
pub enum Quotes {
    /// As in every message of the command line.
    Backticks,
    /// With the language's quotation marks.
    Marks,
}

/// Puts what [`judge`](super::judge) found into words.
pub struct Wording<'a> {
    pub words: &'a Words,
    pub quotes: Quotes,
}

impl Wording<'_> {
    pub fn note(&self, note: &Note) -> String {
        let words = self.words;
        match note {
            Note::ReadAs(scheme) => self.with_scheme("import-read-as", *scheme),
            Note::AlsoSolves(scheme) => self.with_scheme("import-also-solves", *scheme),
            Note::Repaired(repair) => say!(words, "import-repaired", edit = self.edit(repair)),
            Note::LeftOut(place) => {
                let (line, _) = place.line_and_column();
                let text = self.written(place.text().trim());
                say!(words, "import-left-out", text = text, line = line)
            }
            Note::FitsBoard(board) => say!(words, "import-fits-board", board = self.name(board)),
            Note::AssumedStart(hole) => say!(words, "import-assumed-start", hole = hole),
            Note::FoundFinish(hole) => say!(words, "import-found-finish", hole = hole),
            Note::NewPuzzle => say!(words, "import-new-puzzle", key = self.quote("play")),
        }
    }

    pub fn cause(&self, cause: &Cause) -> String {
        let words = self.words;
        match cause {
            Cause::TooLong => say!(words, "import-too-long"),
            Cause::NoJumps => say!(words, "import-no-jumps"),
            Cause::Ambiguous(both) => {
                let [first, second] = both.each_ref().map(|way| self.interpretation(way));
                say!(words, "import-ambiguous", first = first, second = second)
            }
            Cause::Stray(text) => say!(words, "import-stray", text = self.written(text)),
            Cause::Illegal(jump) => self.illegal(jump),
            Cause::OffTheBoard { index, written } => {
                let jump = self.written(written);
                say!(
                    words,
                    "import-off-the-board",
                    number = index + 1,
                    jump = jump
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
                let end = names(puzzle.board(), *end);
                let finish = names(puzzle.board(), puzzle.goal().stars());
                say!(words, "import-wrong-finish", end = end, finish = finish)
            }
        }
    }

    pub fn advice(&self, advice: &Advice) -> String {
        let words = self.words;
        let jumps = |count: usize| say!(words, "jumps", count = count);
        match advice {
            Advice::OneAtATime => say!(words, "import-one-at-a-time"),
            Advice::FormOfAJump => say!(words, "import-form", jump = self.written("d2-d4")),
            Advice::MendStray(scheme) => self.with_scheme("import-mend-stray", *scheme),
            Advice::Rule(jump) => say!(words, &format!("import-rule-{}", breach(jump))),
            Advice::Length { wanted, found } => {
                say!(
                    words,
                    "import-length",
                    jumps = jumps(*wanted),
                    found = *found
                )
            }
            Advice::FinishMatters => say!(words, "import-finish-matters"),
            Advice::Repair(repair) => {
                let edit = capitalised(&self.edit(repair));
                say!(words, "import-repair", edit = edit)
            }
            Advice::InOwnNotation { usual, own } => {
                let [usual, own] = [usual, own].map(|jump| self.written(jump));
                say!(words, "import-own-notation", usual = usual, own = own)
            }
            Advice::AskForRepair => say!(words, "import-ask-for-repair"),
            Advice::SolvedEarlier(length) => {
                say!(words, "import-solved-earlier", jumps = jumps(*length))
            }
            Advice::Turned {
                is_mirrored,
                puzzle,
                back,
            } => {
                let how = if *is_mirrored { "mirrored" } else { "turned" };
                let id = match puzzle.goal() {
                    Goal::Holes(_) => "import-turned-finish",
                    Goal::Leave(_) => "import-turned",
                };
                let finish = names(puzzle.board(), puzzle.goal().stars());
                let play = Argument::Notation(play::write(back));
                say!(words, id, how = how, finish = finish, play = play)
            }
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
                let empty = empty.to_string();
                let finish = names(&board.board, *finish);
                let board = self.name(&board.name);
                say!(words, id, board = board, empty = empty, finish = finish)
            }
            Advice::ReadAs(scheme) => self.with_scheme("import-were-read-as", *scheme),
            Advice::AssumedStart { board, empty } => {
                let board = self.name(board);
                let hole = empty.to_string();
                say!(
                    words,
                    "import-start-was-assumed",
                    board = board,
                    hole = hole
                )
            }
        }
    }

    /// A board's or a puzzle's name, in quotes.
    pub fn name(&self, name: &Name) -> String {
        self.quote(&name.shown)
    }

    /// Notation or a user's text, in quotes, and cut short if it is long.
    pub fn written(&self, text: &str) -> String {
        match self.quotes {
            Quotes::Backticks => quoted(text),
            Quotes::Marks => self.quote(&self.words.direction().protect(&excerpt(text))),
        }
    }

    fn quote(&self, text: &str) -> String {
        match self.quotes {
            Quotes::Backticks => format!("`{text}`"),
            Quotes::Marks => say!(self.words, "import-quoted", text = text),
        }
    }

    /// A message whose one variable is a scheme.
    pub fn with_scheme(&self, id: &str, scheme: Scheme) -> String {
        say!(self.words, id, scheme = self.words.scheme(scheme))
    }

    fn interpretation(&self, way: &Interpretation) -> String {
        let scheme = self.words.scheme(way.scheme);
        let puzzle = self.words.title(&way.puzzle);
        say!(
            self.words,
            "import-interpretation",
            scheme = scheme,
            puzzle = puzzle
        )
    }

    fn illegal(&self, jump: &IllegalJump) -> String {
        let Hop { from, to } = jump.hop;
        let why = say!(
            self.words,
            &format!("import-why-{}", breach(jump)),
            from = from.to_string(),
            to = to.to_string(),
            hole = jump.hole.to_string()
        );
        let id = match jump.rules {
            Rules::Jumps => "import-illegal-jump",
            Rules::PortAndSweep => "import-illegal-step",
        };
        let written = Argument::Notation(format!("{from}-{to}"));
        say!(
            self.words,
            id,
            number = jump.index + 1,
            jump = written,
            why = why
        )
    }

    fn edit(&self, repair: &Repair) -> String {
        let words = self.words;
        let jump = |step| self.written(&play::jump(repair.solution.puzzle().board(), step));
        match repair.edit {
            Edit::Change(index, step) => {
                say!(
                    words,
                    "import-edit-change",
                    number = index + 1,
                    jump = jump(step)
                )
            }
            Edit::Add(index, step) if index + 1 == repair.solution.jumps() => {
                say!(words, "import-edit-append", jump = jump(step))
            }
            Edit::Add(index, step) => {
                say!(
                    words,
                    "import-edit-add",
                    number = index + 1,
                    jump = jump(step)
                )
            }
            Edit::Remove(index) => say!(words, "import-edit-remove", number = index + 1),
            Edit::Swap(one, other) => {
                say!(words, "import-edit-swap", one = one + 1, other = other + 1)
            }
        }
    }
}

/// The end of the ids of two messages: what is wrong with a jump, and the rule that it breaks.
fn breach(jump: &IllegalJump) -> &'static str {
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

fn names(board: &Board, holes: Holes) -> String {
    board.names(holes).join(" ")
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}
