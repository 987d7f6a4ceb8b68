//! Changes to a theme's colours.

use schemars::JsonSchema;
use serde::Deserialize;

use super::At;

/// Colours for diagrams, each written as "#rrggbb". Those left out stay as they are.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ThemeFile {
    /// The version of the file format.
    #[serde(rename = "format")]
    _format: Option<u32>,
    /// In a theme file of its own, the theme to start from: "colour", "dark" or "print".
    pub base: Option<At<String>>,
    /// Behind everything.
    pub paper: Option<At<String>>,
    /// Labels and captions.
    pub label: Option<At<String>>,
    /// The board's face.
    pub board: Option<At<String>>,
    /// The board's rim.
    pub rim: Option<At<String>>,
    /// The lines between holes.
    pub groove: Option<At<String>>,
    /// Empty holes.
    pub hole: Option<At<String>>,
    /// Pegs.
    pub peg: Option<At<String>>,
    /// The finish.
    pub star: Option<At<String>>,
    /// The jumping peg and its arrow.
    pub accent: Option<At<String>>,
}
