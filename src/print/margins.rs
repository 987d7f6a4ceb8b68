//! The part of a page that is printed on.

use super::page::Column;
use super::{INCH, MM, PrintOptions};
use crate::draw::Point;

/// Between a book's ink and its three trimmed edges.
const OUTSIDE: f64 = 0.5 * INCH;
/// The ends of lines and some letters reach a little past their places.
const OVERHANG: f64 = 1.0;

/// A book's inside margin. A thicker book loses more in its spine, and these suit both KDP and Lulu.
pub fn gutter(pages: usize) -> f64 {
    let inches = match pages {
        0..=150 => 0.625,
        151..=400 => 1.0,
        401..=600 => 1.125,
        _ => 1.25,
    };
    inches * INCH
}

/// The measures of an odd page, whose lines start at the spine.
#[derive(Clone, Copy)]
pub struct Margins {
    pub column: Column,
    /// How much nearer to the edge the lines of an even page start.
    pub even_shift: f64,
    /// The limits of all ink, with the running head and the footer.
    pub top: f64,
    pub bottom: f64,
    /// The size of running text that suits lines so long.
    pub size: f64,
}

impl Margins {
    /// The gutter counts only in a bound book.
    pub fn new(options: &PrintOptions, page: Point, gutter: f64) -> Self {
        let is_small = page.x < 160.0 * MM;
        let mut size = if options.large_print { 15.0 } else { 10.0 };
        if options.bound {
            let outside = OUTSIDE + OVERHANG;
            let inside = gutter + OVERHANG;
            return Self {
                column: Column {
                    start: inside,
                    width: page.x - inside - outside,
                },
                even_shift: inside - outside,
                top: outside,
                bottom: page.y - outside,
                size,
            };
        }
        let mut margin = 15.0 * MM;
        if is_small {
            margin = 11.5 * MM;
            size -= 1.0;
        }
        Self {
            column: Column {
                start: margin,
                width: page.x - 2.0 * margin,
            },
            even_shift: 0.0,
            top: margin,
            bottom: page.y - 11.0 * MM,
            size,
        }
    }
}
