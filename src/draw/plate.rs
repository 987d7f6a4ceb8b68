//! The bare board: where its holes lie, its outline, its grooves and its coordinates.

use super::{Geometry, Point, Role, Segment, Shape};
use crate::rules::{Board, Coord, Hole, Lattice};

/// The distance between neighbouring holes, in a scene's units.
pub const PITCH: f64 = 40.0;
/// From the outermost holes' centres to the edge.
const BORDER: f64 = 25.0;
const HOLE: f64 = 5.7;
const THICKNESS: f64 = 4.0;
/// From the edge to the middle of a coordinate.
const LABEL_GAP: f64 = 13.0;
const LABEL_SIZE: f64 = 15.0;

pub struct Plate {
    centres: Vec<Point>,
    pub size: Point,
    /// The side, the face, the grooves, the holes and the coordinates.
    pub shapes: Vec<Shape>,
}

impl Plate {
    pub fn new(board: &Board, has_coordinates: bool) -> Self {
        let place = |point: Coord| {
            let (x, y) = board.lattice().place(point);
            Point::new(x * PITCH, y * PITCH)
        };
        let centres: Vec<Point> = board.coords().iter().copied().map(place).collect();
        let corners: Vec<Point> = hull(board.coords()).into_iter().map(place).collect();
        let labels = if has_coordinates {
            coordinates(board, &corners, place)
        } else {
            Vec::new()
        };

        let reach = centres
            .iter()
            .map(|&centre| (centre, BORDER + 2.0))
            .chain(labels.iter().map(|label| (label.0, 0.7 * LABEL_SIZE)));
        let (mut least, mut most) = (
            Point::new(f64::MAX, f64::MAX),
            Point::new(f64::MIN, f64::MIN),
        );
        for (at, radius) in reach {
            least = Point::new(least.x.min(at.x - radius), least.y.min(at.y - radius));
            most = Point::new(
                most.x.max(at.x + radius),
                most.y.max(at.y + radius + THICKNESS),
            );
        }
        let shift = Point::new(-least.x.floor(), -least.y.floor());

        let face = Shape::new(Role::Face, rounded(&corners));
        let side = Shape {
            role: Role::Side,
            ..face.clone().moved(Point::new(0.0, THICKNESS))
        };
        let grooves = Shape::new(
            Role::Groove,
            Geometry::Outline(
                grooves(board)
                    .flat_map(|[a, b]| [Segment::Move(place(a)), Segment::Line(place(b))])
                    .collect(),
            ),
        );
        let holes = centres
            .iter()
            .map(|&centre| Shape::new(Role::Hole, Geometry::Disc(centre, HOLE)));
        let labels = labels
            .into_iter()
            .map(|(at, text)| Shape::new(Role::Label, Geometry::Text(at, LABEL_SIZE, text)));
        Self {
            centres: centres
                .iter()
                .map(|centre| centre.plus(shift, 1.0))
                .collect(),
            size: Point::new((most.x + shift.x).ceil(), (most.y + shift.y).ceil()),
            shapes: [side, face, grooves]
                .into_iter()
                .chain(holes)
                .chain(labels)
                .map(|shape| shape.moved(shift))
                .collect(),
        }
    }

    pub fn centre(&self, hole: Hole) -> Point {
        self.centres[hole.index()]
    }
}

/// The corners of the convex hull, clockwise on the page. Shearing keeps hulls, so lattice points will do.
fn hull(points: &[Coord]) -> Vec<Coord> {
    let turns_right = |a: Coord, b: Coord, c: Coord| {
        (b.column - a.column) * (c.row - a.row) > (b.row - a.row) * (c.column - a.column)
    };
    let half = |points: &mut dyn Iterator<Item = &Coord>| {
        let mut chain: Vec<Coord> = Vec::new();
        for &point in points {
            while matches!(chain[..], [.., a, b] if !turns_right(a, b, point)) {
                chain.pop();
            }
            chain.push(point);
        }
        chain.pop();
        chain
    };
    [half(&mut points.iter()), half(&mut points.iter().rev())].concat()
}

/// Each corner, with the outward directions of the sides before and after it.
fn bends(corners: &[Point]) -> impl Iterator<Item = (Point, Point, Point)> {
    let count = corners.len();
    (0..count).map(move |n| {
        (
            corners[n],
            corners[(n + count - 1) % count].towards(corners[n]).left(),
            corners[n].towards(corners[(n + 1) % count]).left(),
        )
    })
}

/// The outline at `BORDER` from a hull.
fn rounded(corners: &[Point]) -> Geometry {
    let mut segments = Vec::new();
    for (corner, before, after) in bends(corners) {
        let start = corner.plus(before, BORDER);
        segments.push(if segments.is_empty() {
            Segment::Move(start)
        } else {
            Segment::Line(start)
        });
        // One curve draws a quarter turn well, so sharper corners take two.
        let middle = before.left().towards(after.left());
        let arcs = if before.dot(after) < -0.01 {
            vec![(before, middle), (middle, after)]
        } else {
            vec![(before, after)]
        };
        for (from, to) in arcs {
            let half_cosine = (1.0 + from.dot(to)).max(0.0).sqrt() / 2f64.sqrt();
            let handle =
                BORDER * 4.0 / 3.0 * ((1.0 - half_cosine) / (1.0 + half_cosine)).max(0.0).sqrt();
            let (start, end) = (corner.plus(from, BORDER), corner.plus(to, BORDER));
            segments.push(Segment::Curve([
                start.plus(from.left(), -handle),
                end.plus(to.left(), handle),
                end,
            ]));
        }
    }
    segments.push(Segment::Close);
    Geometry::Outline(segments)
}

/// The ends of each unbroken line of holes.
fn grooves(board: &Board) -> impl Iterator<Item = [Coord; 2]> {
    let lines = board
        .lattice()
        .axes()
        .iter()
        .flat_map(|&axis| board.coords().iter().map(move |&point| (point, axis)));
    lines
        .filter(|&(point, axis)| board.hole_at(point.along(axis, -1)).is_none())
        .filter_map(|(first, axis)| {
            let last = (1..)
                .map(|n| first.along(axis, n))
                .take_while(|&point| board.hole_at(point).is_some())
                .last()?;
            Some([first, last])
        })
}

/// Square boards are labelled along the top and the left. A slanting column is labelled where it leaves the board.
fn coordinates(
    board: &Board,
    corners: &[Point],
    place: impl Fn(Coord) -> Point,
) -> Vec<(Point, String)> {
    let (columns, rows) = board.span();
    let outside = |line: Coord, heading: Coord| {
        let (from, direction) = (place(line), Point::default().towards(place(heading)));
        let sides = bends(corners).map(|(corner, _, outward)| (corner, outward));
        let ends = corners
            .iter()
            .map(|&corner| (corner, direction))
            .max_by(|a, b| a.0.dot(direction).total_cmp(&b.0.dot(direction)));
        let limits = sides
            .filter(|(_, outward)| {
                board.lattice() == Lattice::Triangular && outward.dot(direction) > 0.1
            })
            .chain(ends);
        let distances = limits.map(|(corner, outward)| {
            (corner.plus(from, -1.0).dot(outward) + BORDER + LABEL_GAP) / outward.dot(direction)
        });
        from.plus(direction, distances.fold(f64::MAX, f64::min))
    };
    let letters = (0..columns)
        .map(|column| Coord::new(column, 0))
        .map(|top| (outside(top, Coord::new(0, -1)), top.letter().to_string()));
    let numbers = (0..rows).map(|row| {
        (
            outside(Coord::new(0, row), Coord::new(-1, 0)),
            (row + 1).to_string(),
        )
    });
    letters.chain(numbers).collect()
}
