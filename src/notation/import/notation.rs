//! How a sender writes, so that an answer can be written in the same way.

use std::sync::Arc;

use super::vocabulary::{COLUMN, Heading, is_among};
use crate::notation::Scheme;
use crate::notation::scheme::{Spelling, direction_name, heading_of};
use crate::rules::{Board, Coord, Hole, Step};

/// Where the names of a text's holes come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Naming {
    /// A usual scheme.
    Scheme(Scheme),
    /// A key in the text, which gives these labels in reading order. A hole that it leaves blank has none.
    Key(Arc<[String]>),
    /// No scheme fits, but these labels do, which follow a pattern.
    Guessed(Arc<[String]>),
    /// The text names no holes, but shows the board after each move.
    Pictures,
}

impl Naming {
    /// The name that `--holes` takes for a scheme, or else `key`, `guessed` or `pictures`.
    pub fn flag(&self) -> &'static str {
        match self {
            Self::Scheme(scheme) => scheme.flag(),
            Self::Key(_) => "key",
            Self::Guessed(_) => "guessed",
            Self::Pictures => "pictures",
        }
    }

    /// The scheme, if it is one.
    pub fn scheme(&self) -> Option<Scheme> {
        match self {
            Self::Scheme(scheme) => Some(*scheme),
            Self::Key(_) | Self::Guessed(_) | Self::Pictures => None,
        }
    }
}

/// What the names in a jump stand for, apart from any direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Names {
    Holes,
    /// The jumper and its victim go by the holes in which they began the game.
    Pegs,
}

/// A part of a jump as it is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Piece {
    From,
    Over,
    To,
    Direction,
    Text(String),
}

/// A way to write holes and jumps. The default is that of the files: `d2-d4`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notation {
    /// Where the holes' names come from.
    pub naming: Naming,
    pub(super) names: Names,
    /// A hole as the sender wrote it, for its case and its punctuation.
    pub(super) sample: String,
    pub(super) form: Vec<Piece>,
    /// The sender's words for directions.
    pub(super) headings: Vec<(Heading, String)>,
}

impl Default for Notation {
    fn default() -> Self {
        Self::plain(Naming::Scheme(Scheme::Coordinates))
    }
}

impl Notation {
    pub(super) fn plain(naming: Naming) -> Self {
        Self {
            naming,
            names: Names::Holes,
            sample: String::new(),
            form: vec![Piece::From, Piece::Text("-".into()), Piece::To],
            headings: Vec::new(),
        }
    }

    /// Whether holes go by their coordinates, as they do on a diagram.
    pub fn has_coordinates(&self) -> bool {
        matches!(
            self.naming,
            Naming::Scheme(Scheme::Coordinates) | Naming::Pictures
        )
    }

    /// Whether a peg keeps the name of the hole in which it began.
    pub fn names_pegs(&self) -> bool {
        self.names == Names::Pegs
    }

    /// Whether a jump says what it hops over.
    pub fn names_the_victim(&self) -> bool {
        self.form.contains(&Piece::Over)
    }

    /// A hole's name.
    pub fn hole(&self, board: &Board, hole: Hole) -> String {
        match &self.naming {
            Naming::Scheme(scheme) if scheme.fits(board) => {
                self.respelled(*scheme, scheme.name(board, hole))
            }
            Naming::Key(labels) | Naming::Guessed(labels) if labels.len() == board.size() => {
                match &labels[hole.index()] {
                    label if label.is_empty() => board.coord(hole).to_string(),
                    label => label.clone(),
                }
            }
            _ => board.coord(hole).to_string(),
        }
    }

    /// A hole's name as it fits on a peg: of `(3, 1)` or `row 3, column 1`, just `3,1`.
    pub fn short_name(&self, board: &Board, hole: Hole) -> String {
        let name = self.hole(board, hole);
        let parts = name.split(|c: char| !c.is_ascii_digit() && c != '-');
        match parts.filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
            [first, second] => format!("{first},{second}"),
            _ => name,
        }
    }

    /// The name of a point, which is its coordinates if it is no hole.
    pub fn point(&self, board: &Board, point: Coord) -> String {
        match board.hole_at(point) {
            Some(hole) => self.hole(board, hole),
            None => point.to_string(),
        }
    }

    /// A step. Named pegs are followed through the steps that come before it.
    pub fn jump(&self, board: &Board, earlier: &[Step], step: Step) -> String {
        let peg = |hole| match self.names {
            Names::Holes => self.hole(board, hole),
            Names::Pegs => self.hole(board, first_hole(hole, earlier)),
        };
        let written = |piece: &Piece| match piece {
            Piece::From => peg(step.from()),
            Piece::Over => peg(step.over()),
            Piece::To => self.hole(board, step.to()),
            Piece::Direction => self.direction(board, step),
            Piece::Text(text) => text.clone(),
        };
        self.form.iter().map(written).collect()
    }

    /// A whole game, jump by jump.
    pub fn play(&self, board: &Board, steps: &[Step]) -> String {
        let jump = |index: usize| self.jump(board, &steps[..index], steps[index]);
        let jumps: Vec<String> = (0..steps.len()).map(jump).collect();
        let has_blanks = jumps.iter().any(|jump| jump.contains(' '));
        jumps.join(if has_blanks { "; " } else { " " })
    }

    fn direction(&self, board: &Board, step: Step) -> String {
        let heading = heading_of(board, step);
        match self.headings.iter().find(|(known, _)| *known == heading) {
            Some((_, word)) => word.clone(),
            None => direction_name(board, step).into(),
        }
    }

    /// A scheme's name for a hole, in the case and with the punctuation of the sample.
    fn respelled(&self, scheme: Scheme, name: String) -> String {
        let sample = &self.sample;
        match scheme.spelling() {
            Spelling::Letter => name,
            Spelling::Pair { .. } | Spelling::Labelled { .. } if numbers_in(sample).len() == 2 => {
                let mut numbers = numbers_in(&name);
                let mut words = sample.split(|c: char| !c.is_alphabetic());
                if words.next().is_some_and(|label| is_among(label, COLUMN)) {
                    numbers.reverse();
                }
                with_numbers(sample, &numbers)
            }
            _ if sample.contains(char::is_uppercase) => name.to_uppercase(),
            _ if sample.contains(char::is_lowercase) => name.to_lowercase(),
            _ => name,
        }
    }
}

/// Where the peg that some steps leave on a hole stood before them.
fn first_hole(mut hole: Hole, steps: &[Step]) -> Hole {
    for step in steps.iter().rev() {
        if step.to() == hole {
            hole = step.from();
        }
    }
    hole
}

fn numbers_in(text: &str) -> Vec<&str> {
    let parts = text.split(|c: char| !c.is_ascii_digit());
    parts.filter(|part| !part.is_empty()).collect()
}

/// A text with others in the place of its numbers.
pub(super) fn with_numbers(text: &str, numbers: &[&str]) -> String {
    let mut numbers = numbers.iter();
    let mut result = String::new();
    let mut is_in_number = false;
    for c in text.chars() {
        if !c.is_ascii_digit() {
            result.push(c);
        } else if !is_in_number {
            result.extend(numbers.next().copied());
        }
        is_in_number = c.is_ascii_digit();
    }
    result
}
