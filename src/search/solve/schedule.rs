//! When to look for a proof by weights, between the rounds of the beam.

use crate::search::prove::ProofEffort;

/// Enough for about ten linear programs on a large board.
const FEW_POSITIONS: u64 = 50_000;

/// What a search expects of its puzzle.
#[derive(Clone, Copy)]
pub enum Schedule {
    /// It was set to be solved. If it cannot be, the plainest kinds of proof are tried first.
    SolutionsFirst,
    /// It comes from play. Wide beams are wasted on it, as a rule.
    ProofsEarly,
}

impl Schedule {
    /// How hard to try after a round, and for how many positions, if at all. The beams have had about
    /// `share` positions.
    pub fn proof_attempt(
        self,
        round: usize,
        is_exhausted: bool,
        share: u64,
    ) -> Option<(ProofEffort, u64)> {
        // The sweep is sure to be quick now, so weights are only for the reader's sake.
        if is_exhausted {
            return Some((fractional(1), FEW_POSITIONS));
        }
        match self {
            Self::SolutionsFirst => match round {
                4 => Some((fractional(0), share)),
                6 => Some((fractional(4), 2 * share)),
                7 => Some((whole(4), 8 * share)),
                9.. if round % 2 == 1 => Some((thorough(round - 3), share.saturating_mul(8))),
                _ => None,
            },
            Self::ProofsEarly => match round {
                1 => Some((fractional(0), FEW_POSITIONS)),
                2.. if round.is_multiple_of(2) => {
                    Some((thorough(round.saturating_sub(3)), share.saturating_mul(16)))
                }
                _ => None,
            },
        }
    }
}

fn fractional(splits: usize) -> ProofEffort {
    ProofEffort {
        splits,
        whole_numbers: false,
        partial_regions: false,
    }
}

fn whole(splits: usize) -> ProofEffort {
    ProofEffort {
        whole_numbers: true,
        ..fractional(splits)
    }
}

fn thorough(splits: usize) -> ProofEffort {
    ProofEffort {
        partial_regions: true,
        ..whole(splits)
    }
}
