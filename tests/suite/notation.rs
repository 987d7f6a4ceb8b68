//! Writing and then reading gives the same value, and no text makes a reader panic.

use clap::ValueEnum;
use pegsmith::notation::import::{ImportContext, read};
use pegsmith::notation::{Repair, Scheme, code, layout, play};
use pegsmith::rules::{Goal, Lattice, Rules, Solution};
use proptest::prelude::*;

use crate::model::{boards, hop, played_games, puzzles};
use crate::support::seeded;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn drawings_round_trip(puzzle in puzzles(boards(6), 20)) {
        let board = &**puzzle.board();
        prop_assert_eq!(&layout::board_from_drawing(board.lattice(), &layout::draw_board(board)).unwrap(), board);
    }

    #[test]
    fn codes_round_trip_and_catch_a_slip(puzzle in puzzles(boards(8), 30), slip in any::<usize>()) {
        let text = code::write(&puzzle, None);
        prop_assert_eq!(code::parse(&text.to_lowercase(), |_| None), Some(puzzle));
        let index = 4 + slip % (text.len() - 4);
        let wrong = format!("{}{}{}", &text[..index], if &text[index..=index] == "7" { 8 } else { 7 }, &text[index + 1..]);
        prop_assert!(&text[index..=index] == "-" || code::parse(&wrong, |_| None).is_none());
    }

    #[test]
    fn every_scheme_round_trips((puzzle, hops) in played_games(prop_oneof![boards(6), Just(pegsmith::built_in_board("english").unwrap())])) {
        let solution = Solution::replay(&puzzle, hops.clone()).unwrap();
        prop_assert_eq!(play::parse(&play::write(&solution)).unwrap().into_iter().map(|jump| jump.0).collect::<Vec<_>>(), hops);
        let stated = [ImportContext { board: puzzle.board().clone(), rules: Rules::Jumps, start: Some(puzzle.start()), goal: Some(puzzle.goal()) }];
        for &scheme in Scheme::ALL.iter().filter(|scheme| scheme.fits(puzzle.board())) {
            let text = play::lines(&solution, scheme).join("\n");
            prop_assert_eq!(read(&text, &stated, Some(scheme)).unwrap()[0].outcome.as_ref().ok().cloned(), Some(solution.clone()), "{}", text);
            prop_assert!(read(&text, &stated, None).unwrap().iter().any(|reading| reading.outcome.as_ref() == Ok(&solution)), "{}", text);
        }
    }

    #[test]
    fn one_slip_is_always_repaired((puzzle, mut hops) in played_games(boards(5)), kind in 0..4, places in any::<(usize, usize)>()) {
        let one = places.0 % hops.len();
        let other = places.1 % hops.len();
        match kind {
            0 => hops[one] = hop((0, 0), (9, 9)),
            1 => drop(hops.remove(one)),
            2 => hops.insert(one, hops[other]),
            _ => hops.swap(one, other),
        }
        prop_assert!(Solution::replay(&puzzle, hops.clone()).is_ok() || Repair::find(&puzzle, &hops).is_some());
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn misreadings_point_inside_the_text(text in "([a-eoO.x]|[0-9]{1,3}|[-→,() \t\n:é]|up|left|over|99999999999){0,40}") {
        let board = pegsmith::built_in_board("triangle").unwrap();
        let stated = [ImportContext { board: board.clone(), rules: Rules::Jumps, start: None, goal: None }];
        let errors = [
            play::parse(&text).err(),
            read(&text, &stated, None).err(),
            layout::board_from_drawing(Lattice::Square, &text).err(),
            layout::board_from_drawing(Lattice::Triangular, &text).err(),
            layout::position_from_drawing(&board, Rules::PortAndSweep, &text).err(),
        ];
        prop_assert!(errors.into_iter().flatten().all(|misread| text.get(misread.span).is_some()));
    }
}

#[test]
fn the_engine_and_the_command_line_agree_on_the_schemes() {
    assert_eq!(Scheme::ALL, Scheme::value_variants());
    for scheme in Scheme::ALL {
        assert_eq!(
            scheme.flag(),
            scheme.to_possible_value().unwrap().get_name()
        );
    }
}

#[test]
fn a_mark_that_could_mean_either_is_refused() {
    let board = layout::board_from_rows(Lattice::Square, &[4]).unwrap();
    for (text, culprit) in [("· · o ·", "·"), ("· · . ·", "·"), ("O O o O", "O")] {
        for rules in [Rules::Jumps, Rules::PortAndSweep] {
            let misread = layout::position_from_drawing(&board, rules, text).unwrap_err();
            assert_eq!(&text[misread.span], culprit);
            assert!(misread.message.contains("could be a peg or an empty hole"));
        }
    }
    assert!(layout::board_from_drawing(Lattice::Square, "o o o ·").is_err());
    assert!(pegsmith::relatives::parse_row("11·1").is_err());
}

#[test]
fn marks_that_cannot_be_misread_are_kept() {
    let board = layout::board_from_rows(Lattice::Square, &[4]).unwrap();
    let read = |rules, text| layout::position_from_drawing(&board, rules, text).unwrap();
    assert_eq!(read(Rules::Jumps, "O O . O"), read(Rules::Jumps, "o o . o"));
    assert_eq!(
        read(Rules::PortAndSweep, "2 1 · ·"),
        read(Rules::PortAndSweep, "2 1 0 0")
    );
}

/// These were printed by version 0.2.0. Each is followed by its counters and its goal.
const PRINTED_CODES: [&str; 7] = [
    "english-B0ZG8-00088: e4 d5 e5 f5 g5 c6 d6 to c5",
    "english-NWH01G-C6G0TF: c3 e3 f3 d4 e4 d5 e5 to c3 e3",
    "triangle-20SK-08F: b3 c3 c4 d4 c5 d5 to any 1",
    "square25-14000-G00M1-R1G7: c2 d2 d2 e2 b4 d4 to d4",
    "own-J6896-7X1V6-HB3: c3 b4 c4 d4 c5 d5 to a1",
    "own-3FMMH-9A7ZY-TWWX: e2 b3 c3 d3 e3 d4 to any 1",
    "wiegleb-203HR-00000-0SY: f6 g6 h6 f7 d8 e8 to f6",
];

#[test]
fn printed_codes_keep_their_meaning_and_their_spelling() {
    for line in PRINTED_CODES {
        let (text, _) = line.split_once(':').unwrap();
        let puzzle = code::read(text, pegsmith::built_in_board).unwrap();
        let board = puzzle.board();
        let counters: Vec<String> = puzzle
            .start()
            .counters()
            .map(|hole| board.coord(hole).to_string())
            .collect();
        let goal = match puzzle.goal() {
            Goal::Holes(finish) => board.names(finish).join(" "),
            Goal::Leave(count) => format!("any {count}"),
        };
        let built_in = text.split('-').next().filter(|&prefix| prefix != "own");
        let written = code::write(&puzzle, built_in);
        assert_eq!(format!("{written}: {} to {goal}", counters.join(" ")), line);
    }
}

#[test]
fn a_code_that_cannot_be_read_says_why() {
    let error = |text| code::read(text, |_| None).unwrap_err();
    assert_eq!(error("english"), code::CodeError::NotACode);
    assert_eq!(error("englsh-B0ZG8-00088"), code::CodeError::Mistyped);
    assert_eq!(
        error("english-B0ZG8-00088"),
        code::CodeError::UnknownBoard("english".into())
    );
}
