//! No one file can make `check` or `build` run without bound.

use std::sync::Arc;

use pegsmith::notation::code;
use pegsmith::rules::{Board, Coord, Goal, Holes, Lattice, Position, Puzzle, Rules};

use crate::support::{OWN_PUZZLE, OWN_SOLUTION, SMALL_PUZZLE, Scratch};

fn embed(kind: &str, body: &str) -> String {
    format!("```{kind}\n{body}\n```\n\n")
}

#[test]
fn a_pages_games_are_limited_together() {
    let rows = vec!["1101101101101101"; 24].join(" ");
    let block = embed("duotaire", &format!("multihop = true\nrows = \"{rows}\""));
    let scratch = Scratch::collection(&[("pages/a.md", &block)]);
    scratch.run("check").exits(0);
    scratch.write("pages/a.md", block.repeat(1000));
    assert_eq!(scratch.problems("."), ["too-large"]);
}

#[test]
fn a_pages_cards_are_limited_together() {
    let cards = embed("puzzles", &format!("puzzles = \"{}\"", "a ".repeat(10_000)));
    let scratch = Scratch::collection(&[("puzzles/a.toml", SMALL_PUZZLE), ("pages/a.md", &cards)]);
    scratch.run("check").exits(0);
    scratch.write("pages/a.md", cards.repeat(40));
    assert_eq!(scratch.problems("."), ["too-large"]);
}

/// A code of a dozen characters stands for a whole puzzle to solve, grade and publish.
#[test]
fn puzzles_named_by_code_are_charged_to_the_file_that_names_them() {
    // A large board is costly to draw, and leaving many pegs on it is quick to solve.
    let points = (0..9).flat_map(|row| (0..12).map(move |column| Coord::new(column, row)));
    let board = Arc::new(Board::new(Lattice::Square, points).unwrap());
    let code_of = |empty| {
        let start = Position::new(board.holes() - Holes::only(empty));
        let goal = Goal::Leave(40);
        code::write(
            &Puzzle::new(board.clone(), Rules::Jumps, start, goal).unwrap(),
            None,
        )
    };
    let codes: Vec<String> = board.holes().iter().take(60).map(code_of).collect();
    let links = |codes: &[String]| {
        codes
            .iter()
            .map(|code| format!("[a](puzzle:{code}) "))
            .collect::<String>()
    };

    let scratch = Scratch::collection(&[
        ("pages/a.md", &links(&codes[..3])),
        ("pages/b.md", &links(&codes[3..6])),
    ]);
    scratch.run("check").exits(0);
    scratch.write("pages/a.md", links(&codes));
    scratch.write("booklets/all.toml", format!("puzzles = {codes:?}"));
    assert_eq!(scratch.problems("."), ["undecided", "undecided"]);
    scratch
        .run("check")
        .exits(3)
        .says("pages/a.md")
        .says("booklets/all.toml")
        .says("--effort");
    scratch.run("check --effort 4").exits(0);
}

#[test]
fn a_question_that_is_asked_again_is_free() {
    let scratch =
        Scratch::collection(&[("pages/a.md", &"{{solutions english-classic}} ".repeat(1000))]);
    scratch.run("check").exits(0);
}

#[test]
fn a_long_list_of_errors_is_cut_with_a_count() {
    let ids: String = (0..50_000).map(|number| format!("no{number} ")).collect();
    let stages = "[[stages]]\nfrom = 99\n".repeat(36_000);
    let scratch = Scratch::collection(&[
        (
            "pages/a.md",
            &embed("puzzles", &format!("puzzles = \"{ids}\"")),
        ),
        ("puzzles/p.toml", OWN_PUZZLE),
        ("solutions/a.toml", &format!("{OWN_SOLUTION}{stages}")),
    ]);
    scratch
        .run("check")
        .exits(1)
        .says("49980 more problems not shown")
        .says("35980 more problems not shown")
        .says("86000 problems in");
    assert_eq!(scratch.problems(".").len(), 2 * (20 + 1));
}

#[test]
fn many_files_with_errors_are_cut_for_people_but_not_for_scripts() {
    let scratch = Scratch::collection(&[]);
    for number in 0..230 {
        scratch.write(&format!("puzzles/p{number}.toml"), "board = 1");
    }
    scratch
        .run("check")
        .exits(1)
        .says("30 more problems not shown")
        .says("230 problems in");
    assert_eq!(scratch.problems(".").len(), 230);
}

#[test]
fn a_title_is_limited_since_many_pages_repeat_it() {
    let long = "a".repeat(2001);
    let scratch = Scratch::collection(&[
        ("guide.toml", &format!("title = \"{long}\"")),
        ("pages/a.md", &format!("# {long}")),
        (
            "puzzles/a.toml",
            &format!("title = \"{long}\"\n{SMALL_PUZZLE}"),
        ),
    ]);
    let report = scratch.run("check").exits(1).out;
    assert_eq!(report.matches("2,000 characters").count(), 3, "{report}");
}

#[test]
fn a_menu_has_each_item_once() {
    let scratch = Scratch::collection(&[(
        "guide.toml",
        &format!("menu = \"{}\"", "tips ".repeat(100_000)),
    )]);
    scratch.run("build").exits(0);
    assert_eq!(
        scratch
            .read("public/rules/index.html")
            .matches(">Tips</a></li>")
            .count(),
        1
    );
}
