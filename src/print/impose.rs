//! Putting pages on sides of paper.

use super::MM;
use crate::draw::Point;
use crate::files::booklet_file::{Paper, PrintOptions};

/// A side of the sheet in the printer. It lies on its long edge when it is to be folded.
pub fn side_size(layout: &PrintOptions) -> Point {
    let (short, long) = match layout.paper {
        Paper::A4 => (210.0 * MM, 297.0 * MM),
        Paper::A5 => (148.0 * MM, 210.0 * MM),
        Paper::Letter => (612.0, 792.0),
    };
    if layout.fold {
        Point::new(long, short)
    } else {
        Point::new(short, long)
    }
}

pub fn page_size(layout: &PrintOptions) -> Point {
    let side = side_size(layout);
    if layout.fold {
        Point::new(side.x / 2.0, side.y)
    } else {
        side
    }
}

/// For each side, its pages from left to right. An index past the last page is a blank.
pub fn sides(pages: usize, is_folded: bool) -> Vec<Vec<usize>> {
    if !is_folded {
        return (0..pages).map(|page| vec![page]).collect();
    }
    // The outermost sheet has the last page and the first on its front, and the second and the last but one behind.
    let last = pages.next_multiple_of(4) - 1;
    (0..last.div_ceil(2))
        .map(|side| {
            if side % 2 == 0 {
                vec![last - side, side]
            } else {
                vec![side, last - side]
            }
        })
        .collect()
}
