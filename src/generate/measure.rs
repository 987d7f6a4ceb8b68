//! Grading one candidate, and deciding whether it is worth offering.

use super::compose::{Candidate, Composer};
use super::{Generated, Idea, IdeaFinder, Level, Request, grade, level_of, unique};
use crate::budget::{Budget, Stop};
use crate::rules::Solution;
use crate::search::{OddsCalculator, Verdict, settle};

/// From this level on, greedy play must not win.
const THOUGHTFUL: Level = 3;
/// A puzzle with more jumps is nearly always of that level.
const LONGEST_EASY: usize = 14;

/// Grades a candidate, after growing it if it is a seed. Gives nothing if it is not worth offering.
pub fn measure(
    candidate: &Candidate,
    request: &Request,
    composer: &Composer,
    calculator: &mut OddsCalculator,
    budget: &Budget,
) -> Result<Option<Generated>, Stop> {
    if let Some(aim) = &candidate.aim {
        return match unique::grow(candidate, aim, request, composer, calculator, budget)? {
            Some(grown) => measure(&grown, request, composer, calculator, budget),
            None => Ok(None),
        };
    }
    let puzzle = &candidate.puzzle;
    let is_obvious = |calculator: &_| {
        composer
            .terrain
            .is_solved_by_greedy_play(puzzle, calculator)
    };
    // Greedy play is cheap to try, and measuring is not.
    let is_surely_hard =
        *request.level_range().start() >= THOUGHTFUL || puzzle.length() > LONGEST_EASY;
    if is_surely_hard && is_obvious(calculator) {
        return Ok(None);
    }
    let odds = calculator.odds(puzzle, budget)?;
    let level = level_of(odds.win_chance);
    let is_fit = odds.win_chance > 0.0
        && !grade::is_borderline(odds.win_chance)
        && request.level_range().contains(&level);
    if !is_fit || (level >= THOUGHTFUL && !is_surely_hard && is_obvious(calculator)) {
        return Ok(None);
    }
    let mut solution = match &candidate.steps {
        Some(steps) => Solution::found(puzzle, steps.iter().copied()),
        None => match settle(puzzle, budget) {
            Verdict::Solved(solution) => solution,
            Verdict::Impossible(_) | Verdict::Unknown(_) => return Ok(None),
        },
    };
    if request.unique && !unique::is_unique(puzzle, solution.steps(), &odds.solutions) {
        return Ok(None);
    }
    if let Some((idea, finder)) = &composer.idea {
        match showing(*idea, solution, finder, calculator, budget)? {
            Some(shown) => solution = shown,
            None => return Ok(None),
        }
    }
    Ok(Some(Generated {
        solution,
        level,
        odds,
    }))
}

/// A solution of the same puzzle that shows an idea, if the puzzle has it.
pub fn showing(
    idea: Idea,
    known: Solution,
    finder: &IdeaFinder,
    calculator: &mut OddsCalculator,
    budget: &Budget,
) -> Result<Option<Solution>, Stop> {
    let Some(mut steps) = finder.opening_with(idea, &known, calculator, budget)? else {
        return Ok(None);
    };
    if known.steps().starts_with(&steps) {
        return Ok(Some(known));
    }
    let puzzle = known.puzzle();
    let mut position = puzzle.start();
    for &step in &steps {
        position = position.after(step).expect("the finder played it");
    }
    match settle(&puzzle.starting_from(position), budget) {
        Verdict::Solved(rest) => steps.extend(rest.steps()),
        Verdict::Impossible(_) | Verdict::Unknown(_) => return Ok(None),
    }
    Ok(Some(Solution::found(puzzle, steps)))
}
