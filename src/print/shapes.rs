//! The shapes that ink is made of, which the PDF and the preview share.

use std::ops::Range;
use std::rc::Rc;

use qrcodegen::QrCode;

use super::line::Line;
use super::text::{Face, Typesetter, UNLIMITED};
use super::{LEAST_TYPE, MM, PrintFault};
use crate::draw::{Colour, Geometry, Paint, Point, Segment, Shape};

/// For QR codes.
pub const SOLID: Paint = filled(Colour::BLACK);

pub const fn filled(colour: Colour) -> Paint {
    Paint {
        fill: Some(colour),
        stroke: None,
    }
}

/// For a frame.
pub fn stroke(thickness: f64) -> Paint {
    Paint {
        fill: None,
        stroke: Some((Colour::BLACK, thickness)),
    }
}

/// A rectangle's outline, or a line if it is flat.
pub fn frame(at: Point, size: Point) -> Geometry {
    let line_to = |x: f64, y: f64| Segment::Line(Point::new(at.x + x, at.y + y));
    let mut segments = vec![Segment::Move(at), line_to(size.x, 0.0)];
    if size.x == 0.0 {
        segments[1] = line_to(0.0, size.y);
    } else if size.y != 0.0 {
        segments.extend([
            line_to(size.x, size.y),
            line_to(0.0, size.y),
            Segment::Line(at),
        ]);
    }
    Geometry::Outline(segments)
}

/// A QR code's dark modules, each run along a row as one rectangle.
pub fn modules(qr: &QrCode) -> Vec<Geometry> {
    let mut rectangles = Vec::new();
    for row in 0..qr.size() {
        let dark: Vec<i32> = (0..qr.size())
            .filter(|&column| qr.get_module(column, row))
            .collect();
        for run in dark.chunk_by(|left, right| left + 1 == *right) {
            rectangles.push(strip(row, run[0]..run[run.len() - 1] + 1));
        }
    }
    rectangles
}

fn strip(row: i32, columns: Range<i32>) -> Geometry {
    let corners = [
        (columns.start, row),
        (columns.end, row),
        (columns.end, row + 1),
        (columns.start, row + 1),
    ];
    Geometry::polygon(corners.map(|(x, y)| Point::new(x.into(), y.into())))
}

/// The least distance between holes at which coordinates do not run into each other.
pub const LEAST_PITCH: f64 = 2.7 * MM;

/// Coordinates grow on a small diagram, to stay legible on paper.
pub fn least_label(scale: f64) -> f64 {
    (LEAST_TYPE / scale).ceil()
}

/// A coordinate that has outgrown its margin keeps its distance from the board: a row's number
/// spreads to the left, and a column's letter upwards.
fn outwards(text: &str, size: f64, width: f64) -> Point {
    const ROOM: f64 = 20.0;
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        Point::new((ROOM - width).min(0.0) / 2.0, 0.0)
    } else {
        Point::new(0.0, (ROOM - size).min(0.0) / 2.0)
    }
}

/// The texts among some shapes, each with the start of its baseline.
pub fn labels(
    typesetter: &mut Typesetter,
    shapes: &[Shape],
    least_size: f64,
) -> Result<Vec<(Rc<Line>, Point)>, PrintFault> {
    let mut labels = Vec::new();
    for shape in shapes {
        let Geometry::Text(at, size, text) = &shape.geometry else {
            continue;
        };
        let has_grown = *size < least_size;
        let size = size.max(least_size);
        let baseline = at.y + Geometry::BASELINE * size;
        for line in typesetter.plain(text, Face::Bold, size, UNLIMITED)?.iter() {
            let mut start = Point::new(at.x - line.width / 2.0, baseline);
            if has_grown {
                start = start.plus(outwards(text, size, line.width), 1.0);
            }
            labels.push((line.clone(), start));
        }
    }
    Ok(labels)
}
