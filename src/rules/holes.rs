//! Holes and sets of holes.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor, Sub};

/// A hole of some board, numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(pub(crate) u8);

impl Hole {
    /// The hole's place in reading order, from 0.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A set of holes.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Holes(pub(crate) u128);

impl Holes {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// The set of just this hole.
    pub fn only(hole: Hole) -> Self {
        Self(1 << hole.0)
    }

    /// Whether the hole is in the set.
    pub fn contains(self, hole: Hole) -> bool {
        self.0 >> hole.0 & 1 == 1
    }

    /// How many holes there are.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no hole.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The set's only hole, if it has exactly one.
    pub fn single(self) -> Option<Hole> {
        if self.len() != 1 {
            return None;
        }
        self.iter().next()
    }

    /// The holes in reading order.
    pub fn iter(self) -> impl Iterator<Item = Hole> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            if rest == 0 {
                return None;
            }
            let hole = Hole(rest.trailing_zeros() as u8);
            rest &= rest - 1;
            Some(hole)
        })
    }
}

impl FromIterator<Hole> for Holes {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        holes
            .into_iter()
            .fold(Self::NONE, |set, hole| set | Self::only(hole))
    }
}

impl fmt::Debug for Holes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Hole::index)).finish()
    }
}

impl BitOr for Holes {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Holes {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitXor for Holes {
    type Output = Self;
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sub for Holes {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
