//! A plan, told in plain language and pictures.

use super::purpose::purpose;
use crate::draw::{Figure, describe_purge, stage_name};
use crate::notation::{Scheme, play};
use crate::search::{Plan, Stage, StageKind};
use crate::words::{Argument, Words, say};

/// One stage of a plan, as a reader is shown it.
#[derive(Clone, Debug)]
pub struct StageStory {
    /// Its place in the plan, from 1.
    pub number: usize,
    /// The position before it, with its block and helpers, or its jump.
    pub figure: Figure,
    /// Its kind: "Six-purge".
    pub title: String,
    /// What a purge clears, or what a jump is for.
    pub note: String,
    /// Its moves, in notation.
    pub moves: Vec<String>,
}

impl StageStory {
    /// Its number and its kind: "2. Six-purge".
    pub fn heading(&self, words: &Words) -> String {
        say!(
            words,
            "plan-stage",
            number = self.number,
            title = &self.title
        )
    }

    /// All of it on one line.
    pub fn caption(&self, words: &Words) -> String {
        say!(
            words,
            "plan-caption",
            number = self.number,
            title = &self.title,
            moves = Argument::Notation(self.moves.join(", ")),
            note = &self.note
        )
    }
}

/// Each stage of a plan.
pub fn stage_stories(plan: &Plan, scheme: Scheme, words: &Words) -> Vec<StageStory> {
    let board = plan.solution().puzzle().board();
    let story = |(index, (stage, figure)): (usize, (&Stage, Figure))| StageStory {
        number: index + 1,
        figure,
        title: stage_name(stage.kind, words),
        note: match stage.kind {
            StageKind::Jump => purpose(plan, index, scheme, words),
            _ => describe_purge(board, stage.block, stage.helpers, scheme, words),
        },
        moves: play::moves(board, plan.steps_of(stage), scheme),
    };
    let stages = plan.stages().iter().zip(Figure::stages(plan));
    stages.enumerate().map(story).collect()
}

/// What a plan consists of, as a sentence.
pub fn plan_summary(plan: &Plan, words: &Words) -> String {
    let stages = plan.stages();
    let jumps = stages.iter().filter(|stage| stage.kind == StageKind::Jump);
    let jumps = jumps.count();
    let purges = stages.len() - jumps;
    match (purges, jumps) {
        (0, _) => say!(words, "plan-only-jumps", count = jumps),
        (_, 0) => say!(words, "plan-only-purges", count = purges),
        _ => say!(
            words,
            "plan-summary",
            stages = stages.len(),
            purges = purges,
            jumps = jumps
        ),
    }
}

/// How to read a plan's overview.
pub fn plan_key(words: &Words) -> String {
    say!(words, "plan-key")
}
