//! A whole plan in one picture: an outline for each block, an arrow for each single jump, and a
//! number on each.
//!
//! Holes are filled again during a game, so blocks overlap. They are stacked like cards, each
//! narrower than those under it. Every number and every arrow then has a few places to choose from,
//! and they take turns to move to the one where they are least in each other's way.

use std::cmp::Reverse;

use super::pieces;
use super::plan::outline;
use super::plate::{HOLE, Plate};
use super::{Geometry, Point, Role, Segment, Shape};
use crate::rules::{Board, Holes, Step};

/// From the centres of a block's holes to its outline, by the number of blocks under it.
const WIDTHS: [f64; 4] = [15.5, 11.5, 7.5, 4.0];
/// Just over 7 points where holes are 6.5 mm apart.
const NUMBER_SIZE: f64 = 15.5;
const BADGE: f64 = 11.5;
const STAR: f64 = 10.0;
/// How far the middle of an arrow may lie from the hole that it passes over.
const BOWS: [f64; 5] = [0.0, 14.0, -14.0, 22.0, -22.0];
/// Where along an arrow its number may be.
const SHARES: [f64; 4] = [0.5, 0.36, 0.22, 0.66];
/// So many points along an arrow stand for it when places are compared.
const SAMPLES: u8 = 8;
const TURNS: usize = 3;
/// The first to choose gets the best place, so several stages have a go at being first.
const ATTEMPTS: usize = 6;
/// Two stages whose numbers are further apart than this cannot be in each other's way.
const REACH: f64 = 130.0;

/// The holes that end otherwise than they began: for a purge, its block.
pub fn changed_by(steps: &[Step]) -> Holes {
    let holes = steps.iter().map(|step| step.holes());
    holes.fold(Holes::NONE, |changed, holes| changed ^ holes)
}

/// All that lies on the bare board, from the bottom up.
pub fn shapes(board: &Board, plate: &Plate, stages: &[Vec<Step>], stars: Holes) -> Vec<Shape> {
    let purges = stages.iter().filter(|steps| steps.len() > 1);
    let blocks: Vec<Holes> = purges.map(|steps| changed_by(steps)).collect();
    let mut shapes = stacked(board, plate, &blocks);
    let covered = blocks.iter().fold(Holes::NONE, |all, &block| all | block);
    let inside_blocks: Vec<Point> = covered.iter().map(|hole| plate.centre(hole)).collect();
    for &at in &inside_blocks {
        shapes.push(Shape::new(Role::Hole, Geometry::Disc(at, HOLE / 2.0)));
    }
    let stars = stars.iter().map(|hole| plate.centre(hole)).collect();
    let ground = Ground {
        holes: board
            .holes()
            .iter()
            .map(|hole| plate.centre(hole))
            .collect(),
        inside_blocks,
        stars,
    };

    let choices = stages.iter().map(|steps| match steps[..] {
        [jump] => places_for_jump(plate, jump, &ground),
        _ => places_for_block(board, plate, changed_by(steps), &blocks),
    });
    let places = arranged(choices.collect(), &ground.stars);
    let arrows = places.iter().filter_map(|place| place.arrow);
    let mut arrows: Vec<Shape> = arrows.flat_map(Bow::shapes).collect();
    arrows.sort_by_cached_key(|shape| shape.role.layer());
    shapes.extend(arrows);
    shapes.extend(ground.stars.iter().map(|&at| pieces::star(at, STAR)));
    for (number, place) in (1..).zip(&places) {
        shapes.extend(place.badge(number));
    }
    shapes
}

/// Large blocks go to the bottom, and each other as low as it can without sharing a hole.
fn stacked(board: &Board, plate: &Plate, blocks: &[Holes]) -> Vec<Shape> {
    let mut left = blocks.to_vec();
    left.sort_by_cached_key(|block| Reverse(block.len()));
    let mut shapes = Vec::new();
    let mut level = 0;
    while !left.is_empty() {
        let width = WIDTHS[level.min(WIDTHS.len() - 1)];
        let role = [Role::Block, Role::OtherBlock][level % 2];
        let mut taken = Holes::NONE;
        for block in std::mem::take(&mut left) {
            if (block & taken).is_empty() {
                taken = taken | block;
                shapes.push(Shape::new(role, outline(board, plate, block, width)));
            } else {
                left.push(block);
            }
        }
        level += 1;
    }
    shapes
}

/// The centres of what arrows and their numbers take heed of.
struct Ground {
    holes: Vec<Point>,
    inside_blocks: Vec<Point>,
    stars: Vec<Point>,
}

/// An arrow along a quadratic curve.
#[derive(Clone, Copy)]
struct Bow([Point; 3]);

impl Bow {
    fn new(from: Point, to: Point, bow: f64, gap: f64) -> Self {
        let control = between(from, to, 0.5).plus(from.towards(to).left(), 2.0 * bow);
        let start = from.plus(from.towards(control), 3.0);
        let tip = to.plus(to.towards(control), gap);
        Self([start, control, tip])
    }

    fn at(self, share: f64) -> Point {
        let [start, control, tip] = self.0;
        let first = between(start, control, share);
        between(first, between(control, tip, share), share)
    }

    fn shapes(self) -> [Shape; 2] {
        let [start, control, tip] = self.0;
        let heading = control.towards(tip);
        let base = tip.plus(heading, -9.0);
        let shaft = vec![
            Segment::Move(start),
            Segment::Curve([
                between(start, control, 2.0 / 3.0),
                between(base, control, 2.0 / 3.0),
                base,
            ]),
        ];
        let barb = |side| base.plus(heading.left(), side);
        let head = Geometry::polygon([tip, barb(4.2), barb(-4.2)]);
        [
            Shape::new(Role::Trail, Geometry::Outline(shaft)),
            Shape::new(Role::ArrowHead, head),
        ]
    }
}

fn between(from: Point, to: Point, share: f64) -> Point {
    from.plus(to.plus(from, -1.0), share)
}

/// One way to draw a stage's number, and its arrow if it has one.
#[derive(Clone)]
struct Place {
    number: Point,
    arrow: Option<Bow>,
    /// Points along the arrow.
    trail: Vec<Point>,
    /// How much worse it is than the stage's best place, whatever the others do.
    cost: f64,
}

/// How far two points are within some distance of each other, from 0 to 1.
fn crowding(one: Point, other: Point, distance: f64) -> f64 {
    let apart = one.plus(other, -1.0);
    (1.0 - apart.dot(apart) / (distance * distance)).max(0.0)
}

/// The [`crowding`] of a point by several others.
fn near(points: &[Point], point: Point, distance: f64) -> f64 {
    points.iter().map(|&at| crowding(at, point, distance)).sum()
}

impl Place {
    /// Numbers must not touch. Less badly, one may cover an arrow, or two arrows may run together.
    fn clash(&self, other: &Self) -> f64 {
        if crowding(self.number, other.number, REACH) == 0.0 {
            return 0.0;
        }
        let numbers = crowding(self.number, other.number, 2.0 * BADGE + 3.0);
        let covered = near(&self.trail, other.number, BADGE + 5.0)
            + near(&other.trail, self.number, BADGE + 5.0);
        let together = self.trail.iter().map(|&at| near(&other.trail, at, 9.0));
        60.0 * numbers + 3.0 * covered + together.sum::<f64>()
    }

    /// A block's number is on a dark disc, and a jump's in a ring of its arrow's colour.
    fn badge(&self, number: usize) -> Vec<Shape> {
        let disc = |role, radius| Shape::new(role, Geometry::Disc(self.number, radius));
        let text = |role| {
            Shape::new(
                role,
                Geometry::Text(self.number, NUMBER_SIZE, number.to_string()),
            )
        };
        if self.arrow.is_none() {
            return vec![disc(Role::Peg, BADGE), text(Role::PegLabel)];
        }
        let radius = if number < 10 { BADGE - 1.5 } else { BADGE };
        vec![
            disc(Role::Tile, radius),
            disc(Role::Trail, radius),
            text(Role::Label),
        ]
    }
}

/// Best on a straight arrow, at its middle, on the board and off the blocks.
fn places_for_jump(plate: &Plate, jump: Step, ground: &Ground) -> Vec<Place> {
    let to = plate.centre(jump.to());
    let gap = if ground.stars.contains(&to) {
        STAR - 1.0
    } else {
        5.0
    };
    let mut places = Vec::new();
    for bow in BOWS {
        let arrow = Bow::new(plate.centre(jump.from()), to, bow, gap);
        let shares = (1..=SAMPLES).map(|sample| f64::from(sample) / f64::from(SAMPLES));
        let trail: Vec<Point> = shares.map(|share| arrow.at(share)).collect();
        for share in SHARES {
            let number = arrow.at(share);
            let on_block = near(&ground.inside_blocks, number, 2.0 * BADGE);
            let off_board = (1.0 - near(&ground.holes, number, 45.0)).max(0.0);
            places.push(Place {
                number,
                arrow: Some(arrow),
                trail: trail.clone(),
                cost: bow.abs() / 8.0
                    + 4.0 * (share - 0.5).abs()
                    + 2.0 * on_block
                    + 30.0 * off_board,
            });
        }
    }
    places
}

/// On a hole or between two, near the block's middle, and where no other block is.
fn places_for_block(board: &Board, plate: &Plate, block: Holes, blocks: &[Holes]) -> Vec<Place> {
    let centres = block.iter().map(|hole| plate.centre(hole));
    let share = 1.0 / block.len() as f64;
    let middle = centres.fold(Point::default(), |sum, at| sum.plus(at, share));
    let mut places = Vec::new();
    for hole in block.iter() {
        let partners = (board.neighbours(hole) | Holes::only(hole)) & block;
        for partner in partners.iter().filter(|&partner| partner >= hole) {
            let number = between(plate.centre(hole), plate.centre(partner), 0.5);
            let holds = |hole| blocks.iter().filter(|block| block.contains(hole)).count();
            let shared = holds(hole) + holds(partner) - 2;
            places.push(Place {
                number,
                arrow: None,
                trail: Vec::new(),
                cost: 3.0 * shared as f64 - 2.0 * crowding(number, middle, 80.0),
            });
        }
    }
    places
}

/// One of its choices for each stage.
fn arranged(mut choices: Vec<Vec<Place>>, stars: &[Point]) -> Vec<Place> {
    for place in choices.iter_mut().flatten() {
        place.cost += 12.0 * near(stars, place.number, 21.0);
    }
    let firsts = (0..choices.len()).step_by(choices.len().div_ceil(ATTEMPTS).max(1));
    let attempts = firsts.map(|first| take_turns(&choices, first));
    let best = cheapest(attempts.map(|places| (total_cost(&places), places)));
    best.into_iter().flatten().cloned().collect()
}

/// Each stage in turn moves to its best place, given where the others are.
fn take_turns(choices: &[Vec<Place>], first: usize) -> Vec<&Place> {
    let mut chosen: Vec<Option<&Place>> = vec![None; choices.len()];
    for turn in first..first + TURNS * choices.len() {
        let stage = turn % choices.len();
        chosen[stage] = None;
        let cost = |place: &Place| {
            let clashes = chosen.iter().flatten().map(|other| place.clash(other));
            place.cost + clashes.sum::<f64>()
        };
        chosen[stage] = cheapest(choices[stage].iter().map(|place| (cost(place), place)));
    }
    chosen.into_iter().flatten().collect()
}

fn total_cost(places: &[&Place]) -> f64 {
    let mut total = 0.0;
    for (stage, place) in places.iter().enumerate() {
        let clashes = places[..stage].iter().map(|other| place.clash(other));
        total += place.cost + clashes.sum::<f64>();
    }
    total
}

fn cheapest<T>(costed: impl Iterator<Item = (f64, T)>) -> Option<T> {
    let least = costed.min_by(|one, other| one.0.total_cmp(&other.0));
    least.map(|(_, item)| item)
}
