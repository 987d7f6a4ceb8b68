//! Plain text for jumps, boards and puzzles, in both directions.

pub mod code;
mod explain;
pub mod import;
pub mod layout;
pub mod play;
mod repair;
mod scheme;

pub(crate) use explain::{explain_fault, explain_illegal};
pub use repair::Repair;
pub use scheme::Scheme;

use std::ops::Range;

/// Why a text could not be read. The caller knows where the text came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misread {
    /// The offending bytes of the text; empty for all of it.
    pub span: Range<usize>,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub hint: String,
}

impl Misread {
    pub(crate) fn new(
        span: Range<usize>,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Self {
        Self {
            span,
            message: message.into(),
            hint: hint.into(),
        }
    }
}
