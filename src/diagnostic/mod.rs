//! Problems as data: what is wrong, where, and what to do about it.

#[cfg(feature = "cli")]
mod report;

use std::ops::Range;
use std::sync::Arc;

#[cfg(feature = "cli")]
pub use report::{printable, to_github, to_json, to_text};

/// A text that problems can point into.
#[derive(Debug, PartialEq, Eq)]
pub struct Source {
    /// What the user calls it: a path as they would type it.
    pub name: String,
    /// Its text, without a byte-order mark, and with `\n` for line ends.
    pub text: String,
}

impl Source {
    const BUILT_IN: &str = "(built in)/";

    /// A file that is built into the program.
    pub fn built_in(path: &str, text: &str) -> Arc<Self> {
        Self::new(format!("{}{path}", Self::BUILT_IN), text)
    }

    /// Whether this is built into the program.
    pub fn is_built_in(&self) -> bool {
        self.name.starts_with(Self::BUILT_IN)
    }

    /// Takes text as an editor saved it.
    pub fn new(name: impl Into<String>, text: &str) -> Arc<Self> {
        Arc::new(Self {
            name: name.into(),
            text: text
                .trim_start_matches('\u{feff}')
                .replace("\r\n", "\n")
                .replace('\r', "\n"),
        })
    }
}

/// A stretch of a source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceSpan {
    /// The source.
    pub source: Arc<Source>,
    /// The bytes. An empty range at the start stands for the whole source.
    pub span: Range<usize>,
}

impl SourceSpan {
    /// A source as a whole.
    pub fn whole(source: &Arc<Source>) -> Self {
        Self {
            source: source.clone(),
            span: 0..0,
        }
    }

    /// A file whose text could not be read.
    pub fn unread(name: impl Into<String>) -> Self {
        Self::whole(&Source::new(name, ""))
    }

    /// A stretch given by its offsets from the start of this one.
    pub fn inner(&self, span: Range<usize>) -> Self {
        let at = |offset: usize| {
            self.source
                .text
                .floor_char_boundary(self.span.start + offset)
        };
        Self {
            source: self.source.clone(),
            span: at(span.start)..at(span.end),
        }
    }

    /// Where a part of a string's value was typed. Quotes and escapes shift offsets, so it is found by its text.
    pub fn of_part(&self, value: &str, part: Range<usize>) -> Self {
        let token = &value[part.clone()];
        let earlier = value[..part.start].matches(token).count();
        let typed = self.source.text[self.span.clone()]
            .match_indices(token)
            .nth(earlier)
            .filter(|_| !token.is_empty());
        typed.map_or_else(
            || self.clone(),
            |(start, _)| self.inner(start..start + token.len()),
        )
    }

    /// The line and the column in characters, both from 1.
    pub fn line_and_column(&self) -> (usize, usize) {
        let before = &self.source.text[..self.span.start];
        (
            before.matches('\n').count() + 1,
            before.chars().rev().take_while(|&c| c != '\n').count() + 1,
        )
    }

    /// An error here.
    pub fn error(&self, code: &'static str, message: impl Into<String>) -> Problem {
        Problem::error(code, message).at(self)
    }
}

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
}

impl Problem {
    /// Content that is wrong.
    pub fn error(code: &'static str, message: impl Into<String>) -> Self {
        let (severity, message) = (Severity::Error, message.into());
        Self(Box::new(Details {
            severity,
            code,
            message,
            place: None,
            hints: vec![],
            jump: None,
            board: None,
            repair: None,
        }))
    }

    /// A command that cannot run.
    pub fn failure(code: &'static str, message: impl Into<String>) -> Self {
        Self::error(code, message).with_severity(Severity::Failure)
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
}

impl std::ops::Deref for Problem {
    type Target = Details;
    fn deref(&self) -> &Details {
        &self.0
    }
}

impl std::ops::DerefMut for Problem {
    fn deref_mut(&mut self) -> &mut Details {
        &mut self.0
    }
}

/// All the problems of one run. As an error it may be empty, when the cause is reported elsewhere.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    /// Adds one.
    pub fn push(&mut self, problem: Problem) {
        self.0.push(problem);
    }

    /// The value of a result, or nothing once its problems have been added.
    pub fn ok_or_record<T>(&mut self, result: Result<T, impl Into<Problems>>) -> Option<T> {
        result
            .map_err(|problems| self.0.extend(problems.into().0))
            .ok()
    }

    /// The value, provided that there is one and there are no problems.
    pub fn finish<T>(self, value: Option<T>) -> Result<T, Problems> {
        value.filter(|_| self.0.is_empty()).ok_or(self)
    }

    /// The severity of the worst.
    pub fn worst(&self) -> Severity {
        self.0
            .iter()
            .map(|problem| problem.severity)
            .max()
            .unwrap_or(Severity::Note)
    }

    /// Puts them in the order of their files and lines, without repeats.
    pub fn tidy(&mut self) {
        fn key(problem: &Problem) -> (Option<(&str, usize)>, &str) {
            (
                problem
                    .place
                    .as_ref()
                    .map(|place| (place.source.name.as_str(), place.span.start)),
                &problem.message,
            )
        }
        self.0.sort_by(|a, b| key(a).cmp(&key(b)));
        self.0.dedup_by(|a, b| key(a) == key(b));
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

/// A hint that names the known word nearest to a mistyped one, if any is near.
pub fn did_you_mean<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let typed: String = typed.to_lowercase().chars().take(64).collect();
    let likeness = known
        .into_iter()
        .map(|word| (strsim::jaro_winkler(&typed, word), word));
    let (_, nearest) = likeness
        .filter(|&(score, _)| score > 0.75)
        .max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(a.1)))?;
    Some(format!("did you mean `{nearest}`?"))
}

/// A user's text in backticks, cut short if it is long.
pub fn quoted(text: &str) -> String {
    let end = text.floor_char_boundary(60);
    format!(
        "`{}{}`",
        &text[..end],
        if end < text.len() { "…" } else { "" }
    )
}

/// A number with its noun: "1 jump", "2 jumps".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
