//! A start and a goal on a board.

use std::fmt;
use std::sync::Arc;

use super::{Board, Class, Hole, Holes, Position, Rules, Step, Symmetry};

/// What must be left at the end.
///
/// Whatever depends on the kind of goal matches on this without a wildcard, so a new variant makes
/// the compiler list the places that need thought. It cannot list the script's own test of a win,
/// which is `stateOf` in `templates/scripts/rules.js`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Goal {
    /// One peg on each of these holes, and no other.
    Holes(Holes),
    /// This many pegs, anywhere.
    Leave(usize),
    /// This many pegs, anywhere, with no step left to play. For one peg, [`Self::leaving`] gives [`Self::Leave`].
    Stuck(usize),
}

impl Goal {
    /// So many pegs anywhere, perhaps with no step left. One peg never has a step, so that is one goal and not two.
    pub fn leaving(count: usize, is_stuck: bool) -> Self {
        if is_stuck && count > 1 {
            Self::Stuck(count)
        } else {
            Self::Leave(count)
        }
    }

    /// Whether the game must end with no step left.
    pub fn is_stuck(self) -> bool {
        match self {
            Self::Holes(_) | Self::Leave(_) => false,
            Self::Stuck(_) => true,
        }
    }

    /// The number of pegs at which the game ends.
    pub fn count(self) -> usize {
        match self {
            Self::Holes(holes) => holes.len(),
            Self::Leave(count) | Self::Stuck(count) => count,
        }
    }

    /// The holes on which the game must end, if it names any. Diagrams mark them with a star.
    pub fn stars(self) -> Holes {
        match self {
            Self::Holes(holes) => holes,
            Self::Leave(_) | Self::Stuck(_) => Holes::NONE,
        }
    }

    fn turned(self, symmetry: &Symmetry) -> Self {
        match self {
            Self::Holes(holes) => Self::Holes(symmetry.holes(holes)),
            Self::Leave(_) | Self::Stuck(_) => self,
        }
    }
}

/// Why a start and a goal are not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleError {
    /// The game is not played on the board's lattice.
    WrongLattice,
    /// The start or the goal has a hole that the board does not.
    OffTheBoard,
    /// A hole holds more counters than the game allows.
    OverfullHole,
    /// The goal has more pegs than the board can hold.
    OverfullBoard,
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WrongLattice => "the game is not played on this board's lattice",
            Self::OffTheBoard => "the start or the goal has a hole that the board does not",
            Self::OverfullHole => "a hole holds more counters than the game allows",
            Self::OverfullBoard => "the goal has more pegs than the board can hold",
        })
    }
}

impl std::error::Error for PuzzleError {}

/// A problem to solve. It may be impossible, but its board, rules, start and goal fit together.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    board: Arc<Board>,
    rules: Rules,
    start: Position,
    goal: Goal,
}

impl Puzzle {
    /// Makes a puzzle. Every other way to get one comes through here, so proofs may rely on what this tests.
    pub fn new(
        board: Arc<Board>,
        rules: Rules,
        start: Position,
        goal: Goal,
    ) -> Result<Self, PuzzleError> {
        if !rules.is_played_on(board.lattice()) {
            return Err(PuzzleError::WrongLattice);
        }
        let named = start.pegs() | goal.stars();
        if !(named - board.holes()).is_empty() {
            return Err(PuzzleError::OffTheBoard);
        }
        if !rules.stacks_counters() && !start.doubles().is_empty() {
            return Err(PuzzleError::OverfullHole);
        }
        if goal.count() > rules.capacity(&board) {
            return Err(PuzzleError::OverfullBoard);
        }
        Ok(Self {
            board,
            rules,
            start,
            goal,
        })
    }

    /// [`Self::new`], for parts that were worked out from the board and the rules.
    pub(crate) fn derived(board: Arc<Board>, rules: Rules, start: Position, goal: Goal) -> Self {
        Self::new(board, rules, start, goal).expect("the start and the goal belong to the board")
    }

    /// The puzzle that starts full but for `empty` and ends with one peg on `finish`.
    ///
    /// # Panics
    /// If `finish` is a hole of another, larger board.
    pub fn single_vacancy(board: Arc<Board>, empty: Hole, finish: Hole) -> Self {
        let start = Position::new(board.holes() - Holes::only(empty));
        Self::derived(board, Rules::Jumps, start, Goal::Holes(Holes::only(finish)))
    }

    /// The same board, rules and goal, from another position of the game.
    pub(crate) fn starting_from(&self, start: Position) -> Self {
        Self::derived(self.board.clone(), self.rules, start, self.goal)
    }

    /// The same board, rules and start, with another goal on the board.
    pub(crate) fn with_goal(&self, goal: Goal) -> Self {
        Self::derived(self.board.clone(), self.rules, self.start, goal)
    }

    /// The board.
    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    /// The game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The first position.
    pub fn start(&self) -> Position {
        self.start
    }

    /// What must be left at the end.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Whether a position meets the goal.
    pub fn is_won(&self, position: Position) -> bool {
        match self.goal {
            Goal::Holes(holes) => position == Position::new(holes),
            Goal::Leave(count) => position.count() == count,
            Goal::Stuck(count) => {
                position.count() == count && self.options(position).next().is_none()
            }
        }
    }

    /// The holes that start empty.
    pub fn empty(&self) -> Holes {
        self.board.holes() - self.start.pegs()
    }

    /// How many steps every solution has.
    pub fn length(&self) -> usize {
        self.start.count().saturating_sub(self.goal.count())
    }

    /// The positions in which the main game could be won, unless they are too many to list.
    pub fn finishes(&self) -> Option<Vec<Holes>> {
        match self.goal {
            Goal::Holes(finish) => Some(vec![finish]),
            Goal::Leave(1) => {
                let holes = Class::of(&self.board, self.start.pegs()).last_holes(&self.board);
                Some(holes.iter().map(Holes::only).collect())
            }
            Goal::Leave(_) | Goal::Stuck(_) => None,
        }
    }

    /// Every step that the board allows, whatever the position.
    pub fn steps(&self) -> &[Step] {
        self.board.steps(self.rules)
    }

    /// The steps that are legal in a position, each with its result.
    pub fn options(&self, position: Position) -> impl Iterator<Item = (Step, Position)> {
        self.steps()
            .iter()
            .filter_map(move |&step| Some((step, position.after(step)?)))
    }

    /// The puzzle turned or reflected.
    pub fn turned(&self, symmetry: &Symmetry) -> Self {
        Self::derived(
            self.board.clone(),
            self.rules,
            symmetry.position(self.start),
            self.goal.turned(symmetry),
        )
    }

    /// The board's symmetries that keep the start and the goal.
    pub fn symmetries(&self) -> Vec<&Symmetry> {
        let keeps = |s: &&Symmetry| {
            self.goal.turned(s) == self.goal && s.position(self.start) == self.start
        };
        self.board.symmetries().iter().filter(keeps).collect()
    }

    /// A value that puzzles on one board share exactly when they are turns or reflections of each other.
    pub fn shape(&self) -> (Goal, Position) {
        let mut least = (self.goal, self.start);
        for symmetry in self.board.symmetries() {
            let goal = self.goal.turned(symmetry);
            // The goal decides first, and is quicker to turn.
            if goal <= least.0 {
                least = least.min((goal, symmetry.position(self.start)));
            }
        }
        least
    }

    /// The puzzle with pegs and empty holes exchanged, and the start with the finish.
    /// Its solutions are this one's jumps in the opposite order.
    pub fn reversed(&self) -> Option<Self> {
        let finish = match (self.rules, self.goal) {
            (Rules::Jumps, Goal::Holes(finish)) => finish,
            (Rules::Jumps, Goal::Leave(_) | Goal::Stuck(_)) | (Rules::PortAndSweep, _) => {
                return None;
            }
        };
        let start = Position::new(self.board.holes() - finish);
        Some(Self::derived(
            self.board.clone(),
            self.rules,
            start,
            Goal::Holes(self.empty()),
        ))
    }
}
