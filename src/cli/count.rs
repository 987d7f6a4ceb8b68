//! `count`.

use clap::Args;
use serde_json::{Value, json};

use super::Outcome;
use super::limits::Limits;
use super::puzzle_args::PuzzleArgs;
use super::results::{show_puzzle, unknown};
use super::terminal::{Status, Terminal, table};
use crate::budget::{Budget, Stop};
use crate::generate::{Level, level_of};
use crate::rules::Puzzle;
use crate::search::{Counts, count, reachable};
use crate::words::Words;

const AFTER_HELP: &str = "\
Positions are counted up to the symmetries that keep the start and the finish.

Example:
  pegsmith count triangle-classic --reachable";

#[derive(Args)]
#[command(after_help = AFTER_HELP)]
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
        let chosen = self.puzzle.choose()?;
        let puzzle = &chosen.entry.puzzle;
        show_puzzle(terminal, puzzle);
        match self
            .limits
            .run("Counting", |budget| self.figures(puzzle, budget))
        {
            Ok(figures) => {
                terminal.result(|| figures.json(), || figures.text());
                Ok(Status::Yes)
            }
            Err(stop) => Ok(unknown(terminal, &self.limits.reason(stop))),
        }
    }

    fn figures(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Figures, Stop> {
        let counts = count(puzzle, budget)?;
        let reachable_by_jump = if self.reachable {
            Some(reachable(puzzle, budget)?)
        } else {
            None
        };
        Ok(Figures {
            counts,
            reachable_by_jump,
        })
    }
}

struct Figures {
    counts: Counts,
    reachable_by_jump: Option<Vec<u64>>,
}

impl Figures {
    /// An impossible puzzle has none.
    fn level(&self) -> Option<Level> {
        let chance = self.counts.win_chance;
        (chance > 0.0).then(|| level_of(chance))
    }

    fn json(&self) -> Value {
        let mut json = json!({
            "solutions": self.counts.solutions.to_string(),
            "winning_positions": self.counts.winning_positions,
            "win_chance": self.counts.win_chance,
            "level": self.level(),
        });
        if let Some(sizes) = &self.reachable_by_jump {
            json["reachable_positions"] = sizes.iter().sum::<u64>().into();
            json["reachable_by_jump"] = json!(sizes);
        }
        json
    }

    fn text(&self) -> String {
        let words = Words::english();
        let row = |name: &str, value: String| vec![name.to_owned(), value];
        let mut rows = vec![
            row("Solutions", words.number(&self.counts.solutions)),
            row(
                "Winning positions",
                words.number(self.counts.winning_positions),
            ),
        ];
        if let Some(sizes) = &self.reachable_by_jump {
            rows.push(row(
                "Reachable positions",
                words.number(sizes.iter().sum::<u64>()),
            ));
        }
        let chance = match self.level() {
            Some(level) => format!("{} (level {level})", words.chance(self.counts.win_chance)),
            None => "none: the puzzle is impossible".into(),
        };
        rows.push(row("Chance by random play", chance));
        table(&rows)
    }
}
