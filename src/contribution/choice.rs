//! Choosing among the equally likely readings of a text.

use super::{Interpretation, Note, Question, Repairs};
use crate::notation::Repair;
use crate::notation::import::Reading;
use crate::rules::{Goal, Solution};

/// A reading that gives a solution.
pub struct Choice<'a> {
    pub reading: &'a Reading,
    /// Its puzzle has a definite finish, unless another goal was stated.
    pub solution: Solution,
    /// What the user should know about how it was chosen.
    pub notes: Vec<Note>,
}

impl<'a> Choice<'a> {
    /// The first reading, unless it fails. It is an error if another solves a different puzzle.
    pub fn among(
        readings: &'a [Reading],
        question: &Question,
    ) -> Result<Option<Self>, Box<[Interpretation; 2]>> {
        let Some(mut first) = Self::of(&readings[0], question) else {
            return Ok(None);
        };
        let others = readings[1..]
            .iter()
            .filter_map(|reading| Self::of(reading, question));
        let rivals: Vec<Self> = others
            .filter(|other| other.solution != first.solution)
            .collect();
        if let Some(rival) = rivals
            .iter()
            .find(|rival| rival.solution.puzzle() != first.solution.puzzle())
        {
            let both = [&first, rival].map(|choice| choice.interpretation(question));
            return Err(Box::new(both));
        }
        if let Some(rival) = rivals.first() {
            first
                .notes
                .insert(0, Note::AlsoSolves(rival.reading.scheme));
        }
        Ok(Some(first))
    }

    fn of(reading: &'a Reading, question: &Question) -> Option<Self> {
        let mut notes = Vec::new();
        let played = match &reading.outcome {
            Ok(solution) => solution.clone(),
            Err(_) if question.repairs == Repairs::Applied && reading.strays.is_empty() => {
                let repair = Repair::find(&reading.puzzle, &reading.hops())?;
                notes.push(Note::Repaired(repair.clone()));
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

    fn interpretation(&self, question: &Question) -> Interpretation {
        let puzzle = self.solution.puzzle();
        Interpretation {
            scheme: self.reading.scheme,
            board: question.board_of(puzzle),
            puzzle: puzzle.clone(),
        }
    }
}
