//! The fewest moves under the flood, against brute force. Only large puzzles are flooded by choice.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use rustc_hash::FxHashMap;

use super::{SearchTables, Shortener};
use crate::budget::Budget;
use crate::rules::Puzzle;
use crate::search::layers::flood::Flood;
use crate::search::samples::{puzzles, seeded};
use crate::search::{Verdict, settle};

/// Plays every game a jump at a time, and remembers where the last jump landed.
fn fewest_moves(puzzle: &Puzzle) -> Option<usize> {
    let mut layer = FxHashMap::from_iter([((puzzle.start(), None), 0)]);
    for _ in 0..puzzle.length() {
        let mut next = FxHashMap::default();
        for ((position, landed), moves) in layer {
            for (jump, after) in puzzle.options(position) {
                let moves = moves + usize::from(landed != Some(jump.from()));
                let fewest = next.entry((after, Some(jump.to()))).or_insert(moves);
                *fewest = moves.min(*fewest);
            }
        }
        layer = next;
    }
    let wins = layer
        .into_iter()
        .filter(|((end, _), _)| puzzle.goal().is_met(*end));
    wins.map(|(_, moves)| moves).min()
}

#[test]
fn keeping_to_the_flood_loses_no_shortest_solution() {
    let improved = Cell::new(0);
    let small = puzzles().prop_filter("brute force must end", |puzzle| {
        puzzle.board().size() <= 21 && puzzle.length() > 0
    });
    let outcome = TestRunner::new(seeded(80)).run(&small, |puzzle| {
        let budget = &Budget::of_work(u64::MAX);
        let Verdict::Solved(mut best) = settle(&puzzle, budget) else {
            return Err(TestCaseError::reject("it has no solution"));
        };
        let before = best.moves();
        let tables = SearchTables::<u64>::new(&puzzle);
        let mut shortener = Shortener::new(&mut best, &tables, budget);
        shortener
            .keep_to_flood(Flood::new(&puzzle).unwrap())
            .unwrap();
        prop_assert_eq!(shortener.run(None), Ok(()));
        prop_assert_eq!(Some(best.moves()), fewest_moves(&puzzle));
        improved.set(improved.get() + usize::from(best.moves() < before));
        Ok(())
    });
    outcome.unwrap();
    assert!(
        improved.get() >= 10,
        "only {} were improved",
        improved.get()
    );
}
