//! What a text turns out to hold.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::Notation;
use crate::notation::play::Written;
use crate::rules::{Board, Fault, Holes, Hop, Position, Puzzle, Solution};

/// What a text holds.
#[derive(Clone, Debug)]
pub enum Content {
    /// One game. There are several readings only when they are equally likely, in order of preference.
    /// They solve their puzzles if any reading does.
    Game(Vec<Reading>),
    /// Two or more different whole games, each with its readings.
    Games(Vec<Vec<Reading>>),
    /// A board or a position, and no game.
    Drawing(Drawing),
}

/// One way to read a game.
#[derive(Clone, Debug)]
pub struct Reading {
    /// How it is written.
    pub notation: Notation,
    /// The jumps. There is at least one.
    pub jumps: Vec<Written>,
    /// The puzzle, with what was not known filled in.
    pub puzzle: Puzzle,
    /// Where the puzzle's start comes from.
    pub origin: Origin,
    /// What the replay gave.
    pub outcome: Result<Solution, Fault>,
    /// All that could matter in the text, and is no part of the game.
    pub omissions: Vec<Omission>,
    /// What its pictures left open.
    pub assumptions: Vec<Assumption>,
    /// Why the reading could be wrong, if it could.
    pub doubt: Option<Doubt>,
}

impl Reading {
    /// The jumps, without where they were written.
    pub fn hops(&self) -> Vec<Hop> {
        self.jumps.iter().map(|jump| jump.0).collect()
    }

    /// From the first jump to the last.
    pub fn span(&self) -> Range<usize> {
        let starts = self.jumps.iter().map(|(_, span)| span.start);
        let ends = self.jumps.iter().map(|(_, span)| span.end);
        starts.min().unwrap_or(0)..ends.max().unwrap_or(0)
    }

    /// The first omission that looks like part of a jump.
    pub fn stray(&self) -> Option<&Omission> {
        let mut omissions = self.omissions.iter();
        omissions.find(|omission| omission.kind == Omitted::Stray)
    }
}

/// Where a reading's start comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The user gave it.
    Stated,
    /// It is a full board, but for the first landing hole.
    Assumed,
    /// The text shows it.
    Pictured,
    /// It is that of a known puzzle, which the jumps fit.
    Recognised,
}

/// What was supplied to make a game of some pictures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assumption {
    /// They run from the end of the game to its start.
    Backwards,
    /// The move that leads to this one has a loop, which could go either way round.
    WayRound(Range<usize>),
    /// They begin one jump after the start that was stated.
    FirstJump,
}

/// Why a reading could be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// This could be a jump of the game, or a remark.
    Remark(Range<usize>),
    /// This was taken for a jump, but it runs over the end of a line as no other does.
    Cut(Range<usize>),
    /// Too few of the jumps have the shape of one for the holes to be named in this way.
    Naming,
    /// This suggests that the moves are listed from the last to the first.
    Order(Range<usize>),
    /// The first picture is one jump from a full board, and so may not be the start.
    FirstJump,
}

/// A stretch of a text that a reading does not use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Omission {
    /// Where it is, or where the first of its kind is.
    pub span: Range<usize>,
    /// What it seems to be.
    pub kind: Omitted,
}

/// What an omission seems to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Omitted {
    /// A title, a remark or a credit.
    Remark,
    /// Part of a jump.
    Stray,
    /// What comes with so many of the jumps, such as a log's prefix.
    Repeated(usize),
    /// So many pictures of the board.
    Pictures(usize),
    /// The same game again, as in a quoted mail.
    Copy,
}

/// A board or a position that a text shows.
#[derive(Clone, Debug)]
pub struct Drawing {
    /// The board.
    pub board: Arc<Board>,
    /// The position, unless all the holes are drawn alike.
    pub start: Option<Position>,
    /// The pegs of a second picture, which has fewer.
    pub finish: Option<Holes>,
    /// The marks that were taken for pegs.
    pub pegs: Vec<String>,
    /// The mark that was taken for no hole.
    pub filler: Option<String>,
    /// What else the text has.
    pub omissions: Vec<Omission>,
}

/// Why a text has no reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unread {
    /// It is far longer than any solution.
    TooLong,
    /// It has no list of jumps, and no picture.
    NoJumps,
    /// Any of these marks could be the peg.
    WhichPeg(Vec<String>),
    /// The mark that was given for the peg is none of these.
    NoSuchMark(Vec<String>),
    /// This picture cannot be used.
    Picture(Flaw, Range<usize>),
}

/// What is wrong with a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Its marks do not line up as a board within the limits.
    Shape,
    /// It has different boards side by side.
    Several,
    /// Either of two marks could stand for no hole.
    Filler,
    /// It is not of the board that was given.
    OtherBoard,
    /// No one move leads to it from the picture before.
    Leap,
    /// It has more pegs than the picture before.
    PegPutBack,
    /// It is the seed of a game of Pegs, from which only that program can make the board.
    Seed,
}

impl fmt::Display for Unread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLong => "the text is too long",
            Self::NoJumps => "the text has no jumps",
            Self::WhichPeg(_) => "either mark could be the peg",
            Self::NoSuchMark(_) => "the picture does not have the peg's mark",
            Self::Picture(..) => "a picture cannot be used",
        })
    }
}

impl std::error::Error for Unread {}
