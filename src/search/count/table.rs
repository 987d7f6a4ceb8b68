//! A layer of winning positions with their figures, for the tally.

use std::ops::AddAssign;

use num_bigint::BigUint;

use crate::budget::bytes_of;
use crate::search::bits::jumps::{ChildBuffer, Direction, JumpGenerator};
use crate::search::bits::layer_index::LayerIndex;
use crate::search::bits::word::Word;

/// A number of solutions.
pub trait Paths:
    Clone + Default + Send + Sync + Into<BigUint> + for<'p> AddAssign<&'p Self>
{
    const HEAP_BYTES: usize;
    const NANOS_PER_SUM: u64;

    /// Whether it can be added up over the children of a position, and then go into [`Self::add_product`].
    fn has_room(&self) -> bool;
    fn add_product(&self, other: &Self, times: u32, total: &mut BigUint);
}

impl Paths for u64 {
    const HEAP_BYTES: usize = 0;
    const NANOS_PER_SUM: u64 = 2;

    fn has_room(&self) -> bool {
        // A position has under 2⁹ children, and under 2⁴ images.
        *self < 1 << 53
    }

    fn add_product(&self, other: &Self, times: u32, total: &mut BigUint) {
        *total += u128::from(*self) * u128::from(*other) * u128::from(times);
    }
}

impl Paths for BigUint {
    const HEAP_BYTES: usize = 48;
    const NANOS_PER_SUM: u64 = 16;

    fn has_room(&self) -> bool {
        true
    }

    fn add_product(&self, other: &Self, times: u32, total: &mut BigUint) {
        *total += self * other * times;
    }
}

/// A winning position and its figures. They lie together so that a look-up misses the cache once.
#[derive(Clone, Default)]
pub struct Entry<W, P> {
    pub pegs: W,
    pub paths: P,
    pub chance: f64,
    /// The chance that random play from the start reaches its mirror image, and then picks one given jump.
    pub onward: f64,
}

/// A layer whose figures are known.
pub struct Table<W, P> {
    /// The first stands for every position that loses.
    pub entries: Vec<Entry<W, P>>,
    pub index: LayerIndex,
}

impl<W: Word, P: Paths> Table<W, P> {
    pub fn has_room(&self) -> bool {
        self.entries.iter().all(|entry| entry.paths.has_room())
    }

    pub fn bytes(&self) -> u64 {
        bytes_of_entries::<W, P>(self.entries.capacity()) + self.index.bytes()
    }

    /// For each parent, calls `visit` with its number, the sum of its children's figures and how many they are.
    pub fn add_up_children(
        &self,
        parents: &[W],
        generator: &JumpGenerator<W>,
        mut visit: impl FnMut(usize, Entry<W, P>, usize),
    ) {
        let mut buffer = ChildBuffer::default();
        let mut places = Vec::new();
        let mut number = 0;
        for batch in parents.chunks(ChildBuffer::<W>::PARENTS) {
            generator.expand(batch, Direction::Forward, &mut buffer);
            let pegs_at = |place: u32| self.entries[place as usize].pegs;
            self.index.find(buffer.children(), pegs_at, &mut places);
            for family in buffer.families() {
                let mut sum = Entry::<W, P>::default();
                for &place in &places[family.clone()] {
                    let child = &self.entries[place as usize];
                    sum.paths += &child.paths;
                    sum.chance += child.chance;
                    sum.onward += child.onward;
                }
                visit(number, sum, family.len());
                number += 1;
            }
        }
    }
}

pub fn bytes_of_entries<W, P: Paths>(count: usize) -> u64 {
    bytes_of::<Entry<W, P>>(count) + (count * P::HEAP_BYTES) as u64
}
