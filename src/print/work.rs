//! What printing will cost, counted before anything is solved or laid out.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};

use rustc_hash::FxHashSet;

use super::{Answers, Outline, PrintOptions, ProsePage, life_size, picture};
use crate::document::{Block, Link, Picture, Run};
use crate::rules::{Board, Puzzle};

/// An amount of printing. A unit takes about 250 bytes and 1.5 microseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Work(u64);

const CHARACTER: Work = Work(1);
const RUN: Work = Work(5);
const BLOCK: Work = Work(8);
/// A diagram takes this, and one more for each hole.
const DIAGRAM: Work = Work(30);
/// A puzzle's texts and QR code, or an answer's heading, or a hint's references.
const NOTES: Work = Work(30);
/// A jump's box, or its notation.
const JUMP: Work = Work(4);
/// The holes of the diagram that messages measure work in.
const USUAL_HOLES: u64 = 33;
const PIXELS_PER_UNIT: u64 = 16;
const BYTES_PER_UNIT: u64 = 100;

impl Work {
    /// As much as so many diagrams of a board of 33 holes.
    pub const fn of_diagrams(count: u64) -> Self {
        Self(count.saturating_mul(DIAGRAM.0 + USUAL_HOLES))
    }

    /// How many such diagrams this comes to.
    pub fn in_diagrams(self) -> u64 {
        self.0.div_ceil(Self::of_diagrams(1).0)
    }

    /// Setting a text.
    pub fn of_text(text: &str) -> Self {
        RUN + CHARACTER * text.chars().count()
    }

    /// One puzzle in a layout, with its hints and its answer. A proof counts as a solution would.
    pub fn of_puzzle(puzzle: &Puzzle, options: &PrintOptions) -> Self {
        let diagram = diagram(puzzle.board());
        let mut work = diagram + NOTES;
        if options.has_life_size_puzzles() {
            work = work * life_size::most_pages(puzzle.board(), options);
        }
        if options.cards.is_some() {
            work += NOTES * 2;
        }
        if options.boxes {
            work += JUMP * puzzle.length();
        }
        if options.hints {
            work += diagram + NOTES;
        }
        if options.answers != Answers::None {
            work += NOTES + JUMP * puzzle.length();
            if !options.short_answers {
                work += diagram * (puzzle.length() + 1);
            }
        }
        work
    }

    /// An author's pages, as often as each is printed, and the headings of the chapters.
    pub fn of_outline(outline: &Outline) -> Self {
        let of_page = |page: &ProsePage| Self::of_text(&page.title) + Self::of_prose(&page.blocks);
        let pages: Vec<Self> = outline
            .pages
            .iter()
            .map(|own| of_page(&own.prose))
            .collect();
        let mut work: Self = outline.teacher.iter().map(|&index| pages[index]).sum();
        for section in outline.sections() {
            // At most, each of its puzzles has a page to itself, under its heading.
            let heading = Self::of_text(section.title.as_deref().unwrap_or_default());
            work += DIAGRAM + heading * (section.tasks.len() + 2);
            for &index in section.page.iter().chain(&section.teacher) {
                work += pages[index];
            }
        }
        work
    }

    /// A page of prose, with its diagrams and pictures.
    pub fn of_prose(blocks: &[Block]) -> Self {
        prose(blocks, &mut FxHashSet::default())
    }
}

fn diagram(board: &Board) -> Work {
    DIAGRAM + Work(1) * board.size()
}

fn runs(runs: &[Run]) -> Work {
    let mut work = BLOCK;
    for run in runs {
        work += Work::of_text(&run.text);
        if let Some(Link::Web(address)) = &run.link {
            // It is printed, and is also the target and the purpose of a link on each line.
            let lines = 1 + (run.text.len() + address.len()) / 40;
            work += NOTES + Work::of_text(address) * lines;
        }
    }
    work
}

/// `seen` has the paths of the pictures so far, since each is stored once.
fn prose<'a>(blocks: &'a [Block], seen: &mut FxHashSet<&'a str>) -> Work {
    let mut work = Work::default();
    for block in blocks {
        work += BLOCK;
        work += match block {
            Block::Heading(_, text, _) | Block::Paragraph(text) => runs(text),
            Block::Code(text) => Work::of_text(text) + BLOCK * text.lines().count(),
            Block::List(_, items) => items.iter().map(|item| BLOCK + prose(item, seen)).sum(),
            Block::Quote(inner) => prose(inner, seen),
            Block::Table(rows) => rows.iter().flatten().map(|cell| runs(cell)).sum(),
            Block::Picture(picture) if seen.insert(&picture.path) => {
                Work::of_text(&picture.description) + stored(picture)
            }
            Block::Picture(picture) => Work::of_text(&picture.description),
            Block::Figures(row) => row
                .iter()
                .map(|(figure, caption)| diagram(&figure.board) + Work::of_text(caption))
                .sum(),
            Block::Replay(solution, caption) => {
                diagram(solution.puzzle().board()) * (solution.jumps() + 1) + Work::of_text(caption)
            }
            Block::Plan(plan, caption) => {
                // The overview costs about as much as the stages.
                let diagrams = 2 * plan.stages().len();
                diagram(plan.solution().puzzle().board()) * diagrams + Work::of_text(caption)
            }
            Block::Rule | Block::Puzzles(_) | Block::Duotaire(..) => Work::default(),
        };
    }
    work
}

fn stored(picture: &Picture) -> Work {
    let unpacking = Work(picture::unpacked_pixels(picture) / PIXELS_PER_UNIT);
    unpacking + Work(picture.bytes.len() as u64 / BYTES_PER_UNIT)
}

impl Add for Work {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Work {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<usize> for Work {
    type Output = Self;

    fn mul(self, times: usize) -> Self {
        Self(self.0.saturating_mul(times as u64))
    }
}

impl Sum for Work {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}
