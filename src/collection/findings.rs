//! What reading some files has turned up, besides their content.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{BoardEntry, PuzzleEntry};
use crate::diagnostic::{Problems, SourceSpan};
use crate::id::Id;
use crate::parallel;

/// A link to a heading.
pub struct AnchorLink {
    /// The page's path in the guide.
    pub page: String,
    pub anchor: Id,
    pub place: SourceSpan,
}

/// What is wrong in some files, and what they refer to and so must be published.
#[derive(Default)]
pub struct Findings {
    pub problems: Problems,
    pub boards: BTreeMap<Id, Arc<BoardEntry>>,
    pub puzzles: BTreeMap<Id, Arc<PuzzleEntry>>,
    pub anchors: Vec<AnchorLink>,
    /// Links to booklets.
    pub downloads: Vec<SourceSpan>,
}

impl Findings {
    /// Marks a puzzle for publishing. Of two with one id, the first stays.
    pub fn add_puzzle(&mut self, entry: &Arc<PuzzleEntry>) {
        self.puzzles
            .entry(entry.id.clone())
            .or_insert_with(|| entry.clone());
    }

    /// Marks a board for publishing. Of two with one id, the first stays.
    pub fn add_board(&mut self, entry: &Arc<BoardEntry>) {
        self.boards
            .entry(entry.id.clone())
            .or_insert_with(|| entry.clone());
    }

    fn merge(&mut self, other: Self) {
        self.problems.extend(other.problems);
        for board in other.boards.values() {
            self.add_board(board);
        }
        for puzzle in other.puzzles.values() {
            self.add_puzzle(puzzle);
        }
        self.anchors.extend(other.anchors);
        self.downloads.extend(other.downloads);
    }

    /// Reads items on all cores, and gathers their findings in order.
    pub fn read_each<I: Sync, T: Send>(
        &mut self,
        items: &[I],
        read: impl Fn(&I, &mut Self) -> Option<T> + Sync,
    ) -> Vec<T> {
        let read_one = |item| {
            let mut findings = Self::default();
            let value = read(item, &mut findings);
            (value, findings)
        };
        let mut values = Vec::new();
        for (value, findings) in parallel::map(items, read_one) {
            values.extend(value);
            self.merge(findings);
        }
        values
    }
}
