//! Short endings: practice for the last jumps of a longer puzzle.

use super::measure::showing;
use super::unique::is_unique;
use super::{Generated, IdeaFinder, Request, Shortfall, generate, grade, level_of};
use crate::budget::Budget;
use crate::rules::{Goal, Hop, Puzzle, Solution, Step};
use crate::search::OddsCalculator;

/// Puzzles that end as `published` does, in rising order. Its own last jumps come first among the choices,
/// and new puzzles fill the rest. By default they have 2 to 7 jumps: 3 to 8 pegs, for a finish of one.
pub fn endings(
    published: &Solution,
    mut request: Request,
    budget: &Budget,
) -> Result<Vec<Vec<Generated>>, Shortfall> {
    let finish = published.positions()[published.jumps()].pegs();
    let usual = finish.len() + 2..=finish.len() + 7;
    let pegs = request.pegs.get_or_insert(usual).clone();
    request.finish = Some(finish);

    let mut found = Vec::new();
    // Class sets share no puzzle, and there is only one tail of each length.
    if request.sets == 1 && !request.symmetric {
        let mut calculator = OddsCalculator::new(&request.board);
        for (played, start) in published
            .positions()
            .into_iter()
            .enumerate()
            .take(published.jumps())
        {
            if !pegs.contains(&start.count()) {
                continue;
            }
            let puzzle = published
                .puzzle()
                .starting_from(start)
                .with_goal(Goal::Holes(finish));
            if let Some(tail) = graded_tail(
                &puzzle,
                &published.steps()[played..],
                &request,
                &mut calculator,
                budget,
            ) {
                found.push(tail);
            }
        }
        if let Some(idea) = request.idea {
            let finder = IdeaFinder::new(&request.board);
            let with_idea = |tail: Generated| {
                let shown = showing(idea, tail.solution, &finder, &mut calculator, budget);
                let solution = shown.ok()??;
                Some(Generated { solution, ..tail })
            };
            found = found.into_iter().filter_map(with_idea).collect();
        }
        found.truncate(request.count);
    }

    request.count -= found.len();
    request
        .exclude
        .extend(found.iter().map(|tail| tail.solution.puzzle().shape()));
    let mut sets = generate(&request, budget).map_err(|short| Shortfall {
        found: short.found + found.len(),
        ..short
    })?;
    if !found.is_empty() {
        sets[0].extend(found);
        sets[0].sort_by_cached_key(Generated::rank);
    }
    Ok(sets)
}

/// The last steps of a solution as a puzzle of their own, if the request would take it.
fn graded_tail(
    puzzle: &Puzzle,
    steps: &[Step],
    request: &Request,
    calculator: &mut OddsCalculator,
    budget: &Budget,
) -> Option<Generated> {
    let odds = calculator.odds(puzzle, budget).ok()?;
    let level = level_of(odds.win_chance);
    let hops = steps.iter().map(|&step| Hop::of(puzzle.board(), step));
    let solution = Solution::replay(puzzle, hops).ok()?;
    let is_fit = !grade::is_borderline(odds.win_chance)
        && request.level_range().contains(&level)
        && !request.exclude.contains(&puzzle.shape())
        && (!request.unique || is_unique(puzzle, steps, &odds.solutions));
    is_fit.then_some(Generated {
        solution,
        level,
        odds,
    })
}
