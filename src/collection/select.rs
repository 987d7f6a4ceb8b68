//! Picking puzzles by name or by filter, and the order in which they are offered.

use std::sync::Arc;

use rayon::prelude::*;

use super::{BoardEntry, Facts, PuzzleEntry, Shelf};
use crate::diagnostic::{Problems, SourceSpan};
use crate::files::booklet_file::{LevelChoice, Selection, parse_range};
use crate::files::{At, Text};
use crate::generate::are_levels;
use crate::id::Id;

impl Facts {
    /// Sorts puzzles from easy to hard. Those without a grade come last, shortest first.
    pub fn sort_rising<T: Send + Sync>(
        &self,
        items: &mut Vec<T>,
        entry: impl Fn(&T) -> &PuzzleEntry + Sync,
    ) {
        let key = |item: &T| {
            let entry = entry(item);
            let chance = if entry.impossible.is_some() {
                None
            } else {
                self.odds(&entry.puzzle)
            }
            .map_or(0.0, |odds| odds.win_chance);
            // The bits of a positive number sort as the number does.
            (
                entry.impossible.is_some(),
                std::cmp::Reverse(chance.to_bits()),
                entry.puzzle.length(),
            )
        };
        let mut keyed: Vec<_> = std::mem::take(items)
            .into_par_iter()
            .map(|item| (key(&item), item))
            .collect();
        keyed.sort_by_key(|(key, _)| *key);
        items.extend(keyed.into_iter().map(|(_, item)| item));
    }
}

impl Shelf {
    /// The puzzles that are named, in their order, and then this shelf's own that pass the filter, rising.
    pub fn select(
        &self,
        selection: &Selection,
        facts: &Facts,
        document: &SourceSpan,
    ) -> Result<Vec<Arc<PuzzleEntry>>, Problems> {
        let mut problems = Problems::default();
        let each = |list: &Option<At<Text>>| -> Vec<(String, SourceSpan)> {
            list.iter()
                .flat_map(|list| {
                    list.words().map(|(word, span)| {
                        (word.to_owned(), list.place(document).of_part(&list.0, span))
                    })
                })
                .collect()
        };
        let names: Vec<(String, SourceSpan)> = match &selection.puzzles {
            // An id may hold blanks, so a list's items are tried whole first.
            Some(list) if list.0.lines().all(|name| self.puzzle(name).is_ok()) => list
                .0
                .lines()
                .map(|name| (name.to_owned(), list.place(document)))
                .collect(),
            list => each(list),
        };
        let mut chosen: Vec<_> = names
            .iter()
            .filter_map(|(name, place)| problems.ok_or_record(self.puzzle_at(name, place)))
            .collect();
        let boards: Vec<Arc<BoardEntry>> = each(&selection.board)
            .iter()
            .filter_map(|(id, place)| problems.ok_or_record(self.find_at(id, place)))
            .collect();
        let tags: Vec<Id> = each(&selection.tags)
            .iter()
            .map(|(tag, _)| Id::new(tag))
            .collect();
        let levels = selection.level.as_ref().and_then(|choice| {
            let range = match &**choice {
                LevelChoice::One(level) => Some(*level..=*level),
                LevelChoice::Range(text) => parse_range(text),
            };
            let valid = range.filter(are_levels);
            problems.ok_or_record(valid.ok_or_else(|| {
                choice
                    .place(document)
                    .error("bad-value", "there is no such level")
                    .hint("levels go from 1 to 5, as in 2 or \"1..3\"")
            }))
        });
        if problems.0.is_empty()
            && (selection.puzzles.is_none()
                || !boards.is_empty()
                || !tags.is_empty()
                || levels.is_some())
        {
            let passes = |entry: &Arc<PuzzleEntry>| {
                (boards.is_empty() || boards.iter().any(|board| board.id == entry.board.id))
                    && (tags.is_empty() || tags.iter().any(|tag| entry.tags.contains(tag)))
                    && !chosen.iter().any(|named| named.id == entry.id)
                    && levels.as_ref().is_none_or(|levels| {
                        facts
                            .level(&entry.puzzle)
                            .is_some_and(|level| levels.contains(&level))
                    })
            };
            let mut more: Vec<_> = self
                .all::<PuzzleEntry>(&mut Problems::default())
                .into_par_iter()
                .filter(passes)
                .collect();
            facts.sort_rising(&mut more, |entry| entry);
            chosen.extend(more);
        }
        if problems.0.is_empty() && chosen.is_empty() {
            problems.push(
                document
                    .error("no-puzzles", "this picks no puzzle")
                    .hint("a filter picks among the collection's own puzzles; name built-in ones in `puzzles`"),
            );
        }
        problems.finish(Some(chosen))
    }
}
