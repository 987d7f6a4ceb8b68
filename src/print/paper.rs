//! Sizes of paper.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

use super::{INCH, MM, OptionError};
use crate::draw::Point;

/// The limits of a page's width and height, in millimetres.
pub(super) const SHORTEST_EDGE: f64 = 70.0;
pub(super) const LONGEST_EDGE: f64 = 2000.0;

/// Each unit's name, with its length in points.
const UNITS: [(&str, f64); 3] = [("mm", MM), ("cm", 10.0 * MM), ("in", INCH)];

/// The sheet in the printer, or a book's page once it is trimmed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub enum Paper {
    /// None was chosen. That gives A4, or for cards a page the size of one.
    #[default]
    Unstated,
    /// 210 by 297 mm.
    A4,
    /// 148 by 210 mm.
    A5,
    /// 8.5 by 11 inches.
    Letter,
    /// Any other size, read from text such as `6x9in`.
    Measured(PaperSize),
}

/// A width and a height, in the unit that they were given in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PaperSize {
    width: f64,
    height: f64,
    unit: &'static str,
    points_per_unit: f64,
}

impl Paper {
    /// The sizes that have names.
    pub const NAMED: [Self; 3] = [Self::A4, Self::A5, Self::Letter];

    /// Reads a flag, whose default is no text.
    #[cfg(feature = "cli")]
    pub(super) fn from_flag(text: &str) -> Result<Self, OptionError> {
        match text {
            "" => Ok(Self::Unstated),
            _ => text.parse(),
        }
    }

    /// What readers call it.
    pub fn name(self) -> String {
        match self {
            Self::Unstated | Self::A4 => "A4".into(),
            Self::A5 => "A5".into(),
            Self::Letter => "Letter".into(),
            Self::Measured(size) => format!("{} × {} {}", size.width, size.height, size.unit),
        }
    }

    /// Its width and height, in points.
    pub fn size(self) -> Point {
        match self {
            Self::Unstated | Self::A4 => Point::new(210.0 * MM, 297.0 * MM),
            Self::A5 => Point::new(148.0 * MM, 210.0 * MM),
            Self::Letter => Point::new(8.5 * INCH, 11.0 * INCH),
            Self::Measured(size) => Point::new(
                size.width * size.points_per_unit,
                size.height * size.points_per_unit,
            ),
        }
    }
}

impl PaperSize {
    fn read(text: &str) -> Option<Self> {
        let (unit, points_per_unit) = UNITS.into_iter().find(|(name, _)| text.ends_with(name))?;
        let (width, height) = text.strip_suffix(unit)?.split_once(['x', '×'])?;
        let number = |text: &str| text.trim().replace(',', ".").parse().ok();
        Some(Self {
            width: number(width.trim().trim_end_matches(unit))?,
            height: number(height)?,
            unit,
            points_per_unit,
        })
    }

    fn is_within_limits(self) -> bool {
        let is_allowed = |edge: f64| {
            let millimetres = (edge * self.points_per_unit / MM).round();
            (SHORTEST_EDGE..=LONGEST_EDGE).contains(&millimetres)
        };
        is_allowed(self.width) && is_allowed(self.height)
    }
}

/// As it is typed, and as it stands in a file's name.
impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Measured(size) => write!(f, "{}x{}{}", size.width, size.height, size.unit),
            named => f.write_str(&named.name().to_lowercase()),
        }
    }
}

impl FromStr for Paper {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let text = text.trim().to_lowercase();
        if let Some(named) = Self::NAMED.into_iter().find(|one| one.to_string() == text) {
            return Ok(named);
        }
        let size = PaperSize::read(&text).ok_or(OptionError::Paper)?;
        if !size.is_within_limits() {
            return Err(OptionError::PaperEdge);
        }
        Ok(Self::Measured(size))
    }
}

impl TryFrom<String> for Paper {
    type Error = OptionError;

    fn try_from(text: String) -> Result<Self, OptionError> {
        text.parse()
    }
}
