//! Finding, proving and counting. Bit packing stays inside this module.
//!
//! Each part imports only from the rows above its own.
//!
//! | Part | Expansion |
//! |---|---|
//! | `bits` | Packed positions: their jumps, their images, and sets of them |
//! | `port_and_sweep` | That game's searches, on plain positions |
//! | `compactness` | The score by which beams choose |
//! | `prove` | Linear programs, which suggest proofs and pagoda functions |
//! | `layers` | All of a puzzle's positions, by the sweep or by the flood |
//! | `solve`, `count`, `shortest`, `plan` | A verdict; exact figures; the fewest moves; a solution in purges |
//! | `fewest_pegs`, `longest_finish` | How close a player can get; the longest last move |
//! | `atlas` | Many verdicts, or many fewest moves, within one budget |

mod atlas;
mod bits;
mod compactness;
mod count;
mod fewest_pegs;
mod layers;
mod longest_finish;
mod plan;
mod port_and_sweep;
mod prove;
#[cfg(test)]
mod samples;
mod shortest;
mod solve;

pub use atlas::{atlas_puzzles, settle_all, shorten_all};
pub(crate) use bits::word::{vectorised, with_best_instructions};
pub use count::odds::{Odds, OddsCalculator};
pub use count::{Counts, count, reachable};
pub use fewest_pegs::{FewestPegs, fewest_pegs};
pub use longest_finish::{LongestFinish, lengthen_finish};
/// The type of a number of solutions, which can pass 128 bits.
pub use num_bigint::BigUint;
pub use plan::{Plan, Stage, StageKind, plan};
pub(crate) use plan::{Routine, routines};
#[cfg(feature = "cli")]
pub(crate) use prove::MAX_DEPTH;
pub use shortest::{Shortest, shorten};
pub use solve::{Verdict, settle, settle_mid_game};
