//! Several numbered jumps on one diagram, as books on the game draw them.
//!
//! A jump is a straight arrow, with its number on the hole that it starts from. The number is on a
//! dark disc if a peg stands there now, and on a light one if an earlier jump brings the peg.
//!
//! ```text
//!      .    .   (2)          Jump 1 goes right. Jump 2 goes down, over the peg that has just
//!                |           landed. Jump 3 takes that same peg on, to the left.
//!     (1)---O--> |
//!                v
//!      . <--O---(3)
//! ```
//!
//! A diagram ends before the first jump that would cross an arrow, or run through a number.

use super::pieces;
use super::plate::place;
use super::{Figure, Geometry, PITCH, Point, Role, Scene, Shape};
use crate::notation::{Scheme, play};
use crate::rules::{Hole, Holes, Solution, Step};
use crate::words::{Words, say};

/// With more, the next number is hard to find.
const MOST_JUMPS: usize = 7;
/// From the outermost holes' centres to the frame.
const BORDER: f64 = 21.0;
const NUMBER_DISC: f64 = 16.0;
const NUMBER_SIZE: f64 = 22.0;
const STANDING_PEG: f64 = 13.0;
const EMPTY_HOLE: f64 = 3.4;
/// How far each of two arrows keeps to its right, to pass the other.
const LANE: f64 = 6.5;

/// A position, with the next few jumps of a solution.
#[derive(Clone, Debug)]
pub struct JumpDiagram {
    /// Only the last diagram has the stars.
    before: Figure,
    steps: Vec<Step>,
    first_number: usize,
    /// The holes that the whole solution uses. Their rows are shown throughout, so that one
    /// solution's diagrams line up.
    field: Holes,
}

/// The top left and the bottom right of the holes that a diagram shows.
struct Window {
    least: Point,
    most: Point,
}

impl Window {
    fn contains(&self, at: Point) -> bool {
        let is_within =
            |value: f64, least: f64, most: f64| least - 1.0 < value && value < most + 1.0;
        is_within(at.x, self.least.x, self.most.x) && is_within(at.y, self.least.y, self.most.y)
    }

    fn size(&self) -> Point {
        let margins = Point::new(BORDER + 1.0, BORDER + 1.0);
        self.most.plus(self.least, -1.0).plus(margins, 2.0)
    }
}

/// Whether two jumps can be told apart on one diagram.
fn can_share(a: Step, b: Step) -> bool {
    // Arrows cross only at their middles, and a number stands at each arrow's tail.
    let claimed = |step: Step| Holes::only(step.from()) | Holes::only(step.over());
    let are_jumps = a.kind().moves_one_peg() && b.kind().moves_one_peg();
    are_jumps && (claimed(a) & claimed(b)).is_empty()
}

/// Whether two jumps pass each other on one line.
fn are_passing(a: Step, b: Step) -> bool {
    a.over() == b.to() && a.to() == b.over()
}

fn holes_of(steps: &[Step]) -> Holes {
    let each = steps.iter().map(|step| step.holes());
    each.fold(Holes::NONE, |all, holes| all | holes)
}

impl JumpDiagram {
    /// The least distance between holes at which a jump's number, up to 99, is in 7 point type.
    pub const LEGIBLE_PITCH: f64 = 7.0 * PITCH / NUMBER_SIZE;

    /// A solution in as few diagrams as keep its order.
    pub fn all(solution: &Solution) -> Vec<Self> {
        let start = Figure::start(solution.puzzle());
        let field = holes_of(solution.steps()) | start.position.pegs();
        let mut diagrams: Vec<Self> = Vec::new();
        for (index, (&step, position)) in solution
            .steps()
            .iter()
            .zip(solution.positions())
            .enumerate()
        {
            match diagrams.last_mut() {
                Some(diagram) if diagram.has_room_for(step) => diagram.steps.push(step),
                _ => diagrams.push(Self {
                    before: Figure {
                        position,
                        stars: Holes::NONE,
                        ..start.clone()
                    },
                    steps: vec![step],
                    first_number: index + 1,
                    field,
                }),
            }
        }
        if let Some(last) = diagrams.last_mut() {
            last.before.stars = start.stars;
        }
        diagrams
    }

    /// The same without the rows that only the solution's other diagrams use.
    pub fn cropped(mut self) -> Self {
        self.field = self.in_play();
        self
    }

    fn in_play(&self) -> Holes {
        self.before.position.pegs() | holes_of(&self.steps)
    }

    fn has_room_for(&self, step: Step) -> bool {
        self.steps.len() < MOST_JUMPS && self.steps.iter().all(|&drawn| can_share(drawn, step))
    }

    /// The jumps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The number of the first jump, from 1.
    pub fn first_number(&self) -> usize {
        self.first_number
    }

    /// Lays the diagram out. It names no holes, but its description and its jumps' marks suit the scheme.
    pub fn scene(&self, title: impl Into<String>, scheme: Scheme, words: &Words) -> Scene {
        let window = self.window();
        let mut shapes = Vec::new();
        for hole in self.before.board.holes().iter() {
            if window.contains(self.centre(hole)) {
                shapes.extend(self.on_hole(hole, scheme));
            }
        }
        for &step in &self.steps {
            shapes.extend(self.arrow(step));
        }
        let frame = Geometry::rounded_box(window.least, window.most, BORDER);
        shapes.push(Shape::new(Role::Window, frame));
        shapes.sort_by_cached_key(|shape| shape.role.layer());

        let shift = Point::new(BORDER + 1.0, BORDER + 1.0).plus(window.least, -1.0);
        Scene {
            size: window.size(),
            title: title.into(),
            description: self.describe(scheme, words),
            shapes: shapes.into_iter().map(|shape| shape.moved(shift)).collect(),
            shared: 0,
        }
    }

    fn centre(&self, hole: Hole) -> Point {
        let board = &self.before.board;
        place(board, board.coord(hole))
    }

    fn window(&self) -> Window {
        let across = self.in_play().iter().map(|hole| self.centre(hole).x);
        let down = self.field.iter().map(|hole| self.centre(hole).y);
        Window {
            least: Point::new(
                across.clone().fold(f64::MAX, f64::min),
                down.clone().fold(f64::MAX, f64::min),
            ),
            most: Point::new(
                across.fold(f64::MIN, f64::max),
                down.fold(f64::MIN, f64::max),
            ),
        }
    }

    /// The number of the jump that starts on a hole. Ports and sweeps come one to a diagram, and
    /// have none, since it would hide their counters.
    fn number_on(&self, hole: Hole) -> Option<usize> {
        let starts_here = |step: &Step| step.kind().moves_one_peg() && step.from() == hole;
        Some(self.first_number + self.steps.iter().position(starts_here)?)
    }

    fn on_hole(&self, hole: Hole, scheme: Scheme) -> Vec<Shape> {
        let at = self.centre(hole);
        let count = self.before.position.on(hole);
        let has_star = self.before.stars.contains(hole);
        if let Some(number) = self.number_on(hole) {
            let mut shapes = numbered_disc(at, ordinal(number, scheme), count > 0).to_vec();
            if has_star {
                shapes.push(pieces::star(at.plus(Point::new(12.0, -12.0), 1.0), 7.5));
            }
            return shapes;
        }
        let mut shapes = match count {
            0 => vec![Shape::new(Role::Hole, Geometry::Disc(at, EMPTY_HOLE))],
            1 => vec![Shape::new(Role::MidTile, Geometry::Disc(at, STANDING_PEG))],
            _ => pieces::pair(at)
                .map(|disc| Shape::new(Role::MidTile, disc))
                .to_vec(),
        };
        if has_star {
            shapes.push(pieces::star_over(at, count));
        }
        shapes
    }

    fn keeps_to_lane(&self, step: Step) -> bool {
        self.steps.iter().any(|&other| are_passing(step, other))
    }

    /// How far short of its hole's centre an arrow stops, to clear what else is there.
    fn clearance(&self, step: Step) -> f64 {
        let hole = step.to();
        let mut others = self.steps.iter().copied().filter(|&other| {
            other != step && other.holes().contains(hole) && !are_passing(step, other)
        });
        if self.number_on(hole).is_some() {
            NUMBER_DISC + 1.5
        } else if others.any(|other| self.keeps_to_lane(other)) {
            2.0 * LANE
        } else if self.before.stars.contains(hole) {
            10.0
        } else {
            LANE
        }
    }

    fn arrow(&self, step: Step) -> [Shape; 2] {
        let from = self.centre(step.from());
        let to = self.centre(step.to());
        let along = from.towards(to);
        let aside = if self.keeps_to_lane(step) { LANE } else { 0.0 };
        let tail = from.plus(along, NUMBER_DISC).plus(along.left(), -aside);
        let tip = to
            .plus(along, -self.clearance(step))
            .plus(along.left(), -aside);
        pieces::straight_arrow(tail, tip)
    }

    fn describe(&self, scheme: Scheme, words: &Words) -> String {
        let position = self.before.describe(scheme, words);
        let play = play::moves(&self.before.board, &self.steps, scheme).join(", ");
        format!("{position} {}", say!(words, "figure-arrows", play = play))
    }
}

/// Where the holes have numbers, a jump has a letter, lest one be taken for the other.
fn ordinal(number: usize, scheme: Scheme) -> String {
    match ('A'..='Z').cycle().nth(number - 1) {
        Some(letter) if scheme == Scheme::Numbers => letter.into(),
        _ => number.to_string(),
    }
}

fn numbered_disc(at: Point, text: String, has_peg: bool) -> [Shape; 2] {
    let (disc, ink) = if has_peg {
        (Role::Mover, Role::PegLabel)
    } else {
        (Role::Tile, Role::Label)
    };
    let size = if text.len() < 3 { NUMBER_SIZE } else { 15.0 };
    [
        Shape::new(disc, Geometry::Disc(at, NUMBER_DISC)),
        Shape::new(ink, Geometry::Text(at, size, text)),
    ]
}
