//! Prose, parsed once into a small closed set of blocks with embeds resolved and links vetted.
//! Pages and booklets only paint it.

pub mod markdown;
mod plan;
mod proof;
mod purpose;
mod set_up;

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

pub use plan::{StageStory, plan_key, plan_summary, stage_stories};
pub use proof::explain_proof;
pub use set_up::{how_to_win, set_up};

use crate::draw::Figure;
use crate::id::Id;
use crate::relatives::duotaire::Node;
use crate::rules::Solution;
use crate::search::Plan;

/// Where a link leads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Link {
    /// To an `http`, `https` or `mailto` address.
    Web(String),
    /// To a path in the guide, and perhaps a heading there.
    Guide(String, Option<String>),
}

/// A stretch of text in one style.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// The text. A line end is a forced break.
    pub text: String,
    /// Strong emphasis.
    pub is_bold: bool,
    /// Emphasis.
    pub is_italic: bool,
    /// Notation or code.
    pub is_code: bool,
    /// Where it leads.
    pub link: Option<Link>,
}

impl Run {
    /// Text without style.
    pub fn plain(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }

    /// Strongly emphasised text.
    pub fn bold(text: impl Into<String>) -> Self {
        Self {
            is_bold: true,
            ..Self::plain(text)
        }
    }
}

/// The text of some runs, without their styles.
pub fn plain_text(runs: &[Run]) -> String {
    runs.iter().map(|run| run.text.as_str()).collect()
}

/// The text of the first paragraph, which serves as a summary.
pub fn summary(blocks: &[Block]) -> Option<String> {
    blocks.iter().find_map(|block| {
        if let Block::Paragraph(runs) = block {
            Some(plain_text(runs))
        } else {
            None
        }
    })
}

/// A part of a document.
#[derive(Clone, Debug)]
pub enum Block {
    /// A level from 1, the text, and an anchor that no other heading of the document has.
    Heading(usize, Vec<Run>, Id),
    /// Running text.
    Paragraph(Vec<Run>),
    /// The first item's number, if the list is numbered, and the items.
    List(Option<u64>, Vec<Vec<Block>>),
    /// A quotation or an aside.
    Quote(Vec<Block>),
    /// Text shown as it was typed.
    Code(String),
    /// Rows of cells. The first row holds the headings.
    Table(Vec<Vec<Vec<Run>>>),
    /// A break between sections.
    Rule,
    /// A file from `static/`.
    Picture(Picture),
    /// Diagrams side by side, each with its caption.
    Figures(Vec<(Figure, String)>),
    /// Jumps to step through, with a caption.
    Replay(Solution, String),
    /// A solution in stages, with a caption.
    Plan(Plan, String),
    /// Puzzles of the guide to choose from.
    Puzzles(Vec<Id>),
    /// Rows of Duotaire to play, each as the graph of its game.
    Duotaire(Vec<Arc<Vec<Node>>>, String),
}

/// A publisher's picture.
#[derive(Clone, Debug)]
pub struct Picture {
    /// Its path in the guide.
    pub path: String,
    /// What it shows.
    pub description: String,
    /// The file.
    pub bytes: Arc<Vec<u8>>,
    /// The file that print takes. Clones share it, so an SVG is drawn once for all the booklets.
    pub(crate) printed: Arc<OnceLock<Arc<Vec<u8>>>>,
}

impl Picture {
    /// The picture that a file holds.
    pub fn new(path: String, description: String, bytes: Arc<Vec<u8>>) -> Self {
        Self {
            path,
            description,
            bytes,
            printed: Arc::default(),
        }
    }
}

impl Block {
    /// A paragraph of plain text.
    pub fn text(text: impl Into<String>) -> Self {
        Self::Paragraph(vec![Run::plain(text)])
    }
}
