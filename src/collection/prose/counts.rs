//! `{{jumps english-classic}}`: figures in prose that come from the engine.

use super::prose::Scope;
use super::{BoardEntry, SolutionEntry, solved_in};
use crate::diagnostic::{Problems, Severity, SourceSpan, did_you_mean, quoted};
use crate::rules::Solution;

const NAMES: [&str; 11] = [
    "holes",
    "symmetries",
    "solvable",
    "pegs",
    "jumps",
    "moves",
    "level",
    "solutions",
    "chance",
    "winning",
    "reachable",
];

impl Scope<'_> {
    pub(super) fn resolve_count(&self, text: &str, place: &SourceSpan) -> Result<String, Problems> {
        let (words, facts) = (&self.collection.words, &self.collection.facts);
        let (name, id) = text
            .trim()
            .split_once(' ')
            .map_or((text.trim(), ""), |(name, id)| (name, id.trim()));
        if id.is_empty() && NAMES.contains(&name) {
            let problem = place.error(
                "unknown-id",
                format!("the count `{name}` does not say what it is about"),
            );
            return Err(problem
                .hint(format!("add an id, as in {{{{{name} ID}}}}"))
                .into());
        }
        let board = || {
            self.shelf
                .find_at::<BoardEntry>(id, place)
                .map(|entry| entry.board.clone())
        };
        let puzzle = || {
            self.shelf
                .puzzle_at(id, place)
                .map(|entry| entry.puzzle.clone())
        };
        let undecided = || {
            Problems::from(
                place
                    .error(
                        "undecided",
                        "this figure cannot be computed within the limit on work",
                    )
                    .with_severity(Severity::Undecided)
                    .hint("leave it out, or raise --effort"),
            )
        };
        let counts = || facts.counts(&puzzle()?).map_err(|_| undecided());
        Ok(match name {
            "holes" => words.number(board()?.size()),
            "symmetries" => words.number(board()?.symmetries().len()),
            "solvable" => words.number(self.solvable(&board()?).ok_or_else(undecided)?),
            "pegs" => words.number(puzzle()?.start().count()),
            "jumps" => words.number(puzzle().map(|puzzle| puzzle.length()).or_else(|_| {
                self.solution_named(id, place)
                    .map(|solution| solution.jumps())
            })?),
            "moves" => words.number(self.solution_named(id, place)?.moves()),
            "level" => words.number(facts.level(&puzzle()?).ok_or_else(undecided)?),
            "solutions" => words.number(counts()?.solutions),
            "chance" => Some(counts()?.win_chance)
                .filter(|&chance| chance > 0.0)
                .map_or_else(|| "0".into(), |chance| words.chance(chance)),
            "winning" => words.number(counts()?.winning_positions),
            "reachable" => words.number(facts.reachable(&puzzle()?).map_err(|_| undecided())?),
            _ => {
                let problem = place
                    .error("unknown-key", format!("there is no count {}", quoted(name)))
                    .hint_if(did_you_mean(name, NAMES));
                Err(problem.hint(format!(
                    "write {{{{NAME ID}}}}, where NAME is one of: {}",
                    NAMES.join(", ")
                )))?
            }
        })
    }

    /// How many of a board's start-and-finish problems can be solved, if all are settled.
    pub(super) fn solvable(&self, board: &std::sync::Arc<crate::rules::Board>) -> Option<usize> {
        let (solved, is_settled) = solved_in(&self.collection.facts.atlas(board));
        is_settled.then_some(solved)
    }

    /// A solution file's jumps, or else a puzzle's answer.
    pub(super) fn solution_named(
        &self,
        id: &str,
        place: &SourceSpan,
    ) -> Result<Solution, Problems> {
        match self.shelf.find_at::<SolutionEntry>(id, place) {
            Ok(entry) => Ok(entry.solution.clone()),
            Err(problems) => self.answer_of(&*self.shelf.puzzle(id).map_err(|_| problems)?, place),
        }
    }

    pub(super) fn answer_of(
        &self,
        entry: &super::PuzzleEntry,
        place: &SourceSpan,
    ) -> Result<Solution, Problems> {
        let answer = self.shelf.any_answer(entry, &self.collection.facts)?;
        Ok(answer.solution().cloned().ok_or_else(|| {
            place
                .error(
                    "unsolvable",
                    format!("the puzzle `{}` has no solution to show", entry.id),
                )
                .hint("a `proof` block shows why")
        })?)
    }
}
