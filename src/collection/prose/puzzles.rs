//! The `puzzles` embed: cards that lead to puzzles.

use std::sync::Arc;

use serde::Deserialize;

use super::Resolver;
use super::scene::diagram_bytes;
use crate::collection::PuzzleEntry;
use crate::diagnostic::{Problem, Problems, SourceSpan, quoted};
use crate::document::Block;
use crate::files::booklet_file::{LevelChoice, Selection};
use crate::files::{At, Text};
use crate::generate::Idea;
use crate::search::OddsCalculator;

/// The work of deriving a board's purges, at most.
const FINDER_WORK: u64 = 1_000_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PuzzlesBlock {
    puzzles: Option<At<Text>>,
    board: Option<At<Text>>,
    level: Option<At<LevelChoice>>,
    tags: Option<At<Text>>,
    /// A claim about every puzzle that is picked, which the engine checks.
    idea: Option<At<String>>,
}

impl Resolver<'_> {
    pub(super) fn puzzles(
        &mut self,
        block: PuzzlesBlock,
        place: &SourceSpan,
    ) -> Result<Block, Problems> {
        let selection = Selection {
            puzzles: block.puzzles,
            board: block.board,
            level: block.level,
            tags: block.tags,
        };
        let chosen = self
            .shelf
            .select_within(&selection, &mut self.allowance, place)?;
        let boards = chosen.iter().map(|entry| entry.puzzle.board());
        self.allowance
            .show(boards.map(|board| diagram_bytes(board)).sum())?;
        for entry in &chosen {
            self.refer_to(entry)?;
        }
        if let Some(name) = &block.idea {
            self.check_idea(name, &chosen)
                .map_err(|problems| problems.or_at(&name.place(place)))?;
        }
        Ok(Block::Puzzles(
            chosen.iter().map(|entry| entry.id.clone()).collect(),
        ))
    }

    fn check_idea(&mut self, name: &str, chosen: &[Arc<PuzzleEntry>]) -> Result<(), Problems> {
        let idea: Idea = name.parse().map_err(|choices| {
            let message = format!("there is no idea {}", quoted(name));
            Problem::error("bad-value", message).hint(format!("{choices}"))
        })?;
        for alike in chosen.chunk_by(|a, b| a.puzzle.board() == b.puzzle.board()) {
            let board = alike[0].puzzle.board();
            self.allowance.spend(FINDER_WORK)?;
            let finder = self.collection.facts.idea_finder(board);
            let calculator = &mut OddsCalculator::new(board);
            for entry in alike {
                let known = self.solution_of(entry)?;
                let opening = self
                    .allowance
                    .run(|budget| finder.opening_with(idea, &known, calculator, budget));
                if opening.map_err(|_| self.allowance.refuse())?.is_none() {
                    return Err(lacks(entry, idea).into());
                }
            }
        }
        Ok(())
    }
}

fn lacks(entry: &PuzzleEntry, idea: Idea) -> Problem {
    let name = idea.name();
    let message = format!("the puzzle `{}` does not have the idea `{name}`", entry.id);
    Problem::error("false-claim", message).hint(format!(
        "leave it out; `pegsmith generate --idea {name}` makes puzzles that do"
    ))
}
