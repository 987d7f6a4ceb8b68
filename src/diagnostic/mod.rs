//! Problems as data: what is wrong, where, and what to do about it.

mod phrases;
mod problem;
mod problems;
#[cfg(feature = "cli")]
mod report;
mod source;

pub use phrases::{
    capitalised, counted, did_you_mean, excerpt, nearest_word, quoted, reorders_text,
};
pub use problem::{Details, Problem, Severity};
pub use problems::{MOST_PER_FILE, Problems};
#[cfg(feature = "cli")]
pub(crate) use report::{printable, to_github, to_json, to_text};
pub use source::{Provenance, Source, SourceSpan};
