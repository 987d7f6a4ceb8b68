//! The sheet maker.
