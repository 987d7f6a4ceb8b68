//! The positions that a beam holds, each with the way to it.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::budget::{bytes_of, hash_table_bytes, hash_table_peak};
use crate::search::bits::cost::nanos_per_probe;
use crate::search::bits::word::Word;
use crate::search::prove::pagodas::sample;

/// A position, and the way to it in the fewest stages so far.
#[derive(Clone, Copy)]
pub struct Node<W> {
    pub pegs: W,
    /// Where its parent is in the layer `jumps` before this one.
    pub parent: u32,
    pub jumps: u8,
    pub stages: u8,
}

/// What a run kept, by the number of jumps played.
#[derive(Default)]
pub struct Layers<W>(pub Vec<Vec<Node<W>>>);

impl<W: Word> Layers<W> {
    pub fn bytes(&self) -> u64 {
        bytes_of::<Node<W>>(self.0.iter().map(Vec::len).sum())
    }

    pub fn after(&self, played: usize) -> &[Node<W>] {
        self.0.get(played).map_or(&[], Vec::as_slice)
    }

    /// A node's position, and then each before it.
    pub fn ancestry(&self, mut node: Node<W>, mut played: usize) -> Vec<W> {
        let mut path = vec![node.pegs];
        while played > 0 {
            played -= usize::from(node.jumps);
            node = self.0[played][node.parent as usize];
            path.push(node.pegs);
        }
        path
    }

    /// Positions from the middle of the game, where a beam goes astray.
    pub fn strays(&self) -> Vec<W> {
        let depth = self.0.len();
        let mut strays = Vec::new();
        for layer in &self.0[depth * 2 / 5..depth * 4 / 5] {
            let positions: Vec<W> = layer.iter().map(|node| node.pegs).collect();
            strays.extend(sample(&positions, 16));
        }
        sample(&strays, 256)
    }
}

/// The positions that could join a layer, each once.
#[derive(Default)]
pub struct Candidates<W> {
    pub nodes: Vec<Node<W>>,
    places: FxHashMap<W, u32>,
}

impl<W: Word> Candidates<W> {
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.places.clear();
    }

    /// What [`Self::offer`] costs.
    pub fn nanos_per_offer(&self) -> u64 {
        3 * nanos_per_probe(hash_table_bytes::<(W, Node<W>)>(self.places.capacity()))
    }

    #[inline(always)]
    pub fn offer(&mut self, node: Node<W>) {
        match self.places.entry(node.pegs) {
            Entry::Vacant(entry) => {
                entry.insert(self.nodes.len() as u32);
                self.nodes.push(node);
            }
            Entry::Occupied(entry) => {
                let known = &mut self.nodes[*entry.get() as usize];
                if node.stages < known.stages {
                    *known = node;
                }
            }
        }
    }

    pub fn find(&self, pegs: W) -> Option<Node<W>> {
        Some(self.nodes[*self.places.get(&pegs)? as usize])
    }

    /// The memory that is needed to take in as many again.
    pub fn peak_bytes(&self) -> u64 {
        let count = 2 * self.nodes.len();
        hash_table_peak::<(W, u32)>(self.places.capacity(), count)
            + bytes_of::<(Node<W>, i32)>(count.max(self.nodes.capacity()))
    }
}
