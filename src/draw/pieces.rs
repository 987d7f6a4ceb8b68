//! What lies on the board: holes, pegs, stars and arrows.

use super::{Geometry, Point, Role, Scene, Segment, Shape};

pub const PEG: f64 = 14.5;
/// The radius of each of two on one hole.
const COUNTER: f64 = 9.0;

/// The pegs on one hole, in a role: one, or Port-and-Sweep's two side by side.
pub fn pegs(at: Point, count: i8, role: Role) -> Vec<Shape> {
    match count {
        0 => Vec::new(),
        1 => peg(at, PEG, role),
        _ => pair_centres(at).map(|at| peg(at, COUNTER, role)).concat(),
    }
}

/// So many counters around the origin, for a board on which they come and go.
pub fn loose_pegs(count: i8) -> Vec<Shape> {
    pegs(Point::default(), count, Role::Peg)
}

/// That board's star. Pegs come and go under it.
pub fn loose_star() -> Shape {
    star(Point::default(), 12.5)
}

fn pair_centres(at: Point) -> [Point; 2] {
    [-6.8, 6.8].map(|offset| at.plus(Point::new(1.0, -1.0), offset))
}

/// The discs of two counters on one hole.
pub fn pair(at: Point) -> [Geometry; 2] {
    pair_centres(at).map(|at| Geometry::Disc(at, COUNTER))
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
    star_with_waist(at, radius, 0.47)
}

/// A star that is plump enough to hold a number.
pub fn plump_star(at: Point, radius: f64) -> Shape {
    star_with_waist(at, radius, 0.61)
}

fn star_with_waist(at: Point, radius: f64, waist: f64) -> Shape {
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
        let share = if n.is_multiple_of(2) { 1.0 } else { waist };
        at.plus(Point::new(x, y), outwards * share)
    };
    Shape::new(Role::Star, Geometry::polygon((0..10).map(corner)))
}

/// The side that an arrow arches to: upwards, or else to the right.
fn arch_side(along: Point) -> Point {
    if along.left().y.abs() < 0.01 {
        Point::new(1.0, 0.0)
    } else {
        along.left().times(-along.left().y.signum())
    }
}

/// An arrow that arches over the holes between two others.
pub fn arrow(from: Point, to: Point) -> [Shape; 3] {
    let along = from.towards(to);
    let side = arch_side(along);
    let start = from.plus(side, 9.0).plus(along, 7.0);
    let tip = to.plus(side, 5.0).plus(along, -5.0);
    let controls = [
        start.plus(side, 17.0).plus(along, 14.0),
        tip.plus(side, 22.0).plus(along, -19.0),
    ];
    curved_arrow(start, controls, tip)
}

/// An arrow that keeps to the lane between two rows, clear of the numbers on their holes.
pub fn arrow_between_rows(from: Point, to: Point) -> [Shape; 3] {
    let along = from.towards(to);
    let side = arch_side(along);
    let start = from.plus(side, 9.5).plus(along, 11.0);
    let tip = to.plus(side, 9.0).plus(along, -11.5);
    let controls = [
        start.plus(side, 11.5).plus(along, 13.0),
        tip.plus(side, 13.0).plus(along, -24.0),
    ];
    curved_arrow(start, controls, tip)
}

fn curved_arrow(start: Point, controls: [Point; 2], tip: Point) -> [Shape; 3] {
    let base = tip.plus(controls[1].towards(tip), -11.0);
    let shaft = Geometry::Outline(vec![
        Segment::Move(start),
        Segment::Curve([controls[0], controls[1], base]),
    ]);
    [
        Shape::new(Role::Halo, shaft.clone()),
        Shape::new(Role::Arrow, shaft),
        head(base, tip),
    ]
}

pub fn straight_arrow(tail: Point, tip: Point) -> [Shape; 2] {
    let base = tip.plus(tail.towards(tip), -14.0);
    let shaft = Geometry::Outline(vec![Segment::Move(tail), Segment::Line(base)]);
    [Shape::new(Role::Arrow, shaft), head(base, tip)]
}

/// An arrow's head, as wide as it is long.
fn head(base: Point, tip: Point) -> Shape {
    let across = tip.plus(base, -1.0).left();
    let corners = [tip, base.plus(across, 0.5), base.plus(across, -0.5)];
    Shape::new(Role::ArrowHead, Geometry::polygon(corners))
}

/// A line that ends in a small open arrowhead.
pub fn pointer(tail: Point, tip: Point) -> Shape {
    let along = tail.towards(tip);
    let barb = |side: f64| tip.plus(along, -5.5).plus(along.left(), side * 3.2);
    let segments = vec![
        Segment::Move(tail),
        Segment::Line(tip),
        Segment::Move(barb(1.0)),
        Segment::Line(tip),
        Segment::Line(barb(-1.0)),
    ];
    Shape::new(Role::Pointer, Geometry::Outline(segments))
}

impl Geometry {
    /// A box with rounded corners, at `border` around the one from `least` to `most`.
    pub(crate) fn rounded_box(least: Point, most: Point, border: f64) -> Self {
        const RADIUS: f64 = 10.0;
        let least = least.plus(Point::new(border, border), -1.0);
        let most = most.plus(Point::new(border, border), 1.0);
        let corners = [
            least,
            Point::new(most.x, least.y),
            most,
            Point::new(least.x, most.y),
        ];
        let mut segments = vec![Segment::Move(Point::new(least.x, least.y + RADIUS))];
        for (index, &corner) in corners.iter().enumerate() {
            let back = corner.towards(corners[(index + 3) % 4]);
            let on = corner.towards(corners[(index + 1) % 4]);
            let handle = 0.45 * RADIUS;
            segments.push(Segment::Line(corner.plus(back, RADIUS)));
            segments.push(Segment::Curve([
                corner.plus(back, handle),
                corner.plus(on, handle),
                corner.plus(on, RADIUS),
            ]));
        }
        segments.push(Segment::Close);
        Self::Outline(segments)
    }
}

impl Scene {
    /// Adds a fine cross on the centre of each hole, for the point of a drill.
    pub fn with_centre_marks(mut self) -> Self {
        const ARM: f64 = 9.0;
        let mut segments = Vec::new();
        for at in self.holes() {
            for way in [Point::new(1.0, 0.0), Point::new(0.0, 1.0)] {
                segments.push(Segment::Move(at.plus(way, -ARM)));
                segments.push(Segment::Line(at.plus(way, ARM)));
            }
        }
        self.shapes
            .push(Shape::new(Role::Pointer, Geometry::Outline(segments)));
        self
    }
}
