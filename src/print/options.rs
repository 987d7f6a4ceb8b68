//! A booklet's choices, which are also the `booklet` command's flags and a booklet file's keys.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

use super::paper::{LONGEST_EDGE, SHORTEST_EDGE};
use super::{Paper, PrintFault};

/// Hands the layout options to a macro that declares a struct. An option added here becomes a
/// field of [`PrintOptions`], a flag, a key of a booklet file and a part of its schema.
///
/// After each type comes what its flag needs besides its name. The paper is not among them, since
/// a file may list several.
macro_rules! with_layout_options {
    ($declare:ident) => {
        $declare! {
            /// Puzzles on a page: 1, 2, 4, 6, 9 or 12 [default: 6, or as many as fit]
            per_page: Option<$crate::print::PerPage> [value_name = "N"],
            /// Where the answers go
            answers: $crate::print::Answers [value_enum, default_value_t],
            /// Give answers as notation only, without step diagrams
            short_answers: bool [],
            /// Add hints: each puzzle's idea or first jump, and then a picture of it half solved
            hints: bool [],
            /// Make a full booklet, with a cover, contents, rules, tips and life-size boards
            cover: bool [],
            /// Make a full booklet with two pages to a side, in the order for folding and stapling
            fold: bool [],
            /// Make the interior of a printed book, with mirrored margins and running heads
            bound: bool [],
            /// Make a deck, with each puzzle's answer on its back; with --paper, for a home printer
            cards: Option<$crate::print::CardSize> [value_enum, value_name = "SIZE", ignore_case = true],
            /// Add a one-page sheet of the rules, drawn on the puzzles' board
            how_to_play: bool [],
            /// How a full booklet's puzzles are grouped [default: by folder or board if there are several, or else by level]
            chapters: Option<$crate::print::Chapters> [value_enum],
            /// How holes are named
            labels: $crate::draw::Labels [value_enum, default_value_t],
            /// Put a line for the pupil's name and the date on each sheet
            name_line: bool [],
            /// Add boxes for writing down the jumps
            boxes: bool [],
            /// Use large type and large diagrams
            large_print: bool [],
            /// Add a life-size board for coins or counters to plain sheets
            life_size: bool [],
            /// The distance between the life-size board's holes, in millimetres [default: 25, or what fits]
            spacing: Option<$crate::print::Spacing> [value_name = "MM"],
        }
    };
}
#[cfg(feature = "cli")]
pub(crate) use with_layout_options;

macro_rules! declare_print_options {
    ($($(#[$doc:meta])* $name:ident: $kind:ty [$($flag:tt)*],)*) => {
        // clap would take a plain doc comment for the summary of the command.
        #[doc = concat!("How a booklet is laid out.")]
        #[derive(Clone, Debug, Default, PartialEq, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[cfg_attr(
            feature = "cli",
            derive(clap::Args),
            command(next_help_heading = "Layout")
        )]
        pub struct PrintOptions {
            /// a4, a5, letter, or a size such as 6x9in or 170x240mm [default: a4]
            #[cfg_attr(feature = "cli", arg(long, value_name = "SIZE", value_parser = Paper::from_flag))]
            #[cfg_attr(feature = "cli", arg(default_value = "", hide_default_value = true))]
            pub paper: Paper,
            $(
                $(#[$doc])*
                #[cfg_attr(feature = "cli", arg(long, $($flag)*))]
                pub $name: $kind,
            )*
        }

        impl PrintOptions {
            /// The names of the fields.
            pub const FIELDS: &[&str] = &["paper", $(stringify!($name)),*];

            /// These options, but for the fields with some names, which are another's.
            pub fn overridden(mut self, other: &Self, fields: &[&str]) -> Self {
                if fields.contains(&"paper") {
                    self.paper = other.paper;
                }
                $(
                    if fields.contains(&stringify!($name)) {
                        self.$name = other.$name;
                    }
                )*
                self
            }
        }
    };
}
with_layout_options!(declare_print_options);

impl PrintOptions {
    /// Whether there is a cover, with contents, rules, tips and life-size boards.
    pub fn is_full_booklet(&self) -> bool {
        self.cover || self.fold || self.bound
    }

    /// Whether each puzzle is large enough to play on.
    pub(super) fn has_life_size_puzzles(&self) -> bool {
        let is_one_to_a_page = self.per_page.is_some_and(|count| count.get() == 1);
        is_one_to_a_page && (!self.bound || self.life_size || self.spacing.is_some())
    }

    pub(super) fn has_life_size_boards(&self) -> bool {
        // Nobody can lay coins on a page that curves into a spine.
        let lies_flat = self.is_full_booklet() && !self.bound;
        let has_spacing_for_them = self.spacing.is_some() && !self.has_life_size_puzzles();
        lies_flat || self.life_size || has_spacing_for_them
    }

    /// Fails if two of the options make different things.
    pub fn check(&self) -> Result<(), PrintFault> {
        let forms = [
            ("bound", self.bound),
            ("fold", self.fold),
            ("cards", self.cards.is_some()),
        ];
        let mut chosen = forms.into_iter().filter(|&(_, is_chosen)| is_chosen);
        match (chosen.next(), chosen.next()) {
            (Some((one, _)), Some((other, _))) => Err(PrintFault::Conflict(one, other)),
            (Some(("cards", _)), None) => self.check_cards(),
            _ => Ok(()),
        }
    }

    fn check_cards(&self) -> Result<(), PrintFault> {
        let for_pages = [
            ("per-page", self.per_page.is_some()),
            ("cover", self.cover),
            ("name-line", self.name_line),
            ("boxes", self.boxes),
            ("life-size", self.life_size),
            ("spacing", self.spacing.is_some()),
        ];
        match for_pages.into_iter().find(|&(_, is_chosen)| is_chosen) {
            Some((name, _)) => Err(PrintFault::Conflict("cards", name)),
            None => Ok(()),
        }
    }
}

/// The size of a deck's cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema, clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum CardSize {
    /// 2.5 by 3.5 inches
    Poker,
    /// 2.75 by 4.75 inches
    Tarot,
    /// 105 by 148 mm
    A6,
    /// 74 by 105 mm
    A7,
}

/// Where the answers go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema, clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Answers {
    /// On pages of their own at the back
    #[default]
    Back,
    /// In a second file
    Separate,
    /// Nowhere
    None,
}

/// How a booklet's puzzles are grouped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema, clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Chapters {
    /// A chapter for each board
    Board,
    /// A chapter for each level
    Level,
    /// One run, in the order given
    None,
}

/// A value that an option cannot take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionError {
    /// Not a [`Paper`].
    Paper,
    /// A paper that is too small or too large.
    PaperEdge,
    /// Not a [`PerPage`].
    PerPage,
    /// Not a [`Spacing`].
    Spacing,
}

impl fmt::Display for OptionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Paper => f.write_str(
                "the choices are a4, a5 and letter, or a size such as 6x9in or 170x240mm",
            ),
            Self::PaperEdge => write!(
                f,
                "each edge of the paper must be from {SHORTEST_EDGE} to {LONGEST_EDGE} mm long"
            ),
            Self::PerPage => f.write_str("expected 1, 2, 4, 6, 9 or 12 puzzles to a page"),
            Self::Spacing => f.write_str("expected a number of millimetres, from 5 to 100"),
        }
    }
}

impl std::error::Error for OptionError {}

/// A number of puzzles that fills a page: 1, 2, 4, 6, 9 or 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema), schemars(inline))]
#[serde(try_from = "u32")]
pub struct PerPage(u32);

impl PerPage {
    /// The numbers that it can be.
    pub const CHOICES: [usize; 6] = [1, 2, 4, 6, 9, 12];

    /// The number.
    pub fn get(self) -> usize {
        self.0 as usize
    }
}

impl TryFrom<u32> for PerPage {
    type Error = OptionError;

    fn try_from(count: u32) -> Result<Self, OptionError> {
        if Self::CHOICES.contains(&(count as usize)) {
            Ok(Self(count))
        } else {
            Err(OptionError::PerPage)
        }
    }
}

impl FromStr for PerPage {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let count: u32 = text.parse().map_err(|_| OptionError::PerPage)?;
        count.try_into()
    }
}

/// The distance between a life-size board's holes: from 5 to 100 millimetres.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema), schemars(inline))]
#[serde(try_from = "f64")]
pub struct Spacing(f64);

impl Spacing {
    /// The distance.
    pub fn millimetres(self) -> f64 {
        self.0
    }
}

impl TryFrom<f64> for Spacing {
    type Error = OptionError;

    fn try_from(millimetres: f64) -> Result<Self, OptionError> {
        if (5.0..=100.0).contains(&millimetres) {
            Ok(Self(millimetres))
        } else {
            Err(OptionError::Spacing)
        }
    }
}

impl FromStr for Spacing {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        // Many keypads have only the decimal comma.
        let millimetres: f64 = text
            .replace(',', ".")
            .parse()
            .map_err(|_| OptionError::Spacing)?;
        millimetres.try_into()
    }
}
