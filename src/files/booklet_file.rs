//! A booklet's choices. One type serves `booklets/ID.toml` and the `booklet` command's flags.

use std::ops::RangeInclusive;

use clap::{Args, ValueEnum};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{At, Text};
use crate::draw::Labels;

/// The sheet in the printer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    /// 210 by 297 mm
    #[default]
    #[serde(alias = "A4")]
    A4,
    /// 148 by 210 mm
    #[serde(alias = "A5")]
    A5,
    /// 8.5 by 11 inches
    #[serde(alias = "Letter")]
    Letter,
}

/// Where the answers go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema, ValueEnum)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Chapters {
    /// A chapter for each board
    Board,
    /// A chapter for each level
    Level,
    /// One run, in the order given
    None,
}

// Not a doc comment, which clap would show as the summary of every command that has these.
#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Layout")]
pub struct PrintOptions {
    /// The sheet in the printer
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    pub paper: Paper,
    /// Puzzles on a page: 1, 2, 4, 6, 9 or 12 [default: 6, or as many as fit]
    #[arg(long, value_name = "N", value_parser = |text: &str| text.parse().map_err(|_| PER_PAGE_HINT).and_then(per_page))]
    pub per_page: Option<u32>,
    /// Where the answers go
    #[arg(long, value_enum, default_value_t)]
    pub answers: Answers,
    /// Give answers as notation only, without step diagrams
    #[arg(long)]
    pub short_answers: bool,
    /// Add hints: each puzzle's first jump, and then a picture of it half solved
    #[arg(long)]
    pub hints: bool,
    /// Make a full booklet, with a cover, contents, rules, tips and life-size boards
    #[arg(long)]
    pub cover: bool,
    /// Make a full booklet with two pages to a side, in the order for folding and stapling
    #[arg(long)]
    pub fold: bool,
    /// How a full booklet's puzzles are grouped [default: by board if there are several, or else by level]
    #[arg(long, value_enum)]
    pub chapters: Option<Chapters>,
    /// How holes are named
    #[arg(long, value_enum, default_value_t)]
    pub labels: Labels,
    /// Put a line for the pupil's name and the date on each sheet
    #[arg(long)]
    pub name_line: bool,
    /// Add boxes for writing down the jumps
    #[arg(long)]
    pub boxes: bool,
    /// Use large type and large diagrams
    #[arg(long)]
    pub large_print: bool,
    /// Add a life-size board for coins or counters to plain sheets
    #[arg(long)]
    pub life_size: bool,
    /// The distance between the life-size board's holes, in millimetres [default: 25, or what fits]
    #[arg(long, value_name = "MM", value_parser = |text: &str| text.parse().map_err(|_| SPACING_HINT).and_then(spacing))]
    pub spacing: Option<f64>,
}

const PER_PAGE_HINT: &str = "a page takes 1, 2, 4, 6, 9 or 12 puzzles";
const SPACING_HINT: &str = "the spacing is a number of millimetres, from 5 to 100";

/// Checks a number of puzzles for a page.
pub fn per_page(count: u32) -> Result<u32, &'static str> {
    if [1, 2, 4, 6, 9, 12].contains(&count) {
        Ok(count)
    } else {
        Err(PER_PAGE_HINT)
    }
}

/// Checks a life-size board's spacing.
pub fn spacing(millimetres: f64) -> Result<f64, &'static str> {
    if (5.0..=100.0).contains(&millimetres) {
        Ok(millimetres)
    } else {
        Err(SPACING_HINT)
    }
}

/// Reads `3`, `1..3` or `1-3`. Both ends are included.
pub fn parse_range<T: std::str::FromStr + PartialOrd>(text: &str) -> Option<RangeInclusive<T>> {
    let (first, last) = text
        .split_once("..")
        .or(text.split_once(['-', '–']))
        .unwrap_or((text, text));
    Some(first.trim().parse().ok()?..=last.trim_start_matches('=').trim().parse().ok()?)
        .filter(|range| !range.is_empty())
}

/// A level, or a range of them such as "1..3".
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a level such as 2, or a range such as \"1..3\"")]
pub enum LevelChoice {
    /// One level.
    One(u8),
    /// A range.
    Range(String),
}

/// Which of a collection's puzzles to take: those named, and those that pass the filter.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Selection {
    /// Ids or codes, in order.
    pub puzzles: Option<At<Text>>,
    /// Only puzzles on these boards.
    pub board: Option<At<Text>>,
    /// Only puzzles of these levels.
    pub level: Option<At<LevelChoice>>,
    /// Only puzzles with one of these tags.
    pub tags: Option<At<Text>>,
}

/// A booklet that `build` offers as a download.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BookletFile {
    /// The version of the file format.
    #[serde(rename = "format")]
    _format: Option<u32>,
    /// The booklet's name.
    pub title: Option<At<String>>,
    /// A sentence for the cover and the downloads page.
    pub description: Option<At<String>>,
    /// Ids or codes of puzzles, in order. With neither this nor a filter, the booklet has every puzzle.
    pub puzzles: Option<At<Text>>,
    /// A filter: puzzles on these boards.
    pub board: Option<At<Text>>,
    /// A filter: puzzles of these levels.
    pub level: Option<At<LevelChoice>>,
    /// A filter: puzzles with one of these tags.
    pub tags: Option<At<Text>>,
    /// "a4", "a5" or "letter", or a list, for one file each.
    pub paper: Option<At<Text>>,
    /// Puzzles on a page: 1, 2, 4, 6, 9 or 12.
    pub per_page: Option<At<u32>>,
    /// Where the answers go.
    #[serde(default)]
    pub answers: Answers,
    /// Give answers as notation only, without step diagrams.
    #[serde(default)]
    pub short_answers: bool,
    /// Add hints in two stages.
    #[serde(default)]
    pub hints: bool,
    /// Make a full booklet, with a cover, contents, rules, tips and life-size boards.
    #[serde(default)]
    pub cover: bool,
    /// Make a full booklet in the order for folding and stapling.
    #[serde(default)]
    pub fold: bool,
    /// How a full booklet's puzzles are grouped.
    pub chapters: Option<Chapters>,
    /// How holes are named.
    #[serde(default)]
    pub labels: Labels,
    /// Put a line for the pupil's name and the date on each sheet.
    #[serde(default)]
    pub name_line: bool,
    /// Add boxes for writing down the jumps.
    #[serde(default)]
    pub boxes: bool,
    /// Use large type and large diagrams.
    #[serde(default)]
    pub large_print: bool,
    /// Add a life-size board to plain sheets.
    #[serde(default)]
    pub life_size: bool,
    /// The distance between the life-size board's holes, in millimetres.
    pub spacing: Option<At<f64>>,
}

impl BookletFile {
    /// The keys that choose puzzles.
    pub fn selection(&self) -> Selection {
        let Self {
            puzzles,
            board,
            level,
            tags,
            ..
        } = self.clone();
        Selection {
            puzzles,
            board,
            level,
            tags,
        }
    }

    /// The layout on one size of paper.
    pub fn layout(&self, paper: Paper) -> PrintOptions {
        let Self {
            answers,
            short_answers,
            hints,
            cover,
            fold,
            chapters,
            labels,
            name_line,
            boxes,
            large_print,
            life_size,
            ..
        } = *self;
        let (per_page, spacing) = (
            self.per_page.as_deref().copied(),
            self.spacing.as_deref().copied(),
        );
        PrintOptions {
            paper,
            per_page,
            answers,
            short_answers,
            hints,
            cover,
            fold,
            chapters,
            labels,
            name_line,
            boxes,
            large_print,
            life_size,
            spacing,
        }
    }
}
