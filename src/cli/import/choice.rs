//! Choosing among the equally likely readings of a text.

use super::question::Question;
use crate::cli::terminal::usage;
use crate::diagnostic::Problems;
use crate::notation::Repair;
use crate::notation::import::Reading;
use crate::rules::{Goal, Solution};
use crate::words::Words;

/// What becomes of a repair for a solution with one slip.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repairs {
    Applied,
    Suggested,
}

/// A reading that gives a solution.
pub struct Choice<'a> {
    pub reading: &'a Reading,
    /// Its puzzle has a definite finish, unless another goal was stated.
    pub solution: Solution,
    /// What the user should know about how it was chosen.
    pub notes: Vec<String>,
}

impl<'a> Choice<'a> {
    /// The first reading, unless it fails. It is an error if another solves a different puzzle.
    pub fn among(
        readings: &'a [Reading],
        question: &Question,
        repairs: Repairs,
    ) -> Result<Option<Self>, Problems> {
        let Some(mut first) = Self::of(&readings[0], question, repairs) else {
            return Ok(None);
        };
        let others = readings[1..]
            .iter()
            .filter_map(|reading| Self::of(reading, question, repairs));
        let rivals: Vec<Self> = others
            .filter(|other| other.solution != first.solution)
            .collect();
        if let Some(rival) = rivals
            .iter()
            .find(|rival| rival.solution.puzzle() != first.solution.puzzle())
        {
            return Err(first.ambiguity(rival));
        }
        if let Some(rival) = rivals.first() {
            let scheme = rival.reading.scheme;
            let note = format!(
                "It also solves the puzzle as {}; use --holes {} if that was meant.",
                scheme.description(),
                scheme.flag()
            );
            first.notes.insert(0, note);
        }
        Ok(Some(first))
    }

    fn of(reading: &'a Reading, question: &Question, repairs: Repairs) -> Option<Self> {
        let mut notes = Vec::new();
        let played = match &reading.outcome {
            Ok(solution) => solution.clone(),
            Err(_) if repairs == Repairs::Applied && reading.strays.is_empty() => {
                let repair = Repair::find(&reading.puzzle, &reading.hops())?;
                notes.push(format!("Repaired: {}.", repair.advice()));
                repair.solution
            }
            Err(_) => return None,
        };
        let end = played.positions()[played.jumps()];
        let puzzle = reading
            .puzzle
            .with_goal(question.goal().unwrap_or(Goal::Holes(end.pegs())));
        Some(Self {
            reading,
            solution: Solution::found(&puzzle, played.steps().iter().copied()),
            notes,
        })
    }

    fn ambiguity(&self, rival: &Self) -> Problems {
        let what_it_solves = |choice: &Self| {
            let title = Words::english().title(choice.solution.puzzle());
            format!(
                "as {} it solves {title}",
                choice.reading.scheme.description()
            )
        };
        let hint = if rival.solution.puzzle().board() == self.solution.puzzle().board() {
            format!(
                "choose with --holes {} or --holes {}, or state the puzzle",
                self.reading.scheme.flag(),
                rival.reading.scheme.flag()
            )
        } else {
            "name the --board".into()
        };
        usage(
            format!(
                "the text can be read in two ways: {}, and {}",
                what_it_solves(self),
                what_it_solves(rival)
            ),
            hint,
        )
    }
}
