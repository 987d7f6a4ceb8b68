//! The files that a booklet comes in.

use super::{Answers, PrintOptions};

/// One of the files that a layout makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BookletPart {
    /// The booklet itself.
    Puzzles,
    /// Its answers, when they are separate.
    Answers,
}

impl BookletPart {
    /// The parts that a layout has.
    pub fn all(options: &PrintOptions) -> &'static [Self] {
        match options.answers {
            Answers::Separate => &[Self::Puzzles, Self::Answers],
            Answers::Back | Answers::None => &[Self::Puzzles],
        }
    }

    /// The name of its file.
    pub fn file_name(self, stem: &str) -> String {
        match self {
            Self::Puzzles => format!("{stem}.pdf"),
            Self::Answers => format!("{stem}-answers.pdf"),
        }
    }
}
