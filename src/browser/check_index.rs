//! The boards and puzzles that a contribution can name. The check page loads them apart, as they may be thousands.

use serde::{Deserialize, Serialize};

use super::guide::NamedBoard;

/// All that `import` would know in a guide's collection, in the order in which it would look.
#[derive(Serialize, Deserialize)]
pub struct CheckIndex {
    pub boards: Vec<NamedBoard>,
    pub puzzles: Vec<ListedPuzzle>,
}

/// A puzzle that has a file.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ListedPuzzle {
    pub id: String,
    pub title: String,
    /// Its board's id.
    pub board: String,
    pub code: String,
    pub is_built_in: bool,
    /// Its page, from the top of the guide, if it is published.
    pub path: Option<String>,
}
