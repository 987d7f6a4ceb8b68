//! `check`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::Outcome;
use super::limits::Effort;
use super::terminal::{Format, Status, Terminal};
use crate::collection::Shelf;
use crate::diagnostic::counted;
use crate::publish::Checker;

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
        let is_new = |file: &Path| terminal.is_under_review(file);
        let mut checker = Checker::new(self.effort.facts(), &is_new);
        checker.check_paths(&self.paths);
        terminal.report_result(&checker.problems);
        if terminal.format != Format::Json {
            terminal.print(&summary(&checker));
        }
        Ok(Status::of(&checker.problems))
    }
}

fn summary(checker: &Checker) -> String {
    let mut summary = match checker.problems.error_count() {
        0 => "No problems".into(),
        count => counted(count, "problem"),
    };
    let checked = checker.tally.iter().filter(|(_, count)| **count > 0);
    let kinds: Vec<String> = checked
        .map(|(kind, count)| counted(*count, kind.noun()))
        .collect();
    if !kinds.is_empty() {
        summary += &format!(" in {}", kinds.join(", "));
    }
    summary + "."
}
