//! The flood against the sweep. Only large puzzles are flooded by choice, so small ones are tried from here.

use proptest::prelude::*;

use super::Flood;
use super::address::AddressMap;
use crate::budget::Budget;
use crate::notation::layout::board_from_rows;
use crate::notation::play;
use crate::rules::{Class, Holes, Lattice, Position, Puzzle, Rules};
use crate::search::bits::jumps::JumpGenerator;
use crate::search::bits::word::Word;
use crate::search::layers::stepper::Stepper;
use crate::search::layers::sweep;
use crate::search::prove::pagodas::Pagodas;
use crate::search::samples::{puzzles, seeded};

fn sorted(mut layers: Vec<Vec<u64>>) -> Vec<Vec<u64>> {
    for layer in &mut layers {
        layer.sort_unstable();
    }
    layers
}

fn compare_with_the_sweep(puzzle: &Puzzle) {
    let generator = &JumpGenerator::<u64>::new(puzzle.board(), &puzzle.symmetries());
    let budget = &Budget::of_work(u64::MAX);
    let flood = || Flood::new(puzzle).unwrap();

    let mut stepper = Stepper::new(puzzle.board(), generator, budget);
    let mut layer = vec![u64::pack(puzzle.start().pegs())];
    let mut reached = Vec::new();
    let reachable = flood().reachable(puzzle, budget).unwrap();
    for size in reachable.sizes(puzzle, budget).unwrap() {
        assert_eq!(size, layer.len() as u64);
        reached.extend_from_slice(&layer);
        layer = stepper.next(&layer, &Pagodas::new(puzzle)).unwrap();
    }

    let winning = flood().winning(puzzle, budget).unwrap();
    let swept = sorted(sweep::winning(puzzle, generator, budget).unwrap().layers);
    let wins = |pegs: &u64| {
        let played = puzzle.start().count() - pegs.count_ones() as usize;
        swept[played].binary_search(pegs).is_ok()
    };
    let expected: Vec<bool> = reached.iter().map(wins).collect();
    assert_eq!(winning.contains_each(reached.iter().copied()), expected);
    for played in [0, puzzle.length() / 2, puzzle.length()] {
        let winning = flood().winning(puzzle, budget).unwrap();
        let layers = winning.layers_after(played, puzzle, generator, budget);
        assert_eq!(sorted(layers.unwrap()), swept[played..]);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_flood_finds_what_the_sweep_finds(puzzle in puzzles()) {
        prop_assume!(puzzle.length() > 0 && Class::allows(&puzzle));
        compare_with_the_sweep(&puzzle);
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
