//! Limits hold: on work, on memory, and whatever the number of threads.

use std::sync::Arc;

use pegsmith::budget::{Budget, Stop};
use pegsmith::built_in_puzzle;
use pegsmith::generate::{Request, generate};
use pegsmith::notation::layout;
use pegsmith::proof::{Flaw, Impossibility, Proof};
use pegsmith::relatives::duotaire::Duotaire;
use pegsmith::rules::{Goal, Holes, Lattice, Position, Puzzle, Rules};
use pegsmith::search::{Verdict, atlas_puzzles, count, reachable, settle, settle_all, shorten};

use crate::support::Scratch;

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    pool.unwrap().install(work)
}

/// Eight rows of sixteen, full but for one hole.
fn widest(rules: Rules) -> Puzzle {
    let board = Arc::new(layout::board_from_rows(Lattice::Square, &[16; 8]).unwrap());
    let empty = Holes::only(board.hole_named("h4").unwrap());
    let start = Position::new(board.holes() - empty);
    Puzzle::new(board, rules, start, Goal::Leave(5)).unwrap()
}

#[test]
fn a_part_costs_the_whole_no_more_than_its_limit() {
    let whole = Budget::of_work(100);
    let part = whole.part(30);
    assert_eq!(part.spend(20), Ok(()));
    assert_eq!(part.spend(u64::MAX), Err(Stop::Work));
    assert_eq!(part.spent(), 30);
    assert_eq!(whole.check(), Ok(()));
    assert_eq!(whole.part(500).left(), 70);
    assert_eq!(whole.part(500).spend(71), Err(Stop::Work));
    assert_eq!(whole.spent(), 100);
}

#[test]
fn a_caller_can_give_its_own_reason_to_stop() {
    let puzzle = built_in_puzzle("english-classic").unwrap();
    let budget = Budget::of_work(u64::MAX).interrupted_by(|| Some(Stop::Time));
    assert_eq!(count(&puzzle, &budget.part(1 << 40)), Err(Stop::Time));
}

#[test]
fn the_checker_stops_on_the_widest_board() {
    for rules in [Rules::Jumps, Rules::PortAndSweep] {
        let check =
            |budget| Impossibility::check(&widest(rules), Proof::Exhaustion(Vec::new()), &budget);
        assert_eq!(
            check(Budget::of_work(1_000_000)),
            Err(Flaw::Stopped(Stop::Work))
        );
        assert_eq!(
            check(Budget::of_work(u64::MAX).with_memory(1 << 20)),
            Err(Flaw::Stopped(Stop::Memory))
        );
    }
}

#[test]
fn a_game_graph_is_paid_for_even_when_its_values_are_known() {
    let row = [true, true, false].repeat(5);
    let budget = Budget::of_work(u64::MAX);
    let mut game = Duotaire::new(true, &budget);
    game.game_graph(&row).unwrap();
    let before = budget.spent();
    let nodes = game.game_graph(&row).unwrap();
    assert!(budget.spent() - before > nodes.len() as u64);
}

#[test]
fn the_work_spent_does_not_depend_on_the_threads() {
    let searches: [fn(&Budget) -> String; 5] = [
        |budget| {
            format!(
                "{:?}",
                settle(&built_in_puzzle("wiegleb-tip").unwrap(), budget)
            )
        },
        |budget| format!("{:?}", count(&widest(Rules::Jumps), budget)),
        |budget| {
            format!(
                "{:?}",
                reachable(&built_in_puzzle("wiegleb-classic").unwrap(), budget)
            )
        },
        |budget| match settle(&built_in_puzzle("diamond-classic").unwrap(), budget) {
            Verdict::Solved(solution) => format!("{:?}", shorten(solution, budget)),
            verdict => format!("{verdict:?}"),
        },
        |budget| {
            let request = Request::new(pegsmith::built_in_board("english").unwrap(), 300, 1);
            format!("{:?}", generate(&request, budget).map(|sets| sets[0].len()))
        },
    ];
    for search in searches {
        for (work, memory) in [(700_000, 1 << 30), (5_000_000, 4 << 20)] {
            let run = || {
                let budget = Budget::of_work(work).with_memory(memory);
                (search(&budget), budget.spent())
            };
            assert_eq!(on_threads(1, run), on_threads(3, run));
        }
    }
}

#[test]
fn an_atlas_keeps_within_its_budget_on_any_number_of_threads() {
    let puzzles = atlas_puzzles(&pegsmith::built_in_board("wiegleb").unwrap());
    let run = |work| {
        let budget = Budget::of_work(work);
        let verdicts = settle_all(&puzzles, &budget);
        assert_eq!(budget.check(), Ok(()));
        (verdicts, budget.spent())
    };
    let unknown = |verdicts: &[Verdict]| {
        verdicts
            .iter()
            .filter(|verdict| matches!(verdict, Verdict::Unknown(_)))
            .count()
    };
    let scarce = on_threads(1, || run(3_000_000));
    assert_eq!(scarce, on_threads(3, || run(3_000_000)));
    assert!((1..puzzles.len()).contains(&unknown(&scarce.0)));
    assert_eq!(unknown(&run(100_000_000).0), 0);
}

/// Linux keeps a process's peak in `/proc`, and it is gone once the process has ended.
#[cfg(target_os = "linux")]
fn peak_kib(mut command: std::process::Command) -> u64 {
    let mut child = command.env("RAYON_NUM_THREADS", "2").spawn().unwrap();
    let mut peak = 0;
    while child.try_wait().unwrap().is_none() {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        if let Some(value) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
            peak = value.trim_end_matches("kB").trim().parse().unwrap();
        }
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    assert_eq!(child.wait().unwrap().code(), Some(3));
    peak
}

#[cfg(target_os = "linux")]
#[test]
fn the_memory_limit_holds_for_the_whole_process() {
    const LIMIT_MIB: u64 = 64;
    let scratch = Scratch::new();
    scratch.write("wide.toml", format!("rows = {:?}", [16; 8]));
    for command in [
        "count --board wide.toml --rules port-and-sweep --empty h4 --leave 5",
        "count --board wide.toml --empty h4 --leave 5",
        "count wiegleb-classic",
    ] {
        let peak = peak_kib(scratch.command(&format!("{command} --memory-limit {LIMIT_MIB}")));
        assert!(
            (1..LIMIT_MIB * 1024 * 11 / 10).contains(&peak),
            "{command}: {peak} KiB"
        );
    }
}
