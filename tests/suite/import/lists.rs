//! Lists of jumps as keyboards and programs write them.

use pegsmith::rules::Coord;

use super::games::{ENGLISH, TRIANGLE, found, import};
use crate::support::Scratch;

#[test]
fn digits_may_be_of_any_script() {
    let list = TRIANGLE.list("{from}-{to}", " ");
    let shifted = |zero: u32| -> String {
        let digit = |c: char| char::from_u32(zero + c.to_digit(10)?);
        list.chars().map(|c| digit(c).unwrap_or(c)).collect()
    };
    let circled: String = TRIANGLE
        .numbers()
        .map(|[from, _, to]| {
            let [from, to] = [from, to].map(|hole| char::from_u32(0x245f + hole as u32).unwrap());
            format!("{from}→{to}、")
        })
        .collect();
    let full_width = shifted(0xff10).replace('-', "－");
    for text in [
        &full_width,
        &shifted(0x660),
        &circled,
        &list.replace('1', "1\u{200b}"),
    ] {
        assert_eq!(found("", text)["play"], TRIANGLE.play, "{text}");
    }
    import("", &full_width.replace("７－２", "７－３"))
        .exits(1)
        .says("jump 4, ７－３, is illegal");
}

#[test]
fn a_pair_may_be_quoted_labelled_fused_or_wrapped() {
    for (hole, jump) in [
        ("\"X\",\"Y\"", "{from},{to}"),
        ("(X,\n> Y)", "{from} -> {to}"),
        ("x1=X y1=Y", "{from} to {to}"),
        ("\"theRow\": Y, \"theCol\": X", "{{from}, {to}}"),
        ("at_row=Y at_col=X", "{from} {to}"),
        ("Zeile Y, Spalte X", "{from} nach {to}"),
        ("XY", "{from}{to}"),
    ] {
        let name = |point: Coord| {
            hole.replace('X', &point.column.to_string())
                .replace('Y', &point.row.to_string())
        };
        let text = ENGLISH.list_with(jump, "\n", name);
        assert_eq!(found("", &text)["play"], ENGLISH.play, "{text}");
    }
}

#[test]
fn the_european_board_has_letters_too() {
    let text = Scratch::new()
        .run("export european-classic --holes letters")
        .exits(0)
        .out;
    assert!(text.contains(['y', 'z']), "{text}");
    assert_eq!(found("", &text)["puzzle"], "european-classic");
}

#[test]
fn a_move_may_list_the_holes_that_it_hops_over() {
    let mut text = String::new();
    let mut landing = 0;
    for [from, over, to] in ENGLISH.numbers() {
        text += &if from == landing {
            format!(", {over}")
        } else {
            format!(". Play {from} over {over}")
        };
        landing = to;
    }
    assert_eq!(found("", &text)["play"], ENGLISH.play);
    assert_eq!(
        found("", &text.replace(". Play", ","))["play"],
        ENGLISH.play
    );
}

#[test]
fn an_example_under_a_heading_is_no_part_of_the_game() {
    let text = format!(
        "Example: 7-2\n\nSolution: {}",
        TRIANGLE.list("{from}-{to}", "\n")
    );
    import("", &text)
        .exits(0)
        .says("Left out `Example: 7-2` on line 1");
}

#[test]
fn a_game_in_hexadecimal_may_be_one_word() {
    let word: String = TRIANGLE
        .numbers()
        .map(|[from, _, to]| format!("{from:X}{to:X}"))
        .collect();
    assert_eq!(found("", &word)["play"], TRIANGLE.play);
}

#[test]
fn names_that_no_scheme_has_are_guessed() {
    let centred = ENGLISH.list_with("{from} -> {to}", "\n", |point| {
        format!("({}, {})", point.column - 3, point.row - 3)
    });
    let with_margin = ENGLISH.list_with("{from} {to}", "\n", |point| {
        (9 * point.row + point.column + 10).to_string()
    });
    for text in [&centred, &with_margin] {
        assert_eq!(found("", text)["play"], ENGLISH.play, "{text}");
    }
    import("", &centred).says("from (-1, -3) for the first hole at the top to (1, 3)");
    import(
        "",
        &centred.replacen("(2, 1) -> (0, 1)", "(2, 1) -> (0, 2)", 1),
    )
    .exits(1)
    .says("change jump 2 to `(2, 1) -> (0, 1)`");

    let in_halves = TRIANGLE.list_with("{from}-{to}", " ", |point| {
        format!("{},{}", 2 * point.column + 4 - point.row, point.row)
    });
    assert_eq!(found("", &in_halves)["play"], TRIANGLE.play);
}

#[test]
fn rows_may_count_from_the_bottom() {
    let cross = "d5-f5 d3-d5 c5-e5 f5-d5 d6-d4";
    assert_eq!(found("", cross)["puzzle"], "cross");
    assert_eq!(
        found("", "d5 right, d3 up, c5 right, f5 left, d6 down")["puzzle"],
        "cross"
    );
    import("--puzzle cross", cross)
        .exits(1)
        .says("this solves the puzzle");
}

fn last_line_first(text: &str) -> String {
    text.lines().rev().collect::<Vec<_>>().join("\n")
}

#[test]
fn step_numbers_that_count_down_give_the_order() {
    for pattern in ["{step}. {from}-{to}", "Move {step}: {from} to {to}"] {
        for game in [TRIANGLE, ENGLISH] {
            let text = last_line_first(&game.list(pattern, "\n"));
            assert_eq!(found("", &text)["play"], game.play);
            let remarked = format!("In reverse order:\n{text}");
            assert_eq!(found("", &remarked)["play"], game.play);
        }
    }
    let list = TRIANGLE.list("{from}-{to}", "\n");
    let with_pegs_left = |(left, jump)| format!("({left}) {jump}\n");
    let text: String = (1..14)
        .rev()
        .zip(list.lines())
        .map(with_pegs_left)
        .collect();
    assert_eq!(found("", &text)["play"], TRIANGLE.play);
}

#[test]
fn a_list_that_may_run_backwards_is_neither_taken_nor_blamed() {
    let list = last_line_first(&TRIANGLE.list("{from} -> {to}", "\n"));
    let by_moves = last_line_first(&ENGLISH.play.replace(' ', "\n"));
    for (flags, text, in_order) in [
        (
            "",
            format!("Solution (in reverse order):\n{list}"),
            "6 -> 1; 4 -> 6",
        ),
        ("", by_moves, ENGLISH.play),
        (
            "--puzzle cross",
            "d2-d4 f3-d3 c3-e3 d5-d3 d3-f3".into(),
            "d3-f3 d5-d3",
        ),
    ] {
        import(flags, &text)
            .exits(1)
            .says("may be listed from the last to the first")
            .says(in_order);
    }
    import("", &format!("I found it by working backwards.\n{list}")).exits(0);
}
