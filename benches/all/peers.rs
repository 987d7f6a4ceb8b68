//! Other programs beside ours, taking turns in one run. An environment variable gives the path to each.

use std::process::Command;
use std::time::Duration;

use crate::commands::puzzle;
use crate::harness::{Bench, timed};

struct Contest {
    variable: &'static str,
    theirs: &'static str,
    ours: String,
    rounds: usize,
}

pub fn run(bench: &Bench) {
    if !bench.wants("peers") {
        return;
    }
    let central = puzzle("english", "d4", "d4");
    let contests = [
        Contest {
            variable: "PEER_FESCHBER",
            theirs: "-t 2 unique-paths",
            ours: format!("count {central}"),
            rounds: 5,
        },
        Contest {
            variable: "PEER_FESCHBER",
            theirs: "-t 2 calculate-all",
            ours: format!("count {central}"),
            rounds: 9,
        },
        Contest {
            variable: "PEER_FESCHBER",
            theirs: "calculate-single",
            ours: format!("solve {central}"),
            rounds: 201,
        },
        Contest {
            variable: "PEER_BERNDAMEND",
            theirs: "english 2",
            ours: format!("count {central} --reachable"),
            rounds: 3,
        },
        Contest {
            variable: "PEER_SGT_PEGS",
            theirs: "--generate 10000 7x7random#1",
            ours: "generate --board english --peg-count 10 --count 10000 --seed 1".into(),
            rounds: 5,
        },
    ];
    println!("\n| Peer | Its time | Ours | Ratio |\n|---|---|---|---|");
    for contest in contests {
        hold(bench, contest);
    }
}

fn hold(bench: &Bench, contest: Contest) {
    let Contest {
        variable,
        theirs,
        ours,
        rounds,
    } = contest;
    let Some(path) = std::env::var_os(variable) else {
        println!("| {variable} {theirs} | not run: the variable is not set | | |");
        return;
    };
    let mut their_times = Vec::new();
    let mut our_times = Vec::new();
    for _ in 0..rounds {
        their_times.push(time_of(bench.program(&path, theirs)));
        our_times.push(time_of(bench.pegsmith(&ours)));
    }
    their_times.sort_unstable();
    our_times.sort_unstable();
    let their_time = their_times[rounds / 2];
    let our_time = our_times[rounds / 2];
    let ratio = their_time.div_duration_f64(our_time);
    println!("| {variable} {theirs} | {their_time:.3?} | {our_time:.3?} | {ratio:.1} |");
}

fn time_of(mut command: Command) -> Duration {
    let (elapsed, output) = timed(|| command.output().unwrap());
    assert!(output.status.success(), "{command:?}");
    elapsed
}
