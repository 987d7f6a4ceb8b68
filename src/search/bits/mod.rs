//! Positions packed into machine words: their jumps and images, and sets and indices of them.

pub mod cost;
pub mod jumps;
pub mod layer_index;
pub mod rank;
pub mod word;
