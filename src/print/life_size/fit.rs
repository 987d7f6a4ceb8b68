//! How far apart a life-size board's holes are, and how many pages that takes.

use crate::draw::{PITCH, Point, Scene};
use crate::print::flow::Flow;
use crate::print::page::Column;
use crate::print::{MM, PrintFault, PrintOptions, Spacing, impose};
use crate::rules::Board;

/// In millimetres, as are the next two.
const USUAL_SPACING: f64 = 25.0;
/// Most counters are 19 mm across.
const LEAST_SPACING: f64 = 20.0;
/// The smallest coins still fit, which is better than cutting up a booklet.
const LEAST_ON_A_SPREAD: f64 = 16.0;
const MOST_TILES: usize = 24;
/// The board alone may run out so near to the edge, since every millimetre helps a coin fit.
const EDGE: f64 = 10.0 * MM;
/// The strip of a spread that its words take, and the gap beside it.
const SPREAD_TEXT: f64 = 52.0 * MM;
const SPREAD_GAP: f64 = 6.0 * MM;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Page,
    /// Across two facing pages of a folded booklet.
    Spread,
    /// In parts to be cut out and taped together.
    Tiles {
        across: usize,
        down: usize,
    },
}

#[derive(Clone, Copy)]
pub struct Fit {
    /// In millimetres.
    pub spacing: f64,
    pub form: Form,
    /// Where the board, or each tile, may lie. A spread's column runs on into its second page.
    pub column: Column,
    pub height: f64,
}

/// The widest whole spacing at which something fits in some room.
fn widest(extent: Point, room: Point) -> f64 {
    (extent.scale_within(room) * PITCH / MM).floor()
}

pub fn scale(spacing: f64) -> f64 {
    spacing * MM / PITCH
}

/// How many tiles there are across, and how many down.
fn tiles(extent: Point, room: Point, spacing: f64) -> (usize, usize) {
    let count = |length: f64, room: f64| (length * scale(spacing) / room.max(1.0)).ceil() as usize;
    (count(extent.x, room.x), count(extent.y, room.y))
}

/// About the most pages that a life-size puzzle takes, before anything is laid out.
pub fn most_pages(board: &Board, options: &PrintOptions) -> usize {
    let (columns, rows) = board.span();
    let extent = Point::new(f64::from(columns) * PITCH, f64::from(rows) * PITCH);
    let page = impose::page_size(options);
    let room = Point::new(page.x - 2.0 * EDGE, 0.6 * page.y);
    let (across, down) = tiles(
        extent,
        room,
        options.spacing.map_or(LEAST_SPACING, Spacing::millimetres),
    );
    (across * down).min(MOST_TILES)
}

impl Fit {
    /// For a board that has so much height on a page, between the words above and below it.
    pub fn new(flow: &Flow, scene: &Scene, height: f64, board: &str) -> Result<Self, PrintFault> {
        let options = &flow.job.options;
        let asked = options.spacing.map(Spacing::millimetres);
        let whole = |form, column: Column, height: f64, least: f64| {
            let widest = widest(scene.size, Point::new(column.width, height));
            let spacing = asked.unwrap_or(widest.clamp(least, USUAL_SPACING));
            (spacing <= widest).then_some(Self {
                spacing,
                form,
                column,
                height,
            })
        };
        let mut column = flow.column;
        if !options.bound {
            column.start = EDGE;
            column.width = flow.page_size.x - 2.0 * EDGE;
        }
        let mut fit = whole(Form::Page, column, height, LEAST_SPACING);
        if fit.is_none() && options.fold && flow.column.width > SPREAD_TEXT + SPREAD_GAP {
            let start = flow.column.start + SPREAD_TEXT + SPREAD_GAP;
            let width = 2.0 * flow.page_size.x - EDGE - start;
            fit = whole(
                Form::Spread,
                Column { start, width },
                flow.room(),
                LEAST_ON_A_SPREAD,
            );
        }
        match fit {
            Some(fit) => Ok(fit),
            None => Self::tiled(scene.size, flow.column, height, asked, board),
        }
    }

    /// On the fewest pages, and as wide as those allow.
    fn tiled(
        extent: Point,
        column: Column,
        height: f64,
        asked: Option<f64>,
        board: &str,
    ) -> Result<Self, PrintFault> {
        let room = Point::new(column.width, height);
        let least = asked.unwrap_or(LEAST_SPACING);
        let (across, down) = tiles(extent, room, least);
        if across * down > MOST_TILES {
            let fits = |&spacing: &f64| {
                let (across, down) = tiles(extent, room, spacing);
                across * down <= MOST_TILES
            };
            let mut closer = (1..=least as u32).rev().map(f64::from);
            return Err(PrintFault::BoardTooLarge {
                board: board.into(),
                spacing: least,
                fitting: closer.find(fits).unwrap_or(0.0),
            });
        }
        let all = Point::new(across as f64 * room.x, down as f64 * room.y);
        Ok(Self {
            spacing: asked.unwrap_or(widest(extent, all).min(USUAL_SPACING)),
            form: Form::Tiles { across, down },
            column,
            height,
        })
    }

    pub fn scale(self) -> f64 {
        scale(self.spacing)
    }

    /// Where the words on its first page go.
    pub fn text_column(self, flow: &Flow) -> Column {
        match self.form {
            Form::Page | Form::Tiles { .. } => flow.column,
            Form::Spread => Column {
                width: SPREAD_TEXT,
                ..flow.column
            },
        }
    }

    /// The height to leave for it, between the words on its first page.
    pub fn height_among_text(self, scene: &Scene) -> f64 {
        match self.form {
            Form::Page => {
                (scene.size.y * self.scale() + 2.0 * self.margin_above(scene)).min(self.height)
            }
            Form::Spread => 0.0,
            Form::Tiles { .. } => self.height,
        }
    }

    /// The air between a board that is all on one page and the words above it.
    pub fn margin_above(self, scene: &Scene) -> f64 {
        0.4 * (self.height - scene.size.y * self.scale())
    }

    /// Adds a blank page if the next is the wrong one of a leaf. A spread starts on an even page,
    /// and a tile that will be cut out of a folded booklet has a leaf to itself.
    pub fn skip_to_its_page(self, flow: &mut Flow) {
        let is_wrong = match self.form {
            Form::Page => false,
            Form::Spread => flow.is_on_even_page(),
            Form::Tiles { .. } => flow.job.options.fold && !flow.is_on_even_page(),
        };
        if is_wrong {
            flow.new_page();
        }
    }
}
