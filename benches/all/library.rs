//! The library's main calls.

use pegsmith::budget::Budget;
use pegsmith::generate::{Request, generate};
use pegsmith::rules::{Hop, Solution};
use pegsmith::search::{Verdict, count, settle};

use crate::harness::Bench;

pub fn run(bench: &Bench) {
    let budget = Budget::of_work(u64::MAX);
    let [central, triangle] =
        ["english-classic", "triangle-classic"].map(|id| pegsmith::built_in_puzzle(id).unwrap());
    let Verdict::Solved(solution) = settle(&central, &budget) else {
        panic!("it can be solved")
    };
    let hops: Vec<Hop> = solution
        .steps()
        .iter()
        .map(|&step| Hop::of(central.board(), step))
        .collect();
    bench.call("library: replay the central game", || {
        Solution::replay(&central, hops.iter().copied()).is_ok()
    });
    bench.call("library: settle it", || {
        matches!(settle(&central, &budget), Verdict::Solved(_))
    });
    bench.call("library: count the triangle", || {
        count(&triangle, &budget).is_ok_and(|counts| counts.winning_positions == 190)
    });
    bench.call("library: generate 100", || {
        generate(&Request::new(central.board().clone(), 100, 1), &budget)
            .is_ok_and(|sets| sets[0].len() == 100)
    });
}
