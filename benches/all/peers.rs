//! Other programs beside ours, taking turns in one run. An environment variable gives the path to each.

use std::time::Duration;

use crate::commands::puzzle;
use crate::harness::{Bench, timed};

pub fn run(bench: &Bench) {
    let central = puzzle("english", "d4", "d4");
    let contests = [
        (
            "PEER_FESCHBER",
            "-t 2 unique-paths",
            format!("count {central}"),
            5,
        ),
        (
            "PEER_FESCHBER",
            "-t 2 calculate-all",
            format!("count {central}"),
            9,
        ),
        (
            "PEER_FESCHBER",
            "calculate-single",
            format!("solve {central}"),
            201,
        ),
        (
            "PEER_BERNDAMEND",
            "english 2",
            format!("count {central} --reachable"),
            3,
        ),
        (
            "PEER_SGT_PEGS",
            "--generate 10000 7x7random#1",
            "generate --board english --peg-count 10 --count 10000 --seed 1".into(),
            5,
        ),
    ];
    println!("\n| Peer | Its time | Ours | Ratio |\n|---|---|---|---|");
    for (variable, theirs, ours, rounds) in contests.into_iter().filter(|_| bench.wants("peers")) {
        let Some(path) = std::env::var_os(variable) else {
            println!("| {variable} {theirs} | not run: the variable is not set | | |");
            continue;
        };
        let mut times: [Vec<Duration>; 2] = Default::default();
        for _ in 0..rounds {
            for (mut command, times) in [bench.program(&path, theirs), bench.pegsmith(&ours)]
                .into_iter()
                .zip(&mut times)
            {
                let (elapsed, output) = timed(|| command.output().unwrap());
                assert!(output.status.success(), "{command:?}");
                times.push(elapsed);
            }
        }
        let [their_time, our_time] =
            times.map(|mut times| *times.select_nth_unstable(rounds / 2).1);
        println!(
            "| {variable} {theirs} | {their_time:.3?} | {our_time:.3?} | {:.1} |",
            their_time.div_duration_f64(our_time)
        );
    }
}
