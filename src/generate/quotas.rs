//! Collecting measured puzzles into an even batch.

use std::collections::{BTreeMap, BTreeSet};

use super::{Generated, Level, Request};
use crate::rules::{Coord, Hole, Puzzle};

/// The pegs, and then the stars, as seen from the first peg.
type Outline = [Vec<Coord>; 2];

/// Puzzles are taken in groups of one for each set, alike in level and peg count.
pub struct LevelQuotas<'a> {
    request: &'a Request,
    filling: BTreeMap<(Level, usize), Vec<Generated>>,
    groups: BTreeMap<Level, Vec<Vec<Generated>>>,
    outlines: BTreeSet<Outline>,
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
            outlines: BTreeSet::new(),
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
        if self.held(level) >= self.share(level) {
            return false;
        }
        if refuses_twins && !self.outlines.insert(outline(puzzle.solution.puzzle())) {
            return false;
        }
        let group = self
            .filling
            .entry((level, puzzle.solution.jumps()))
            .or_default();
        group.push(puzzle);
        if group.len() == self.request.sets {
            let full = std::mem::take(group);
            self.groups.entry(level).or_default().push(full);
        }
        true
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
        for group in groups {
            for (set, puzzle) in sets.iter_mut().zip(group) {
                set.push(puzzle);
            }
        }
        sets
    }
}

/// A value that puzzles share when one is the other moved, turned or reflected.
fn outline(puzzle: &Puzzle) -> Outline {
    let board = puzzle.board();
    let counters: Vec<Hole> = puzzle.start().counters().collect();
    let stars: Vec<Hole> = puzzle.goal().stars().iter().collect();
    let image = |(is_mirrored, turns)| {
        let moved = |holes: &[Hole]| {
            let points = holes.iter().map(|&hole| board.coord(hole));
            let mut points: Vec<Coord> = points
                .map(|point| board.lattice().transform(point, is_mirrored, turns))
                .collect();
            points.sort_unstable();
            points
        };
        let mut outline = [moved(&counters), moved(&stars)];
        let origin = outline[0][0];
        for point in outline.iter_mut().flatten() {
            *point = point.along(origin, -1);
        }
        outline
    };
    let transforms = (0..board.lattice().turns()).flat_map(|turns| [(false, turns), (true, turns)]);
    transforms.map(image).min().unwrap_or_default()
}
