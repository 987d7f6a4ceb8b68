//! `check`: every problem, in its place.

use std::fs;

use crate::support::{SMALL_PUZZLE, Scratch, TRIANGLE_PLAY, data, key, triangle_solution};

#[test]
fn wrong_solutions_fail_as_the_key_says() {
    let scratch = Scratch::new();
    for (name, expected) in key("wrong/expected.toml") {
        scratch.write(
            "a.toml",
            fs::read(data(&format!("wrong/{name}.toml"))).unwrap(),
        );
        let problem = &scratch.run("check a.toml --format json").exits(1).json()["problems"][0];
        assert_eq!(
            problem["code"].as_str(),
            expected["code"].as_str(),
            "{name}"
        );
        assert_eq!(
            problem["jump"].as_i64(),
            expected.get("jump").and_then(|jump| jump.as_integer()),
            "{name}"
        );
        if let Some(right) = expected.get("right_jump") {
            let repair = problem["repair"].as_str().unwrap();
            let jumps = pegsmith::notation::play::parse(repair).unwrap();
            let (hop, _) = &jumps[problem["jump"]
                .as_u64()
                .map_or(jumps.len(), |jump| jump as usize)
                - 1];
            assert_eq!(
                Some(format!("{}-{}", hop.from, hop.to).as_str()),
                right.as_str(),
                "{name}"
            );
            scratch.write(
                "a.toml",
                format!("puzzle = \"english-classic\"\nplay = \"{repair}\""),
            );
            scratch.run("check a.toml").exits(0);
        }
    }
}

#[test]
fn an_illegal_jump_is_underlined_and_shown_on_the_board() {
    let scratch = Scratch::new();
    scratch.write("a.toml", fs::read(data("wrong/diagonal.toml")).unwrap());
    let run = scratch
        .run("check a.toml")
        .exits(1)
        .says("a.toml:3:19")
        .says("jump 4, d2-f4")
        .says("                  ^^^^^")
        .says("5  o o o o o . .");
    assert!(!run.out.contains('\x1b'));
    scratch
        .run("check a.toml --format github")
        .exits(1)
        .says("::error file=a.toml,line=3,col=19,title=diagonal::jump 4");
}

#[test]
fn layouts_mean_what_the_key_says() {
    for (name, expected) in key("layout/expected.toml") {
        let text = fs::read_to_string(data(&format!("layout/{name}.toml"))).unwrap();
        let scratch = Scratch::collection(&[("boards/b.toml", &text)]);
        if let Some(error) = expected.get("error") {
            scratch
                .run("check")
                .exits(1)
                .says(error.as_str().unwrap().split(';').next().unwrap());
            continue;
        }
        scratch.run("check").exits(0);
        let file: toml::Table = text.parse().unwrap();
        let board = pegsmith::notation::layout::board_from_drawing(
            file["lattice"].clone().try_into().unwrap(),
            file["layout"].as_str().unwrap(),
        )
        .unwrap();
        match expected.get("same_as") {
            Some(id) => assert_eq!(
                board,
                *pegsmith::built_in_board(id.as_str().unwrap()).unwrap(),
                "{name}"
            ),
            None => {
                assert_eq!(
                    Some(board.names(board.holes()).join(" ").as_str()),
                    expected["holes"].as_str(),
                    "{name}"
                );
                assert_eq!(
                    Some(board.symmetries().len() as i64),
                    expected["symmetries"].as_integer(),
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn each_fault_has_its_code_and_names_its_cause() {
    let cases = [
        (
            "boards/a.toml",
            "rows = [3, 4, 5]",
            "bad-board",
            "lattice = \"triangular\"",
        ),
        ("boards/a.toml", "rows = [2, 2]", "bad-board", "no jump"),
        (
            "boards/a.toml",
            "rows = [13, 13, 13, 13, 13, 13, 13, 13, 13, 13]",
            "bad-board",
            "128 holes",
        ),
        (
            "boards/a.toml",
            "rows = [4000000000]",
            "bad-board",
            "26 columns",
        ),
        (
            "boards/a.toml",
            "layout = \"\"\"\no o o\n o o o\n o o o\n\"\"\"",
            "bad-board",
            "out of line",
        ),
        (
            "boards/a.toml",
            "format = 2\nshape = 1",
            "newer-format",
            "needs a newer pegsmith",
        ),
        (
            "boards/a.toml",
            "```toml\nrows = [5]\n```",
            "syntax",
            "Markdown fence",
        ),
        ("boards/a.toml", "name = “A”", "syntax", "curly quotes"),
        (
            "puzzles/a.toml",
            "board = \"english\"\nempty = \"d4\"\nfinsh = \"d4\"",
            "unknown-key",
            "did you mean `finish`",
        ),
        (
            "puzzles/a.toml",
            "board = \"../english.toml\"\nempty = \"d4\"\nleave = 1",
            "unknown-id",
            "named by its id",
        ),
        (
            "puzzles/a.toml",
            "board = \"english\"\nempty = \"d4\"\nleave = \"1\"",
            "bad-value",
            "without quotes",
        ),
        (
            "puzzles/a.toml",
            "board = \"english\"\nempty = \"d4\"\nfinish = \"d4\"\nimpossible = true",
            "false-claim",
            "has a solution",
        ),
        (
            "puzzles/a.toml",
            "board = \"european\"\nempty = \"d4\"\nfinish = \"any\"",
            "unsolvable",
            "position class",
        ),
        (
            "puzzles/a.toml",
            "board = \"english\"\npegs = \"b3 c3 d2\"\nleave = 2\nplay = \"b3-d3 d2-d4\"",
            "wrong-finish",
            "past the end",
        ),
        (
            "puzzles/a.toml",
            "board = \"triangle\"\nrules = \"port-and-sweep\"\npegs = \"a1\"\nleave = 1",
            "bad-rules",
            "triangular",
        ),
        (
            "puzzles/a.toml",
            "board = \"square25\"\nrules = \"port-and-sweep\"\npegs = \"a1 a1 a1\"\nleave = 1",
            "third-counter",
            "a.toml:3:15",
        ),
        (
            "solutions/a.toml",
            "puzzle = \"siehler\"\nplay = \"e1-e3\"",
            "no-peg",
            "two counters",
        ),
        (
            "solutions/a.toml",
            "puzzle = \"triangle-classic\"\nplay = \"a3-a1 c3\"",
            "bad-notation",
            "`c3` is not part of a jump",
        ),
        (
            "solution/a.toml",
            "",
            "misplaced",
            "rename it to `solutions`",
        ),
        ("solutions/a.toml.txt", "", "misplaced", "only .toml"),
        (
            "booklets/a.toml",
            "puzzles = \"cross\"\nper_page = 5",
            "bad-value",
            "1, 2, 4, 6, 9 or 12",
        ),
        ("pages/a.md", "[x](nowhere.md)", "broken-link", "a.md:1:1"),
        (
            "pages/a.md",
            "[x](rules.md#nothing)",
            "broken-link",
            "no heading",
        ),
        (
            "pages/a.md",
            "text\n\n```diagram\nboard = \"english\"\npegs = \"d2 d3\"\nplay = \"d2-d4 d4-d6\"\n```",
            "nothing-to-jump",
            "a.md:6:15",
        ),
        (
            "pages/a.md",
            "```diagram\npuzzle = \"european-centre\"\ncan_win = true\n```",
            "unsolvable",
            "cannot be won",
        ),
        (
            "pages/a.md",
            "It has {{jumps nothing}} jumps.",
            "unknown-id",
            "a.md:1:8",
        ),
        (
            "pages/puzzles.md",
            "# Mine",
            "collision",
            "would both be written",
        ),
        (
            "words/en.ftl",
            "undoo = Back",
            "unknown-key",
            "did you mean `undo`",
        ),
        (
            "templates/page.html",
            "{% if %}",
            "bad-template",
            "page.html:1",
        ),
    ];
    for (file, text, code, cause) in cases {
        let scratch = Scratch::collection(&[(file, text)]);
        assert_eq!(scratch.problems("."), [code], "{text}");
        scratch.run("check").exits(1).says(cause);
    }
}

#[test]
fn every_problem_in_every_file_is_reported() {
    let scratch = Scratch::collection(&[
        ("boards/a.toml", "rows = [5]\nnmae = \"A\"\ncolour = 3"),
        (
            "puzzles/b.toml",
            "board = \"english\"\nempty = [\"a1\", \"z9\"]\nfinish = \"b1\"",
        ),
        (
            "solutions/c.toml",
            &format!(
                "jumps = 12\nmoves = 13\n{}",
                triangle_solution(TRIANGLE_PLAY)
            ),
        ),
    ]);
    assert_eq!(
        scratch.problems("."),
        [
            "unknown-key",
            "unknown-key",
            "no-such-hole",
            "no-such-hole",
            "no-such-hole",
            "wrong-count",
            "wrong-count"
        ]
    );
    scratch.run("check").says("a move is a run of jumps");
    assert_eq!(Scratch::new().problems("."), ["no-files"]);
}

#[test]
fn files_as_people_save_them_give_the_clean_result() {
    let scratch = Scratch::collection(&[
        (
            "boards/Mon Plateau é.toml",
            "\u{feff}name = \"A\"  \r\nlayout = \"\"\"\r\n  o o o o \r\n\"\"\"\r\n",
        ),
        (
            "puzzles/My Puzzle.toml",
            "board = \"MON PLATEAU E\u{301}\"\rpegs = \"A1, b1,D1\"\rfinish = \"B1\"\n",
        ),
        (
            "solutions/a.toml",
            "puzzle = \"My Puzzle\"\nplay = [\"A1 → C1,\", \"d1–b1.\"]\n",
        ),
        ("solutions/a.toml~", "junk"),
        ("solutions/.#a.toml", "junk"),
    ]);
    scratch
        .run("check")
        .exits(0)
        .says("1 board, 1 puzzle, 1 solution");
    scratch.write("solutions/latin.toml", b"puzzle = \"caf\xe9\"");
    scratch.run("check").exits(1).says("not UTF-8");
}

#[test]
fn misunderstandings_are_recognised() {
    let scratch = Scratch::new();
    let european = scratch.json("export european-classic");
    scratch.write(
        "other-board.toml",
        format!("puzzle = \"english-classic\"\nplay = {}", european["play"]),
    );
    scratch
        .run("check other-board.toml")
        .exits(1)
        .says("on the board `european`");
    let mirrored = scratch.json("solve --board european --empty e1 --finish c1");
    scratch.write(
        "mirrored.toml",
        format!("puzzle = \"european-classic\"\nplay = {}", mirrored["play"]),
    );
    scratch
        .run("check mirrored.toml")
        .exits(1)
        .says("this solves the puzzle mirrored");
}

#[test]
fn repeats_records_and_shadows_are_noted() {
    let scratch = Scratch::collection(&[
        (
            "puzzles/p.toml",
            "board = \"english\"\npegs = \"b3 c3 d2 f5 e5\"\nleave = 2\n",
        ),
        (
            "solutions/a.toml",
            "puzzle = \"p\"\nplay = \"b3-d3 f5-d5 d3-d1\"",
        ),
        (
            "solutions/b.toml",
            "puzzle = \"p\"\nplay = \"f5-d5 b3-d3-d1\"",
        ),
        ("boards/square.toml", "rows = [4, 4, 4, 4]"),
        ("puzzles/q.toml", SMALL_PUZZLE),
    ]);
    let run = scratch
        .run("check")
        .exits(0)
        .says("repeats solutions/a.toml, with its jumps in another order")
        .says("2 moves, which beats the fewest on file: 3");
    run.says("`square` is also a built-in board");
    assert_eq!(scratch.json("check")["problems"], serde_json::json!([]));
}

#[test]
fn the_built_in_collection_and_the_starter_check() {
    let scratch = Scratch::new();
    scratch
        .run(&format!("check {}/data", env!("CARGO_MANIFEST_DIR")))
        .exits(0);
    scratch.run("init mine").exits(0);
    assert_eq!(
        scratch.json("check mine"),
        serde_json::json!({ "ok": true, "problems": [], "notes": [] })
    );
    scratch.run("init mine").exits(2).says("not empty");
    let schema: serde_json::Value =
        serde_json::from_str(&scratch.read("mine/schemas/puzzle.json")).unwrap();
    assert!(schema["properties"]["finish"]["description"].is_string());
    assert!(
        scratch
            .read("mine/.github/workflows/guide.yml")
            .contains("pegsmith check --format github")
    );
}

#[test]
fn misplaced_jumps_get_a_hint() {
    let scratch = Scratch::new();
    scratch.write("a.toml", "puzzle = \"cross\"\nmoves = \"d3-f3\"");
    scratch.run("check a.toml").exits(1).says("go in `play`");
    scratch.write(
        "a.toml",
        "puzzle = \"cross\"\n[[stages]]\nfrom = 1\nplay = \"d3-f3\"",
    );
    scratch.run("check a.toml").exits(1).says("own keys first");
}
