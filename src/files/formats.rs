//! The files of a collection, as they are written. The doc comments become the schemas' descriptions.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{At, Line, Multilingual, Text, ThemeFile, WrittenDate, with_setup_keys};
use crate::diagnostic::{Problem, SourceSpan};
use crate::notation::layout;
use crate::rules::{Board, Lattice};

/// A pegsmith collection's settings: guide.toml.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GuideFile {
    /// The version of the file format.
    #[serde(rename = "format")]
    _format: Option<u32>,
    /// The guide's name.
    pub title: Option<At<Multilingual<Line>>>,
    /// A sentence or two for the home page and for search engines.
    pub description: Option<At<Multilingual<Line>>>,
    /// Who made it.
    pub author: Option<At<Line>>,
    /// The terms on which others may use it.
    #[serde(alias = "license")]
    pub licence: Option<At<Line>>,
    /// A picture in static/ for pages, covers and cards, such as "static/logo.png".
    pub logo: Option<At<String>>,
    /// A language tag, such as "en" or "fr".
    pub language: Option<At<String>>,
    /// More languages to publish it in, each under its tag, such as ["de", "fr"].
    pub languages: Option<At<Text>>,
    /// Where the guide is published, such as "https://example.org/pegs/".
    pub base_url: Option<At<String>>,
    /// The menu, in order: ids of pages, and "index", "puzzles", "boards", "downloads", "solver", "sheets" and "check".
    pub menu: Option<At<Text>>,
    /// Font files in the collection, for characters that the built-in fonts lack.
    pub fonts: Option<At<Text>>,
    /// Changes to the diagrams' themes: "colour", "dark" and "print".
    #[serde(default)]
    pub themes: BTreeMap<String, At<ThemeFile>>,
}

/// A peg solitaire board.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BoardFile {
    /// The version of the file format.
    #[serde(rename = "format")]
    _format: Option<u32>,
    /// What readers call the board.
    pub name: Option<At<Multilingual<Line>>>,
    /// Markdown.
    pub description: Option<At<Multilingual<String>>>,
    /// How holes neighbour each other.
    #[serde(default)]
    pub lattice: Lattice,
    /// The number of holes in each row. Rows are centred.
    pub rows: Option<At<Vec<u32>>>,
    /// A drawing, for any shape: o is a hole, and a blank or - is none.
    pub layout: Option<At<Text>>,
}

impl BoardFile {
    /// The board that this describes.
    pub fn board(&self, document: &SourceSpan) -> Result<Board, Problem> {
        match (&self.rows, &self.layout) {
            (Some(rows), None) => layout::board_from_rows(self.lattice, rows)
                .map_err(|misread| misread.into_problem("bad-board", "", &rows.place(document))),
            (None, Some(drawing)) => {
                layout::board_from_drawing(self.lattice, &drawing.0).map_err(|misread| {
                    misread.into_problem("bad-board", &drawing.0, &drawing.place(document))
                })
            }
            (Some(_), Some(drawing)) => {
                let problem = drawing
                    .place(document)
                    .error("conflict", "the board has both `rows` and `layout`");
                Err(problem.hint("keep one of them"))
            }
            (None, None) => {
                let problem =
                    document.error("missing-key", "the board has neither `rows` nor `layout`");
                Err(problem.hint("add `rows = [3, 3, 7, 7, 7, 3, 3]`, or draw it as a `layout`"))
            }
        }
    }
}

with_setup_keys! {
    /// A peg solitaire puzzle.
    #[derive(Clone, Debug, Deserialize, JsonSchema)]
    #[serde(deny_unknown_fields)]
    pub struct PuzzleFile {
        /// The version of the file format.
        #[serde(rename = "format")]
        _format: Option<u32>,
        /// What readers call the puzzle.
        pub title: Option<At<Multilingual<Line>>>,
        /// Markdown.
        pub description: Option<At<Multilingual<String>>>,
        /// Who made it.
        pub author: Option<At<Line>>,
        /// Where it was published.
        pub source: Option<At<Line>>,
        /// The terms on which others may use it.
        #[serde(alias = "license")]
        pub licence: Option<At<Line>>,
        /// Words by which pages and booklets can pick the puzzle.
        pub tags: Option<Text>,
        /// A board's id, or the code of any puzzle on the board.
        pub board: At<String>,
        /// The answer, such as "d2-d4 f3-d3". Without one, the solver finds one.
        pub play: Option<At<Text>>,
        /// A claim that there is no solution, which must be proved.
        pub impossible: Option<At<bool>>,
    }
}

/// A solution to a peg solitaire puzzle.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SolutionFile {
    /// The version of the file format.
    #[serde(rename = "format")]
    _format: Option<u32>,
    /// A puzzle's id.
    pub puzzle: At<String>,
    /// What readers call the solution.
    pub title: Option<At<Multilingual<Line>>>,
    /// Who found it.
    pub author: Option<At<Line>>,
    /// When it was found: 1912, "1912-04", "April 1912" or 1912-04-05.
    pub date: Option<WrittenDate>,
    /// Where it was published.
    pub source: Option<At<Line>>,
    /// The terms on which others may use it.
    #[serde(alias = "license")]
    pub licence: Option<At<Line>>,
    /// A claim about the number of jumps, which is checked.
    pub jumps: Option<At<u32>>,
    /// A claim about the number of moves, which is checked. A move is a run of jumps by one peg.
    pub moves: Option<At<u32>>,
    /// The jumps, such as "d2-d4 b3-d3-f3".
    pub play: At<Text>,
    /// Commentary for the step-by-step pages.
    #[serde(default)]
    pub stages: Vec<StageEntry>,
}

/// A part of a solution.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Stage")]
pub struct StageEntry {
    /// The stage's first jump, from 1.
    pub from: At<u32>,
    /// What the stage achieves.
    pub title: Option<At<Multilingual<Line>>>,
    /// Markdown.
    pub note: Option<At<Multilingual<String>>>,
}
