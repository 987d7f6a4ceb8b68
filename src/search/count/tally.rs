//! Adding up solutions and chances over the winning positions, from the finish back to the start.
//!
//! A position's solutions are the sum of its children's, and its chance is their mean.

use std::ops::AddAssign;

use num_bigint::BigUint;
use rayon::prelude::*;

use crate::budget::{Budget, Stop, bytes_of};
use crate::search::bits::jumps::{ChildBuffer, Direction, JumpGenerator};
use crate::search::bits::layer_index::LayerIndex;
use crate::search::bits::word::Word;
use crate::search::layers::stepper::SHARE;

const NANOS_PER_PLACE: u64 = 20;
/// Look-ups in a larger layer miss the cache.
const CACHED_PLACES: usize = 1 << 20;

/// The solutions and the chance of winning from the start, which is the first layer.
pub fn tally<W: Word>(
    layers: Vec<Vec<W>>,
    generator: &JumpGenerator<W>,
    budget: &Budget,
) -> Result<(BigUint, f64), Stop> {
    let mut tally = Tallier {
        layers,
        places: LayerIndex::default(),
        generator,
        budget,
    };
    let finishes = tally.layers.pop().unwrap_or_default();
    budget.spend_nanos(NANOS_PER_PLACE * finishes.len() as u64)?;
    budget.hold(tally.bytes_to_do() + Tallier::<W>::bytes_for::<u64>(finishes.len()))?;
    tally.places.list(&finishes);
    let mut values = vec![(1u64, 1.0); 1 + finishes.len()];
    values[0] = Default::default();
    drop(finishes);
    // Narrow numbers are faster, so each kind is used for as long as it has room.
    let most_children = generator.lines.len() as u64;
    let values = tally.go_back::<_, u64>(values, |&paths| paths <= u64::MAX / most_children)?;
    let values = tally.go_back::<_, u128>(values, |&paths| {
        paths <= u128::MAX / u128::from(most_children)
    })?;
    let mut values = tally.go_back::<_, BigUint>(values, |_| true)?;
    Ok(values.swap_remove(1))
}

/// For each place in a layer, the solutions and the chance. Place 0 is for every position that loses.
type Values<P> = Vec<(P, f64)>;

struct Tallier<'a, W> {
    /// Those that are still to do.
    layers: Vec<Vec<W>>,
    /// The places in the layer that was done last.
    places: LayerIndex<W>,
    generator: &'a JumpGenerator<W>,
    budget: &'a Budget<'a>,
}

impl<W: Word> Tallier<'_, W> {
    fn bytes_to_do(&self) -> u64 {
        self.layers
            .iter()
            .map(|layer| bytes_of::<W>(layer.len()))
            .sum()
    }

    /// The memory for so many positions with their places and values.
    fn bytes_for<P>(positions: usize) -> u64 {
        // A number that owns its digits has them on the heap.
        let digits = if std::mem::needs_drop::<P>() { 48 } else { 0 };
        positions as u64
            * (size_of::<(P, f64)>() + digits + size_of::<W>() + LayerIndex::<W>::BYTES_EACH) as u64
    }

    /// Pays for the values of a layer, given the size of the layer after it.
    fn charge<P>(&self, parents: &[W], later: usize) -> Result<(), Stop> {
        let count = parents.len() as u64;
        let children = self
            .generator
            .estimate_children(parents, Direction::Forward);
        let per_sum = if std::mem::needs_drop::<P>() { 16 } else { 2 };
        let per_look_up = if later > CACHED_PLACES { 8 } else { 4 };
        let nanos = self.generator.nanos_to_expand(count, children)
            + (per_sum + per_look_up) * children
            + NANOS_PER_PLACE * count;
        self.budget.visit(count, nanos)
    }

    /// Works back layer by layer in numbers of type `P`, until the start or until they lack room.
    fn go_back<N, P>(
        &mut self,
        narrower: Values<N>,
        has_room: impl Fn(&P) -> bool,
    ) -> Result<Values<P>, Stop>
    where
        P: From<N> + Clone + Default + Send + Sync + for<'p> AddAssign<&'p P>,
    {
        let mut later: Values<P> = narrower
            .into_iter()
            .map(|(paths, chance)| (paths.into(), chance))
            .collect();
        let mut values = Vec::new();
        let mut next_places = LayerIndex::default();
        while later.iter().all(|value| has_room(&value.0))
            && let Some(parents) = self.layers.pop()
        {
            self.charge::<P>(&parents, later.len())?;
            // The two sets of buffers keep the size of the largest layers that they have served.
            let buffered = later.capacity() + values.capacity().max(parents.len());
            self.budget
                .hold(self.bytes_to_do() + Self::bytes_for::<P>(buffered))?;
            values.reserve_exact((1 + parents.len()).saturating_sub(values.len()));
            values.resize(1 + parents.len(), Default::default());
            let shares = parents
                .par_chunks(SHARE)
                .zip(values[1..].par_chunks_mut(SHARE));
            let fill = || {
                shares.try_for_each_init(Default::default, |(buffer, found), (parents, values)| {
                    self.budget.check()?;
                    self.fill(parents, &later, values, buffer, found);
                    Ok::<(), Stop>(())
                })
            };
            if parents.len() <= SHARE {
                next_places.list(&parents);
                fill()?;
            } else {
                let ((), filled) = rayon::join(|| next_places.list(&parents), fill);
                filled?;
            }
            std::mem::swap(&mut later, &mut values);
            std::mem::swap(&mut self.places, &mut next_places);
        }
        Ok(later)
    }

    fn fill<P>(
        &self,
        parents: &[W],
        later: &[(P, f64)],
        values: &mut [(P, f64)],
        buffer: &mut ChildBuffer<W>,
        found: &mut Vec<u32>,
    ) where
        P: Clone + Default + for<'p> AddAssign<&'p P>,
    {
        for (parents, values) in parents
            .chunks(ChildBuffer::<W>::PARENTS)
            .zip(values.chunks_mut(ChildBuffer::<W>::PARENTS))
        {
            self.generator.expand(parents, Direction::Forward, buffer);
            self.places.find(buffer.children(), found);
            for (family, value) in buffer.families().zip(values) {
                let mut paths = P::default();
                let mut chance = 0.0;
                for &place in &found[family.clone()] {
                    paths += &later[place as usize].0;
                    chance += later[place as usize].1;
                }
                *value = (paths, chance / family.len() as f64);
            }
        }
    }
}
