//! The sheet maker's own code, given what a built guide hands to it.

use std::cell::RefCell;

use pegsmith::browser::sheets::{Maker, Outcome};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::{Value, from_value};

use crate::club::sheet_code;
use crate::pdf::text;
use crate::support::{SMALL_PUZZLE, Scratch, seeded};

const RULES: &str = "# Rules

> A *quote*, with [a link](https://example.org/).

1. One
2. Two

| A | B |
|---|---|
| `a1` | b |

```diagram
solution = \"triangle-classic\"
step = 2
```

```replay
solution = \"triangle-classic\"
```

```proof
puzzle = \"triangle-inside\"
```
";

/// The JSON in a file of the guide.
fn json_between(text: &str, before: &str, after: &str) -> Value {
    let (_, rest) = text.split_once(before).unwrap();
    let (json, _) = rest.split_once(after).unwrap();
    serde_json::from_str(json).unwrap()
}

fn maker(scratch: &Scratch) -> RefCell<Maker> {
    scratch.run("build").exits(0);
    let page = scratch.read("public/tools/sheets/index.html");
    let mut data = json_between(&page, "application/json\">", "</script>");
    let guide = from_value(data["guide"].take()).unwrap();
    let mut maker = Maker::new(guide, from_value(data["imprint"].take()).unwrap());
    let script = scratch.read("public/assets/sheets-pages.js");
    let pages = json_between(&script, "detail: ", " }));");
    maker.take(from_value(pages).unwrap()).unwrap();
    maker.into()
}

/// A choice as the address has it. A flag without a value is switched on.
fn pair(choice: &str) -> (String, String) {
    let (name, value) = choice.split_once(' ').unwrap_or((choice, ""));
    (name.into(), value.into())
}

#[test]
fn any_choices_give_what_booklet_gives() {
    let scratch = Scratch::collection(&[
        (
            "guide.toml",
            "base_url = \"https://example.org\"\nauthor = \"A club\"",
        ),
        ("puzzles/a.toml", SMALL_PUZZLE),
        ("pages/rules.md", RULES),
        ("pages/tips.md", "# Tips"),
    ]);
    let maker = maker(&scratch);
    let extras = vec![
        "level 1..2",
        "peg-count 5..7",
        "finish any",
        "symmetric",
        "sets 2",
        "title Monday",
        "paper a5",
        "per-page 12",
        "answers separate",
        "short-answers",
        "hints",
        "cover",
        "fold",
        "chapters none",
        "labels numbers",
        "name-line",
        "boxes",
        "large-print",
        "spacing 20",
        "how-to-play",
    ];
    let boards = select(&["triangle", "english", "european"][..]);
    proptest!(seeded(16), |(board in boards, seed: u64, extras in subsequence(extras, 0..8))| {
        let mut choices = vec![format!("board {board}"), format!("seed {seed}"), "count 3".into()];
        choices.extend(extras.into_iter().map(String::from));
        let run = scratch.run(&format!("booklet --out s.pdf --force --{}", choices.join(" --")));
        let pairs: Vec<_> = choices.iter().map(|choice| pair(choice)).collect();
        let mut maker = maker.borrow_mut();
        match maker.preview(&pairs, 0) {
            Outcome::Ready(view) => {
                run.exits(0);
                let mut sides = 0;
                for (file, name) in ["s.pdf", "s-answers.pdf"].iter().enumerate() {
                    let pdf = maker.pdf(file).map(Result::unwrap);
                    sides += pdf.as_ref().map_or(0, |pdf| pdf.sides);
                    let written = std::fs::read(scratch.path(name)).ok();
                    prop_assert!(pdf.map(|pdf| pdf.bytes) == written, "{name}");
                }
                prop_assert_eq!(view.sides, sides);
            }
            Outcome::Refused { .. } => drop(run.exits(2).says("too small")),
            Outcome::Needs { supply } => panic!("{supply:?} was given"),
        }
    });
}

#[test]
fn a_damaged_choice_is_taken_or_else_refused_briefly() {
    let scratch = Scratch::collection(&[("puzzles/a.toml", SMALL_PUZZLE)]);
    let maker = maker(&scratch);
    let names = [
        "board", "rules", "finish", "count", "seed", "level", "unique", "sets", "title", "paper",
        "per-page", "spacing", "hints", "cards", "idea", "code", "other",
    ];
    let values = r"\PC{0,4}|.{300}|-?[0-9]{19,25}|0|[0-9]e[0-9]{3}|[6-9]\.\.[0-9]";
    proptest!(seeded(150), |(name in select(names.to_vec()), value in values)| {
        let mut pairs = ["board triangle", "level 1", "count 1", "seed 1"].map(pair).to_vec();
        pairs.push((name.into(), value));
        match maker.borrow_mut().preview(&pairs, usize::MAX) {
            Outcome::Ready(view) => prop_assert_eq!(view.side + 1, view.sides),
            Outcome::Refused { choice, message } => {
                prop_assert_eq!(choice.as_deref(), Some(name));
                prop_assert!(message.chars().count() < 200, "{message}");
            }
            Outcome::Needs { supply } => panic!("{supply:?} was given"),
        }
    });
}

/// The first PDF that the maker gives for some choices, or else why it gives none.
fn made(maker: &RefCell<Maker>, choices: &[&str]) -> Result<Vec<u8>, String> {
    let pairs: Vec<_> = choices.iter().map(|choice| pair(choice)).collect();
    let mut maker = maker.borrow_mut();
    match maker.preview(&pairs, 0) {
        Outcome::Ready(_) => Ok(maker.pdf(0).unwrap().unwrap().bytes),
        Outcome::Refused { message, .. } => Err(message),
        Outcome::Needs { supply } => panic!("{supply:?} was given"),
    }
}

#[test]
fn cards_rules_ideas_and_any_paper_give_what_booklet_gives() {
    let scratch = Scratch::collection(&[("puzzles/a.toml", SMALL_PUZZLE)]);
    let maker = maker(&scratch);
    for extras in [
        &["cards poker", "how-to-play"][..],
        &["cards tarot", "paper letter", "idea one-move"],
        &["fold", "per-page 1", "labels numbers"],
        &["paper 6x9in", "bound"],
    ] {
        let choices = [&["board english", "count 2", "seed 1"], extras].concat();
        scratch
            .run(&format!(
                "booklet --out s.pdf --force --{}",
                choices.join(" --")
            ))
            .exits(0);
        assert!(
            made(&maker, &choices).unwrap() == scratch.tree("")["s.pdf"],
            "{extras:?}"
        );
    }
}

#[test]
fn a_lost_key_is_remade_from_the_sheets_code_or_from_its_puzzles_codes() {
    let scratch = Scratch::collection(&[("puzzles/a.toml", SMALL_PUZZLE)]);
    let maker = maker(&scratch);
    scratch
        .run("booklet --board english --count 3 --seed 41 --labels numbers --out s.pdf")
        .exits(0);
    let code = format!("code {}", sheet_code(&scratch, "s.pdf"));
    assert!(
        made(&maker, &[&code, "board triangle", "seed 2"]).unwrap() == scratch.tree("")["s.pdf"]
    );
    let refusal = made(&maker, &[&code.replace("S41", "S14")]).unwrap_err();
    assert!(refusal.contains("does not give the puzzles"));

    let sheet = text(&scratch, "s.pdf");
    let codes: Vec<&str> = sheet
        .lines()
        .filter(|line| line.starts_with("english-"))
        .collect();
    let codes = codes.join(" ");
    scratch
        .run(&format!("booklet {codes} --out key.pdf"))
        .exits(0);
    assert!(made(&maker, &[&format!("code {codes}")]).unwrap() == scratch.tree("")["key.pdf"]);
}

#[test]
fn a_bound_book_says_to_print_on_both_sides() {
    let scratch = Scratch::collection(&[("puzzles/small.toml", SMALL_PUZZLE)]);
    let choices = ["board triangle", "count 2", "seed 1", "bound"].map(pair);
    let Outcome::Ready(view) = maker(&scratch).borrow_mut().preview(&choices, 0) else {
        panic!("the book was refused");
    };
    assert!(
        view.notes
            .concat()
            .contains("both sides, flipping on the long edge")
    );
}
