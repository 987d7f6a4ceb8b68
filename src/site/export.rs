//! Boards, replays and data, as a page holds them for its script.

use minijinja::{Value, context};
use serde::Serialize;

use super::Site;
use crate::browser::replay::Replay;
use crate::draw::{Figure, Labelling};
use crate::rules::{Puzzle, Solution};
use crate::search::Plan;

/// JSON that is safe inside a `<script>` element.
pub fn embedded(data: &impl Serialize) -> Value {
    let json = serde_json::to_string(data).expect("the keys are strings");
    Value::from_safe_string(json.replace('<', "\\u003c").replace('&', "\\u0026"))
}

impl Site<'_> {
    /// A figure, as an element of a page.
    pub(super) fn inline(&self, figure: &Figure, title: &str, labelling: Labelling) -> Value {
        let diagram = self
            .stencils
            .diagram(figure, title, labelling, self.words());
        Value::from_safe_string(diagram)
    }

    /// A board that the script can move pegs on, other than the page's own game.
    pub(super) fn stage(&self, puzzle: &Puzzle, title: &str) -> Value {
        Value::from_safe_string(self.stencils.stage(puzzle, title, "data-at", self.words()))
    }

    /// What `replay.html` needs for a solution.
    pub(super) fn solution_replay(&self, solution: &Solution, title: &str) -> Value {
        self.replay_with(solution, &Replay::of(solution, self.words()), title)
    }

    /// What `replay.html` needs for a plan.
    pub(super) fn plan_replay(&self, plan: &Plan, title: &str) -> Value {
        self.replay_with(plan.solution(), &Replay::of_plan(plan, self.words()), title)
    }

    fn replay_with(&self, solution: &Solution, data: &Replay, title: &str) -> Value {
        let puzzle = solution.puzzle();
        context! {
            title,
            stage => self.stage(puzzle, title),
            data => embedded(data),
            length => solution.jumps(),
            has_counters => puzzle.rules().stacks_counters(),
        }
    }
}
