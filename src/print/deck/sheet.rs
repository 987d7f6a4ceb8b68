//! Where cards lie on the paper.
//!
//! For a print shop, each side of a card is a page, with bleed around it. For a home printer, cards
//! lie edge to edge, so that one cut serves two. All have a border of one colour, so each is its
//! neighbours' bleed. The block is centred from left to right, and the backs are its mirror image.

use crate::draw::{Colour, Point};
use crate::print::flow::Flow;
use crate::print::page::{Align, Column, Ink};
use crate::print::printer::Duplex;
use crate::print::tags::ROOT;
use crate::print::text::Face;
use crate::print::{BookletPart, CardSize, INCH, LEAST_TYPE, MM, Paper, PrintFault, PrintOptions};

/// How far colour runs past the cut, and how far everything else stays inside it.
pub const BLEED: f64 = 0.125 * INCH;
/// From the cut to the near end of a crop mark.
const MARK_GAP: f64 = BLEED + 0.5 * MM;
const MARK_LENGTH: f64 = 2.5 * MM;
/// Beside and above the cards. It leaves the marks clear of what a printer cannot reach.
const MARGIN: f64 = 12.5 * MM;
/// Below them, where a line says how to print.
const FOOT: f64 = 17.0 * MM;

#[derive(Clone, Copy)]
pub struct Deck {
    /// A card's size once it is cut.
    pub trim: Point,
    /// None for a print shop.
    paper: Option<Point>,
    columns: usize,
    rows: usize,
}

fn trim(size: CardSize) -> Point {
    match size {
        CardSize::Poker => Point::new(2.5 * INCH, 3.5 * INCH),
        CardSize::Tarot => Point::new(2.75 * INCH, 4.75 * INCH),
        CardSize::A6 => Point::new(105.0 * MM, 148.0 * MM),
        CardSize::A7 => Point::new(74.0 * MM, 105.0 * MM),
    }
}

impl Deck {
    /// The deck that a file is, if it is one. The paper lies whichever way holds more cards.
    pub fn of(options: &PrintOptions, part: BookletPart) -> Option<Self> {
        let trim = match part {
            BookletPart::Puzzles => trim(options.cards?),
            BookletPart::Answers => return None,
        };
        if options.paper == Paper::Unstated {
            return Some(Self {
                trim,
                paper: None,
                columns: 1,
                rows: 1,
            });
        }
        let on = |paper: Point| Self {
            trim,
            paper: Some(paper),
            columns: ((paper.x - 2.0 * MARGIN) / trim.x) as usize,
            rows: ((paper.y - MARGIN - FOOT) / trim.y) as usize,
        };
        let paper = options.paper.size();
        let ways = [on(Point::new(paper.y, paper.x)), on(paper)];
        ways.into_iter().max_by_key(|deck| deck.per_side())
    }

    pub fn per_side(self) -> usize {
        self.columns * self.rows
    }

    pub fn is_for_print_shop(self) -> bool {
        self.paper.is_none()
    }

    pub fn side_size(self) -> Point {
        let with_bleed = self.trim.plus(Point::new(BLEED, BLEED), 2.0);
        self.paper.unwrap_or(with_bleed)
    }

    /// The corner of the card with a place in reading order.
    pub(super) fn corner(self, place: usize, is_back: bool) -> Point {
        let block = Point::new(
            self.columns as f64 * self.trim.x,
            self.rows as f64 * self.trim.y,
        );
        let slack = self.side_size().plus(block, -1.0);
        let top = match self.paper {
            Some(_) => (slack.y / 2.0).min(slack.y - FOOT),
            None => BLEED,
        };
        let mut column = place % self.columns;
        if is_back {
            column = self.columns - 1 - column;
        }
        Point::new(
            slack.x / 2.0 + column as f64 * self.trim.x,
            top + (place / self.columns) as f64 * self.trim.y,
        )
    }

    /// The colour under the cards at some corners, and what the margins of a home printer's paper hold.
    pub(super) fn put_ground(
        self,
        flow: &mut Flow,
        corners: &[Point],
        colour: Colour,
    ) -> Result<(), PrintFault> {
        let bleed = Point::new(BLEED, BLEED);
        for row in corners.chunks(self.columns) {
            let corner = Point::new(row[0].x.min(row[row.len() - 1].x), row[0].y);
            let size = Point::new(row.len() as f64 * self.trim.x, self.trim.y);
            let ground = Ink::Band(size.plus(bleed, 2.0), colour);
            flow.put(corner.plus(bleed, -1.0), ground, None);
        }
        let Some(paper) = self.paper else {
            return Ok(());
        };
        let first = self.corner(0, false);
        let last = self.corner(self.per_side() - 1, false).plus(self.trim, 1.0);
        self.put_crop_marks(flow, first, last);

        let column = Column {
            start: MARGIN,
            width: paper.x - 2.0 * MARGIN,
        };
        let text = Duplex::for_side(paper).instruction(&flow.job.words);
        let lines = flow.set(&text, Face::Text, LEAST_TYPE, column.width)?;
        flow.text_colour = Colour::BLACK;
        flow.put_paragraph(
            &lines,
            column,
            last.y + MARK_GAP + MARK_LENGTH,
            Align::Centre,
            ROOT,
        );
        Ok(())
    }

    fn put_crop_marks(self, flow: &mut Flow, first: Point, last: Point) {
        const THICKNESS: f64 = 0.4;
        let reach = MARK_GAP + MARK_LENGTH;
        let mut mark = |x: f64, y: f64, size: Point| {
            flow.put(Point::new(x, y), Ink::Frame(size, THICKNESS), None);
        };
        for column in 0..=self.columns {
            let x = first.x + column as f64 * self.trim.x;
            mark(x, first.y - reach, Point::new(0.0, MARK_LENGTH));
            mark(x, last.y + MARK_GAP, Point::new(0.0, MARK_LENGTH));
        }
        for row in 0..=self.rows {
            let y = first.y + row as f64 * self.trim.y;
            mark(first.x - reach, y, Point::new(MARK_LENGTH, 0.0));
            mark(last.x + MARK_GAP, y, Point::new(MARK_LENGTH, 0.0));
        }
    }
}
