//! What lies on the board: holes, pegs, stars and arrows.

use super::plate::Plate;
use super::{Geometry, Point, Role, Segment, Shape};
use crate::rules::{Board, Hole, Holes, Rules};

pub const PEG: f64 = 14.5;

/// The pegs on one hole, in a role: one, or Port-and-Sweep's two side by side.
pub fn pegs(at: Point, count: i8, role: Role) -> Vec<Shape> {
    let discs: &[(f64, f64)] = match count {
        0 => &[],
        1 => &[(0.0, PEG)],
        _ => &[(-6.8, 9.0), (6.8, 9.0)],
    };
    let shapes = |&(offset, radius): &(f64, f64)| {
        let centre = at.plus(Point::new(1.0, -1.0), offset);
        let body = Shape::new(role, Geometry::Disc(centre, radius));
        let shadow = Shape::new(
            Role::Shadow,
            Geometry::Disc(centre.plus(Point::new(0.8, 2.2), 1.0), radius),
        );
        let shine = Shape::new(
            Role::Shine,
            Geometry::Disc(centre.plus(Point::new(-0.34, -0.4), radius), radius * 0.2),
        );
        match role {
            Role::Taken => vec![body, cross(centre, radius * 0.36)],
            Role::Peg => vec![shadow, body, shine],
            _ => vec![shadow, body],
        }
    };
    discs.iter().flat_map(shapes).collect()
}

fn cross(at: Point, arm: f64) -> Shape {
    let strokes = [Point::new(1.0, 1.0), Point::new(1.0, -1.0)].map(|way| {
        [
            Segment::Move(at.plus(way, -arm)),
            Segment::Line(at.plus(way, arm)),
        ]
    });
    Shape::new(Role::Cross, Geometry::Outline(strokes.concat()))
}

/// The star covers an empty hole, sits on a peg, and makes way for two counters.
pub fn star_over(at: Point, counters: i8) -> Shape {
    match counters {
        0 => star(at, 13.5),
        1 => star(at, 11.0),
        _ => star(at.plus(Point::new(-10.0, -10.0), 1.0), 7.5),
    }
}

pub fn star(at: Point, radius: f64) -> Shape {
    // The sines and cosines of multiples of 36°, written out so that every machine rounds alike.
    const RAYS: [(f64, f64); 5] = [
        (0.0, -1.0),
        (0.5878, -0.809),
        (0.9511, -0.309),
        (0.9511, 0.309),
        (0.5878, 0.809),
    ];
    let corner = |n: usize| {
        let (x, y) = RAYS[n % 5];
        at.plus(
            Point::new(x, y),
            if n < 5 { radius } else { -radius } * if n.is_multiple_of(2) { 1.0 } else { 0.47 },
        )
    };
    Shape::new(Role::Star, Geometry::polygon((0..10).map(corner)))
}

/// An arrow that arches over the holes between two others.
pub fn arrow(from: Point, to: Point) -> [Shape; 3] {
    let along = from.towards(to);
    let side = if along.left().y.abs() < 0.01 {
        Point::new(1.0, 0.0)
    } else {
        Point::default().plus(along.left(), -along.left().y.signum())
    };
    let (start, tip) = (
        from.plus(side, 9.0).plus(along, 7.0),
        to.plus(side, 5.0).plus(along, -5.0),
    );
    let controls = [
        start.plus(side, 17.0).plus(along, 14.0),
        tip.plus(side, 22.0).plus(along, -19.0),
    ];
    let heading = controls[1].towards(tip);
    let base = tip.plus(heading, -11.0);
    let shaft = Geometry::Outline(vec![
        Segment::Move(start),
        Segment::Curve([controls[0], controls[1], base]),
    ]);
    let head = Geometry::polygon([
        tip,
        base.plus(heading.left(), 5.5),
        base.plus(heading.left(), -5.5),
    ]);
    [
        Shape::new(Role::Halo, shaft.clone()),
        Shape::new(Role::Arrow, shaft),
        Shape::new(Role::ArrowHead, head),
    ]
}

/// A board on which pegs come and go: the parts that a script or an animation puts together.
pub struct PlayableBoard {
    /// Its width and height.
    pub size: Point,
    /// What never changes, under the pegs.
    pub base: Vec<Shape>,
    /// Each hole, with its centre.
    pub holes: Vec<(Hole, Point)>,
    /// The shapes for one counter, and for two if the rules allow it, around the origin.
    pub pieces: Vec<Vec<Shape>>,
    /// The star, around the origin.
    pub star: Shape,
    /// The holes that have one.
    pub stars: Holes,
}

impl PlayableBoard {
    /// The stage for a game on a board.
    pub fn new(board: &Board, rules: Rules, stars: Holes) -> Self {
        let plate = Plate::new(board, true);
        let holes: Vec<_> = board
            .holes()
            .iter()
            .map(|hole| (hole, plate.centre(hole)))
            .collect();
        let pieces = (1..=rules.room())
            .map(|count| pegs(Point::default(), count, Role::Peg))
            .collect();
        Self {
            size: plate.size,
            base: plate.shapes,
            holes,
            pieces,
            star: star(Point::default(), 12.5),
            stars,
        }
    }
}
