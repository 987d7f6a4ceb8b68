//! The data that pages hold for their script.

pub mod game;
