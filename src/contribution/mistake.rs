//! What to tell someone whose jumps do not solve their puzzle.

use std::cmp::Ordering;

use super::{KnownBoard, KnownPuzzle, Name};
use crate::draw::{Figure, Mark};
use crate::notation::{Repair, Scheme};
use crate::rules::{Coord, Fault, Goal, Holes, Hop, Illegal, Position, Puzzle, Rules, Solution};

/// A jump that breaks a rule.
#[derive(Clone, Copy, Debug)]
pub struct IllegalJump {
    /// Which jump, from 0.
    pub index: usize,
    pub hop: Hop,
    pub rule: Illegal,
    pub rules: Rules,
    /// The hole that it cannot do without, or else where it lands.
    pub hole: Coord,
}

/// One way to read a text, and the puzzle that it then solves.
#[derive(Clone, Debug)]
pub struct Interpretation {
    pub scheme: Scheme,
    pub board: Name,
    pub puzzle: Puzzle,
}

/// Why a text is not a solution.
#[derive(Clone, Debug)]
pub enum Cause {
    /// It is far longer than any solution.
    TooLong,
    /// It has no list of jumps.
    NoJumps,
    /// It solves two different puzzles, depending on how it is read.
    Ambiguous(Box<[Interpretation; 2]>),
    /// This looks like part of a jump, but belongs to none.
    Stray(String),
    Illegal(IllegalJump),
    /// A jump names a hole that is not on the board, and so has no coordinates that its writer would know.
    OffTheBoard {
        index: usize,
        written: String,
    },
    /// The jumps are legal, but leave too many pegs.
    Unfinished {
        puzzle: Puzzle,
        left: usize,
    },
    /// The jumps are legal, but leave too few.
    PastTheEnd(Puzzle),
    /// The jumps are legal, but end on these holes rather than on the puzzle's.
    WrongFinish {
        puzzle: Puzzle,
        end: Holes,
    },
}

impl Cause {
    /// The illegal jump's number, from 1.
    pub fn jump(&self) -> Option<usize> {
        match self {
            Self::Illegal(IllegalJump { index, .. }) | Self::OffTheBoard { index, .. } => {
                Some(index + 1)
            }
            _ => None,
        }
    }
}

/// What may help to put a text right.
#[derive(Clone, Debug)]
pub enum Advice {
    /// Send one solution at a time.
    OneAtATime,
    /// What a jump looks like.
    FormOfAJump,
    /// Correct or remove a stray. The rest was read in this way.
    MendStray(Scheme),
    /// The rule that a jump breaks.
    Rule(IllegalJump),
    /// How many jumps every solution has, and how many there are.
    Length { wanted: usize, found: usize },
    /// The finish matters.
    FinishMatters,
    /// One change puts it right.
    Repair(Repair),
    /// The repair's new jump, in coordinates and in the text's notation.
    InOwnNotation { usual: String, own: String },
    /// The repair is applied only on request.
    AskForRepair,
    /// The puzzle is solved after so many jumps, and the rest are too many.
    SolvedEarlier(usize),
    /// The jumps solve an image of the puzzle.
    Turned {
        is_mirrored: bool,
        /// The image.
        puzzle: Puzzle,
        /// The solution of the puzzle itself.
        back: Solution,
    },
    /// They solve this puzzle instead.
    OtherPuzzle(KnownPuzzle),
    /// They solve a game from one empty hole to one peg instead.
    OtherGame {
        board: KnownBoard,
        is_on_same_board: bool,
        empty: Coord,
        finish: Holes,
    },
    /// The holes were taken to be named in this way.
    ReadAs(Scheme),
    /// No start was given, so this one was assumed.
    AssumedStart { board: Name, empty: Coord },
}

/// What is wrong, with what may help.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub cause: Cause,
    /// The board just before the faulty jump, which is ringed, or else after the last.
    pub figure: Option<Figure>,
    pub advice: Vec<Advice>,
}

impl Mistake {
    /// A mistake that has no moment in a game.
    pub(super) fn in_text(cause: Cause, advice: Vec<Advice>) -> Self {
        Self {
            cause,
            figure: None,
            advice,
        }
    }

    /// One illegal jump. `index` counts from 0.
    pub fn of_jump(
        puzzle: &Puzzle,
        position: Position,
        index: usize,
        hop: Hop,
        rule: Illegal,
    ) -> Self {
        let board = puzzle.board();
        let hole = match rule {
            Illegal::NoSuchHole(point) => point,
            Illegal::NoPeg(_) => hop.from,
            Illegal::NothingToJump(_, hole) => board.coord(hole),
            Illegal::Diagonal | Illegal::NotAJump | Illegal::LandingOccupied(_) => hop.to,
        };
        let jump = IllegalJump {
            index,
            hop,
            rule,
            rules: puzzle.rules(),
            hole,
        };
        let ends = [hop.from, hop.to].into_iter();
        let rings = ends.filter_map(|end| board.hole_at(end)).collect();
        Self {
            cause: Cause::Illegal(jump),
            figure: Some(figure_at(puzzle, position).marked(Mark::Rings(rings))),
            advice: vec![Advice::Rule(jump)],
        }
    }

    /// A failed replay, with a repair or the likely misunderstanding if there is one.
    pub fn of_replay(puzzle: &Puzzle, hops: &[Hop], fault: Fault) -> Self {
        let mut mistake = match fault {
            Fault::Illegal {
                index,
                rule,
                position,
            } => Self::of_jump(puzzle, position, index, hops[index], rule),
            Fault::Unfinished(end) | Fault::WrongFinish(end) => {
                Self::of_end(puzzle, hops.len(), end)
            }
        };
        if let Some(repair) = Repair::find(puzzle, hops) {
            mistake.advice.push(Advice::Repair(repair));
        } else if Solution::replay(puzzle, hops.iter().copied().take(puzzle.length())).is_ok() {
            mistake.advice.push(Advice::SolvedEarlier(puzzle.length()));
        }
        mistake.advice.extend(turned(puzzle, hops));
        mistake
    }

    /// Legal jumps that end somewhere other than the goal.
    fn of_end(puzzle: &Puzzle, jumps: usize, end: Position) -> Self {
        let figure = Some(figure_at(puzzle, end));
        let length = Advice::Length {
            wanted: puzzle.length(),
            found: jumps,
        };
        let puzzle = puzzle.clone();
        let left = end.count();
        let (cause, advice) = match (left.cmp(&puzzle.goal().count()), puzzle.goal()) {
            (Ordering::Greater, _) => (Cause::Unfinished { puzzle, left }, length),
            (Ordering::Less, _) => (Cause::PastTheEnd(puzzle), length),
            (Ordering::Equal, Goal::Holes(_)) => {
                let end = end.pegs();
                (Cause::WrongFinish { puzzle, end }, Advice::FinishMatters)
            }
            (Ordering::Equal, Goal::Leave(_)) => {
                unreachable!("so many pegs win wherever they stand")
            }
        };
        Self {
            cause,
            figure,
            advice: vec![advice],
        }
    }

    /// The one change that puts it right, if there is one.
    pub fn repair(&self) -> Option<&Repair> {
        self.advice.iter().find_map(|advice| match advice {
            Advice::Repair(repair) => Some(repair),
            _ => None,
        })
    }
}

fn figure_at(puzzle: &Puzzle, position: Position) -> Figure {
    Figure {
        position,
        ..Figure::start(puzzle)
    }
}

fn turned(puzzle: &Puzzle, hops: &[Hop]) -> Option<Advice> {
    puzzle.board().symmetries()[1..]
        .iter()
        .find_map(|symmetry| {
            let image = puzzle.turned(symmetry);
            let solution = Solution::replay(&image, hops.iter().copied()).ok()?;
            Some(Advice::Turned {
                is_mirrored: symmetry.is_reflection(),
                puzzle: image,
                back: solution.turned(&symmetry.inverse()),
            })
        })
}
