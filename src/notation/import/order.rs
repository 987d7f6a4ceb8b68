//! Lists that may run from the last jump to the first.
//!
//! A game from one empty hole to one peg is still a game when its jumps are played in the opposite order.
//! So a replay cannot show which was meant, and only the text can.

use std::ops::Range;

use super::{Doubt, ImportContext, Naming, Origin, Reading};
use crate::rules::{Hop, Solution};

/// `Backwards` alone is not among them, since many a solution is found that way.
#[rustfmt::skip]
const REMARKS: &[&str] = &[
    "reverse order", "reversed order", "last to first", "last move first", "last jump first",
    "reversed:", "reversed)", "reverse:", "reverse)", "backwards:", "backwards)",
    "umgekehrter reihenfolge", "ordre inverse", "orden inverso",
];

/// Puts a doubt on each list that is a solution from its end, if the text hints at that or it is no game as it stands.
pub(super) fn doubt_order(text: &str, readings: &mut [Reading]) {
    let remark = remark_on_order(text);
    for reading in readings {
        let is_suspect = remark.is_some() || !reading.is_a_game_as_written();
        if is_suspect && reading.last_move_first().is_some() {
            reading.doubt = Some(Doubt::Order(remark.clone().unwrap_or(reading.span())));
        }
    }
}

fn remark_on_order(text: &str) -> Option<Range<usize>> {
    let text = text.to_ascii_lowercase();
    let place = |remark: &&str| text.find(remark).map(|start| start..start + remark.len());
    REMARKS.iter().find_map(place)
}

impl Reading {
    /// The other solution that a list gives when its moves, as they are written, are played from the last to the first.
    pub fn last_move_first(&self) -> Option<Solution> {
        // Pictures show their order, and step numbers may have given the jumps another than the text's.
        let is_as_written = self.jumps.is_sorted_by_key(|(_, span)| span.start);
        if self.notation.naming == Naming::Pictures || !is_as_written {
            return None;
        }
        let moves = self
            .jumps
            .chunk_by(|(_, one), (_, next)| next.start < one.end);
        let hops: Vec<Hop> = moves.rev().flatten().map(|&(hop, _)| hop).collect();
        let mut context = ImportContext::of(&self.puzzle);
        if self.origin == Origin::Assumed {
            context.start = None;
        }
        if hops == self.hops() {
            return None;
        }
        Solution::replay(&context.puzzle_for(hops[0]), hops).ok()
    }

    /// Whether it solves its puzzle, or else clears a full board.
    fn is_a_game_as_written(&self) -> bool {
        let full = ImportContext::open(self.puzzle.board().clone()).puzzle_for(self.jumps[0].0);
        self.outcome.is_ok() || Solution::replay(&full, self.hops()).is_ok()
    }
}
