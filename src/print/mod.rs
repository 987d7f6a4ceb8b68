//! Puzzle sheets and booklets as tagged PDF, in three stages: flow into pages, impose, paint.

mod answers;
mod flow;
mod front;
mod impose;
mod ink;
mod paint;
mod prose;
mod sheets;
mod text;

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;

use self::flow::Flow;
pub use self::text::check_characters;
use crate::collection::{Answer, Collection, Page, PuzzleEntry, code_of};
use crate::diagnostic::{Problem, SourceSpan};
use crate::document::Run;
use crate::draw::Labelling;
use crate::files::booklet_file::{Answers, Chapters, PrintOptions};
use crate::generate::Level;
use crate::notation::Scheme;
use crate::rules::Puzzle;
use crate::words::{Words, say};

/// A point, the unit of all lengths here, is 1/72 inch.
const MM: f64 = 72.0 / 25.4;

/// A puzzle to print.
#[derive(Clone, Debug)]
pub struct Task {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its solution or proof.
    pub answer: Answer,
    /// Its title, if it has one.
    pub title: Option<String>,
    /// What its board is called.
    pub board_name: String,
    /// Its level, if it has one.
    pub level: Option<Level>,
    /// Its code.
    pub code: String,
    /// Its page in a published guide.
    pub url: Option<String>,
    /// Where its title was typed.
    pub place: SourceSpan,
}

impl Task {
    /// The task for a puzzle whose level is known.
    pub fn new(
        collection: &Collection,
        entry: &PuzzleEntry,
        answer: Answer,
        level: Option<Level>,
    ) -> Self {
        let (title, board_name) = (
            collection.puzzle_title(entry),
            collection.board_name(&entry.board),
        );
        Self {
            puzzle: entry.puzzle.clone(),
            answer,
            title,
            board_name,
            level,
            code: code_of(&entry.puzzle),
            url: None,
            place: SourceSpan::whole(&entry.place.source),
        }
    }

    /// The tasks for puzzles with their answers, graded. `url` gives a puzzle's address, if it has one.
    pub fn all(
        collection: &Collection,
        puzzles: Vec<(Arc<PuzzleEntry>, Answer)>,
        url: impl Fn(&PuzzleEntry) -> Option<String> + Sync,
    ) -> Vec<Self> {
        let task = |(entry, answer): (Arc<PuzzleEntry>, Answer)| {
            let level = answer
                .solution()
                .and_then(|_| collection.facts.level(&entry.puzzle));
            Self {
                url: url(&entry),
                ..Self::new(collection, &entry, answer, level)
            }
        };
        puzzles.into_par_iter().map(task).collect()
    }
}

/// Everything that goes into a booklet.
pub struct Job<'a> {
    /// The wording, fonts and theme.
    pub collection: &'a Collection,
    /// The title.
    pub title: String,
    /// A sentence for the cover.
    pub description: Option<String>,
    /// The puzzles: one list, or one for each pupil.
    pub sets: Vec<Vec<Task>>,
    /// The rules and tips, for a full booklet.
    pub pages: &'a [Page],
    /// For generated puzzles: the seed, and the flags that make them again if any do.
    pub seed: Option<(u64, Option<String>)>,
    /// The layout.
    pub layout: &'a PrintOptions,
}

/// A PDF file.
pub struct Pdf {
    /// Its content.
    pub bytes: Vec<u8>,
    /// How many sides of paper it takes.
    pub sides: usize,
    /// The closest that any life-size board's holes are, in millimetres.
    pub least_spacing: f64,
}

/// Some puzzles under one heading, each with its number.
struct Chapter<'a> {
    title: Option<String>,
    tasks: Vec<Numbered<'a>>,
}

#[derive(Clone, Copy)]
struct Numbered<'a> {
    task: &'a Task,
    /// As printed. Each set counts from 1.
    number: usize,
    /// Unique in the document.
    key: usize,
}

impl Job<'_> {
    fn words(&self) -> &Words {
        &self.collection.words
    }

    fn is_booklet(&self) -> bool {
        self.layout.cover || self.layout.fold
    }

    fn has_hints(&self) -> bool {
        self.layout.hints && self.tasks().any(|task| task.answer.solution().is_some())
    }

    fn labelling(&self) -> Labelling {
        self.layout.labels.into()
    }

    fn tasks(&self) -> impl Iterator<Item = &Task> {
        self.sets.iter().flatten()
    }

    fn has_several_boards(&self) -> bool {
        self.tasks()
            .any(|task| task.puzzle.board() != self.sets[0][0].puzzle.board())
    }

    fn chapters(&self) -> Vec<Chapter<'_>> {
        let words = self.words();
        let usual = if self.has_several_boards() {
            Chapters::Board
        } else {
            Chapters::Level
        };
        let by = self.layout.chapters.unwrap_or(if self.is_booklet() {
            usual
        } else {
            Chapters::None
        });
        let mut groups: BTreeMap<usize, (Option<String>, Vec<&Task>)> = BTreeMap::new();
        let mut boards = Vec::new();
        for (set, task) in self
            .sets
            .iter()
            .enumerate()
            .flat_map(|(set, tasks)| tasks.iter().map(move |task| (set, task)))
        {
            let board = boards
                .iter()
                .position(|&board| board == task.puzzle.board())
                .unwrap_or_else(|| {
                    boards.push(task.puzzle.board());
                    boards.len() - 1
                });
            let (order, title): (usize, &dyn Fn() -> Option<String>) = match (by, task.level) {
                _ if self.sets.len() > 1 => {
                    (set, &|| Some(say!(words, "print-set", number = set + 1)))
                }
                (Chapters::None, _) => (0, &|| None),
                (Chapters::Board, _) => (board, &|| Some(task.board_name.clone())),
                (Chapters::Level, Some(level)) => (level.into(), &move || {
                    Some(say!(words, "level", level = level))
                }),
                (Chapters::Level, None) => (usize::MAX, &|| Some(say!(words, "print-ungraded"))),
            };
            groups
                .entry(order)
                .or_insert_with(|| (title(), Vec::new()))
                .1
                .push(task);
        }
        let mut keys = 0..;
        let number = |(title, tasks): (_, Vec<_>)| {
            let numbered = tasks.into_iter().enumerate().zip(&mut keys);
            Chapter {
                title,
                tasks: numbered
                    .map(|((index, task), key)| Numbered {
                        task,
                        key,
                        number: 1 + if self.sets.len() > 1 { index } else { key },
                    })
                    .collect(),
            }
        };
        groups.into_values().map(number).collect()
    }

    /// Makes the booklet.
    pub fn print(&self) -> Result<Pdf, Problem> {
        let chapters = self.chapters();
        let mut flow = Flow::new(self)?;
        if self.is_booklet() {
            front::cover(&mut flow)?;
            front::contents(&mut flow, &chapters)?;
            for (index, page) in self.pages.iter().enumerate() {
                prose::page(&mut flow, page)?;
                if let Some(note) = self.numbers_note().filter(|_| index == 0) {
                    flow.paragraph(&[Run::bold(note)], flow.column, flow::ROOT)?;
                }
            }
        }
        sheets::all(&mut flow, &chapters)?;
        if self.is_booklet() || self.layout.life_size || self.layout.spacing.is_some() {
            front::life_size_boards(&mut flow)?;
        }
        if self.has_hints() {
            answers::hints(&mut flow, &chapters)?;
        }
        if self.layout.answers == Answers::Back {
            answers::key(&mut flow, &chapters)?;
        }
        paint::paint(flow, &self.title)
    }

    /// Makes the answers as a file of their own.
    pub fn print_answers(&self) -> Result<Pdf, Problem> {
        let mut flow = Flow::new(self)?;
        answers::key(&mut flow, &self.chapters())?;
        paint::paint(
            flow,
            &say!(self.words(), "print-answers-to", title = &self.title),
        )
    }

    /// A note on holes' numbers, with a jump on the first puzzle's board.
    fn numbers_note(&self) -> Option<String> {
        let board = &self
            .sets
            .first()?
            .first()
            .filter(|_| self.labelling() == Labelling::Numbers)?
            .puzzle
            .board();
        Some(say!(
            self.words(),
            "print-numbers-note",
            jump = Scheme::Numbers.write_move(board, &board.jumps()[..1])
        ))
    }
}
