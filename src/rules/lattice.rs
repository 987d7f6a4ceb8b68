//! The two grids that holes sit on, and the names of their points.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A point of a lattice, counted from 0. It need not be a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coord {
    /// From the top. It comes first so that points sort in reading order.
    pub row: i32,
    /// From the left. On the triangular lattice a column runs down and to the left.
    pub column: i32,
}

impl Coord {
    /// The point in this column and row.
    pub const fn new(column: i32, row: i32) -> Self {
        Self { row, column }
    }

    /// Reads a name such as `d4` or `D4`.
    pub fn parse(name: &str) -> Option<Self> {
        let (letter, digits) = name.as_bytes().split_first()?;
        let is_number = (1..=4).contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit);
        if !letter.is_ascii_alphabetic() || !is_number {
            return None;
        }
        let row = digits
            .iter()
            .fold(0, |row, digit| row * 10 + i32::from(digit - b'0'));
        Some(Self::new(
            i32::from(letter.to_ascii_lowercase() - b'a'),
            row - 1,
        ))
    }

    /// The point `times` steps away along `direction`.
    pub fn along(self, direction: Coord, times: i32) -> Self {
        Self::new(
            self.column + direction.column * times,
            self.row + direction.row * times,
        )
    }

    /// The column's letter, or `?` beyond the alphabet.
    pub fn letter(self) -> char {
        usize::try_from(self.column)
            .ok()
            .and_then(|n| ('a'..='z').nth(n))
            .unwrap_or('?')
    }
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.row + 1)
    }
}

impl Serialize for Coord {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// How holes neighbour each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Lattice {
    /// Four directions, and never a diagonal.
    #[default]
    #[serde(alias = "Square")]
    Square,
    /// Six directions.
    #[serde(alias = "Triangular")]
    Triangular,
}

impl Lattice {
    /// One of each pair of opposite directions: the one that goes forward in reading order.
    pub fn axes(self) -> &'static [Coord] {
        const AXES: [Coord; 3] = [Coord::new(1, 0), Coord::new(0, 1), Coord::new(1, 1)];
        match self {
            Self::Square => &AXES[..2],
            Self::Triangular => &AXES,
        }
    }

    /// Every direction in which a peg may jump.
    pub fn directions(self) -> impl Iterator<Item = Coord> {
        self.axes()
            .iter()
            .flat_map(|&axis| [axis, Coord::new(-axis.column, -axis.row)])
    }

    /// How many of the smallest turn make a full circle.
    pub(crate) fn turns(self) -> usize {
        2 * self.axes().len()
    }

    /// How many half columns each row lies to the left of the one above it.
    pub(crate) fn shear(self) -> i32 {
        match self {
            Self::Square => 0,
            Self::Triangular => 1,
        }
    }

    /// The directions to the points that touch a point at a corner only. No peg jumps that way.
    pub(crate) fn diagonals(self) -> &'static [Coord] {
        const DIAGONALS: [Coord; 4] = [
            Coord::new(1, 1),
            Coord::new(1, -1),
            Coord::new(-1, 1),
            Coord::new(-1, -1),
        ];
        match self {
            Self::Square => &DIAGONALS,
            Self::Triangular => &[],
        }
    }

    /// Mirrors a point left to right if asked, then turns it clockwise about the origin.
    pub(crate) fn transform(self, point: Coord, mirrored: bool, turns: usize) -> Coord {
        let shear = self.shear();
        let column = if mirrored {
            shear * point.row - point.column
        } else {
            point.column
        };
        (0..turns).fold(Coord::new(column, point.row), |p, _| {
            Coord::new(shear * p.column - p.row, p.column)
        })
    }

    /// Where a point lies in the plane when neighbours are one unit apart.
    pub fn place(self, point: Coord) -> (f64, f64) {
        let column = f64::from(point.column);
        let row = f64::from(point.row);
        match self {
            Self::Square => (column, row),
            Self::Triangular => (column - row / 2.0, row * 3f64.sqrt() / 2.0),
        }
    }
}
