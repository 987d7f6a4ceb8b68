//! Going down the rows of a text, and taking each picture that starts at one.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use super::marks::{MOST_MARKS, labels};
use super::rows::{Grain, Row, rows};
use super::stencil::{Filler, Stencil, distinct};
use super::words::{BAR, LONG_MARKS};
use super::{Gallery, Key, Picture, band, folded, outline};
use crate::notation::import::{Flaw, Hints, Work};
use crate::rules::{Board, Lattice};

const LEAST_HOLES: usize = 5;
/// Each new board costs a search for its symmetries, and no letter has many.
const MOST_OUTLINES: usize = 20;
/// Each key is tried with every script.
const MOST_KEYS: usize = 2;
/// This allows five times the pictures of the longest game.
const COST_OF_A_PICTURE: usize = 500;

/// Adds a text's pictures and keys to a gallery. Half the work is left for the lists.
pub(super) fn search<'a>(
    text: &'a str,
    boards: &[Arc<Board>],
    hints: Hints,
    work: &Work,
    gallery: Gallery<'a>,
) -> Gallery<'a> {
    let (rows, are_all) = rows(text, hints.peg == Some(BAR));
    let mut finder = Finder {
        rows: &rows,
        boards,
        hints,
        work,
        is_one_line: !text.trim().contains('\n'),
        last: None,
        unused: 0,
        outlines: 0,
        gallery,
    };
    let mut index = 0;
    while index < finder.rows.len() && !work.is_half_spent() {
        index = finder.take(index).unwrap_or(index + 1);
    }
    finder.gallery.is_cut_short = !are_all || index < rows.len();
    finder.gallery
}

struct Finder<'f, 'a> {
    rows: &'f [Row<'a>],
    boards: &'f [Arc<Board>],
    hints: Hints<'f>,
    work: &'f Work,
    is_one_line: bool,
    /// How the last picture was drawn. The next is likely to be drawn alike.
    last: Option<Stencil<'a>>,
    /// The first row after the last picture.
    unused: usize,
    outlines: usize,
    gallery: Gallery<'a>,
}

type Panels<'a> = Vec<Vec<&'a str>>;

impl<'a> Finder<'_, 'a> {
    /// Takes the pictures that start at a row, if any do, and gives the row after them.
    fn take(&mut self, index: usize) -> Option<usize> {
        let (stencil, panels) = self
            .like_the_last(index)
            .or_else(|| self.folded(index))
            .or_else(|| self.known(index))
            .or_else(|| self.unknown(index))?;
        let end = index + stencil.height();
        let is_trim =
            |row: &&Row| !row.has_text && (row.is_ruler() || stencil.cells(row).next().is_none());
        let above = self.rows[self.unused..index]
            .iter()
            .rev()
            .take_while(is_trim)
            .count();
        // After a blank line, `1 2 3` may be the top of the next picture.
        let is_attached = |pair: &&[Row]| pair[1].line == pair[0].line + 1 && is_trim(&&pair[1]);
        let below = self.rows[end - 1..]
            .windows(2)
            .take_while(is_attached)
            .count();
        let rows = &self.rows[index - above..end + below];
        self.gallery
            .spans
            .extend(rows.iter().map(|row| row.span.clone()));
        self.unused = end + below;

        self.work.spend(COST_OF_A_PICTURE * panels.len());
        let span = self.rows[index].span.start..self.rows[end - 1].span.end;
        for marks in panels {
            self.gallery.add(&stencil, marks, span.clone());
        }
        self.last = Some(stencil);
        Some(self.unused)
    }

    fn like_the_last(&self, index: usize) -> Option<(Stencil<'a>, Panels<'a>)> {
        let stencil = self.last.clone()?;
        let panels = stencil.panels(&self.rows[index..])?;
        let is_one = |marks: &Vec<&str>| is_picture(marks, MOST_MARKS, &stencil);
        (panels.iter().all(is_one) && self.stands_apart(&stencil, index, &panels))
            .then_some((stencil, panels))
    }

    fn folded(&self, index: usize) -> Option<(Stencil<'a>, Panels<'a>)> {
        let rows = &self.rows[index..];
        let stencils = folded::stencils(self.boards, rows, self.is_one_line);
        stencils.into_iter().find_map(|stencil| {
            let panels = stencil.panels(rows)?;
            is_picture(&panels[0], MOST_MARKS, &stencil).then_some((stencil, panels))
        })
    }

    /// The best fit among the known boards.
    fn known(&self, index: usize) -> Option<(Stencil<'a>, Panels<'a>)> {
        let rows = &self.rows[index..];
        let mut fits = Vec::new();
        for stencil in self
            .boards
            .iter()
            .flat_map(|board| Stencil::all(board, rows))
        {
            self.work.spend(1 + rows[0].cells(stencil.grain).len() / 8);
            let Some(panels) = stencil.panels(rows) else {
                continue;
            };
            // A rectangle with three marks is more likely to be another board, with a mark for its gaps.
            let (columns, height) = stencil.board.span();
            let is_rectangle = stencil.board.size() as i32 == columns * height;
            let may_have_gaps = is_rectangle || stencil.filler != Filler::Blank;
            let most = if may_have_gaps && self.hints.takes_any_board {
                2
            } else {
                MOST_MARKS
            };
            let is_one = |marks: &Vec<&str>| is_picture(marks, most, &stencil);
            self.work.spend(panels.len() * stencil.board.size());
            if !panels.iter().all(is_one)
                || !self.stands_apart(&stencil, index, &panels)
                || is_sparse_square(&stencil, &panels[0])
            {
                continue;
            }
            let could_be_other = self.hints.takes_any_board
                && panels.len() == 1
                && labels(&panels[0]).len() <= MOST_MARKS;
            self.work.spend(200);
            if !could_be_other || !outline::contradicts(&stencil, &rows[..stencil.height()]) {
                fits.push((stencil, panels));
            }
        }
        fits.into_iter().min_by_key(|(stencil, _)| {
            let filling = match stencil.filler {
                Filler::Blank => 0,
                Filler::Mark(_) => 1,
                Filler::Shared(_) if stencil.board.lattice() == Lattice::Triangular => 0,
                Filler::Shared(_) => 2,
            };
            (Reverse(stencil.height()), filling, stencil.board.size())
        })
    }

    /// Whether the pictures at a row are not just part of a larger one.
    fn stands_apart(&self, stencil: &Stencil<'a>, index: usize, panels: &Panels) -> bool {
        let end = index + stencil.height();
        let spacing = if end - index > 1 {
            self.rows[index + 1].line - self.rows[index].line
        } else {
            1
        };
        let first = &panels[0];
        let goes_on = |row: &Row<'a>, edge: &Row<'a>| {
            let is_beside =
                row.line.abs_diff(edge.line) <= spacing && row.has_text == edge.has_text;
            is_beside && continues(stencil, first, row, edge)
        };
        let is_above = index > self.unused && goes_on(&self.rows[index - 1], &self.rows[index]);
        let is_below = self
            .rows
            .get(end)
            .is_some_and(|row| goes_on(row, &self.rows[end - 1]));
        let is_followed = |skipped: usize| {
            self.rows
                .get(end + skipped..)
                .is_some_and(|rows| stencil.panels(rows).is_some())
        };
        let is_in_series = self.last.is_some() && index <= self.unused + 1;
        (!is_above || is_in_series) && (!is_below || is_followed(0) || is_followed(1))
    }

    /// A board that the text shows for the first time.
    fn unknown(&mut self, index: usize) -> Option<(Stencil<'a>, Panels<'a>)> {
        let band = band::starting_at(self.rows, index, self.unused, self.is_one_line)?;
        self.work.spend(band.len());
        if self.outlines == MOST_OUTLINES
            || (1..3).any(|skipped| skipped < band.len() && self.known(index + skipped).is_some())
        {
            return None;
        }
        let found = outline_of(band, self.hints.peg)?;
        self.outlines += 1;
        let fitted = found.and_then(|stencil| {
            if !self.hints.takes_any_board {
                return Err(Flaw::OtherBoard);
            }
            let start = band
                .iter()
                .position(|row| stencil.cells(row).next().is_some());
            let panels = stencil
                .panels(&band[start.unwrap_or(0)..])
                .ok_or(Flaw::Shape)?;
            Ok((stencil, panels, start))
        });
        match fitted {
            Ok((stencil, panels, Some(0))) => Some((stencil, panels)),
            Ok((stencil, ..)) => {
                // It starts under a border, where it will be found as like the last.
                self.last = Some(stencil);
                None
            }
            Err(flaw) => {
                self.gallery
                    .flaw
                    .get_or_insert((flaw, band[0].span.start..band[band.len() - 1].span.end));
                None
            }
        }
    }
}

impl<'a> Gallery<'a> {
    /// Some marks are a key if nearly all are labels, and a picture unless all are. So they may be both.
    fn add(&mut self, stencil: &Stencil<'a>, marks: Vec<&'a str>, span: Range<usize>) {
        let labels = labels(&marks);
        let is_key = labels.len() > MOST_MARKS && labels.len() + 1 >= marks.len();
        if is_key && self.keys.len() < MOST_KEYS {
            let label = |mark: &&str| {
                if labels.contains(mark) {
                    (*mark).into()
                } else {
                    String::new()
                }
            };
            self.keys.push(Key {
                board: stencil.board.clone(),
                labels: marks.iter().map(label).collect(),
            });
        }
        if labels.len() < marks.len() {
            self.pictures.push(Picture {
                board: stencil.board.clone(),
                marks,
                filler: match stencil.filler {
                    Filler::Blank => None,
                    Filler::Mark(mark) | Filler::Shared(mark) => Some(mark),
                },
                span,
            });
        }
    }
}

/// The board of some rows, if they are few marks or a key of numbers.
fn outline_of<'a>(band: &[Row<'a>], peg: Option<&str>) -> Option<Result<Stencil<'a>, Flaw>> {
    let marks = |grain| {
        band.iter()
            .flat_map(move |row| row.cells(grain))
            .map(|cell| cell.mark)
    };
    let is_drawn = |&grain: &Grain| {
        distinct(marks(grain), 3).len() <= 3
            && marks(grain).count() >= LEAST_HOLES.min(3 * band.len())
    };
    // `-1` and `peg` are one mark each, but `ooo` is three.
    let is_matrix = band.iter().all(|row| row.cells(Grain::Words).len() > 2);
    let has_long_marks = marks(Grain::Words).any(|mark| LONG_MARKS.contains(&mark));
    let grain = if has_long_marks || (is_matrix && !is_drawn(&Grain::Characters)) {
        Grain::Words
    } else {
        Grain::Characters
    };
    if is_drawn(&grain) {
        Some(outline::of_marks(band, grain, peg))
    } else if is_counted_out(&marks(Grain::Words).collect::<Vec<_>>()) {
        Some(outline::of_labels(band).ok_or(Flaw::Shape))
    } else {
        None
    }
}

/// A matrix with nothing above its diagonal is a triangle if it is nearly full below, and otherwise a square with few pegs.
fn is_sparse_square(stencil: &Stencil, marks: &[&str]) -> bool {
    match (stencil.filler, stencil.board.lattice()) {
        (Filler::Shared(filler), Lattice::Triangular) => {
            marks.iter().filter(|&&mark| mark == filler).count() > 1
        }
        _ => false,
    }
}

/// Whether a row could be more of a picture with some marks, beyond the row at its edge.
fn continues<'a>(stencil: &Stencil<'a>, marks: &[&str], row: &Row<'a>, edge: &Row<'a>) -> bool {
    let cells = || stencil.cells(row).map(|cell| cell.mark);
    // A step's number stands off to the side.
    if let ([number], Some(first)) = (row.cells(Grain::Words), stencil.cells(edge).next())
        && number.x + 2 < first.x
    {
        return false;
    }
    let shares_a_mark = cells().any(|mark| marks.contains(&mark));
    if labels(marks).len() > MOST_MARKS {
        return !shares_a_mark
            && cells().count() > stencil.cells(edge).count()
            && cells().all(|mark| mark.len() > 1);
    }
    shares_a_mark
        && cells().all(|mark| marks.contains(&mark) || !mark.starts_with(char::is_alphanumeric))
}

/// Whether some marks are few enough to be a picture, or else are labels with one mark for the empty holes.
fn is_picture(marks: &[&str], most: usize, stencil: &Stencil) -> bool {
    let count = distinct(marks.iter().copied(), MOST_MARKS).len();
    if stencil.height() < 3 {
        return count == 2
            && marks.iter().all(|mark| {
                !mark.starts_with(|c| matches!(c, '2'..='9')) && mark.chars().count() == 1
            });
    }
    if count <= most {
        let digits = marks
            .iter()
            .copied()
            .filter(|mark| mark.starts_with(|c: char| c.is_ascii_digit()));
        // Late in a game, a picture of labels has few; but a list of numbers repeats them all.
        return distinct(digits, 3).len() <= 3 || labels(marks).len() + 1 == count;
    }
    let labels = labels(marks);
    let others = marks.iter().copied().filter(|mark| !labels.contains(mark));
    let is_keyed = stencil.grain == Grain::Words
        || labels
            .iter()
            .all(|label| !label.starts_with(|c: char| c.is_ascii_digit()))
        || marks.len() <= 16;
    count > MOST_MARKS
        && is_keyed
        && !matches!(stencil.filler, Filler::Shared(_))
        && distinct(others, 1).len() <= 1
}

/// Whether some labels are all the numbers from 0 or 1 up, in any order.
fn is_counted_out(labels: &[&str]) -> bool {
    let numbers: Option<Vec<usize>> = labels.iter().map(|label| label.parse().ok()).collect();
    let mut numbers = numbers.unwrap_or_default();
    numbers.sort_unstable();
    numbers.len() > MOST_MARKS + 3
        && numbers[0] <= 1
        && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1)
}
