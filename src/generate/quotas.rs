//! Collecting measured puzzles into an even batch.

use std::collections::{BTreeMap, BTreeSet};

use super::{Generated, Level, Request};
use crate::rules::Coord;

/// The pegs, and then the stars, as seen from the first peg.
type Pattern = [Vec<Coord>; 2];

/// Puzzles are taken in groups of one for each set, alike in level and peg count.
pub struct LevelQuotas<'a> {
    request: &'a Request,
    filling: BTreeMap<(Level, usize), Vec<Generated>>,
    groups: BTreeMap<Level, Vec<Vec<Generated>>>,
    figures: BTreeSet<Pattern>,
    /// The levels that still yield puzzles.
    open: Vec<Level>,
    /// Whether the levels should have equal shares, rather than come as they fall.
    is_even: bool,
}

impl<'a> LevelQuotas<'a> {
    pub fn new(request: &'a Request) -> Self {
        let open = request.level_range().collect();
        let is_even = request.levels.is_some() || request.pegs.is_none();
        Self {
            request,
            filling: BTreeMap::new(),
            groups: BTreeMap::new(),
            figures: BTreeSet::new(),
            open,
            is_even,
        }
    }

    fn held(&self, level: Level) -> usize {
        self.groups.get(&level).map_or(0, Vec::len)
    }

    /// How many groups a level should give. What a dry level lacks goes to the others.
    fn share(&self, level: Level) -> usize {
        let Some(place) = self.open.iter().position(|&open| open == level) else {
            return self.held(level);
        };
        let others = self.request.level_range().filter(|&other| {
            if self.is_even {
                !self.open.contains(&other)
            } else {
                other != level
            }
        });
        let left = self
            .request
            .count
            .saturating_sub(others.map(|other| self.held(other)).sum());
        if self.is_even {
            left / self.open.len() + usize::from(place < left % self.open.len())
        } else {
            left
        }
    }

    /// The levels that need more puzzles.
    pub fn wanted(&self) -> Vec<Level> {
        self.open
            .iter()
            .copied()
            .filter(|&level| self.held(level) < self.share(level))
            .collect()
    }

    pub fn missing(&self) -> usize {
        self.request
            .count
            .saturating_sub(self.groups.values().map(Vec::len).sum())
    }

    /// Takes a puzzle if its level needs one, and says whether it did.
    pub fn offer(&mut self, puzzle: Generated, refuses_twins: bool) -> bool {
        let level = puzzle.level;
        let is_wanted = self.held(level) < self.share(level)
            && (!refuses_twins || self.figures.insert(figure(&puzzle)));
        if is_wanted {
            let group = self
                .filling
                .entry((level, puzzle.solution.jumps()))
                .or_default();
            group.push(puzzle);
            if group.len() == self.request.sets {
                self.groups
                    .entry(level)
                    .or_default()
                    .push(std::mem::take(group));
            }
        }
        is_wanted
    }

    /// Gives up on the levels that are still wanted.
    pub fn close_wanted(&mut self) {
        let wanted = self.wanted();
        self.open.retain(|level| !wanted.contains(level));
    }

    /// The sets, each in rising order.
    pub fn into_sets(self) -> Vec<Vec<Generated>> {
        let mut groups: Vec<_> = self.groups.into_values().flatten().collect();
        if self.request.sets > 1 {
            // Every pupil's nth puzzle has the same level and pegs, so chance can only order the groups.
            groups.sort_by_key(|group| (group[0].level, group[0].solution.jumps()));
        } else {
            groups.sort_by(|a, b| b[0].odds.win_chance.total_cmp(&a[0].odds.win_chance));
        }
        let mut sets: Vec<Vec<Generated>> = (0..self.request.sets)
            .map(|_| Vec::with_capacity(groups.len()))
            .collect();
        groups.into_iter().for_each(|group| {
            sets.iter_mut()
                .zip(group)
                .for_each(|(set, puzzle)| set.push(puzzle))
        });
        sets
    }
}

/// A value that puzzles share when one is the other moved, turned or reflected.
fn figure(made: &Generated) -> Pattern {
    let puzzle = made.solution.puzzle();
    let lattice = made.solution.puzzle().board().lattice();
    let image = |(is_mirrored, turns)| {
        let mut parts: Pattern = [
            puzzle.start().counters().collect::<Vec<_>>(),
            puzzle.goal().stars().iter().collect(),
        ]
        .map(|holes| {
            holes
                .into_iter()
                .map(|hole| lattice.transform(puzzle.board().coord(hole), is_mirrored, turns))
                .collect()
        });
        parts.iter_mut().for_each(|points| points.sort_unstable());
        let origin = parts[0][0];
        parts.map(|points| {
            points
                .into_iter()
                .map(|point| point.along(origin, -1))
                .collect()
        })
    };
    (0..lattice.turns())
        .flat_map(|turns| [(false, turns), (true, turns)])
        .map(image)
        .min()
        .unwrap_or_default()
}
