//! `import`: solutions as people write them.

use std::fs;

use crate::support::{Scratch, TRIANGLE_PLAY, data, key};

const NUMBERED: [[u8; 2]; 13] = [
    [6, 1],
    [4, 6],
    [14, 5],
    [10, 3],
    [11, 4],
    [12, 14],
    [15, 13],
    [1, 6],
    [2, 7],
    [13, 4],
    [7, 2],
    [6, 4],
    [4, 1],
];

#[test]
fn the_samples_import_to_the_keys_jumps() {
    for (name, expected) in key("notation/expected.toml") {
        let [board, empty, finish, play] =
            ["board", "empty", "finish", "play"].map(|field| expected[field].as_str().unwrap());
        let text = fs::read_to_string(data(&format!("notation/{name}.txt"))).unwrap();
        let found = Scratch::new()
            .run_with(
                &format!(
                    "import - --board {board} --empty {empty} --finish {finish} --format json"
                ),
                &text,
            )
            .exits(0)
            .json();
        assert_eq!(found["play"], play, "{name}");
    }
}

#[test]
fn other_ways_of_writing_give_the_same_jumps() {
    let written = |head: &str, jump: &dyn Fn(usize, u8, u8) -> String| {
        (1..)
            .zip(NUMBERED)
            .fold(head.to_owned(), |text, (n, [from, to])| {
                text + &jump(n, from, to)
            })
    };
    let texts = [
        written("", &|_, from, to| format!("{from} {to} ")),
        written("", &|_, from, to| format!("{from},{to},")),
        written("Solution 2, for 15 holes\r\n", &|n, from, to| {
            format!("{n}) {from} => {to}\r\n")
        }),
        written("", &|n, from, to| {
            format!("Move {n}: peg {from} jumps to hole {to}\n")
        }),
        written("", &|n, from, to| format!("{n}\t{from}\t{to}\n")),
        written("", &|_, from, to| format!("• {from}x{to}\n")) + "Sent on 3 May\n",
        written("", &|_, from, to| format!("({from}, {to}); ")),
        written("Date: 2024-03-05\nStart: 1\n", &|n, from, to| {
            format!("Move {n} of 13: {from}-{to} ({} pegs left)\n", 14 - n)
        }),
        written("I think this is a good one\n", &|n, from, to| {
            format!(
                "{n}. {} to {}\n",
                char::from(b'@' + from),
                char::from(b'`' + to)
            )
        }),
        written("", &|_, from, to| {
            let place = |hole: u8| {
                (1..)
                    .find(|row| row * (row + 1) / 2 >= hole)
                    .map(|row| (row, hole - row * (row - 1) / 2))
            };
            let [(from_row, from_column), (to_row, to_column)] =
                [from, to].map(|hole| place(hole).unwrap());
            format!("Row {from_row}, column {from_column} to row {to_row}, col {to_column}\n")
        }),
        format!("a1 to a1\n{TRIANGLE_PLAY} (ends on a1)\nFinish: a1"),
        format!("Start with a1 empty. {TRIANGLE_PLAY}"),
        format!(
            "Dear all: {}",
            TRIANGLE_PLAY.replace(' ', ", then ").to_uppercase()
        ),
    ];
    for text in texts {
        assert_eq!(
            Scratch::new()
                .run_with("import - --puzzle triangle-classic --format json", &text)
                .exits(0)
                .json()["play"],
            TRIANGLE_PLAY,
            "{text}"
        );
    }
}

#[test]
fn assumptions_are_stated_and_the_file_checks() {
    let scratch = Scratch::new();
    let run = scratch
        .run_with(
            "import - --author Anonymous --out a.toml",
            &format!("My 12 moves\n{TRIANGLE_PLAY}"),
        )
        .exits(0);
    run.says("as coordinates")
        .says("full board with a1 empty")
        .says("`triangle`");
    assert!(scratch.read("a.toml").contains(
        "puzzle = \"triangle-classic\"\nauthor = \"Anonymous\"\njumps = 13\nmoves = 12\n"
    ));
    scratch
        .run_with(
            "import - --board english --pegs c1,d1 --out b.toml",
            "c1-e1",
        )
        .exits(0)
        .says("puzzle file");
    scratch.run("check a.toml b.toml").exits(0);
    scratch
        .run_with("import - --out b.toml", TRIANGLE_PLAY)
        .exits(2)
        .says("--force");
}

#[test]
fn row_first_or_column_first() {
    let scratch = Scratch::new();
    let central = scratch.run("export english-bergholt --holes digits").out;
    scratch
        .run_with("import - --puzzle english-classic", &central)
        .exits(0)
        .says("column first")
        .says("also solves")
        .says("d6-d4 f5-d5");
    let lopsided = scratch
        .run("export --board english --empty c2 --finish c5 --holes digits")
        .out;
    scratch
        .run_with("import - --board english", &lopsided)
        .exits(2)
        .says("--holes");
    scratch
        .run_with("import - --board english --holes digits", &lopsided)
        .exits(0)
        .says("empty = [\"c2\"]");
}

#[test]
fn a_repair_is_suggested_and_applied_only_on_request() {
    let (scratch, slipped) = (Scratch::new(), TRIANGLE_PLAY.replace("a5-a3", "a5-a2"));
    let run = scratch
        .run_with("import - --puzzle triangle-classic", &slipped)
        .exits(1)
        .says("change jump 5 to `a5-a3`")
        .says("--repair");
    assert_eq!(run.out, "");
    assert_eq!(
        scratch
            .run_with(
                "import - --puzzle triangle-classic --repair --format json",
                &slipped
            )
            .exits(0)
            .says("Repaired")
            .json()["play"],
        TRIANGLE_PLAY
    );
    scratch
        .run_with("import - --board triangle", "c3-a1 a3-c3 d5-b3")
        .exits(1)
        .says("unfinished");
    scratch
        .run_with(
            "import - --puzzle triangle-classic",
            &format!("{TRIANGLE_PLAY}\na1-a3"),
        )
        .exits(1)
        .says("remove jump 14");
}

#[test]
fn the_jumped_hole_may_be_named_in_any_place() {
    let play = "c3-a1 a3-c3 d5-b3";
    let jumps = [["c3", "b2", "a1"], ["a3", "b3", "c3"], ["d5", "c4", "b3"]];
    for pattern in [
        "F to T (remove O)",
        "F -> T, removing O",
        "F over O",
        "Jump over O from F to T",
        "F to T over O",
    ] {
        let text = jumps
            .map(|[from, over, to]| {
                pattern
                    .replace('F', from)
                    .replace('O', over)
                    .replace('T', to)
            })
            .join("\n");
        assert_eq!(
            Scratch::new()
                .run_with("import - --board triangle --leave 11 --format json", &text)
                .exits(0)
                .json()["play"],
            play,
            "{text}"
        );
    }
}

#[test]
fn nothing_is_dropped_silently() {
    let (scratch, head) = (Scratch::new(), TRIANGLE_PLAY.trim_end_matches("-a1"));
    scratch
        .run_with(
            "import - --board triangle --repair",
            &format!("{head}\nand finally 4-1"),
        )
        .exits(1)
        .says("`4-1` is not part of a jump");
    scratch
        .run_with(
            "import - --board triangle",
            &TRIANGLE_PLAY.replace("c3-a3-a1", "c3-al"),
        )
        .exits(1)
        .says("`c3` is not part of a jump");
    scratch
        .run_with(
            "import - --board triangle",
            &format!("{TRIANGLE_PLAY}\nthen 5-17"),
        )
        .exits(0)
        .says("Left out `5-17` on line 2");
}

#[test]
fn advice_suits_the_sender() {
    let import = |flags: &str, text: &str| {
        Scratch::new()
            .run_with(&format!("import - {flags}"), text)
            .exits(1)
    };
    import(
        "--puzzle triangle-classic",
        "4-1 6-4 15-6 3-10 13-6 11-13 14-21 12-5 10-3 7-2 1-4 4-6 6-1",
    )
    .says("`14-12`");
    let cross = "d3-f3 d5-d3 c3-e3 f3-d3 d2-d4";
    import("--puzzle plus", cross).says("solves another puzzle, `cross`");
    import("--puzzle cross", &format!("{cross}\n> {cross}")).says("solved after 5 jumps");
}
