//! A puzzle's answer: from its file, a stored solution or proof, or else the solver.

use std::sync::Arc;

use super::{Facts, Kind, PuzzleEntry, Shelf};
use crate::budget::Budget;
use crate::diagnostic::{Problem, Problems, Severity, Source, SourceSpan};
use crate::document::{explain_proof, summary};
use crate::files::{ProofFile, parse_toml};
use crate::notation::{Scheme, play};
use crate::proof::Impossibility;
use crate::rules::Solution;
use crate::search::Verdict;
use crate::words::Words;

/// What is published with a puzzle.
#[derive(Clone, Debug)]
pub enum Answer {
    /// A solution.
    Solved(Solution),
    /// A proof that there is none.
    Impossible(Impossibility),
}

impl Answer {
    /// The solution, if there is one.
    pub fn solution(&self) -> Option<&Solution> {
        if let Self::Solved(solution) = self {
            Some(solution)
        } else {
            None
        }
    }

    /// The reason that a puzzle is impossible, in one English sentence.
    pub fn reason(impossibility: &Impossibility) -> String {
        summary(&explain_proof(
            impossibility,
            Scheme::Coordinates,
            Words::english(),
        ))
        .unwrap_or_default()
    }

    /// The problem with a claim that a puzzle is impossible, given a solution to it.
    pub fn false_claim(claim: &SourceSpan, solution: &Solution) -> Problem {
        let problem = claim.error(
            "false-claim",
            "the puzzle is said to be impossible, but it has a solution",
        );
        problem.hint(format!(
            "remove the claim; this solves it: {}",
            play::write(solution)
        ))
    }

    /// Reads and checks a proof file.
    pub fn read_proof(source: &Arc<Source>, budget: &Budget) -> Result<Impossibility, Problems> {
        let mut problems = Problems::default();
        let file = parse_toml::<ProofFile>(source, &mut problems);
        problems
            .finish(file)?
            .check(&SourceSpan::whole(source), budget)
    }
}

impl Shelf {
    /// What is on file for a puzzle, replayed or checked. The solution named after the puzzle is its main one.
    pub fn stored_verdict(
        &self,
        entry: &PuzzleEntry,
        budget: &Budget,
    ) -> Result<Option<Verdict>, Problems> {
        let mut proofs = self
            .layers()
            .filter_map(|shelf| Some((shelf, shelf.files(Kind::Proof).get(&entry.id)?)));
        if let Some((shelf, file)) =
            proofs.find(|(shelf, _)| !shelf.is_built_in() || entry.is_built_in)
        {
            let source = shelf.source(file)?;
            let impossibility = Answer::read_proof(&source, budget)?;
            if *impossibility.puzzle() != entry.puzzle {
                let problem = SourceSpan::whole(&source).error(
                    "bad-proof",
                    format!("this proof is for another puzzle than `{}`", entry.id),
                );
                return Err(problem
                    .hint(format!(
                        "delete it, or make a new one with `pegsmith solve {} --save --force`",
                        entry.id
                    ))
                    .into());
            }
            return Ok(Some(Verdict::Impossible(impossibility)));
        }
        let from_files = || {
            self.solutions_of(entry)
                .first()
                .map(|file| file.solution.clone())
        };
        Ok(entry.play.clone().or_else(from_files).map(Verdict::Solved))
    }

    /// A puzzle's answer, whatever its file claims.
    pub fn any_answer(&self, entry: &PuzzleEntry, facts: &Facts) -> Result<Answer, Problems> {
        match self
            .stored_verdict(entry, &facts.proof_budget())?
            .unwrap_or_else(|| facts.verdict(&entry.puzzle))
        {
            Verdict::Solved(solution) => Ok(Answer::Solved(solution)),
            Verdict::Impossible(impossibility) => Ok(Answer::Impossible(impossibility)),
            Verdict::Unknown(_) => {
                let problem = entry.impossible.as_ref().unwrap_or(&entry.place).error(
                    "undecided",
                    "the solver did not settle this puzzle within the limit on work",
                );
                let hint = format!(
                    "add its `play`, or search for longer and store the result: pegsmith solve {} --save --time-limit 600",
                    entry.id
                );
                Err(problem.with_severity(Severity::Undecided).hint(hint).into())
            }
        }
    }

    /// A puzzle's answer, provided that it agrees with what its file claims.
    pub fn answer(&self, entry: &PuzzleEntry, facts: &Facts) -> Result<Answer, Problems> {
        match (self.any_answer(entry, facts)?, &entry.impossible) {
            (Answer::Solved(solution), Some(claim)) => {
                Err(Answer::false_claim(claim, &solution).into())
            }
            (Answer::Impossible(impossibility), None) => {
                let problem = entry
                    .place
                    .error("unsolvable", "the puzzle has no solution")
                    .hint(Answer::reason(&impossibility));
                Err(problem
                    .hint("change the start or the goal, or add `impossible = true` to publish it with its proof")
                    .into())
            }
            (answer, _) => Ok(answer),
        }
    }
}
