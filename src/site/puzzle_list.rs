//! The list of all puzzles. A long one is in parts, each of which is a page, and a script with the
//! same cards. Every page has a summary of every part, so its filters know which scripts to load.

use std::collections::{BTreeMap, BTreeSet};

use minijinja::context;
use serde::Serialize;
use serde_json::json;
use xxhash_rust::xxh3::Xxh3;

use super::{Site, export, modules, root_of};
use crate::collection::{GuidePuzzle, code_of, paths};
use crate::diagnostic::Problem;
use crate::generate::Level;
use crate::id::Id;
use crate::parallel::kept;

pub const PUZZLES_PER_PART: usize = 480;

/// What the filter by level knows of a puzzle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Grade {
    Level(Level),
    Ungraded,
    Impossible,
}

impl Grade {
    /// As a card's `data-level` has it.
    fn value(self) -> String {
        match self {
            Self::Level(level) => level.to_string(),
            Self::Ungraded => "ungraded".into(),
            Self::Impossible => "impossible".into(),
        }
    }
}

/// How many of a part's puzzles have one board and one grade.
#[derive(Serialize)]
struct Group {
    board: String,
    level: String,
    count: usize,
}

#[derive(Serialize)]
struct Part {
    /// Its script, from the folder of the assets.
    address: String,
    groups: Vec<Group>,
}

/// What each page of the list knows of the whole.
#[derive(Default)]
pub struct ListSummary {
    /// Each board's name and id.
    boards: BTreeSet<(String, String)>,
    grades: BTreeSet<Grade>,
    parts: Vec<Part>,
}

fn folder(index: usize) -> String {
    match index {
        0 => "puzzles".into(),
        _ => format!("puzzles-{}", index + 1),
    }
}

pub fn page_path(index: usize) -> String {
    paths::page(&folder(index))
}

pub fn script_path(index: usize) -> String {
    format!("{}/cards.js", folder(index))
}

impl Site<'_> {
    fn grade_of(&self, puzzle: &GuidePuzzle) -> Grade {
        match self.level_of(puzzle) {
            Some(level) => Grade::Level(level),
            None if puzzle.answer.solution().is_some() => Grade::Ungraded,
            None => Grade::Impossible,
        }
    }

    fn summary(&self) -> ListSummary {
        let mut summary = ListSummary::default();
        let mut boards = BTreeMap::new();
        for (index, puzzles) in self.order().puzzles.chunks(PUZZLES_PER_PART).enumerate() {
            let mut counts = BTreeMap::new();
            // A cache must not give the cards of an earlier guide.
            let mut version = Xxh3::new();
            for puzzle in puzzles {
                let entry = &puzzle.entry;
                let key = (&entry.board.id, self.grade_of(puzzle));
                *counts.entry(key).or_default() += 1;
                for fact in [
                    entry.id.to_string(),
                    code_of(&entry.puzzle),
                    self.title_of(puzzle),
                ] {
                    version.update(fact.as_bytes());
                }
                boards.entry(&entry.board.id).or_insert(&entry.board);
            }
            summary
                .grades
                .extend(counts.keys().map(|&(_, grade)| grade));
            let group = |((board, grade), count): ((&Id, Grade), usize)| Group {
                board: board.to_string(),
                level: grade.value(),
                count,
            };
            summary.parts.push(Part {
                address: format!("../{}?{:x}", script_path(index), version.digest()),
                groups: counts.into_iter().map(group).collect(),
            });
        }
        for (id, board) in boards {
            let name = self.guide.collection.board_name(board);
            summary.boards.insert((name, id.to_string()));
        }
        summary
    }

    fn part(&self, index: usize) -> &[&GuidePuzzle] {
        let mut parts = self.order().puzzles.chunks(PUZZLES_PER_PART);
        parts.nth(index).unwrap_or_default()
    }

    pub(super) fn puzzle_list(&self, path: &str, index: usize) -> Result<String, Problem> {
        let summary = kept(&self.summary, || self.summary());
        let shown = self.part(index);
        let link = |other: usize| {
            context! { number => other + 1, path => page_path(other), is_current => other == index }
        };
        let board =
            |(name, id): &(String, String)| context! { name => name.as_str(), id => id.as_str() };
        let level = |grade: &Grade| match *grade {
            Grade::Level(level) => Some(level),
            Grade::Ungraded | Grade::Impossible => None,
        };
        let content = context! {
            cards => self.cards(shown, &root_of(path))?,
            boards => summary.boards.iter().map(board).collect::<Vec<_>>(),
            levels => summary.grades.iter().filter_map(level).collect::<Vec<_>>(),
            has_ungraded => summary.grades.contains(&Grade::Ungraded),
            has_impossible => summary.grades.contains(&Grade::Impossible),
            lists => (0..summary.parts.len()).map(link).collect::<Vec<_>>(),
            first => index * PUZZLES_PER_PART + 1,
            last => index * PUZZLES_PER_PART + shown.len(),
            total => self.guide.puzzles.len(),
            data => export::embedded(&json!({ "own": index, "parts": summary.parts })),
        };
        self.section("puzzles", path, content)
    }

    /// The script that hands a part's cards to any page of the list.
    pub(super) fn cards_script(&self, path: &str, index: usize) -> Result<String, Problem> {
        let cards = self.cards(self.part(index), &root_of(path))?;
        Ok(modules::announcement(&self.finished(&cards.to_string())))
    }
}
