//! What both sides of a card have: a head and a foot on the coloured border, and a panel between them.

use super::BLEED;
use crate::draw::{Geometry, Paint, Point};
use crate::generate::{LEVELS, Level};
use crate::print::flow::Flow;
use crate::print::line::{Lines, first_width, height};
use crate::print::page::{Align, Column, Ink};
use crate::print::shapes::filled;
use crate::print::tags::ROOT;
use crate::print::text::{Face, UNLIMITED};
use crate::print::{Job, LEAST_TYPE, PrintFault, running};
use crate::words::say;

/// The width of the card that the design's lengths are given for.
const POKER_WIDTH: f64 = 180.0;

/// One side of a card.
#[derive(Clone, Copy)]
pub struct Side {
    /// The area that is safe from a cut that is a little out.
    safe: Column,
    top: f64,
    bottom: f64,
    /// How much larger than a poker card's its parts are.
    pub zoom: f64,
    /// The size of type.
    pub size: f64,
}

/// The room inside a card's panel.
#[derive(Clone, Copy)]
pub struct Panel {
    pub column: Column,
    pub top: f64,
    pub bottom: f64,
}

impl Panel {
    pub fn size(self) -> Point {
        Point::new(self.column.width, self.bottom - self.top)
    }

    /// Where something of this height starts, to be in the middle.
    pub fn top_for(self, height: f64) -> f64 {
        self.top + (self.size().y - height) / 2.0
    }
}

impl Side {
    pub fn new(job: &Job, corner: Point, trim: Point) -> Self {
        let zoom = trim.x / POKER_WIDTH;
        let usual = if job.options.large_print { 10.0 } else { 8.0 };
        Self {
            safe: Column {
                start: corner.x + BLEED,
                width: trim.x - 2.0 * BLEED,
            },
            top: corner.y + BLEED,
            bottom: corner.y + trim.y - BLEED,
            zoom,
            size: (usual * zoom.sqrt()).round(),
        }
    }

    /// The size of small type.
    pub fn small(self) -> f64 {
        (self.size - 1.0).max(LEAST_TYPE)
    }

    fn head_height(self) -> f64 {
        21.0 * self.zoom
    }

    /// The words on the border are in line with the panel's straight edges.
    fn border_column(self) -> Column {
        let inset = 3.0 * self.zoom;
        Column {
            start: self.safe.start + inset,
            width: self.safe.width - 2.0 * inset,
        }
    }

    /// Puts the panel. Text then has the colour that shows on it.
    pub fn put_panel(self, flow: &mut Flow) -> Panel {
        let theme = flow.theme;
        let top = self.top + self.head_height();
        let bottom = self.bottom - 1.7 * self.small();
        let size = Point::new(self.safe.width, bottom - top);
        let outline = Geometry::rounded_box(Point::default(), size, 0.0);
        flow.put(
            Point::new(self.safe.start, top),
            Ink::ornament(size, outline, filled(theme.paper)),
            None,
        );
        flow.text_colour = theme.label;
        let padding = 4.0 * self.zoom;
        Panel {
            column: Column {
                start: self.safe.start + padding,
                width: self.safe.width - 2.0 * padding,
            },
            top: top + padding,
            bottom: bottom - padding,
        }
    }

    /// Puts a large word or number at the start of the head. `spoken` is what a screen reader says.
    pub fn put_heading(self, flow: &mut Flow, text: &str, spoken: &str) -> Result<(), PrintFault> {
        let column = self.border_column();
        let mut size = 16.5 * self.zoom;
        let natural = flow.set(text, Face::Heading, size, UNLIMITED)?;
        size = (size * column.width / (first_width(&natural) + 1.0)).clamp(LEAST_TYPE, size);
        let lines = running::one_line(flow, text, Face::Heading, size, column.width)?;
        let element = flow.heading_element(1, spoken);
        flow.text_colour = flow.theme.paper;
        flow.put_lines(
            &lines,
            column,
            self.in_head(&lines),
            Align::Start,
            Some(element),
        );
        Ok(())
    }

    /// The top of a line in the middle of the head.
    fn in_head(self, lines: &Lines) -> f64 {
        self.top + (self.head_height() - 2.0 * self.zoom - height(lines)) / 2.0
    }

    /// Puts a word at the end of the head, before so much room.
    pub fn put_label(self, flow: &mut Flow, text: &str, before: f64) -> Result<(), PrintFault> {
        let mut column = self.border_column();
        column.width -= before;
        let lines = running::one_line(flow, text, Face::Bold, self.size, 0.7 * column.width)?;
        flow.text_colour = flow.theme.paper;
        flow.put_paragraph(&lines, column, self.in_head(&lines), Align::End, ROOT);
        Ok(())
    }

    /// Puts a dot for each level there is, filled up to this one, after its name.
    pub fn put_level(self, flow: &mut Flow, level: Level) -> Result<(), PrintFault> {
        let theme = flow.theme;
        let stride = 8.5 * self.zoom;
        let width = stride * LEVELS.count() as f64;
        let name = say!(flow.job.words, "level", level = level);
        self.put_label(flow, &name, width + 3.0 * self.zoom)?;
        let mut at = Point::new(
            self.border_column().x(width, Align::End),
            self.top + (self.head_height() - 2.0 * self.zoom - stride) / 2.0,
        );
        for dot in LEVELS {
            let colour = if dot <= level {
                theme.star
            } else {
                theme.paper
            };
            let paint = Paint {
                fill: (dot <= level).then_some(colour),
                stroke: Some((colour, 0.6 * self.zoom)),
            };
            let size = Point::new(stride, stride);
            let disc = Geometry::Disc(size.times(0.5), 2.9 * self.zoom);
            flow.put(at, Ink::ornament(size, disc, paint), None);
            at.x += stride;
        }
        Ok(())
    }

    /// Whether a text is short enough to stand whole in the foot.
    pub fn foot_holds(self, flow: &mut Flow, text: &str) -> Result<bool, PrintFault> {
        let lines = flow.set(text, Face::Text, self.small(), UNLIMITED)?;
        Ok(first_width(&lines) <= self.safe.width)
    }

    pub fn put_foot(self, flow: &mut Flow, text: &str) -> Result<(), PrintFault> {
        let lines = running::one_line(flow, text, Face::Text, self.small(), self.safe.width)?;
        flow.text_colour = flow.theme.paper;
        flow.put_paragraph(
            &lines,
            self.safe,
            self.bottom - height(&lines),
            Align::Centre,
            ROOT,
        );
        Ok(())
    }
}
