//! One thing to tell the user.

use std::fmt;
use std::ops::{Deref, DerefMut};

use super::SourceSpan;

/// How much a problem matters, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Worth knowing. Nothing fails.
    Note,
    /// A search ended at its limit.
    Undecided,
    /// The content is wrong.
    Error,
    /// The command could not run.
    Failure,
}

/// One thing to tell the user. It is boxed because it travels in many a `Result`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem(Box<Details>);

/// What a [`Problem`] says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Details {
    /// How much it matters.
    pub severity: Severity,
    /// A stable name for scripts.
    pub code: &'static str,
    /// One sentence, without a full stop.
    pub message: String,
    /// Where it is.
    pub place: Option<SourceSpan>,
    /// What to do about it.
    pub hints: Vec<String>,
    /// The faulty jump, from 1.
    pub jump: Option<usize>,
    /// A drawing of the board at that moment.
    pub board: Option<String>,
    /// The whole corrected `play`.
    pub repair: Option<String>,
    /// How many more of its kind follow it in its file, and were only counted.
    pub more_like_it: usize,
}

impl Problem {
    /// Content that is wrong.
    pub fn error(code: &'static str, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            severity: Severity::Error,
            code,
            message: message.into(),
            place: None,
            hints: Vec::new(),
            jump: None,
            board: None,
            repair: None,
            more_like_it: 0,
        }))
    }

    /// A command that cannot run.
    pub fn failure(code: &'static str, message: impl Into<String>) -> Self {
        Self::error(code, message).with_severity(Severity::Failure)
    }

    /// A search that ended at its limit.
    pub fn undecided(message: impl Into<String>) -> Self {
        Self::error("undecided", message).with_severity(Severity::Undecided)
    }

    /// The same problem with another severity.
    pub fn with_severity(mut self, severity: Severity) -> Self {
        self.severity = severity;
        self
    }

    /// The same problem, at a place.
    pub fn at(mut self, place: &SourceSpan) -> Self {
        self.place = Some(place.clone());
        self
    }

    /// The same problem with one more hint.
    pub fn hint(self, hint: impl Into<String>) -> Self {
        self.hint_if(Some(hint.into()))
    }

    /// The same problem with one more hint, if there is one.
    pub fn hint_if(mut self, hint: Option<String>) -> Self {
        self.hints.extend(hint);
        self
    }

    /// The name of the source that it is in.
    pub fn file(&self) -> Option<&str> {
        self.place.as_ref().map(|place| place.source.name.as_str())
    }
}

impl Deref for Problem {
    type Target = Details;
    fn deref(&self) -> &Details {
        &self.0
    }
}

impl DerefMut for Problem {
    fn deref_mut(&mut self) -> &mut Details {
        &mut self.0
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}
