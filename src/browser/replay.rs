//! A solution as the script knows it.

use serde::Serialize;

use super::game::{changes, counters, indices};
use crate::document::{StageStory, stage_stories};
use crate::draw::{block_outline, svg};
use crate::notation::{Scheme, play};
use crate::rules::Solution;
use crate::search::{Plan, Stage, StageKind};
use crate::words::Words;

/// A solution to step through.
#[derive(Clone, Debug, Serialize)]
pub struct Replay {
    start: Vec<i8>,
    steps: Vec<Vec<(usize, i8)>>,
    /// What each step does, as a sentence.
    captions: Vec<String>,
    stages: Vec<ReplayStage>,
}

/// What is said and marked while one purge or one jump is played.
#[derive(Clone, Debug, Serialize)]
struct ReplayStage {
    /// Its first step, from 1.
    from: usize,
    #[serde(skip_serializing_if = "String::is_empty")]
    title: String,
    note: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    purge: Option<PurgeMarks>,
}

#[derive(Clone, Debug, Serialize)]
struct PurgeMarks {
    /// The line around the block, as the data of an SVG path.
    outline: String,
    helpers: Vec<usize>,
}

impl Replay {
    /// A solution's replay, which names the purges that it happens to have.
    pub fn of(solution: &Solution, words: &Words) -> Self {
        let title = |stage: &Stage, story: &StageStory| match stage.kind {
            StageKind::Jump => String::new(),
            _ => story.title.clone(),
        };
        let stages = Plan::read(solution).map(|plan| stages_of(&plan, title, words));
        Self::with(solution, stages.unwrap_or_default(), words)
    }

    /// A plan's replay, whose stages are numbered.
    pub fn of_plan(plan: &Plan, words: &Words) -> Self {
        let stages = stages_of(plan, |_, story| story.heading(words), words);
        Self::with(plan.solution(), stages, words)
    }

    fn with(solution: &Solution, stages: Vec<ReplayStage>, words: &Words) -> Self {
        let puzzle = solution.puzzle();
        let caption = |&step| words.step(puzzle.board(), step, Scheme::Coordinates);
        Self {
            start: counters(puzzle.board(), puzzle.start()),
            steps: solution.steps().iter().map(|&step| changes(step)).collect(),
            captions: solution.steps().iter().map(caption).collect(),
            stages,
        }
    }
}

fn stages_of(
    plan: &Plan,
    title: impl Fn(&Stage, &StageStory) -> String,
    words: &Words,
) -> Vec<ReplayStage> {
    let board = plan.solution().puzzle().board();
    let stories = stage_stories(plan, Scheme::Coordinates, words);
    let told = |(stage, story): (&Stage, StageStory)| ReplayStage {
        from: stage.jumps.start + 1,
        title: title(stage, &story),
        note: story.note,
        purge: (stage.kind != StageKind::Jump).then(|| PurgeMarks {
            outline: block_outline(board, stage.block),
            helpers: indices(stage.helpers),
        }),
    };
    plan.stages().iter().zip(stories).map(told).collect()
}

/// A solution's moves, as they are listed beside its replay.
pub fn moves_of(solution: &Solution) -> Vec<String> {
    play::moves(
        solution.puzzle().board(),
        solution.steps(),
        Scheme::Coordinates,
    )
}

/// All that fills in `replay.html`, for a solution that a page did not have when it was built.
#[derive(Clone, Debug, Serialize)]
pub struct NewReplay {
    title: String,
    /// Its board, as SVG.
    stage: String,
    /// Its moves, in notation.
    moves: Vec<String>,
    replay: Replay,
}

impl NewReplay {
    /// A solution's replay, under a title.
    pub fn of(solution: &Solution, title: String, words: &Words) -> Self {
        Self::with(solution, Replay::of(solution, words), title, words)
    }

    /// A plan's replay, under a title.
    pub fn of_plan(plan: &Plan, title: String, words: &Words) -> Self {
        Self::with(plan.solution(), Replay::of_plan(plan, words), title, words)
    }

    fn with(solution: &Solution, replay: Replay, title: String, words: &Words) -> Self {
        let puzzle = solution.puzzle();
        Self {
            stage: svg::playable(puzzle, &title, "data-at", words),
            moves: moves_of(solution),
            replay,
            title,
        }
    }
}
