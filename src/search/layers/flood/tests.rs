//! The flood against the sweep. Only large puzzles are flooded by choice, so small ones are tried from here.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Flood;
use super::address::AddressMap;
use crate::budget::Budget;
use crate::notation::layout::board_from_rows;
use crate::notation::play;
use crate::rules::Rules;
use crate::rules::{Board, Class, Coord, Goal, Holes, Lattice, Position, Puzzle};
use crate::search::bits::jumps::JumpGenerator;
use crate::search::bits::word::Word;
use crate::search::layers::stepper::Stepper;
use crate::search::layers::sweep;
use crate::search::prove::pagodas::Pagodas;

/// Square and triangular boards, whole or with some holes taken out.
fn boards() -> impl Strategy<Value = Arc<Board>> {
    let shapes: [(Lattice, &[i32]); 7] = [
        (Lattice::Square, &[4; 4]),
        (Lattice::Square, &[7; 3]),
        (Lattice::Square, &[3, 5, 5, 5, 3]),
        (Lattice::Square, &[1, 3, 5, 7, 5, 3, 1]),
        (Lattice::Square, &[18]),
        (Lattice::Triangular, &[1, 2, 3, 4, 5]),
        (Lattice::Triangular, &[1, 2, 3, 4, 5, 6]),
    ];
    let gaps = prop_oneof![Just(Vec::new()), prop::collection::vec(0..25usize, 1..5)];
    (prop::sample::select(shapes.to_vec()), gaps).prop_filter_map(
        "no jumps",
        |((lattice, rows), gaps)| {
            let indent = |width: i32| {
                if lattice == Lattice::Square {
                    width / 2
                } else {
                    0
                }
            };
            let points = (0..).zip(rows).flat_map(|(row, &width)| {
                (0..width).map(move |at| Coord::new(at - indent(width), row))
            });
            Board::new(
                lattice,
                points
                    .enumerate()
                    .filter(|(index, _)| !gaps.contains(index))
                    .map(|(_, point)| point),
            )
            .ok()
            .map(Arc::new)
        },
    )
}

/// Complement problems, goals that play has reached, and pegs left anywhere.
fn puzzles() -> impl Strategy<Value = Puzzle> {
    let choices = prop::collection::vec(any::<usize>(), 1..20);
    (boards(), any::<usize>(), any::<bool>(), 0..3, choices).prop_map(
        |(board, hole, is_symmetric, kind, choices)| {
            let hole = board.hole(hole % board.size()).unwrap();
            let images = board
                .symmetries()
                .iter()
                .take(if is_symmetric { usize::MAX } else { 1 });
            let empty: Holes = images.map(|symmetry| symmetry.hole(hole)).collect();
            let complement = Puzzle::derived(
                board.clone(),
                crate::rules::Rules::Jumps,
                Position::new(board.holes() - empty),
                Goal::Holes(empty),
            );
            let reached = choices.iter().fold(complement.start(), |position, choice| {
                let options: Vec<Position> = complement
                    .options(position)
                    .map(|(_, after)| after)
                    .collect();
                options
                    .get(choice % options.len().max(1))
                    .copied()
                    .unwrap_or(position)
            });
            let goal = [
                complement.goal(),
                Goal::Holes(reached.pegs()),
                Goal::Leave(reached.count()),
            ][kind as usize];
            complement.with_goal(goal)
        },
    )
}

fn sorted(mut layers: Vec<Vec<u64>>) -> Vec<Vec<u64>> {
    layers.iter_mut().for_each(|layer| layer.sort_unstable());
    layers
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_flood_finds_what_the_sweep_finds(puzzle in puzzles()) {
        prop_assume!(puzzle.length() > 0 && Class::allows(&puzzle));
        let generator = &JumpGenerator::<u64>::new(puzzle.board(), &puzzle.symmetries());
        let budget = &Budget::of_work(u64::MAX);
        let flood = || Flood::new(&puzzle).unwrap();

        let mut stepper = Stepper::new(puzzle.board(), generator, budget);
        let mut layer = vec![puzzle.start().pegs().0 as u64];
        let mut reached = Vec::new();
        for size in flood().reachable(&puzzle, budget).unwrap().sizes(&puzzle, budget).unwrap() {
            prop_assert_eq!(size, layer.len() as u64);
            reached.extend_from_slice(&layer);
            layer = stepper.next(&layer, &Pagodas::new(&puzzle)).unwrap();
        }

        let winning = flood().winning(&puzzle, budget).unwrap();
        let swept = sorted(sweep::winning(&puzzle, generator, budget).unwrap().layers);
        let wins = |pegs: &u64| swept[puzzle.start().count() - pegs.count_ones() as usize].binary_search(pegs).is_ok();
        prop_assert_eq!(winning.contains_each(reached.iter().copied()), reached.iter().map(wins).collect::<Vec<_>>());
        prop_assert_eq!(sorted(winning.layers(&puzzle, generator, budget).unwrap()), swept);
    }
}

#[test]
fn the_worked_example_is_true() {
    let board = board_from_rows(Lattice::Square, &[3, 3, 7, 7, 7, 3, 3]).unwrap();
    let mut position = Position::new(board.holes() - Holes::only(board.hole_named("d4").unwrap()));
    let map = AddressMap::new(&board, position.pegs()).unwrap();
    let row = |position: Position| {
        let address = map.address(u64::pack(position.pegs()));
        [map.level(address), address.high, address.low, address.bit]
    };
    let mut rows = vec![row(position)];
    for (hop, _) in play::parse("d2-d4 b3-d3 c1-c3 e1-c1").unwrap() {
        position = hop.play(&board, Rules::Jumps, position).unwrap().1;
        rows.push(row(position));
    }
    assert_eq!(map.blocks(), 1 << 20);
    assert_eq!(
        rows,
        [
            [52, 255, 8175, 511],
            [49, 255, 7165, 511],
            [46, 255, 3070, 511],
            [45, 255, 2559, 511],
            [45, 255, 2559, 510]
        ]
    );
}
