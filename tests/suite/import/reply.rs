//! The message for the sender, and the repairs that are offered.

use super::as_sent::sent;
use super::games::ENGLISH;
use crate::support::{Scratch, TRIANGLE_PLAY};

const SLIPPED: &str = "6 over 3 to 1\n4 over 5 to 6\n1 over 2 to 4\n7 over 4 to 2\n10 over 6 to 3\n13 over 8 to 4\n\
    2 over 4 to 7\n11 over 7 to 4\n15 over 14 to 13\n12 over 13 to 6\n14 over 9 to 5\n4 over 5 to 6\n6 over 3 to 1";

/// The reply on one line.
fn reply(flags: &str, text: &str, exit: i32) -> String {
    let run = Scratch::new()
        .run_with(format!("import - --reply {flags}").trim_end(), text)
        .exits(exit);
    assert!(
        !run.out.contains(['`', '{']) && !run.out.contains("--"),
        "{}",
        run.out
    );
    run.out.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn has_coordinates(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphanumeric());
    words.any(|word| pegsmith::rules::Coord::parse(word).is_some())
}

#[test]
fn a_slip_is_told_in_the_senders_notation() {
    let english = reply("", SLIPPED, 1);
    assert!(
        english.contains("Jump 10, 12 over 13 to 6, is illegal: 12 and 6 are not two apart"),
        "{english}"
    );
    assert!(
        english.contains("Change jump 10 to “12 over 13 to 14”"),
        "{english}"
    );
    let french = reply("--language fr", SLIPPED, 1);
    assert!(french.contains("Remplacer le saut 10"), "{french}");
    assert!(
        !has_coordinates(&english) && !has_coordinates(&french),
        "{english}"
    );
}

#[test]
fn a_repair_names_pegs_as_the_sender_does() {
    let text = sent("named-pegs").replace("11 takes peg 10", "11 takes peg 9");
    let said = reply("", &text, 1);
    assert!(said.contains("“11 takes peg 10”"), "{said}");
}

#[test]
fn a_right_solution_is_ranked_and_compared() {
    let said = reply("", TRIANGLE_PLAY, 0);
    assert!(
        said.contains("13 jumps in 12 moves") && said.contains("the best on file has 10 moves"),
        "{said}"
    );
    let mirrored = Scratch::new()
        .run("export english-bergholt --holes digits-row-first")
        .out;
    let said = reply("--holes digits", &mirrored, 0);
    assert!(
        said.contains("equals the best on file, with 18 moves"),
        "{said}"
    );
    assert!(
        said.contains("“Solution by Ernest Bergholt” turned or mirrored"),
        "{said}"
    );
}

#[test]
fn a_text_that_was_not_understood_is_not_called_wrong() {
    for name in ["two-games", "eight-by-eight"] {
        assert!(
            reply("", &sent(name), 1).contains("may well be right"),
            "{name}"
        );
    }
    assert!(reply("", &sent("drawing-half-played"), 2).contains("Which is it?"));
}

#[test]
fn a_question_about_rows_and_columns_has_only_the_senders_names() {
    let lopsided = Scratch::new()
        .run("export --board english --empty c2 --finish c5 --holes digits")
        .out;
    let said = reply("--board english", &lopsided, 2);
    assert!(
        said.contains("column first, where 32 is in row 2")
            && said.contains("row first, where 32 is in row 3"),
        "{said}"
    );
    assert!(!has_coordinates(&said), "{said}");
}

#[test]
fn a_pasted_solution_file_is_judged_by_the_puzzle_that_it_names() {
    let letter =
        |play: &str| format!("Here it is.\n\npuzzle = \"english-classic\"\nplay = \"{play}\"\n");
    assert!(reply("", &letter(ENGLISH.play), 0).contains("It is right"));
    let elsewhere = letter(&ENGLISH.play.replace("b4-d4", "c4-a4"));
    assert!(reply("", &elsewhere, 1).contains("ends on a4"));
}

#[test]
fn a_reply_remarks_on_its_language_only_if_english_stands_in() {
    let scratch = Scratch::new();
    scratch.run("init .").exits(0);
    let in_language =
        |tag: &str| scratch.run_with(&format!("import - --reply --language {tag}"), TRIANGLE_PLAY);
    assert_eq!(in_language("fr").exits(0).err, "");
    in_language("it").says("so English stands in");
}
