//! What lies on the board: holes, pegs, stars and arrows.

use super::{Geometry, Point, Role, Segment, Shape};

pub const PEG: f64 = 14.5;

/// The pegs on one hole, in a role: one, or Port-and-Sweep's two side by side.
pub fn pegs(at: Point, count: i8, role: Role) -> Vec<Shape> {
    let beside = |offset| at.plus(Point::new(1.0, -1.0), offset);
    match count {
        0 => Vec::new(),
        1 => peg(at, PEG, role),
        _ => [peg(beside(-6.8), 9.0, role), peg(beside(6.8), 9.0, role)].concat(),
    }
}

fn peg(centre: Point, radius: f64, role: Role) -> Vec<Shape> {
    let disc = |role, centre, radius| Shape::new(role, Geometry::Disc(centre, radius));
    let body = disc(role, centre, radius);
    let shadow = disc(Role::Shadow, centre.plus(Point::new(0.8, 2.2), 1.0), radius);
    let lit = centre.plus(Point::new(-0.34, -0.4), radius);
    match role {
        Role::Taken => vec![body, cross(centre, radius * 0.36)],
        Role::Peg => vec![shadow, body, disc(Role::Shine, lit, radius * 0.2)],
        _ => vec![shadow, body],
    }
}

/// A ring that points a hole out.
pub fn ring(at: Point) -> Shape {
    Shape::new(Role::Arrow, Geometry::Disc(at, PEG + 3.2))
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
        let outwards = if n < 5 { radius } else { -radius };
        let share = if n.is_multiple_of(2) { 1.0 } else { 0.47 };
        at.plus(Point::new(x, y), outwards * share)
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
    let start = from.plus(side, 9.0).plus(along, 7.0);
    let tip = to.plus(side, 5.0).plus(along, -5.0);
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
