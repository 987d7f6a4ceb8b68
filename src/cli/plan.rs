//! `solve --plan`: a plan as JSON, as text, and as the stages of a solution file.

use serde_json::{Value, json};

use super::results::lengths;
use crate::diagnostic::counted;
use crate::notation::{Scheme, play};
use crate::rules::{Board, Holes};
use crate::search::{Plan, Stage, StageKind};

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

/// The stages as they follow the `play` of a solution file.
pub fn stages_toml(plan: &Plan) -> String {
    let as_toml = |stage: &Stage| {
        let from = stage.jumps.start + 1;
        let title = title(stage.kind);
        format!("\n[[stages]]\nfrom = {from}\ntitle = \"{title}\"\n")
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
        let title = title(stage.kind);
        let steps = &solution.steps()[stage.jumps.clone()];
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
    lines.join("\n")
}

fn title(kind: StageKind) -> String {
    let (initial, rest) = kind.name().split_at(1);
    initial.to_uppercase() + rest
}

fn names(board: &Board, holes: Holes, scheme: Scheme) -> Vec<String> {
    holes.iter().map(|hole| scheme.name(board, hole)).collect()
}
