//! Texts, and the stretches of them that problems point to.

use std::ops::Range;
use std::sync::Arc;

use super::Problem;

/// Where a text comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Provenance {
    /// A user's file.
    File,
    /// A file that is built into the program.
    BuiltIn,
    /// Something that a user gave in place of a file: standard input, an argument or a puzzle's code.
    Given,
    /// The command's flags, which have no text to point into.
    Flags,
}

/// A text that problems can point into.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Source {
    /// What messages call it. For a file, that is its path as the user would type it.
    pub name: String,
    /// Its text, without a byte-order mark, and with `\n` for line ends.
    pub text: String,
    /// Where it comes from.
    pub provenance: Provenance,
}

impl Source {
    fn with_provenance(provenance: Provenance, name: String, text: &str) -> Arc<Self> {
        let text = text
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        Arc::new(Self {
            name,
            text,
            provenance,
        })
    }

    /// A user's file, with its text as an editor saved it.
    pub fn new(name: impl Into<String>, text: &str) -> Arc<Self> {
        Self::with_provenance(Provenance::File, name.into(), text)
    }

    /// A file that is built into the program.
    pub fn built_in(path: &str, text: &str) -> Arc<Self> {
        Self::with_provenance(Provenance::BuiltIn, format!("(built in)/{path}"), text)
    }

    /// A text that has no file.
    pub fn given(name: impl Into<String>, text: &str) -> Arc<Self> {
        Self::with_provenance(Provenance::Given, name.into(), text)
    }

    /// Whether this is built into the program.
    pub fn is_built_in(&self) -> bool {
        self.provenance == Provenance::BuiltIn
    }

    /// Whether this is a file, built in or a user's.
    pub fn is_file(&self) -> bool {
        match self.provenance {
            Provenance::File | Provenance::BuiltIn => true,
            Provenance::Given | Provenance::Flags => false,
        }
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

    /// A file whose text is not at hand.
    pub fn unread(name: impl Into<String>) -> Self {
        Self::whole(&Source::new(name, ""))
    }

    /// The command's flags.
    pub fn flags() -> Self {
        Self::whole(&Source::with_provenance(
            Provenance::Flags,
            String::new(),
            "",
        ))
    }

    /// The text of this stretch.
    pub fn text(&self) -> &str {
        &self.source.text[self.span.clone()]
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
    ///
    /// This reads the whole value, so it is for a few parts, not for each word of a list.
    pub fn of_part(&self, value: &str, part: Range<usize>) -> Self {
        let token = &value[part.clone()];
        if token.is_empty() {
            return self.clone();
        }
        let earlier = value[..part.start].matches(token).count();
        match self.text().match_indices(token).nth(earlier) {
            Some((start, _)) => self.inner(start..start + token.len()),
            None => self.clone(),
        }
    }

    /// The line and the column in characters, both from 1.
    pub fn line_and_column(&self) -> (usize, usize) {
        let before = &self.source.text[..self.span.start];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        (line, column)
    }

    /// An error here.
    pub fn error(&self, code: &'static str, message: impl Into<String>) -> Problem {
        Problem::error(code, message).at(self)
    }
}
