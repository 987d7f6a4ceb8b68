//! Why a text is not a solution, and what may help.

use std::sync::Arc;

use super::{KnownBoard, KnownPuzzle, Name};
use crate::notation::Repair;
use crate::notation::import::{Flaw, Naming, Notation};
use crate::rules::{Board, Coord, Holes, Hop, Illegal, Puzzle, Rules, Solution, Step};

/// A jump that breaks a rule.
#[derive(Clone, Debug)]
pub struct IllegalJump {
    /// Which jump, from 0.
    pub index: usize,
    pub hop: Hop,
    /// The jump as its sender wrote it.
    pub written: String,
    pub rule: Illegal,
    pub rules: Rules,
    pub board: Arc<Board>,
    /// The hole that it cannot do without, or else where it lands.
    pub hole: Coord,
}

/// One way to read a text, and the puzzle that it then solves.
#[derive(Clone, Debug)]
pub struct Interpretation {
    pub notation: Notation,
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
    /// Its holes are named in no way that makes jumps of most of its moves.
    UnknownNaming,
    /// This could be a jump of the game, or a remark.
    Unsure(String),
    /// This looks like part of a jump, but belongs to none.
    Stray(String),
    /// Its moves may be listed from the last to the first.
    LastFirst,
    /// A picture cannot be used.
    Picture(Flaw),
    /// Any of these marks could be the peg.
    WhichPeg(Vec<String>),
    /// The mark that was given for the peg is none of these.
    NoSuchMark(Vec<String>),
    /// It solves two different puzzles, depending on how it is read.
    Ambiguous(Box<[Interpretation; 2]>),
    /// It holds so many whole games.
    SeveralGames(usize),
    /// Its jumps leave every known board.
    UnknownBoard,
    /// Read in another way, it solves another puzzle than the stated one.
    NotThisPuzzle,
    /// The jump with this index cannot be played from a full board, but can from another start.
    OtherStart {
        index: usize,
        written: String,
    },
    /// The jump with this index needs a peg to be put back in this hole.
    PegPutBack {
        index: usize,
        written: String,
        hole: String,
    },
    /// The jumps are too few for a full board, and solve a puzzle with fewer pegs.
    TooFew,
    /// The pictures start one jump from a full board.
    NoFirstJump,
    Illegal(IllegalJump),
    /// The jump with this index is legal, but changing it is all that a later one needs.
    Slip {
        index: usize,
        written: String,
        later: IllegalJump,
    },
    /// A jump names a hole that is not on the board, and so has no name that its writer would know.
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
    /// The jumps are legal and leave the right number, but this step can still be played.
    NotStuck {
        puzzle: Puzzle,
        step: Step,
    },
}

impl Cause {
    /// The faulty jump's number, from 1.
    pub fn jump(&self) -> Option<usize> {
        match self {
            Self::Illegal(IllegalJump { index, .. })
            | Self::Slip {
                later: IllegalJump { index, .. },
                ..
            }
            | Self::OffTheBoard { index, .. }
            | Self::PegPutBack { index, .. } => Some(index + 1),
            _ => None,
        }
    }

    /// Whether the game is surely wrong. Otherwise it was not understood, and may well be right.
    pub fn is_in_the_game(&self) -> bool {
        let is_at_the_end = matches!(
            self,
            Self::Unfinished { .. }
                | Self::PastTheEnd(_)
                | Self::WrongFinish { .. }
                | Self::NotStuck { .. }
        );
        self.jump().is_some()
            || is_at_the_end
            || matches!(self, Self::NotThisPuzzle | Self::Picture(Flaw::PegPutBack))
    }

    /// Whether the user has only to choose.
    pub fn is_a_question(&self) -> bool {
        matches!(
            self,
            Self::Ambiguous(_) | Self::WhichPeg(_) | Self::NoSuchMark(_)
        )
    }
}

/// What may help to put a text right.
#[derive(Clone, Debug)]
pub enum Advice {
    /// Send one solution at a time.
    OneAtATime,
    /// What a jump looks like.
    FormOfAJump,
    /// Send a key to the holes' names.
    SendKey,
    /// Send the jumps without remarks.
    SendBareList,
    /// Send the jumps in the order of play, which may be that of this solution.
    SendInOrder(Solution),
    /// How to draw a board, or a game.
    Redraw(Flaw),
    /// Correct or remove a stray. The rest was read in this way.
    MendStray(Naming),
    /// One of several games, from 1, and the line on which it starts.
    Game {
        number: usize,
        line: usize,
        way: Interpretation,
    },
    /// The jumps solve this puzzle, on a board of just the holes that they cover.
    CoveredBoard(Puzzle),
    /// The jumps solve this puzzle, which starts with just the pegs that they need.
    ImpliedStart(Puzzle),
    /// Send a drawing of the start.
    SendStart,
    /// A peg that is taken stays off the board.
    PegsStayOff,
    /// The rule that a jump breaks.
    Rule(IllegalJump),
    /// How many jumps every solution has, and how many there are.
    Length { wanted: usize, found: usize },
    /// The finish matters.
    FinishMatters,
    /// The game must end with nothing left to play.
    MustBeStuck,
    /// One change puts it right.
    Repair(Repair),
    /// One change makes a solution, but not with the number of moves or of jumps that its file claims.
    PartialRepair(Repair),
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
    ReadAs(Naming),
    /// No start was given, so this hole was taken to be the empty one.
    AssumedStart { board: Name, empty: String },
    /// No start was given, and the jumps were taken to be for this puzzle.
    AssumedPuzzle(Name),
}
