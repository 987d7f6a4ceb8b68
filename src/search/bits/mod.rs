//! Positions packed into machine words: their jumps and images, and sets and indices of them.

pub mod jumps;
pub mod layer_index;
pub mod position_set;
pub mod rank;
pub mod word;
