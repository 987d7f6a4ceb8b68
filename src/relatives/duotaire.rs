//! Duotaire: two players take turns on one unbounded row, and whoever cannot jump loses.
//!
//! Pegs never get more than one hole beyond where they began, so three empty holes part a row into
//! games that never touch, and its nim-value is the exclusive or of theirs.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::{Serialize, Serializer};

use crate::budget::{Budget, Stop, bytes_of, hash_table_bytes, hash_table_peak};

/// The most holes that a part may span. It is held in 128 bits, with room to grow.
pub const LONGEST_PART: usize = 120;
const MARGIN: u32 = 2;
/// A turn looks its parts up in a table that soon outgrows the cache.
const NANOS_PER_TURN: u64 = 130;
/// Listing a turn of the graph also finds the place of its result.
const NANOS_PER_GRAPH_TURN: u64 = 300;

/// Who wins a row, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The player to move wins exactly when this is not 0.
    pub nim_value: u32,
    /// The holes that a winning peg visits, counted from 0 at the row's first. One may lie just off either end.
    pub winning_move: Option<Vec<i64>>,
}

/// Works out nim-values, and remembers them.
pub struct Duotaire<'a> {
    is_multihop: bool,
    values: FxHashMap<u128, u8>,
    budget: &'a Budget<'a>,
}

/// One peg's jump, or its run of jumps.
struct Turn {
    from: u32,
    to: u32,
    /// The pegs afterwards.
    after: u128,
}

/// A part of a row that never touches the others.
struct SubGame {
    /// The hole of the row that the lowest bit stands for.
    offset: i64,
    pegs: u128,
    value: u8,
}

impl<'a> Duotaire<'a> {
    /// In the multihop game, a turn is any run of jumps by one peg.
    pub fn new(is_multihop: bool, budget: &'a Budget) -> Self {
        Self {
            is_multihop,
            values: FxHashMap::default(),
            budget,
        }
    }

    /// Analyses a row.
    pub fn analyse(&mut self, row: &[bool]) -> Result<Analysis, Stop> {
        if longest_part(row) > LONGEST_PART {
            return Err(Stop::Memory);
        }
        self.budget.spend_nanos(60 * row.len() as u64)?;
        let mut games = Vec::new();
        for part in parts_of(row) {
            let pegs = part
                .iter()
                .fold(0u128, |bits, hole| bits | 1 << (hole - part[0]))
                << MARGIN;
            games.push(SubGame {
                offset: part[0] as i64 - i64::from(MARGIN),
                pegs,
                value: self.value(pegs)?,
            });
        }
        let total = games.iter().fold(0, |total, game| total ^ game.value);
        let winning_move = match games.iter().find(|game| game.value ^ total < game.value) {
            Some(game) => self.move_to_value(game, game.value ^ total)?,
            None => None,
        };
        Ok(Analysis {
            nim_value: total.into(),
            winning_move,
        })
    }

    /// The holes of the first turn that leaves a game with this value.
    fn move_to_value(&mut self, game: &SubGame, value: u8) -> Result<Option<Vec<i64>>, Stop> {
        for turn in self.turns(game.pegs) {
            if self.value(turn.after)? == value {
                let holes = path(turn.from, turn.to).map(|hole| game.offset + i64::from(hole));
                return Ok(Some(holes.collect()));
            }
        }
        Ok(None)
    }

    fn turns(&self, pegs: u128) -> Vec<Turn> {
        let mut turns = Vec::new();
        for (step, mut starts) in [
            (2, pegs & pegs >> 1 & !(pegs >> 2)),
            (-2, pegs & pegs << 1 & !(pegs << 2)),
        ] {
            while starts != 0 {
                let from = starts.trailing_zeros();
                starts &= starts - 1;
                let mut at = from;
                let mut after = pegs;
                let holds = |pegs: u128, hole: u32| pegs.unbounded_shr(hole) & 1 == 1;
                while holds(after, at.wrapping_add_signed(step / 2))
                    && !holds(after, at.wrapping_add_signed(step))
                    && (at == from || self.is_multihop)
                {
                    let to = at.wrapping_add_signed(step);
                    after ^= 0b111 << at.min(to);
                    at = to;
                    turns.push(Turn { from, to, after });
                }
            }
        }
        turns
    }

    fn value(&mut self, mut pegs: u128) -> Result<u8, Stop> {
        let mut total = 0;
        while pegs != 0 {
            pegs >>= pegs.trailing_zeros();
            let length = (pegs | pegs >> 1 | pegs >> 2).trailing_ones();
            let part = pegs & ((1 << length) - 1);
            total ^= self.value_of_part(part.min(part.reverse_bits() >> part.leading_zeros()))?;
            pegs >>= length;
        }
        Ok(total)
    }

    fn value_of_part(&mut self, part: u128) -> Result<u8, Stop> {
        if let Some(&value) = self.values.get(&part) {
            return Ok(value);
        }
        let turns = self.turns(part << MARGIN);
        self.budget
            .visit(1, NANOS_PER_TURN * (1 + turns.len() as u64))?;
        let mut reached = 0u128;
        for Turn { after, .. } in turns {
            reached |= 1u128.unbounded_shl(self.value(after)?.into());
        }
        self.budget.hold(hash_table_peak::<(u128, u8)>(
            self.values.capacity(),
            self.values.len() + 1,
        ))?;
        let value = reached.trailing_ones() as u8;
        self.values.insert(part, value);
        Ok(value)
    }

    /// Every position that a short row can lead to, the row itself first. The holes include one more at each end.
    pub fn game_graph(&mut self, row: &[bool]) -> Result<Vec<Node>, Stop> {
        if row.len() > LONGEST_PART {
            return Err(Stop::Memory);
        }
        let mut held = 0;
        let start = row
            .iter()
            .rev()
            .fold(0u128, |bits, &peg| bits << 1 | u128::from(peg))
            << 1;
        let mut order = vec![start];
        let mut places = BTreeMap::from([(start, 0)]);
        let mut nodes = Vec::new();
        while let Some(&pegs) = order.get(nodes.len()) {
            let mut turns = Vec::new();
            for Turn { from, to, after } in self.turns(pegs) {
                let next = *places.entry(after).or_insert(order.len());
                if next == order.len() {
                    order.push(after);
                }
                turns.push(GraphTurn { from, to, next });
            }
            self.budget
                .visit(1, NANOS_PER_GRAPH_TURN * (2 + turns.len() as u64))?;
            // A node is also in the order and in the places, and each of the three has room to grow.
            held += 4 * bytes_of::<Node>(1)
                + row.len() as u64
                + bytes_of::<GraphTurn>(turns.capacity());
            self.budget
                .hold(held + hash_table_bytes::<(u128, u8)>(self.values.capacity()))?;
            let row = (0..row.len() + 2)
                .map(|hole| pegs >> hole & 1 == 1)
                .collect();
            nodes.push(Node {
                row,
                is_won: self.value(pegs)? != 0,
                turns,
            });
        }
        Ok(nodes)
    }
}

/// A position of [`Duotaire::game_graph`].
#[derive(Clone, Debug)]
pub struct Node {
    /// Its pegs.
    pub row: Vec<bool>,
    /// Whether the player to move wins.
    pub is_won: bool,
    /// The turns that can be taken.
    pub turns: Vec<GraphTurn>,
}

/// A turn in [`Duotaire::game_graph`]. It is serialised as a list of three numbers, since a graph has many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GraphTurn {
    /// The peg's first hole.
    pub from: u32,
    /// Its last.
    pub to: u32,
    /// The index of the position that it leads to.
    pub next: usize,
}

impl Serialize for GraphTurn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.from, self.to, self.next).serialize(serializer)
    }
}

fn path(from: u32, to: u32) -> impl Iterator<Item = u32> {
    (0..=from.abs_diff(to)).step_by(2).map(move |distance| {
        if from < to {
            from + distance
        } else {
            from - distance
        }
    })
}

/// The pegs of each part of a row.
fn parts_of(row: &[bool]) -> Vec<Vec<usize>> {
    let pegs: Vec<usize> = (0..row.len()).filter(|&hole| row[hole]).collect();
    pegs.chunk_by(|left, right| right - left <= 3)
        .map(Vec::from)
        .collect()
}

/// The most holes that any part of a row spans.
pub fn longest_part(row: &[bool]) -> usize {
    parts_of(row)
        .iter()
        .map(|part| part[part.len() - 1] - part[0] + 1)
        .max()
        .unwrap_or(0)
}
