//! `records/ID.toml`: a board's best solutions, and the results that others have published.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{At, Line, Text, WrittenDate};

/// Records for a board's problems, which go from one empty hole to one peg.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RecordsFile {
    /// The version of the file format.
    #[serde(rename = "format")]
    _format: Option<u32>,
    /// A board's id.
    pub board: At<String>,
    /// Solutions, which get no pages of their own.
    #[serde(default, rename = "solution")]
    pub solutions: Vec<RecordKeys>,
    /// What `atlas --shortest` has proved of solutions in other files. Nothing is published on the strength of it.
    #[serde(default)]
    pub shortest: Vec<ShortestKeys>,
    /// Results from elsewhere, which are cited and not proved.
    #[serde(default)]
    pub published: Vec<CitationKeys>,
}

/// A solution to one problem.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Record")]
pub struct RecordKeys {
    /// The hole that starts empty.
    pub empty: At<Text>,
    /// The hole of the last peg.
    pub finish: At<Text>,
    /// Who found it.
    pub author: Option<At<Line>>,
    /// When it was found: 1912, "1912-04", "April 1912" or 1912-04-05.
    pub date: Option<WrittenDate>,
    /// Where it was published.
    pub source: Option<At<Line>>,
    /// A claim about the number of moves, which is checked.
    pub moves: Option<At<u32>>,
    /// That `atlas --shortest` has proved the moves to be the fewest. Nothing is published on the strength of it.
    #[serde(default)]
    pub shortest: bool,
    /// The jumps, such as "d2-d4 b3-d3-f3".
    pub play: At<Text>,
}

/// The fewest moves of one problem.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Shortest")]
pub struct ShortestKeys {
    /// The hole that starts empty.
    pub empty: At<Text>,
    /// The hole of the last peg.
    pub finish: At<Text>,
    /// The number of moves.
    pub moves: At<u32>,
}

/// A published result about one problem, or without `empty` and `finish` about the board's shortest game.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Citation")]
pub struct CitationKeys {
    /// The hole that starts empty.
    pub empty: Option<At<Text>>,
    /// The hole of the last peg.
    pub finish: Option<At<Text>>,
    /// The moves of the published solution.
    pub moves: Option<At<u32>>,
    /// The published lower bound on the moves.
    pub at_least: Option<At<u32>>,
    /// Whose result it is.
    pub author: Option<At<Line>>,
    /// When it was found: 1912, "1912-04", "April 1912" or 1912-04-05.
    pub date: Option<WrittenDate>,
    /// Where it was published.
    pub source: At<Line>,
}
