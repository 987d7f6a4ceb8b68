//! The engine and the searches against brute force. Unsound pruning or symmetry would show here.

use std::collections::HashSet;
use std::sync::Arc;

use pegsmith::budget::{Budget, Stop};
use pegsmith::notation::layout;
use pegsmith::rules::{Board, Coord, Goal, Holes, Hop, Lattice, Position, Puzzle, Rules, Solution};
use pegsmith::search::{
    BigUint, OddsCalculator, Verdict, atlas_puzzles, count, reachable, settle, settle_mid_game,
    shorten,
};
use proptest::prelude::*;

use crate::model::{
    Model, Pegs, boards, holes_at, hop, jumps_puzzle, played_games, points, puzzles,
};
use crate::support::seeded;

fn ample() -> Budget<'static> {
    Budget::of_work(1 << 32)
}

fn agrees_with_brute_force(puzzle: &Puzzle) -> Result<(), TestCaseError> {
    let mut model = Model::new(puzzle);
    let expected = model.solve();
    let classes = |is_counted: &dyn Fn(u128) -> bool| {
        let least = |pegs: &Pegs| {
            puzzle
                .symmetries()
                .iter()
                .map(|symmetry| symmetry.holes(holes_at(puzzle.board(), pegs)))
                .min()
        };
        model
            .known
            .iter()
            .filter(|(_, figures)| is_counted(figures.solutions))
            .map(|(pegs, _)| least(pegs))
            .collect::<HashSet<_>>()
            .len() as u64
    };
    let counts = count(puzzle, &ample()).unwrap();
    prop_assert_eq!(&counts.solutions, &expected.solutions.into());
    prop_assert!((counts.win_chance - expected.chance).abs() <= 1e-12 * expected.chance);
    prop_assert_eq!(
        counts.winning_positions,
        classes(&|solutions| solutions > 0)
    );
    prop_assert_eq!(
        reachable(puzzle, &ample()).unwrap().iter().sum::<u64>(),
        classes(&|_| true)
    );

    let mut calculator = OddsCalculator::new(puzzle.board());
    let odds = calculator.odds(puzzle, &ample()).unwrap();
    calculator
        .prepare(puzzle.board(), 20_000, &ample())
        .unwrap();
    prop_assert_eq!(&calculator.odds(puzzle, &ample()).unwrap(), &odds);
    prop_assert_eq!(odds.solutions, counts.solutions);
    prop_assert!((odds.win_chance - expected.chance).abs() <= 1e-12 * expected.chance);

    match settle_mid_game(puzzle, &ample()) {
        Verdict::Solved(_) => prop_assert!(expected.solutions > 0),
        Verdict::Impossible(_) => prop_assert_eq!(expected.solutions, 0),
        Verdict::Unknown(stop) => prop_assert!(false, "{stop:?}"),
    }
    match settle(puzzle, &ample()) {
        Verdict::Solved(solution) => {
            let shortest = shorten(solution, &ample());
            prop_assert!(shortest.is_proved);
            prop_assert_eq!(Some(shortest.solution.moves()), model.fewest_moves());
        }
        Verdict::Impossible(_) => prop_assert_eq!(expected.solutions, 0),
        Verdict::Unknown(stop) => prop_assert!(false, "{stop:?}"),
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn small_ragged_boards(puzzle in puzzles(boards(4), 14)) {
        agrees_with_brute_force(&puzzle)?;
    }

    #[test]
    fn replay_agrees_with_the_model(
        (puzzle, mut hops) in played_games(boards(5)),
        index in any::<usize>(),
        [a, b, c, d] in prop::array::uniform4(0..6),
        slip in 0..4,
    ) {
        let index = index % hops.len();
        match slip {
            0 => hops[index] = hop((a, b), (c, d)),
            1 => hops.swap(index, index.saturating_sub(1)),
            2 => hops.truncate(index),
            _ => {}
        }
        let model = Model::new(&puzzle);
        let is_won = model.play(&hops).is_some_and(|pegs| model.is_won(&pegs));
        let replayed = Solution::replay(&puzzle, hops.iter().copied());
        prop_assert_eq!(replayed.is_ok(), is_won);
        if let Ok(solution) = replayed {
            let breaks = hops.windows(2).filter(|pair| pair[0].to != pair[1].from);
            prop_assert_eq!(solution.moves(), 1 + breaks.count());
        }
    }

    #[test]
    fn a_symmetry_of_a_solution_is_a_solution((puzzle, hops) in played_games(boards(5))) {
        let solution = Solution::replay(&puzzle, hops).unwrap();
        for symmetry in puzzle.board().symmetries() {
            let turned = solution.turned(symmetry);
            prop_assert_eq!(turned.moves(), solution.moves());
            prop_assert_eq!(turned.puzzle().shape(), puzzle.shape());
            prop_assert_eq!(&turned.turned(&symmetry.inverse()), &solution);
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn boards_of_more_than_64_holes(puzzle in puzzles(boards(11), 10)) {
        agrees_with_brute_force(&puzzle)?;
    }
}

proptest! {
    #![proptest_config(seeded(5))]

    /// Large enough for bitmaps, threads and learnt pagoda functions.
    #[test]
    fn larger_ragged_boards(puzzle in puzzles(boards(5), 18)) {
        agrees_with_brute_force(&puzzle)?;
    }
}

#[test]
fn puzzles_that_are_their_own_reverse_agree_with_brute_force() {
    // One has an odd number of jumps, and the other an even number.
    let shapes: [(Lattice, &[u32]); 2] = [
        (Lattice::Triangular, &[1, 2, 3, 4, 5]),
        (Lattice::Square, &[4, 4, 4, 4]),
    ];
    for (lattice, rows) in shapes {
        let board = Arc::new(layout::board_from_rows(lattice, rows).unwrap());
        let mut solvable = 0;
        for puzzle in atlas_puzzles(&board) {
            if puzzle.reversed().unwrap().shape() == puzzle.shape() {
                agrees_with_brute_force(&puzzle).unwrap();
                solvable += usize::from(count(&puzzle, &ample()).unwrap().win_chance > 0.0);
            }
        }
        assert!(solvable > 0, "{rows:?}");
    }
}

#[test]
fn counts_pass_128_bits() {
    // Seven rows that never meet, each a zip of 8 jumps that cannot go wrong: 56! / 8!^7 orders.
    let board = Board::new(
        Lattice::Square,
        (0..7).flat_map(|row| (0..17).map(move |column| Coord::new(column, 2 * row))),
    )
    .unwrap();
    let at = |keeps: fn(i32) -> bool| {
        board
            .holes()
            .iter()
            .filter(|&hole| keeps(board.coord(hole).column))
            .collect::<Holes>()
    };
    let pegs = at(|column| column == 0 || column % 2 == 1);
    let finish = at(|column| column == 16);
    let counts = count(
        &jumps_puzzle(Arc::new(board), pegs, Goal::Holes(finish)),
        &ample(),
    )
    .unwrap();
    let factorial = |n: u32| (1..=n).map(BigUint::from).product::<BigUint>();
    assert!(counts.solutions.bits() > 128);
    assert_eq!(counts.solutions, factorial(56) / factorial(8).pow(7));
}

#[test]
fn limits_give_unknown_and_never_impossible() {
    let puzzle = pegsmith::built_in_puzzle("wiegleb-tip").unwrap();
    assert_eq!(
        settle(&puzzle, &Budget::of_work(20_000)),
        Verdict::Unknown(Stop::Work)
    );
    assert_eq!(
        count(&puzzle, &ample().with_memory(16 << 20)),
        Err(Stop::Memory)
    );
    let watch = Arc::<pegsmith::budget::Watch>::default();
    watch.cancel();
    assert_eq!(
        settle(&puzzle, &ample().watched_by(watch)),
        Verdict::Unknown(Stop::Cancelled)
    );
}

#[test]
fn solves_large_boards() {
    for (lattice, rows, hole) in [
        (Lattice::Square, vec![9; 9], "e5"),
        (Lattice::Square, vec![12; 10], "f5"),
        (Lattice::Triangular, (1..=12).collect(), "a1"),
    ] {
        let board = Arc::new(layout::board_from_rows(lattice, &rows).unwrap());
        let hole = board.hole_named(hole).unwrap();
        let Verdict::Solved(solution) =
            settle(&Puzzle::single_vacancy(board.clone(), hole, hole), &ample())
        else {
            panic!("{rows:?}")
        };
        let model = Model::new(solution.puzzle());
        let hops: Vec<Hop> = solution
            .steps()
            .iter()
            .map(|&step| Hop::of(&board, step))
            .collect();
        assert_eq!(model.play(&hops), Some(points(&board, Holes::only(hole))));
    }
}

/// One peg can wander over the others by more routes than the search will list.
#[test]
fn a_peg_with_too_many_moves_to_list_ends_the_search_before_the_budget() {
    let board = Arc::new(layout::board_from_rows(Lattice::Square, &[7; 7]).unwrap());
    let between: Holes = board
        .holes()
        .iter()
        .filter(|hole| hole.index() % 2 == 1)
        .collect();
    let wanderer = Holes::only(board.hole_named("c3").unwrap());
    let puzzle = jumps_puzzle(board, between | wanderer, Goal::Leave(6));
    let budget = Budget::of_work(100_000_000);
    let Verdict::Solved(solution) = settle(&puzzle, &budget) else {
        panic!("it can be solved")
    };
    let shortest = shorten(solution, &budget);
    assert_eq!(budget.check(), Ok(()));
    assert!(!shortest.is_proved, "moves were left out");
}

/// Every pairing of no pegs, a few, all but one and all, with a goal of as many.
fn degenerate_puzzles(rows: &[u32], rules: Rules) -> Vec<Puzzle> {
    let board = Arc::new(layout::board_from_rows(Lattice::Square, rows).unwrap());
    let first = |count: usize| board.holes().iter().take(count).collect::<Holes>();
    let counts = [0, 1, 2, 3, board.size() - 1, board.size()];
    let mut puzzles = Vec::new();
    for pegs in counts {
        for left in counts {
            for goal in [Goal::Holes(first(left)), Goal::Leave(left)] {
                puzzles.push(
                    Puzzle::new(board.clone(), rules, Position::new(first(pegs)), goal).unwrap(),
                );
            }
        }
    }
    puzzles
}

#[test]
fn degenerate_puzzles_agree_with_brute_force() {
    for rows in [&[4][..], &[3; 3], &[4; 3]] {
        for puzzle in degenerate_puzzles(rows, Rules::Jumps) {
            agrees_with_brute_force(&puzzle).unwrap();
        }
    }
}

#[test]
fn degenerate_games_of_port_and_sweep_are_won_only_if_already_over() {
    for puzzle in degenerate_puzzles(&[4; 2], Rules::PortAndSweep) {
        // No step takes the last counter, so these are the puzzles with nothing to search for.
        if puzzle.length() > 0 && puzzle.goal().count() > 0 {
            continue;
        }
        let is_won = puzzle.is_won(puzzle.start());
        assert_eq!(
            count(&puzzle, &ample()).unwrap().solutions,
            u8::from(is_won).into()
        );
        match settle(&puzzle, &ample()) {
            Verdict::Solved(solution) => assert!(is_won && shorten(solution, &ample()).is_proved),
            Verdict::Impossible(_) => assert!(!is_won),
            Verdict::Unknown(stop) => panic!("{stop}"),
        }
    }
}

/// Their proofs need regions that are not rectangles, and the last needs some that do not start full.
#[test]
fn lost_games_on_wieglebs_board_are_refuted_early() {
    let classic = pegsmith::built_in_puzzle("wiegleb-classic").unwrap();
    let board = classic.board();
    for empty in [
        "f4 g4 c5 e5 f5 e7",
        "f3 e4 c5 d5 f5 g5 c6 d6 f6",
        "e1 e2 d3 f3 f4 d5 g5 h5 i5 g6 h6",
    ] {
        let empty: Holes = empty
            .split(' ')
            .map(|name| board.hole_named(name).unwrap())
            .collect();
        let start = Position::new(board.holes() - empty);
        let puzzle = Puzzle::new(board.clone(), Rules::Jumps, start, classic.goal()).unwrap();
        let verdict = settle_mid_game(&puzzle, &Budget::of_work(3_000_000));
        assert!(matches!(verdict, Verdict::Impossible(_)), "{verdict:?}");
    }
}
