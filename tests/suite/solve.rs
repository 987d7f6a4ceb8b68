//! `solve`, `count` and `atlas` against the answer key.

use std::collections::BTreeSet;

use crate::support::{Scratch, key};

#[test]
fn every_atlas_equals_the_key() {
    for (id, expected) in key("atlas.toml") {
        let board = pegsmith::built_in_board(&id).unwrap();
        let least = |pair: (&str, &str)| {
            board
                .symmetries()
                .iter()
                .map(|s| [pair.0, pair.1].map(|name| s.hole(board.hole_named(name).unwrap())))
                .min()
        };
        let atlas = Scratch::new()
            .run(&format!("atlas --board {id} --format json"))
            .exits(0)
            .json();
        let problems = atlas["problems"].as_array().unwrap();
        let mut total = 0;
        for (list, verdict) in [("solvable", "solved"), ("impossible", "impossible")] {
            let wanted: BTreeSet<_> = expected[list]
                .as_array()
                .unwrap()
                .iter()
                .map(|pair| least(pair.as_str().unwrap().split_once('>').unwrap()))
                .collect();
            let found = problems
                .iter()
                .filter(|problem| problem["verdict"] == verdict);
            assert_eq!(
                found
                    .map(|problem| least((
                        problem["empty"].as_str().unwrap(),
                        problem["finish"].as_str().unwrap()
                    )))
                    .collect::<BTreeSet<_>>(),
                wanted,
                "{id}"
            );
            total += wanted.len();
        }
        assert_eq!(problems.len(), total, "{id}");
    }
}

fn matches_the_key(puzzle: &str, expected: &toml::Table, is_quick_to_shorten: bool) {
    let scratch = Scratch::new();
    if expected.contains_key("solutions") {
        let flag = if expected.contains_key("reachable_positions") {
            "--reachable"
        } else {
            ""
        };
        let counts = scratch.json(&format!("count {puzzle} --time-limit 600 {flag}"));
        for name in [
            "solutions",
            "winning_positions",
            "reachable_positions",
            "reachable_by_jump",
        ]
        .into_iter()
        .filter(|name| expected.contains_key(*name))
        {
            assert_eq!(
                counts[name],
                serde_json::to_value(&expected[name]).unwrap(),
                "{puzzle}: {name}"
            );
        }
        if let Some(chance) = expected.get("win_chance") {
            assert!(
                (counts["win_chance"].as_f64().unwrap() - chance.as_float().unwrap()).abs() < 1e-9,
                "{puzzle}"
            );
        }
    }
    if is_quick_to_shorten && let Some(moves) = expected.get("shortest_moves") {
        let found = scratch.json(&format!("solve {puzzle} --shortest --time-limit 600"));
        assert_eq!(
            (found["moves"].as_i64(), found["shortest"].as_bool()),
            (moves.as_integer(), Some(true)),
            "{puzzle}"
        );
    }
}

#[test]
fn counts_and_fewest_moves_equal_the_key() {
    let figures = key("figures.toml");
    for board in ["english", "triangle", "triangle21"] {
        for (name, expected) in figures[board].as_table().unwrap() {
            let (empty, goal) = name.split_once('-').unwrap();
            let goal = goal
                .strip_prefix("leave-")
                .map_or(format!("--finish {goal}"), |count| {
                    format!("--leave {count}")
                });
            matches_the_key(
                &format!("--board {board} --empty {empty} {goal}"),
                expected.as_table().unwrap(),
                name != "d4-d1",
            );
        }
    }
    for pattern in figures["start_patterns"].as_table().unwrap().values() {
        let Some(expected) = pattern.as_table() else {
            continue;
        };
        if !expected.contains_key("pegs") {
            continue;
        }
        matches_the_key(
            &format!(
                "--board english --pegs {} --finish d4",
                expected["pegs"].as_str().unwrap().replace(' ', ",")
            ),
            expected,
            true,
        );
    }
}

#[test]
fn finishing_patterns_are_solved_and_built_in() {
    for (name, holes) in key("figures.toml")["finish_patterns"].as_table().unwrap() {
        let holes = holes.as_str().unwrap();
        Scratch::new()
            .run(&format!(
                "solve --board english --empty d4 --finish {}",
                holes.replace(' ', ",")
            ))
            .exits(0);
        let puzzle = pegsmith::built_in_puzzle(name).unwrap();
        assert_eq!(puzzle.board().names(puzzle.goal().stars()).join(" "), holes);
    }
}

#[test]
fn the_keys_solutions_check() {
    let scratch = Scratch::new();
    for (index, solution) in key("solutions.toml")["solution"]
        .as_array()
        .unwrap()
        .iter()
        .enumerate()
    {
        scratch.write(&format!("{index}.toml"), toml::to_string(solution).unwrap());
    }
    scratch.run("check .").exits(0).says("7 solutions");
}

#[test]
fn limits_end_in_unknown_or_the_best_so_far() {
    let scratch = Scratch::new();
    assert_eq!(
        scratch
            .run("count wiegleb-classic --time-limit 0.05 --format json")
            .exits(3)
            .json()["verdict"],
        "unknown"
    );
    scratch
        .run("count wiegleb-classic --memory-limit 16")
        .exits(3)
        .says("--memory-limit");
    let best = scratch
        .run("solve wiegleb-classic --shortest --time-limit 0.3 --format json")
        .exits(0)
        .json();
    assert_eq!(
        (best["verdict"].as_str(), best["shortest"].as_bool()),
        (Some("solved"), Some(false))
    );
}

#[test]
fn bad_flags_could_not_run() {
    let scratch = Scratch::new();
    scratch
        .run("solve englsh-classic")
        .exits(2)
        .says("did you mean `english-classic`");
    scratch
        .run("solve --board english --empty a1 --finish d4")
        .exits(2)
        .says("no hole at a1");
    scratch
        .run("solve --board english --empty d4")
        .exits(2)
        .says("no goal");
    scratch
        .run("solve missing.toml")
        .exits(2)
        .says("cannot read missing.toml");
}

#[test]
fn saved_answers_are_used_from_then_on() {
    let scratch = Scratch::collection(&[
        (
            "puzzles/yes.toml",
            "board = \"triangle\"\nempty = \"a2\"\nfinish = \"a2\"\n",
        ),
        (
            "puzzles/no.toml",
            "board = \"triangle\"\nempty = \"b3\"\nfinish = \"b3\"\nimpossible = true\n",
        ),
    ]);
    scratch
        .run("solve yes --save")
        .exits(0)
        .says("solutions/yes.toml");
    scratch
        .run("solve no --save")
        .exits(1)
        .says("proofs/no.toml");
    scratch.run("check").exits(0).says("1 solution, 1 proof");
    scratch.write(
        "puzzles/no.toml",
        "board = \"triangle\"\nempty = \"a1\"\nfinish = \"b3\"\nimpossible = true\n",
    );
    scratch
        .run("check")
        .exits(1)
        .says("this proof is for another puzzle");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = Scratch::new()
        .command("generate --board english --count 500 --seed 1")
        .current_dir(std::env::temp_dir())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
