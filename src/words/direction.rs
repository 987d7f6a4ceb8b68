//! Which way text runs, and the invisible characters that change it.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use unic_langid::{CharacterDirection, LanguageIdentifier};
use unicode_bidi::{BidiClass, bidi_class};

use crate::diagnostic::reorders_text;

/// Starts a stretch that runs from the left, whatever surrounds it.
pub const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
/// Ends it.
pub const END_ISOLATE: char = '\u{2069}';

/// Right-to-left scripts in living use that `unic_langid` takes for left-to-right.
const MORE_RIGHT_TO_LEFT: [&str; 6] = ["Aran", "Mand", "Rohg", "Samr", "Syrc", "Thaa"];

/// The way that a language is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    /// As English.
    LeftToRight,
    /// As Arabic and Hebrew.
    RightToLeft,
}

impl Direction {
    /// The script decides. A tag that names none has the likeliest for its language and region.
    pub(super) fn of(language: &LanguageIdentifier) -> Self {
        let full = with_likely_script(language.clone());
        let script = full.script.as_ref().map_or("", |script| script.as_str());
        match full.character_direction() {
            _ if MORE_RIGHT_TO_LEFT.contains(&script) => Self::RightToLeft,
            CharacterDirection::RTL => Self::RightToLeft,
            CharacterDirection::LTR | CharacterDirection::TTB => Self::LeftToRight,
        }
    }

    /// An invisible letter of this direction. It keeps a number or a full stop beside it from
    /// following a Latin word instead.
    pub(crate) fn mark(self) -> &'static str {
        match self {
            Self::LeftToRight => "",
            Self::RightToLeft => "\u{200f}",
        }
    }

    /// Notation, ready to stand in text of this direction. Left bare among Arabic words, `1-4`
    /// would show as `4-1`.
    pub fn protect(self, notation: &str) -> String {
        match self {
            Self::LeftToRight => notation.to_owned(),
            Self::RightToLeft => format!("{LEFT_TO_RIGHT_ISOLATE}{notation}{END_ISOLATE}"),
        }
    }
}

#[cfg(feature = "cli")]
fn with_likely_script(mut language: LanguageIdentifier) -> LanguageIdentifier {
    language.maximize();
    language
}

/// Only the program has the table. Without it, a tag that names no script goes by its language alone.
#[cfg(not(feature = "cli"))]
fn with_likely_script(language: LanguageIdentifier) -> LanguageIdentifier {
    language
}

/// Whether a text has a letter that is written from the right.
pub fn has_right_to_left(text: &str) -> bool {
    let is_right_to_left = |c: char| matches!(bidi_class(c), BidiClass::R | BidiClass::AL);
    text.chars()
        .any(|c| !c.is_ascii() && c.is_alphabetic() && is_right_to_left(c))
}

/// A text without what could make it show in another order than it was typed.
pub fn without_bidi_controls(text: &str) -> Cow<'_, str> {
    if text.contains(reorders_text) {
        text.replace(reorders_text, "").into()
    } else {
        text.into()
    }
}
