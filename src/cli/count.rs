//! `count`.

use clap::Args;
use serde_json::json;

use super::Outcome;
use super::limits::Limits;
use super::puzzle_args::PuzzleArgs;
use super::results::{merged, unknown};
use super::terminal::{Status, Terminal, table};
use crate::generate::level_of;
use crate::search::{count, reachable};
use crate::words::Words;

#[derive(Args)]
#[command(
    after_help = "Positions are counted up to the symmetries that keep the start and the finish.\n\nExample:\n  pegsmith count triangle-classic --reachable"
)]
pub struct Count {
    /// Also count every position that can be reached, winning or not
    #[arg(long)]
    reachable: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    limits: Limits,
}

impl Count {
    pub fn run(self, terminal: &Terminal) -> Outcome {
        let (puzzle, words) = (&self.puzzle.choose()?.entry.puzzle, Words::english());
        let counted = self.limits.run("Counting", |budget| {
            Ok((
                count(puzzle, budget)?,
                self.reachable
                    .then(|| reachable(puzzle, budget))
                    .transpose()?,
            ))
        });
        let (counts, by_jump) = match counted {
            Ok(figures) => figures,
            Err(stop) => return Ok(unknown(terminal, &self.limits.reason(stop))),
        };
        let level = (counts.win_chance > 0.0).then(|| level_of(counts.win_chance));
        let total = by_jump.as_ref().map(|sizes| sizes.iter().sum::<u64>());
        let as_json = || {
            let figures = json!({
                "solutions": counts.solutions.to_string(),
                "winning_positions": counts.winning_positions,
                "win_chance": counts.win_chance,
                "level": level,
            });
            merged(
                figures,
                total.map_or(
                    json!({}),
                    |total| json!({ "reachable_positions": total, "reachable_by_jump": by_jump }),
                ),
            )
        };
        let as_text = || {
            let rows = [
                ("Solutions", Some(words.number(&counts.solutions))),
                (
                    "Winning positions",
                    Some(words.number(counts.winning_positions)),
                ),
                (
                    "Reachable positions",
                    total.map(|total| words.number(total)),
                ),
                (
                    "Chance by random play",
                    Some(
                        level.map_or("none: the puzzle is impossible".into(), |level| {
                            format!("{} (level {level})", words.chance(counts.win_chance))
                        }),
                    ),
                ),
            ];
            table(
                &rows
                    .into_iter()
                    .filter_map(|(name, value)| Some(vec![name.to_owned(), value?]))
                    .collect::<Vec<_>>(),
            )
        };
        terminal.result(as_json, as_text);
        Ok(Status::Yes)
    }
}
