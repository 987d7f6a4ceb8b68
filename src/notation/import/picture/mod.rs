//! Finding the pictures and the keys in a text.

mod band;
mod film;
mod finder;
mod folded;
mod game_id;
mod legend;
mod marks;
mod outline;
mod row_labels;
mod rows;
mod stencil;
mod words;

use std::ops::Range;
use std::sync::Arc;

pub(super) use self::film::{Film, films};
pub(super) use self::marks::owned;
use self::words::BAR;
use super::{Flaw, Hints, Naming, Work};
use crate::notation::Scheme;
use crate::rules::{Board, Hole};

/// A board with a mark on each hole.
#[derive(Clone, Debug)]
pub(super) struct Picture<'a> {
    pub board: Arc<Board>,
    /// In reading order.
    pub marks: Vec<&'a str>,
    pub filler: Option<&'a str>,
    /// Its rows, which it shares with any pictures beside it.
    pub span: Range<usize>,
}

/// A picture that gives the holes their names.
pub(super) struct Key {
    pub board: Arc<Board>,
    labels: Vec<String>,
}

impl Key {
    /// The usual scheme that it shows, or else its own labels.
    pub fn naming(&self) -> Naming {
        let agrees = |scheme: &Scheme| {
            let has_label = |hole: Hole| {
                let label = &self.labels[hole.index()];
                label.is_empty() || scheme.hole_named(&self.board, label) == Some(hole)
            };
            scheme.fits(&self.board) && self.board.holes().iter().all(has_label)
        };
        match Scheme::ALL.into_iter().find(agrees) {
            Some(scheme) => Naming::Scheme(scheme),
            None => Naming::Key(self.labels.as_slice().into()),
        }
    }
}

/// All that a text draws.
#[derive(Default)]
pub(super) struct Gallery<'a> {
    pub pictures: Vec<Picture<'a>>,
    pub keys: Vec<Key>,
    /// The stretches of the text that they take up, in order.
    pub spans: Vec<Range<usize>>,
    /// The first picture that could not be used.
    pub flaw: Option<(Flaw, Range<usize>)>,
    /// Whether the text has more than was looked through.
    pub is_cut_short: bool,
    /// Whether the picture is a game of Pegs, whose jumps are pairs with the column first.
    pub is_game_id: bool,
}

impl<'a> Gallery<'a> {
    pub fn of(text: &'a str, boards: &[Arc<Board>], hints: Hints, work: &Work) -> Self {
        let mut gallery = Self::default();
        match game_id::find(text) {
            Some(Ok(picture)) => {
                gallery.spans.push(picture.span.clone());
                gallery.pictures.push(picture);
                gallery.is_game_id = true;
                return gallery;
            }
            Some(Err(flaw)) => gallery.flaw = Some(flaw),
            None => {}
        }
        Self::drawn_in_bars(text, boards)
            .unwrap_or_else(|| finder::search(text, boards, hints, work, gallery))
    }

    /// The pictures of a text in which bars, with one other mark, fill a known board.
    fn drawn_in_bars(text: &'a str, boards: &[Arc<Board>]) -> Option<Self> {
        if !text.contains("| |") && !text.contains("||") {
            return None;
        }
        let hints = Hints {
            peg: Some(BAR),
            ..Hints::default()
        };
        let gallery = finder::search(text, boards, hints, &Work::new(), Self::default());
        let first = gallery.pictures.first()?;
        let palette = first.palette();
        // Any line of a table would do for a board of one row.
        let is_tall = first.board.span().1 > 2;
        (is_tall && palette.len() == 2 && palette.contains(&BAR)).then_some(gallery)
    }

    /// The mark that the text gives for the pegs of its first picture.
    pub fn peg_in_legend(&self, text: &str) -> Option<&'a str> {
        legend::peg(text, self.pictures.first()?.palette().try_into().ok()?)
    }
}
