//! `solve --plan`: a plan as JSON, as text, and as the stages of a solution file.

use serde_json::{Value, json};

use super::puzzle_args::Chosen;
use super::results::lengths;
use super::terminal::usage;
use crate::budget::Budget;
use crate::diagnostic::{Problems, capitalised, counted};
use crate::notation::{Scheme, play};
use crate::rules::{Board, Holes, Solution};
use crate::search::{Plan, Stage, StageKind, plan};

impl Chosen {
    /// A solution that was named, or else the plan on file, or else the puzzle's answer.
    pub fn best_start_for_plan(&self, answer: &Solution) -> Solution {
        match (&self.solution, self.shelf.stored_plan(&self.entry)) {
            (None, Some(stored)) => stored.solution().clone(),
            _ => answer.clone(),
        }
    }

    /// The plan on file, or else the one that `solve` finds. A solution that was named is read as it stands.
    pub fn any_plan(&self) -> Result<Plan, Problems> {
        let known = self.any_solution()?;
        let found = match &self.solution {
            Some(file) => file.plan().or_else(|| Plan::read(&known)),
            None => {
                let stored = self.shelf.stored_plan(&self.entry);
                stored.or_else(|| plan(&known, &Budget::of_work(u64::MAX)))
            }
        };
        found.ok_or_else(no_purges)
    }
}

/// The refusal of `--plan` for Port-and-Sweep.
pub fn no_purges() -> Problems {
    usage(
        "Port-and-Sweep has no purges, and so no plans",
        "leave out --plan",
    )
}

/// The stages in JSON.
pub fn stages_json(plan: &Plan) -> Value {
    let board = plan.solution().puzzle().board();
    let as_json = |stage: &Stage| {
        json!({
            "from": stage.jumps.start + 1,
            "kind": stage.kind.name(),
            "block": board.names(stage.block),
            "helpers": board.names(stage.helpers),
        })
    };
    plan.stages().iter().map(as_json).collect()
}

/// The stages as they follow the `play` of a solution file. They have no titles, so a guide words them in its language.
pub fn stages_toml(plan: &Plan) -> String {
    let as_toml = |stage: &Stage| {
        let from = stage.jumps.start + 1;
        let kind = stage.kind.name();
        format!("\n[[stages]]\nfrom = {from} # {kind}\n")
    };
    plan.stages().iter().map(as_toml).collect()
}

/// The verdict, and the stages by number.
pub fn plan_text(plan: &Plan, scheme: Scheme) -> String {
    let solution = plan.solution();
    let board = solution.puzzle().board();
    let mut lines = vec![format!(
        "Solved: {}. The plan has {}, the fewest found.",
        lengths(solution),
        counted(plan.stages().len(), "stage")
    )];
    let separator = if scheme.has_blanks() { ", " } else { " " };
    for (number, stage) in (1..).zip(plan.stages()) {
        let title = capitalised(stage.kind.name());
        let steps = plan.steps_of(stage);
        let moves = play::moves(board, steps, scheme).join(separator);
        if stage.kind == StageKind::Jump {
            lines.push(format!("{number:>3}. {title} {moves}"));
        } else {
            let block = names(board, stage.block, scheme).join(separator);
            let helpers = names(board, stage.helpers, scheme).join(" and ");
            let ending = if stage.helpers.len() == 1 { "" } else { "s" };
            lines.push(format!(
                "{number:>3}. {title} of {block}, with {helpers} as helper{ending}"
            ));
            lines.push(format!("     {moves}"));
        }
    }
    lines.push(String::from(if plan.has_purge() {
        "A purge clears its block, and its helper ends where it began. `render --plan` draws this."
    } else {
        "No purge was found to help here."
    }));
    lines.join("\n")
}

fn names(board: &Board, holes: Holes, scheme: Scheme) -> Vec<String> {
    holes.iter().map(|hole| scheme.name(board, hole)).collect()
}
