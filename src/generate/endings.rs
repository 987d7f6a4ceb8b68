//! Short endings: practice for the last jumps of a longer puzzle.

use super::{Generated, Request, Shortfall, generate, grade, level_of};
use crate::budget::Budget;
use crate::rules::{Goal, Hop, Solution};
use crate::search::OddsCalculator;

/// Puzzles that end as `published` does, in rising order. Its own last jumps come first among the choices,
/// and new puzzles fill the rest. By default they have 2 to 7 jumps: 3 to 8 pegs, for a finish of one.
pub fn endings(
    published: &Solution,
    mut request: Request,
    budget: &Budget,
) -> Result<Vec<Vec<Generated>>, Shortfall> {
    let positions = published.positions();
    let finish = positions[published.jumps()].pegs();
    let pegs = request
        .pegs
        .get_or_insert(finish.len() + 2..=finish.len() + 7)
        .clone();
    request.finish = Some(finish);

    let mut calculator = OddsCalculator::new(&request.board);
    let tail = |played: usize| {
        let puzzle = published
            .puzzle()
            .starting_from(positions[played])
            .with_goal(Goal::Holes(finish));
        let odds = calculator.odds(&puzzle, budget).ok()?;
        let level = level_of(odds.win_chance);
        let solution = Solution::replay(
            &puzzle,
            published.steps()[played..]
                .iter()
                .map(|&step| Hop::of(puzzle.board(), step)),
        )
        .ok()?;
        let is_fit = !grade::is_borderline(odds.win_chance)
            && request.level_range().contains(&level)
            && !request.exclude.contains(&puzzle.shape());
        let is_fit = is_fit
            && (!request.unique
                || super::unique::is_unique(&puzzle, solution.steps(), &odds.solutions));
        (is_fit && !request.symmetric).then_some(Generated {
            solution,
            level,
            odds,
        })
    };
    let mut found: Vec<Generated> = (0..published.jumps())
        .filter(|&played| pegs.contains(&positions[played].count()))
        .filter_map(tail)
        .collect();
    // Class sets share no puzzle, and there is only one tail of each length.
    found.truncate(if request.sets == 1 { request.count } else { 0 });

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
        sets[0].sort_by(|a, b| b.odds.win_chance.total_cmp(&a.odds.win_chance));
    }
    Ok(sets)
}
