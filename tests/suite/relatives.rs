//! One row, Duotaire and Port-and-Sweep against brute force.

use std::collections::{BTreeSet, HashMap};

use pegsmith::budget::Budget;
use pegsmith::relatives::{duotaire::Duotaire, line, parse_row};
use pegsmith::rules::{Goal, Holes, Position, Puzzle, Rules};
use pegsmith::search::{Verdict, count, settle};
use proptest::prelude::*;

use crate::support::{Scratch, key, seeded};

#[test]
fn line_agrees_with_brute_force_on_every_row_of_up_to_20_holes() {
    for length in 1..=20usize {
        let mut rows: Vec<usize> = (0..1 << length).collect();
        rows.sort_by_key(|row| row.count_ones());
        let mut fewest = vec![0; 1 << length];
        for row in rows {
            let jumps = (0..length.saturating_sub(2))
                .filter(|at| [0b011, 0b110].contains(&(row >> at & 7)));
            fewest[row] = jumps
                .map(|at| fewest[row ^ 7 << at])
                .min()
                .unwrap_or(row.count_ones() as usize);
            let found = line::reduce(
                &(0..length)
                    .map(|hole| row >> hole & 1 == 1)
                    .collect::<Vec<_>>(),
            );
            let end = found.play.iter().fold(row, |pegs, &[from, to]| {
                assert!(
                    from.abs_diff(to) == 2
                        && (to as usize) < length
                        && pegs & 7 << from.min(to) == 7 << from.min(to) ^ 1 << to
                );
                pegs ^ 7 << from.min(to)
            });
            assert_eq!(
                (found.fewest, end.count_ones() as usize),
                (fewest[row], fewest[row]),
                "{row:0length$b}"
            );
        }
    }
}

#[test]
fn rows_on_the_command_line() {
    let scratch = Scratch::new();
    assert_eq!(
        scratch.run("line 1101 --format json").exits(0).json(),
        serde_json::json!({ "verdict": "solved", "fewest": 1, "play": [[0, 2], [3, 1]] })
    );
    assert_eq!(
        scratch.run("line 01111110 --format json").exits(1).json()["fewest"],
        3
    );
    assert_eq!(
        scratch
            .run_with(
                "line - --format json",
                &format!("11{}\n", "01".repeat(499_999))
            )
            .exits(0)
            .json()["fewest"],
        1
    );
    scratch
        .run_with("line -", &"1".repeat(1_000_001))
        .exits(1)
        .says("1,000,000 holes");
    scratch
        .run("duotaire 11x0")
        .exits(1)
        .says("hole 2 of the row, counting from 0, is `x`");
    scratch
        .run(&format!("duotaire {}", "110".repeat(60)))
        .exits(3)
        .says("Unknown");
}

#[test]
fn nim_values_equal_the_key() {
    for (game, flag) in [("single_hop", ""), ("multihop", "--multihop")] {
        for (value, row) in key("figures.toml")["duotaire"][game]
            .as_array()
            .unwrap()
            .iter()
            .enumerate()
        {
            let found = Scratch::new().json(&format!("duotaire {} {flag}", row.as_str().unwrap()));
            assert_eq!(
                (found["nim_value"].as_u64(), found["winning_move"].is_null()),
                (Some(value as u64), value == 0)
            );
        }
    }
}

type Row = BTreeSet<i64>;

fn turns(pegs: &Row, is_multihop: bool) -> Vec<(Vec<i64>, Row)> {
    let mut turns = Vec::new();
    for (&from, way) in pegs.iter().flat_map(|from| [(from, 1), (from, -1)]) {
        let mut path = vec![from];
        let mut after = pegs.clone();
        let mut at = from;
        while after.contains(&(at + way))
            && !after.contains(&(at + 2 * way))
            && (is_multihop || at == from)
        {
            after = &after ^ &Row::from([at, at + way, at + 2 * way]);
            at += 2 * way;
            path.push(at);
            turns.push((path.clone(), after.clone()));
        }
    }
    turns
}

fn nim_value(pegs: &Row, is_multihop: bool, known: &mut HashMap<Row, u32>) -> u32 {
    if let Some(&value) = known.get(pegs) {
        return value;
    }
    let reached: Vec<u32> = turns(pegs, is_multihop)
        .iter()
        .map(|(_, after)| nim_value(after, is_multihop, known))
        .collect();
    *known
        .entry(pegs.clone())
        .or_insert((0..).find(|value| !reached.contains(value)).unwrap())
}

fn compare_duotaire(row: &[bool], is_multihop: bool) {
    let known = &mut HashMap::new();
    let pegs: Row = (0..)
        .zip(row)
        .filter(|(_, peg)| **peg)
        .map(|(hole, _)| hole)
        .collect();
    let budget = Budget::of_work(1 << 30);
    let found = Duotaire::new(is_multihop, &budget).analyse(row).unwrap();
    assert_eq!(found.nim_value, nim_value(&pegs, is_multihop, known));
    assert_eq!(found.winning_move.is_some(), found.nim_value > 0);
    if let Some(winning) = found.winning_move {
        let turn = turns(&pegs, is_multihop)
            .into_iter()
            .find(|(path, _)| *path == winning);
        assert_eq!(nim_value(&turn.unwrap().1, is_multihop, known), 0);
    }
}

/// The counters on a 5 by 5 board, in reading order.
type Squares = [i8; 25];

/// The squares after adding these changes along a line, if all stay on the board and hold 0 to 2.
fn changed(mut squares: Squares, from: i32, way: (i32, i32), changes: &[i8]) -> Option<Squares> {
    for (distance, change) in (0..).zip(changes) {
        let column = from % 5 + distance * way.0;
        let row = from / 5 + distance * way.1;
        if !(0..5).contains(&column) || !(0..5).contains(&row) {
            return None;
        }
        let square = &mut squares[(row * 5 + column) as usize];
        *square += change;
        if !(0..=2).contains(square) {
            return None;
        }
    }
    Some(squares)
}

/// The solutions and the chance of a game of Port-and-Sweep that ends with so many counters, one of them perhaps on `finish`.
fn port_and_sweep(
    squares: Squares,
    left: i8,
    finish: Option<usize>,
    known: &mut HashMap<Squares, (u64, f64)>,
) -> (u64, f64) {
    let counters: i8 = squares.iter().sum();
    if counters <= left {
        let is_won = counters == left && finish.is_none_or(|finish| squares[finish] == 1);
        return (is_won.into(), is_won.into());
    }
    if let Some(&figures) = known.get(&squares) {
        return figures;
    }
    let mut later = Vec::new();
    for from in 0..25 {
        for way in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            for changes in [&[-2, 0, 1][..], &[-1, -1, -1, 2]] {
                if let Some(after) = changed(squares, from, way, changes) {
                    later.push(port_and_sweep(after, left, finish, known));
                }
            }
        }
    }
    let solutions = later.iter().map(|next| next.0).sum();
    let chance = later.iter().map(|next| next.1 / later.len() as f64).sum();
    known.insert(squares, (solutions, chance));
    (solutions, chance)
}

fn compare_port_and_sweep(counters: &[usize], left: usize, finish: Option<usize>) {
    let board = pegsmith::built_in_board("square25").unwrap();
    let hole = |index| board.hole(index).unwrap();
    let start = counters.iter().fold(Position::default(), |start, &at| {
        start.changed(hole(at), 1, 2).unwrap_or(start)
    });
    let goal = match finish {
        Some(finish) => Goal::Holes(Holes::only(hole(finish))),
        None => Goal::Leave(left),
    };
    let squares = std::array::from_fn(|at| start.on(hole(at)));
    let (solutions, chance) = port_and_sweep(squares, left as i8, finish, &mut HashMap::new());
    let puzzle = Puzzle::new(board, Rules::PortAndSweep, start, goal).unwrap();
    let budget = Budget::of_work(1 << 30);
    let counts = count(&puzzle, &budget).unwrap();
    assert_eq!(counts.solutions, solutions.into());
    assert!((counts.win_chance - chance).abs() < 1e-12);
    match settle(&puzzle, &budget) {
        Verdict::Solved(_) => assert!(solutions > 0),
        Verdict::Impossible(_) => assert_eq!(solutions, 0),
        Verdict::Unknown(stop) => panic!("{stop}"),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn duotaire_agrees_with_brute_force(text in "(1|1|0|11|000){1,9}", is_multihop in any::<bool>()) {
        compare_duotaire(&parse_row(&text).unwrap(), is_multihop);
    }

    #[test]
    fn port_and_sweep_agrees_with_brute_force(
        counters in prop::collection::vec(5..20usize, 3..10),
        finish in 0..25usize,
        left in 1..4usize,
    ) {
        compare_port_and_sweep(&counters, 1, Some(finish));
        compare_port_and_sweep(&counters, left, None);
    }
}

#[test]
fn port_and_sweep_goes_through_every_command() {
    let scratch = Scratch::new();
    let example = &key("figures.toml")["port_and_sweep"];
    assert_eq!(
        scratch.json("solve siehler")["play"].as_str(),
        example["play"].as_str()
    );
    let counters = example["counters"].as_str().unwrap().replace(' ', ",");
    scratch
        .run(&format!("solve --board square25 --rules port-and-sweep --pegs {counters} --finish c3 --proof p.toml"))
        .exits(1)
        .says("modulo 3");
    scratch.run("generate --board square25 --rules port-and-sweep --count 4 --level 1..2 --seed 1 --out new").exits(0);
    scratch.run("check p.toml new").exits(0);
    scratch.run("render siehler --steps --out s.svg").exits(0);
    scratch
        .run("booklet new siehler --out s.pdf")
        .exits(0)
        .says("5 puzzles");
}
