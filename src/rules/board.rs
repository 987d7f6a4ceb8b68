//! A board is a set of lattice points. Everything else about it is derived.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::{Coord, Hole, Holes, Lattice, Rules, Step, StepKind, Symmetry};

/// The most holes that a board may have.
pub const MAX_HOLES: usize = 128;
/// The most columns, and the most rows, that a board may span.
pub const MAX_SPAN: usize = 26;

/// Why some points are not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardError {
    /// There are no points.
    NoHoles,
    /// There are more points than [`MAX_HOLES`].
    TooManyHoles,
    /// They span more than [`MAX_SPAN`] columns or rows.
    TooWide,
    /// No three of them are in a line.
    NoJumps,
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoHoles => f.write_str("the board has no holes"),
            Self::TooManyHoles => write!(f, "the board is past the limit of {MAX_HOLES} holes"),
            Self::TooWide => write!(
                f,
                "the board is past the limit of {MAX_SPAN} columns and {MAX_SPAN} rows"
            ),
            Self::NoJumps => f.write_str("the board has no jump"),
        }
    }
}

impl std::error::Error for BoardError {}

/// The holes of a board, with the jumps and symmetries that follow from them.
#[derive(Clone, Debug)]
pub struct Board {
    lattice: Lattice,
    coords: Vec<Coord>,
    grid: [[Option<Hole>; MAX_SPAN]; MAX_SPAN],
    jumps: Vec<Step>,
    ports_and_sweeps: Vec<Step>,
    symmetries: Vec<Symmetry>,
}

impl Board {
    /// Makes a board, moved so that column `a` and row 1 are the first that hold a hole.
    pub fn new(
        lattice: Lattice,
        points: impl IntoIterator<Item = Coord>,
    ) -> Result<Self, BoardError> {
        let mut coords = moved_to_origin(points.into_iter().collect());
        coords.sort_unstable();
        coords.dedup();
        if coords.is_empty() {
            return Err(BoardError::NoHoles);
        }
        if coords.len() > MAX_HOLES {
            return Err(BoardError::TooManyHoles);
        }
        if coords
            .iter()
            .any(|c| c.column.max(c.row) >= MAX_SPAN as i32)
        {
            return Err(BoardError::TooWide);
        }
        let mut grid = [[None; MAX_SPAN]; MAX_SPAN];
        for (index, coord) in coords.iter().enumerate() {
            grid[coord.row as usize][coord.column as usize] = Some(Hole(index as u8));
        }
        let mut board = Self {
            lattice,
            coords,
            grid,
            jumps: vec![],
            ports_and_sweeps: vec![],
            symmetries: vec![],
        };
        board.jumps = board.derive_steps(Rules::Jumps);
        board.ports_and_sweeps = board.derive_steps(Rules::PortAndSweep);
        board.symmetries = Symmetry::all_of(&board);
        if board.jumps.is_empty() {
            Err(BoardError::NoJumps)
        } else {
            Ok(board)
        }
    }

    fn derive_steps(&self, rules: Rules) -> Vec<Step> {
        let mut steps = Vec::new();
        for from in self.holes().iter() {
            for direction in self.lattice.directions() {
                steps.extend(
                    rules
                        .kinds()
                        .iter()
                        .filter_map(|&kind| self.step(kind, from, direction)),
                );
            }
        }
        steps
    }

    /// The step of this kind from a hole in a direction, if it stays on the board.
    pub(super) fn step(&self, kind: StepKind, from: Hole, direction: Coord) -> Option<Step> {
        let mut path = [from; 4];
        for (distance, hole) in path.iter_mut().enumerate().take(kind.reach() + 1) {
            *hole = self.hole_at(self.coord(from).along(direction, distance as i32))?;
        }
        Some(Step::new(kind, path))
    }

    /// The lattice that the holes sit on.
    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    /// How many holes there are.
    pub fn size(&self) -> usize {
        self.coords.len()
    }

    /// All the holes.
    pub fn holes(&self) -> Holes {
        Holes(u128::MAX >> (MAX_HOLES - self.size()))
    }

    /// The hole with this place in reading order, from 0.
    pub fn hole(&self, index: usize) -> Option<Hole> {
        (index < self.size()).then_some(Hole(index as u8))
    }

    /// Where a hole is. Its `Display` is the hole's name.
    pub fn coord(&self, hole: Hole) -> Coord {
        self.coords[hole.index()]
    }

    /// Where all the holes are, in reading order.
    pub fn coords(&self) -> &[Coord] {
        &self.coords
    }

    /// How many columns and rows the board spans.
    pub fn span(&self) -> (i32, i32) {
        self.coords.iter().fold((0, 0), |(columns, rows), c| {
            (columns.max(c.column + 1), rows.max(c.row + 1))
        })
    }

    /// The hole at a point, if there is one.
    pub fn hole_at(&self, point: Coord) -> Option<Hole> {
        *self
            .grid
            .get(usize::try_from(point.row).ok()?)?
            .get(usize::try_from(point.column).ok()?)?
    }

    /// The hole with a name such as `d4`.
    pub fn hole_named(&self, name: &str) -> Option<Hole> {
        self.hole_at(Coord::parse(name)?)
    }

    /// The names of some holes, in reading order.
    pub fn names(&self, holes: Holes) -> Vec<String> {
        holes
            .iter()
            .map(|hole| self.coord(hole).to_string())
            .collect()
    }

    /// The holes next to a hole.
    pub fn neighbours(&self, hole: Hole) -> Holes {
        self.lattice
            .directions()
            .filter_map(|d| self.hole_at(self.coord(hole).along(d, 1)))
            .collect()
    }

    /// Every jump that the holes allow, whatever the pegs.
    pub fn jumps(&self) -> &[Step] {
        &self.jumps
    }

    /// Every step that the holes allow under these rules, whatever the counters.
    pub fn steps(&self, rules: Rules) -> &[Step] {
        match rules {
            Rules::Jumps => &self.jumps,
            Rules::PortAndSweep => &self.ports_and_sweeps,
        }
    }

    /// The turns and reflections that map the board onto itself. The first changes nothing.
    pub fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries
    }
}

pub(super) fn moved_to_origin(mut points: Vec<Coord>) -> Vec<Coord> {
    let left = points.iter().map(|p| p.column).min().unwrap_or(0);
    let top = points.iter().map(|p| p.row).min().unwrap_or(0);
    for point in &mut points {
        *point = Coord::new(point.column - left, point.row - top);
    }
    points
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.lattice == other.lattice && self.coords == other.coords
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.lattice, &self.coords).hash(state);
    }
}
