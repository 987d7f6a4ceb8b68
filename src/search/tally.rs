//! Adding up solutions and chances over the winning positions, from the finish back to the start.
//!
//! A position's solutions are the sum of its children's, and its chance is their mean.

use std::ops::AddAssign;

use num_bigint::BigUint;
use rayon::prelude::*;

use super::mover::{Brood, Direction, Mover};
use super::places::Places;
use super::stepper::SHARE;
use super::word::Word;
use crate::budget::{Budget, Stop};

/// The solutions and the chance of winning from the start, which is the first layer.
pub fn tally<W: Word>(
    layers: Vec<Vec<W>>,
    mover: &Mover<W>,
    budget: &Budget,
) -> Result<(BigUint, f64), Stop> {
    let mut tally = Tally {
        layers,
        places: Places::default(),
        mover,
        budget,
    };
    let finishes = tally.layers.pop().unwrap_or_default();
    tally.places.list(&finishes);
    let mut values = vec![(1u64, 1.0); 1 + finishes.len()];
    values[0] = Default::default();
    // Narrow numbers are faster, so each kind is used for as long as it has room.
    let most_children = mover.lines.len() as u64;
    let values = tally.go_back::<_, u64>(values, |&paths| paths <= u64::MAX / most_children)?;
    let values = tally.go_back::<_, u128>(values, |&paths| {
        paths <= u128::MAX / u128::from(most_children)
    })?;
    Ok(tally
        .go_back::<_, BigUint>(values, |_| true)?
        .swap_remove(1))
}

/// For each place in a layer, the solutions and the chance. Place 0 is for every position that loses.
type Values<P> = Vec<(P, f64)>;

struct Tally<'a, W> {
    /// Those that are still to do.
    layers: Vec<Vec<W>>,
    /// The places in the layer that was done last.
    places: Places<W>,
    mover: &'a Mover<W>,
    budget: &'a Budget<'a>,
}

impl<W: Word> Tally<'_, W> {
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
        let (mut values, mut next_places) = (Vec::new(), Places::default());
        while later.iter().all(|value| has_room(&value.0))
            && let Some(parents) = self.layers.pop()
        {
            let held = self
                .layers
                .iter()
                .map(|layer| size_of_val(&layer[..]))
                .sum::<usize>();
            let bytes_each = size_of::<(P, f64)>() + size_of::<W>() + Places::<W>::BYTES_EACH;
            self.budget.spend(parents.len() as u64)?;
            self.budget
                .hold(held + (parents.len() + later.len()) * bytes_each)?;
            values.resize(1 + parents.len(), Default::default());
            let shares = parents
                .par_chunks(SHARE)
                .zip(values[1..].par_chunks_mut(SHARE));
            let fill = || {
                shares.try_for_each_init(Default::default, |(brood, found), (parents, values)| {
                    self.budget
                        .check()
                        .map(|()| self.fill(parents, &later, values, brood, found))
                })
            };
            if parents.len() <= SHARE {
                next_places.list(&parents);
                fill()?;
            } else {
                rayon::join(|| next_places.list(&parents), fill).1?;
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
        brood: &mut Brood<W>,
        found: &mut Vec<u32>,
    ) where
        P: Clone + Default + for<'p> AddAssign<&'p P>,
    {
        for (parents, values) in parents
            .chunks(Brood::<W>::PARENTS)
            .zip(values.chunks_mut(Brood::<W>::PARENTS))
        {
            self.mover.expand(parents, Direction::Forward, brood);
            self.places.find(brood.children(), found);
            for (family, value) in brood.families().zip(values) {
                let (mut paths, mut chance) = (P::default(), 0.0);
                for &place in &found[family.clone()] {
                    paths += &later[place as usize].0;
                    chance += later[place as usize].1;
                }
                *value = (paths, chance / family.len() as f64);
            }
        }
    }
}
