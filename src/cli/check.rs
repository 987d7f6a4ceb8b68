//! `check`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::Outcome;
use super::limits::Effort;
use super::terminal::{Format, Status, Terminal};
use crate::collection::Shelf;
use crate::diagnostic::{Problems, Severity, counted};
use crate::publish::check_paths;

#[derive(Args)]
#[command(after_help = "Example:\n  pegsmith check my-guide")]
pub struct Check {
    /// What to check [default: the collection here, or else this folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    effort: Effort,
}

impl Check {
    pub fn run(mut self, terminal: &Terminal) -> Outcome {
        if self.paths.is_empty() {
            self.paths
                .push(Shelf::root_above(Path::new(".")).unwrap_or(".".into()));
        }
        let mut problems = Problems::default();
        let tally = check_paths(&self.paths, &self.effort.facts(), &mut problems);
        terminal.report(&problems, true);
        if terminal.format != Format::Json {
            let kinds: Vec<String> = tally
                .iter()
                .filter(|(_, count)| **count > 0)
                .map(|(kind, count)| counted(*count, kind.noun()))
                .collect();
            let checked = if kinds.is_empty() {
                String::new()
            } else {
                format!(" in {}", kinds.join(", "))
            };
            match problems
                .0
                .iter()
                .filter(|problem| problem.severity > Severity::Note)
                .count()
            {
                0 => terminal.print(&format!("No problems{checked}.")),
                count => terminal.print(&format!("{}{checked}.", counted(count, "problem"))),
            }
        }
        Ok(Status::of(&problems))
    }
}
