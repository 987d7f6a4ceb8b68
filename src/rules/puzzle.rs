//! A start and a goal on a board.

use std::sync::Arc;

use super::{Board, Class, Hole, Holes, Position, Rules, Step, Symmetry};

/// What must be left at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Goal {
    /// One peg on each of these holes, and no other.
    Holes(Holes),
    /// This many pegs, anywhere.
    Leave(usize),
}

impl Goal {
    /// The number of pegs at which the game ends.
    pub fn count(self) -> usize {
        match self {
            Self::Holes(holes) => holes.len(),
            Self::Leave(count) => count,
        }
    }

    /// The holes that diagrams mark with a star.
    pub fn stars(self) -> Holes {
        match self {
            Self::Holes(holes) => holes,
            Self::Leave(_) => Holes::NONE,
        }
    }

    /// Whether a position wins.
    pub fn is_met(self, position: Position) -> bool {
        match self {
            Self::Holes(holes) => position == Position::new(holes),
            Self::Leave(count) => position.count() == count,
        }
    }

    fn turned(self, symmetry: &Symmetry) -> Self {
        match self {
            Self::Holes(holes) => Self::Holes(symmetry.holes(holes)),
            Self::Leave(_) => self,
        }
    }
}

/// A problem to solve. It may be impossible.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// The board.
    pub board: Arc<Board>,
    /// The game.
    pub rules: Rules,
    /// The first position.
    pub start: Position,
    /// The last.
    pub goal: Goal,
}

impl Puzzle {
    /// A puzzle of the main game.
    pub fn new(board: Arc<Board>, pegs: Holes, goal: Goal) -> Self {
        Self { board, rules: Rules::Jumps, start: Position::new(pegs), goal }
    }

    /// The puzzle that starts full but for `empty` and ends with one peg on `finish`.
    pub fn single_vacancy(board: Arc<Board>, empty: Hole, finish: Hole) -> Self {
        let pegs = board.holes() - Holes::only(empty);
        Self::new(board, pegs, Goal::Holes(Holes::only(finish)))
    }

    /// The same board, rules and goal, from another position.
    pub fn starting_from(&self, start: Position) -> Self {
        Self { start, ..self.clone() }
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
            Goal::Leave(1) => Some(
                Class::of(&self.board, self.start.pegs()).last_holes(&self.board).iter().map(Holes::only).collect(),
            ),
            Goal::Leave(_) => None,
        }
    }

    /// Every step that the board allows, whatever the position.
    pub fn steps(&self) -> &[Step] {
        self.board.steps(self.rules)
    }

    /// The steps that are legal in a position, each with its result.
    pub fn options(&self, position: Position) -> impl Iterator<Item = (Step, Position)> {
        self.steps().iter().filter_map(move |&step| Some((step, position.after(step)?)))
    }

    /// The puzzle turned or reflected.
    pub fn turned(&self, symmetry: &Symmetry) -> Self {
        Self { start: symmetry.position(self.start), goal: self.goal.turned(symmetry), ..self.clone() }
    }

    /// The board's symmetries that keep the start and the goal.
    pub fn symmetries(&self) -> Vec<&Symmetry> {
        let keeps = |s: &&Symmetry| self.goal.turned(s) == self.goal && s.position(self.start) == self.start;
        self.board.symmetries().iter().filter(keeps).collect()
    }

    /// A value that puzzles on one board share exactly when they are turns or reflections of each other.
    pub fn shape(&self) -> (Goal, Position) {
        let images = self.board.symmetries().iter().map(|s| (self.goal.turned(s), s.position(self.start)));
        images.fold((self.goal, self.start), Ord::min)
    }

    /// The puzzle with pegs and empty holes exchanged, and the start with the finish.
    /// Its solutions are this one's jumps in the opposite order.
    pub fn reversed(&self) -> Option<Self> {
        let (Rules::Jumps, Goal::Holes(finish)) = (self.rules, self.goal) else {
            return None;
        };
        Some(Self::new(self.board.clone(), self.board.holes() - finish, Goal::Holes(self.empty())))
    }
}
