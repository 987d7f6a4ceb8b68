//! The values that messages are filled in with.

use std::borrow::Cow;

use fluent_bundle::FluentValue;

use super::{Direction, numbers};

/// A value for a message's variable. A number must be given as one, or it chooses no plural form.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument<'a> {
    /// Words, or the name of a hole.
    Text(Cow<'a, str>),
    /// A number, written as plain digits.
    Number(f64),
    /// A number, written with its thousands grouped.
    Grouped(f64),
    /// Jumps such as `1-4`, or an address: it reads from the left in any language.
    Notation(String),
}

impl Argument<'_> {
    pub(super) fn value(&self, direction: Direction) -> FluentValue<'_> {
        match self {
            Self::Text(text) => text.as_ref().into(),
            Self::Number(number) => numbers::ungrouped(*number).into(),
            Self::Grouped(number) => number.into(),
            Self::Notation(text) => direction.protect(text).into(),
        }
    }
}

impl<'a> From<&'a str> for Argument<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> From<&'a String> for Argument<'a> {
    fn from(text: &'a String) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Argument<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument<'_> {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
from_numbers!(u8, u32, u64, usize, i32, i64, f64);
