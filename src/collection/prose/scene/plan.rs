//! The `plan` embed, and a `diagram` of one of its stages.

use super::{DIAGRAMS_IN_A_GAME, Needs, SceneBlock, cannot_be_won, diagram_bytes, unsettled};
use crate::collection::SolutionEntry;
use crate::collection::prose::Resolver;
use crate::diagnostic::{Problems, SourceSpan};
use crate::document::{Block, stage_stories};
use crate::files::At;
use crate::notation::Scheme;
use crate::rules::Solution;
use crate::search::{Plan, Verdict};

/// The work of laying out an overview, for each pair of its stages.
const WORK_PER_PAIR: u64 = 600;

impl Resolver<'_> {
    pub(in crate::collection::prose) fn plan(
        &mut self,
        block: &SceneBlock,
        place: &SourceSpan,
    ) -> Result<Block, Problems> {
        let plan = self.plan_in(block, place)?;
        let stages = plan.stages().len();
        let board = plan.solution().puzzle().board();
        self.allowance.spend(stages.pow(2) as u64 * WORK_PER_PAIR)?;
        self.allowance
            .show((DIAGRAMS_IN_A_GAME + stages) * diagram_bytes(board))?;
        Ok(Block::Plan(plan, self.caption(block)?))
    }

    /// Without a caption of its own, it has the engine's.
    pub(super) fn stage(
        &mut self,
        block: &SceneBlock,
        number: &At<usize>,
        place: &SourceSpan,
    ) -> Result<Block, Problems> {
        let has_other_moment = block.step.is_some() || block.after.is_some();
        if has_other_moment || block.mark.is_some() || block.can_win.is_some() {
            let message = "`stage` cannot go with `step`, `after`, `mark` or `can_win`";
            let problem = number.place(place).error("conflict", message);
            return Err(problem.hint("make two diagrams").into());
        }
        let words = &self.collection.words;
        let stories = stage_stories(&self.plan_in(block, place)?, Scheme::Coordinates, words);
        let Some(story) = stories.iter().find(|story| story.number == **number) else {
            let message = format!("there is no stage {} to show", **number);
            let hint = format!("there are {}, counted from 1", stories.len());
            return Err(number
                .place(place)
                .error("bad-value", message)
                .hint(hint)
                .into());
        };
        self.allowance.show(diagram_bytes(&story.figure.board))?;
        let mut caption = self.caption(block)?;
        if caption.is_empty() {
            caption = story.caption(words);
        }
        Ok(Block::Figures(vec![(story.figure.clone(), caption)]))
    }

    /// Jumps that a block gives are read as stages. Otherwise its puzzle's plan is on file, or is searched for.
    fn plan_in(&mut self, block: &SceneBlock, place: &SourceSpan) -> Result<Plan, Problems> {
        let plan = match (&block.solution, &block.puzzle, &block.play) {
            (Some(id), ..) => {
                let solution = self.jumps_in(block, place)?;
                let file = self.shelf.find_at::<SolutionEntry>(id, &id.place(place))?;
                file.plan().or_else(|| Plan::read(&solution))
            }
            (None, _, Some(_)) => Plan::read(&self.jumps_in(block, place)?),
            (None, Some(id), None) => {
                let known = self.jumps_in(block, place)?;
                let entry = self.shelf.puzzle_at(id, &id.place(place))?;
                match self.shelf.stored_plan(&entry) {
                    Some(stored) => Some(stored),
                    None => self.allowance.plan(&known)?,
                }
            }
            (None, None, None) => {
                let known = self.solve(block, place)?;
                self.allowance.plan(&known)?
            }
        };
        plan.ok_or_else(|| {
            let problem = place.error("conflict", "Port-and-Sweep has no purges, and so no plans");
            problem.hint("a `replay` block shows the steps").into()
        })
    }

    fn solve(&mut self, block: &SceneBlock, place: &SourceSpan) -> Result<Solution, Problems> {
        let subject = self.subject(block, Needs::StartOnly, place)?;
        let puzzle = &subject.puzzle;
        if !subject.has_goal || puzzle.start().count() <= puzzle.goal().count() {
            let problem = place.error("missing-key", "the block has no game to plan");
            return Err(problem
                .hint("add `play`, or a start and a goal with fewer pegs")
                .into());
        }
        match self.allowance.verdict(puzzle) {
            Verdict::Solved(solution) => Ok(solution),
            Verdict::Impossible(proof) => Err(cannot_be_won(&proof).into()),
            Verdict::Unknown(_) => Err(unsettled().into()),
        }
    }
}
