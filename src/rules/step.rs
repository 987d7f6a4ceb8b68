//! One turn of play, as a list of changes to holes.

use serde::{Deserialize, Serialize};

use super::{Board, Hole, Holes, Lattice};

/// Which game is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema, clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Rules {
    /// Peg solitaire: a peg jumps over a neighbour.
    #[default]
    Jumps,
    /// Jacob Siehler's game, with up to two counters on a square.
    PortAndSweep,
}

impl Rules {
    pub(super) fn kinds(self) -> &'static [StepKind] {
        match self {
            Self::Jumps => &[StepKind::Jump],
            Self::PortAndSweep => &[StepKind::Port, StepKind::Sweep],
        }
    }

    /// Whether the game is defined on a lattice. Ports and sweeps go along rows and columns.
    pub fn is_played_on(self, lattice: Lattice) -> bool {
        match (self, lattice) {
            (Self::Jumps, _) | (Self::PortAndSweep, Lattice::Square) => true,
            (Self::PortAndSweep, Lattice::Triangular) => false,
        }
    }

    /// Whether a hole can hold more than one counter. They are then called counters, and not pegs.
    pub fn stacks_counters(self) -> bool {
        self.room() > 1
    }

    /// The most counters that a board holds.
    pub fn capacity(self, board: &Board) -> usize {
        board.size() * self.room() as usize
    }

    /// The most counters that a hole holds.
    pub fn room(self) -> i8 {
        match self {
            Self::Jumps => 1,
            Self::PortAndSweep => 2,
        }
    }
}

/// What a step does to the holes along its line. Each removes one counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum StepKind {
    /// A peg hops over a neighbour into an empty hole.
    Jump,
    /// Two counters leave a square, and one arrives two squares on.
    Port,
    /// One counter leaves each of three squares, and two arrive on the fourth.
    Sweep,
}

impl StepKind {
    fn changes(self) -> &'static [i8] {
        match self {
            Self::Jump => &[-1, -1, 1],
            Self::Port => &[-2, 0, 1],
            Self::Sweep => &[-1, -1, -1, 2],
        }
    }

    /// Whether one peg makes the step, and so can go on to make another in the same move.
    pub fn moves_one_peg(self) -> bool {
        match self {
            Self::Jump => true,
            Self::Port | Self::Sweep => false,
        }
    }

    /// How far the last hole is from the first.
    pub(super) fn reach(self) -> usize {
        self.changes().len() - 1
    }
}

/// A jump, port or sweep that fits on its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    path: [Hole; 4],
    kind: StepKind,
}

impl Step {
    pub(super) fn new(kind: StepKind, path: [Hole; 4]) -> Self {
        Self { path, kind }
    }

    pub(super) fn map(self, image: impl Fn(Hole) -> Hole) -> Self {
        Self {
            path: self.path.map(image),
            ..self
        }
    }

    /// What kind of step this is.
    pub fn kind(self) -> StepKind {
        self.kind
    }

    /// Where the step starts.
    pub fn from(self) -> Hole {
        self.path[0]
    }

    /// The next hole along: for a jump, the one whose peg is taken.
    pub fn over(self) -> Hole {
        self.path[1]
    }

    /// Where the step lands.
    pub fn to(self) -> Hole {
        self.path[self.kind.reach()]
    }

    /// Each hole on the step's line, with the change in its number of counters.
    pub fn changes(self) -> impl Iterator<Item = (Hole, i8)> {
        self.path
            .into_iter()
            .zip(self.kind.changes().iter().copied())
    }

    /// Whether this is the peg of `previous` jumping on.
    pub fn continues(self, previous: Step) -> bool {
        self.kind.moves_one_peg() && previous.to() == self.from()
    }

    /// The holes on the step's line.
    pub fn holes(self) -> Holes {
        self.changes().map(|(hole, _)| hole).collect()
    }
}
