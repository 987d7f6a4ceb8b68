//! The solution that a page leads with: a plan in full view, or else the main solution with its moves covered.

use minijinja::{Value, context};

use super::Site;
use super::solution::MOST_REPLAYS;
use crate::browser::html;
use crate::browser::replay::moves_of;
use crate::collection::{GuidePuzzle, GuideSolution};
use crate::rules::Solution;
use crate::search::Plan;
use crate::words::say;

/// A search for a plan can take a second, so a guide makes only so many besides those for its classics.
const MOST_SEARCHES: usize = 24;

/// The solution that a page leads with.
pub struct Lead {
    pub solution: Solution,
    pub plan: Option<Plan>,
    /// Its place among the puzzle's published solutions, unless it was found for this page.
    pub published: Option<usize>,
}

impl Lead {
    /// A solution that has no page of its own, or else the plan that replaces it.
    pub fn unpublished(known: &Solution, plan: Option<Plan>) -> Self {
        Self {
            solution: plan.as_ref().map_or(known, Plan::solution).clone(),
            plan,
            published: None,
        }
    }
}

/// The solutions that a puzzle's page replays. Each has its place in this list, from 1, in the page's address.
pub fn replayed<'a>(shown: &'a GuidePuzzle, lead: Option<&'a Lead>) -> Vec<&'a Solution> {
    let first = shown.solutions.iter().take(MOST_REPLAYS);
    let mut solutions: Vec<&Solution> = first.map(|one| &one.solution).collect();
    let is_extra = |lead: &&Lead| lead.published.is_none_or(|index| index >= MOST_REPLAYS);
    solutions.extend(lead.filter(is_extra).map(|lead| &lead.solution));
    solutions
}

impl Site<'_> {
    /// The hardest long games get a search.
    fn may_search(&self, shown: &GuidePuzzle) -> bool {
        let hardest = self.order().puzzles.iter().rev();
        let solvable = hardest.filter(|other| other.answer.solution().is_some());
        let mut searched = solvable
            .filter(|other| other.entry.wants_plan())
            .take(MOST_SEARCHES);
        searched.any(|other| other.entry.id == shown.entry.id)
            || self.is_classic_of_its_board(shown)
    }

    fn plan_for(&self, shown: &GuidePuzzle, known: &Solution) -> Option<Plan> {
        let collection = &self.guide.collection;
        let entry = &shown.entry;
        if !entry.wants_plan() {
            None
        } else if entry.is_classic() || self.may_search(shown) {
            collection.plan_of(entry, known)
        } else {
            collection.shelf.stored_plan(entry)
        }
    }

    /// Nothing, if the puzzle is impossible.
    pub(super) fn lead_of(&self, shown: &GuidePuzzle) -> Option<Lead> {
        let known = shown.answer.solution()?;
        let mut lead = Lead::unpublished(known, self.plan_for(shown, known));
        let is_same = |one: &GuideSolution| one.solution == lead.solution;
        lead.published = shown.solutions.iter().position(is_same);
        Some(lead)
    }

    pub(super) fn plan_html(&self, plan: &Plan) -> Value {
        Value::from_safe_string(html::plan(plan, self.words()))
    }

    /// What `answer.html` needs. `solutions` is what the templates know of the puzzle's published ones.
    pub(super) fn answer(&self, lead: &Lead, solutions: &[Value]) -> Value {
        let words = self.words();
        let solution = &lead.solution;
        let replayed = solutions.len().min(MOST_REPLAYS);
        let published = lead.published.map(|index| &solutions[index]);
        // Any other has the replay that the list of solutions has made already.
        let replay = match (&lead.plan, published) {
            (Some(plan), _) => Some(self.plan_replay(plan, &say!(words, "plan"))),
            (None, None) => Some(self.solution_replay(solution, &say!(words, "solution"))),
            (None, Some(_)) => None,
        };
        context! {
            plan => lead.plan.as_ref().map(|plan| self.plan_html(plan)),
            number => 1 + lead.published.map_or(replayed, |index| index.min(replayed)),
            published => published.cloned(),
            replay,
            lengths => words.lengths(solution),
            record => self.record_of(solution.puzzle()),
            moves => moves_of(solution),
        }
    }
}
