//! Picking puzzles by name or by filter, and the order in which they are offered.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::allowance::Allowance;
use super::{BoardEntry, Facts, Kind, PuzzleEntry, Shelf};
use crate::diagnostic::{Problem, Problems, SourceSpan};
use crate::files::booklet_file::{LevelChoice, Selection};
use crate::files::{At, Text};
use crate::generate::{Level, Rank, are_levels};
use crate::id::Id;
use crate::parallel;
use crate::print::parse_range;

/// The work of filtering and sorting, for each puzzle of the collection.
const FILTER_WORK: u64 = 50;

impl Facts {
    /// Sorts puzzles from easy to hard. Those without a grade come last, shortest first.
    pub fn sort_rising<T: Sync>(
        &self,
        items: &mut Vec<T>,
        entry: impl Fn(&T) -> &PuzzleEntry + Sync,
    ) {
        let key = |item: &T| {
            let entry = entry(item);
            let is_impossible = entry.impossible.is_some();
            let odds = if is_impossible {
                None
            } else {
                self.odds(&entry.puzzle)
            };
            let length = entry.puzzle.length();
            let rank = odds.map(|odds| Rank::new(length, odds.win_chance));
            (is_impossible, rank.is_none(), rank, length)
        };
        let keys = parallel::map(items, key);
        let mut keyed: Vec<_> = keys.into_iter().zip(items.drain(..)).collect();
        keyed.sort_by_cached_key(|(key, _)| *key);
        items.extend(keyed.into_iter().map(|(_, item)| item));
    }
}

/// What a puzzle must pass. An empty set lets any through.
#[derive(Default, PartialEq)]
struct Filter {
    boards: BTreeSet<Id>,
    tags: BTreeSet<Id>,
    levels: Option<RangeInclusive<Level>>,
}

impl Filter {
    fn passes_board_and_tags(&self, entry: &PuzzleEntry) -> bool {
        (self.boards.is_empty() || self.boards.contains(&entry.board.id))
            && (self.tags.is_empty() || entry.tags.iter().any(|tag| self.tags.contains(tag)))
    }

    fn passes_level(&self, entry: &PuzzleEntry, facts: &Facts) -> bool {
        match &self.levels {
            Some(levels) => facts
                .level(&entry.puzzle)
                .is_some_and(|level| levels.contains(&level)),
            None => true,
        }
    }
}

impl Shelf {
    /// The puzzles that are named, in their order, and then this shelf's own that pass the filter, rising.
    pub(super) fn select_within(
        &self,
        selection: &Selection,
        allowance: &mut Allowance,
        document: &SourceSpan,
    ) -> Result<Vec<Arc<PuzzleEntry>>, Problems> {
        let mut problems = Problems::default();
        let named = match &selection.puzzles {
            Some(list) => problems.ok_or_record(self.named(list, allowance, document)),
            None => Some(Vec::new()),
        };
        let filter = problems.ok_or_record(self.filter(selection, document));
        let (mut chosen, filter) = problems.finish(named.zip(filter))?;

        if selection.puzzles.is_none() || filter != Filter::default() {
            let own = self.files(Kind::Puzzle).len() as u64;
            allowance
                .spend(own * FILTER_WORK)
                .map_err(|refusal| refusal.at(document))?;
            chosen.extend(self.filtered(&filter, &chosen, allowance.facts()));
        }
        if chosen.is_empty() {
            return Err(self.why_none_passes(&filter, allowance.facts(), document));
        }
        Ok(chosen)
    }

    fn named(
        &self,
        list: &At<Text>,
        allowance: &mut Allowance,
        document: &SourceSpan,
    ) -> Result<Vec<Arc<PuzzleEntry>>, Problems> {
        // An id may hold blanks, and so may a code, so a list's items are tried whole first.
        let items = || list.0.lines();
        let is_name =
            |item: &str| self.has(Kind::Puzzle, item) || self.puzzle_of_code(item).is_some();
        let names = if items().any(|item| item.contains(' ')) && items().all(is_name) {
            items().map(|item| (item, list.place(document))).collect()
        } else {
            list.located_words(document)
        };

        let mut chosen = Vec::new();
        let mut unknown = Vec::new();
        for (name, place) in names {
            match self.puzzle_if_any(name) {
                Some(entry) => {
                    allowance
                        .admit(&entry)
                        .map_err(|refusal| refusal.at(&place))?;
                    chosen.push(entry);
                }
                None => unknown.push((name, place)),
            }
        }
        let mut problems = Problems::default();
        problems.explain_some(unknown, |(name, place)| {
            self.why_no_puzzle(name).or_at(&place)
        });
        problems.finish(Some(chosen))
    }

    fn filter(&self, selection: &Selection, document: &SourceSpan) -> Result<Filter, Problems> {
        let mut problems = Problems::default();
        let mut filter = Filter::default();
        if let Some(list) = &selection.board {
            let mut unknown = Vec::new();
            for (name, place) in list.located_words(document) {
                match self.find_if_any::<BoardEntry>(name) {
                    Some(board) => {
                        filter.boards.insert(board.id.clone());
                    }
                    None => unknown.push((name, place)),
                }
            }
            problems.explain_some(unknown, |(name, place)| {
                self.why_not_found::<BoardEntry>(name).or_at(&place)
            });
        }
        if let Some(list) = &selection.tags {
            filter.tags = list.words().map(|(tag, _)| Id::new(tag)).collect();
        }
        if let Some(choice) = &selection.level {
            filter.levels = problems.ok_or_record(levels(choice, document));
        }
        problems.finish(Some(filter))
    }

    fn filtered(
        &self,
        filter: &Filter,
        named: &[Arc<PuzzleEntry>],
        facts: &Facts,
    ) -> Vec<Arc<PuzzleEntry>> {
        let named: BTreeSet<&Id> = named.iter().map(|entry| &entry.id).collect();
        let passes = |entry: &Arc<PuzzleEntry>| {
            !named.contains(&entry.id)
                && filter.passes_board_and_tags(entry)
                && filter.passes_level(entry, facts)
        };
        let own = self.all::<PuzzleEntry>(&mut Problems::default());
        let picked = parallel::map(&own, |entry| passes(entry).then(|| entry.clone()));
        let mut passed: Vec<_> = picked.into_iter().flatten().collect();
        facts.sort_rising(&mut passed, |entry| entry);
        passed
    }

    /// A filter is not at fault if a puzzle that it might have picked is broken.
    fn why_none_passes(&self, filter: &Filter, facts: &Facts, document: &SourceSpan) -> Problems {
        let mut causes = self.misplaced_of(Kind::Puzzle);
        let own = self.all::<PuzzleEntry>(&mut causes);
        // A puzzle without a solution has no level.
        for entry in own
            .iter()
            .filter(|entry| filter.passes_board_and_tags(entry))
        {
            if entry.impossible.is_none() && facts.level(&entry.puzzle).is_none() {
                causes.ok_or_record(self.answer(entry, facts));
            }
        }
        if causes.is_empty() {
            let hint = "a filter picks among the collection's own puzzles; name built-in ones in `puzzles`";
            causes.push(
                document
                    .error("no-puzzles", "this picks no puzzle")
                    .hint(hint),
            );
        }
        causes
    }
}

fn levels(
    choice: &At<LevelChoice>,
    document: &SourceSpan,
) -> Result<RangeInclusive<Level>, Problem> {
    let range = match &**choice {
        LevelChoice::One(level) => Some(*level..=*level),
        LevelChoice::Range(text) => parse_range(text),
    };
    range.filter(are_levels).ok_or_else(|| {
        let problem = choice
            .place(document)
            .error("bad-value", "there is no such level");
        problem.hint("levels go from 1 to 5, as in 2 or \"1..3\"")
    })
}
