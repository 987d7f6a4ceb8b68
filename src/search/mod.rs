//! Finding, proving and counting. Bit packing stays inside this module.

mod atlas;
mod beam;
mod chains;
mod compactness;
mod count;
mod counters;
mod flood;
mod frontier;
mod move_bound;
mod mover;
mod odds;
mod outlook;
mod pagodas;
mod places;
mod prove;
mod rank;
mod relaxation;
mod settle;
mod shortest;
mod stepper;
mod sweep;
mod table;
mod tally;
mod trace;
mod winning;
mod word;

pub use atlas::{atlas_puzzles, settle_all};
pub use count::{Counts, count, reachable};
pub use odds::{Odds, OddsCalculator};
pub use outlook::Outlook;
pub(crate) use prove::MAX_DEPTH;
pub use settle::{Verdict, settle};
pub use shortest::{Shortest, shorten};
