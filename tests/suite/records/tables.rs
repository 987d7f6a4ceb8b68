//! Records from files to pages: `atlas --shortest --save`, a board's table, and the `records` block.

use std::collections::BTreeMap;

use crate::support::{Scratch, TRIANGLE_PLAY, key};

/// A board that no built-in file knows. Its problems are proved at once.
const SMALL: (&str, &str) = ("boards/small.toml", "rows = [4, 4, 4, 4, 4]");
const SAVE: &str = "atlas --board small --shortest --save";
/// Short pages in place of the built-in ones, which would bring their boards and puzzles.
const BARE: [(&str, &str); 2] = [("pages/rules.md", "# Rules"), ("pages/tips.md", "# Tips")];

fn guide(files: &[(&str, &str)]) -> Scratch {
    Scratch::collection(&[&BARE, files].concat())
}

fn page(blocks: &[&str]) -> String {
    let fenced = blocks
        .iter()
        .map(|keys| format!("```records\n{keys}\n```\n"));
    format!("# Best\n\n{}", fenced.collect::<String>())
}

fn text_of(html: &str) -> String {
    let parts = html
        .split('<')
        .map(|part| part.split_once('>').map_or(part, |(_, text)| text));
    let text = parts.collect::<Vec<_>>().join(" ");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The text of each problem in a board's table, by a name such as `d4-d1`.
fn table(scratch: &Scratch, board: &str) -> BTreeMap<String, String> {
    let html = scratch.read(&format!("public/boards/{board}/index.html"));
    let tile = |rest: &str| {
        let (name, rest) = rest.split_once("\">").unwrap();
        (
            name.to_owned(),
            text_of(rest.split("</details>").next().unwrap()),
        )
    };
    html.split(" id=\"game-").skip(1).map(tile).collect()
}

/// The moves of each solved problem, which the command must have proved.
fn fewest(report: &serde_json::Value) -> BTreeMap<String, u64> {
    let mut moves = BTreeMap::new();
    for problem in report["problems"].as_array().unwrap() {
        if problem["verdict"] == "solved" {
            assert_eq!(problem["shortest"], true);
            let [empty, finish] = ["empty", "finish"].map(|key| problem[key].as_str().unwrap());
            moves.insert(
                format!("{empty}-{finish}"),
                problem["moves"].as_u64().unwrap(),
            );
        }
    }
    moves
}

#[test]
fn a_saved_atlas_is_checked_shown_and_stable() {
    let scratch = guide(&[SMALL]);
    let first = fewest(&scratch.json(SAVE));
    assert!(first.len() > 1);
    let saved = scratch.tree("records");
    assert_eq!(Vec::from_iter(saved.keys()), ["small.toml"]);
    assert_eq!(fewest(&scratch.json(SAVE)), first);
    assert_eq!(scratch.tree("records"), saved);
    scratch.run("check").exits(0).says("1 records file");
    scratch.run("build").exits(0);
    let shown = table(&scratch, "small");
    for (problem, moves) in first {
        let standing = format!("{moves} moves, the fewest possible");
        assert!(shown[&problem].contains(&standing), "{}", shown[&problem]);
    }
}

#[test]
fn a_credited_solution_stays_in_its_file_and_keeps_its_mark() {
    let scratch = guide(&[SMALL]);
    let report = scratch.json("atlas --board small --shortest");
    let mut problems = report["problems"].as_array().unwrap().iter();
    let best = problems.find(|one| one["verdict"] == "solved").unwrap();
    let problem = format!("empty = {}\nfinish = {}\n", best["empty"], best["finish"]);
    let credited = format!(
        "board = \"small\"\n[[solution]]\n{problem}author = \"Anonymous\"\nplay = {}",
        best["play"]
    );
    scratch.write("records/credits.toml", credited);
    scratch.run(SAVE).exits(0);
    let saved = scratch.tree("records");
    let text = scratch.read("records/small.toml");
    assert!(text.contains(&format!("[[shortest]]\n{problem}")), "{text}");
    assert!(
        !text.contains(&format!("[[solution]]\n{problem}")),
        "{text}"
    );

    // With no time to prove anything, a run has only the marks to go by.
    scratch.run(&format!("{SAVE} --time-limit 0"));
    assert_eq!(scratch.tree("records"), saved);
    scratch.run("check").exits(0);
}

#[test]
fn an_edited_file_is_kept_and_its_mark_is_not_believed() {
    let scratch = guide(&[SMALL]);
    let best = fewest(&scratch.json("atlas --board small --shortest"));
    let plain = scratch.json("atlas --board small");
    let name = |problem: &serde_json::Value| {
        format!("{}-{}", problem["empty"], problem["finish"]).replace('"', "")
    };
    let mut problems = plain["problems"].as_array().unwrap().iter();
    let longer = problems
        .find(|problem| problem["moves"].as_u64() > best.get(&name(problem)).copied())
        .unwrap();
    let theirs = format!(
        "board = \"small\"\n[[solution]]\nempty = {}\nfinish = {}\nshortest = true\nplay = {}",
        longer["empty"], longer["finish"], longer["play"]
    );
    scratch.write("records/small.toml", &theirs);
    scratch.run("build").exits(0);
    let standing = format!("{} moves, the fewest", best[&name(longer)]);
    assert!(table(&scratch, "small")[&name(longer)].contains(&standing));
    assert_eq!(fewest(&scratch.json(SAVE)), best);
    assert_eq!(scratch.read("records/small.toml"), theirs);
    assert!(scratch.path("records/small-2.toml").exists());
}

#[test]
fn the_built_in_tables_have_the_published_figures_and_claim_no_more_than_is_proved() {
    let links = "# Boards\n\n[a](board:triangle) [b](board:english) [c](board:triangle21) [d](puzzle:english-classic)";
    let scratch = guide(&[("pages/links.md", links)]);
    scratch.run("build").exits(0);
    let triangle = table(&scratch, "triangle");
    for (moves, problems) in key("records.toml")["fewest_moves"].as_table().unwrap() {
        let standing = format!("{moves} moves, the fewest possible");
        let shown = triangle.values().filter(|text| text.contains(&standing));
        assert_eq!(shown.count(), problems.as_array().unwrap().len(), "{moves}");
    }
    let large = table(&scratch, "triangle21");
    assert!(
        large
            .values()
            .all(|text| text.contains("the fewest possible"))
    );
    let english = table(&scratch, "english");
    assert_eq!(english.len(), 21);
    // The built-in file marks this one as shortest, and a build has no time to prove it.
    assert!(english["d4-d1"].contains("17 moves, the best known to us"));
    let central = "18 moves, the best known to us";
    let puzzle = scratch.read("public/puzzles/english-classic/index.html");
    assert!(puzzle.contains(&format!("boards/english/index.html#game-d4-d4\">{central}")));
    for part in [
        central,
        "Ernest Bergholt, 1912",
        "18 moves, and no fewer (John Beasley",
    ] {
        assert!(english["d4-d4"].contains(part), "{}", english["d4-d4"]);
    }
}

#[test]
fn a_solution_of_ones_own_leads_whichever_way_it_is_turned() {
    let scratch = guide(&[]);
    let found = scratch.json("solve --board english --empty g5 --finish g5 --shortest --save");
    assert_eq!(
        (&found["moves"], &found["shortest"]),
        (&16.into(), &true.into())
    );
    scratch.run("build").exits(0);
    let shown = &table(&scratch, "english")["c1-c1"];
    assert!(
        shown.contains("16 moves") && shown.contains("Step by step"),
        "{shown}"
    );
}

#[test]
fn a_solution_for_any_finish_counts_and_so_does_its_reverse() {
    let scratch = guide(&[SMALL]);
    let found = scratch.json("solve --board small --empty a1 --finish any --save");
    // With no time to search, the command knows only what is on file.
    let report = scratch.json("atlas --board small --shortest --time-limit 0");
    let problems = report["problems"].as_array().unwrap().iter();
    let solved = Vec::from_iter(problems.filter(|problem| problem["verdict"] == "solved"));
    assert_eq!(solved.len(), 2, "{report}");
    assert!(
        solved
            .iter()
            .any(|problem| problem["moves"] == found["moves"])
    );
}

#[test]
fn a_block_lists_a_puzzles_solutions_with_their_credit() {
    let copy = "puzzle = \"english-classic\"\nauthor = \"<b>Anonymous\"\ndate = 2020\nplay = "
        .to_owned()
        + &key("solutions.toml")["solution"][0]["play"].to_string();
    let scratch = guide(&[
        ("solutions/copy.toml", &copy),
        (
            "pages/best.md",
            &page(&["puzzle = \"english-classic\"\ntop = 3"]),
        ),
        (
            "booklets/a.toml",
            "puzzles = \"cross\"\nfront = \"best\"\npaper = \"a4\"",
        ),
    ]);
    scratch.run("build").exits(0);
    let html = scratch.read("public/best/index.html");
    assert!(html.contains("solutions/english-bergholt/index.html") && !html.contains("<b>Anon"));
    scratch.run("booklet booklets/a.toml --out a.pdf").exits(0);
    let printed = scratch.tool("pdftotext", "-raw a.pdf -");
    for text in [text_of(&html), printed.replace('\n', " ")] {
        let parts = [
            "Ernest Bergholt",
            "1912",
            "Anonymous",
            "2020",
            "A copy of",
            "Henry Dudeney",
            "John Beasley",
        ];
        let mut rest = &text[..];
        for part in parts {
            rest = rest
                .split_once(part)
                .unwrap_or_else(|| panic!("{part} in {text}"))
                .1;
        }
        assert!(!text.contains("30 moves"));
    }
}

#[test]
fn a_block_shows_a_better_solution_than_any_on_file() {
    let pegs = "d2 c3 d3 e3 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 f5 g5";
    let pyramid = format!("board = \"english\"\npegs = \"{pegs}\"\nfinish = \"d4\"");
    let text =
        page(&["puzzle = \"p\""]) + "\nIt takes {{best p}}, and a triangle {{best triangle}}.";
    let scratch = guide(&[("puzzles/p.toml", &pyramid), ("pages/best.md", &text)]);
    let long = &scratch.json("solve p --plan")["play"];
    let file = format!("puzzle = \"p\"\nauthor = \"Anonymous\"\nplay = {long}");
    scratch.write("solutions/mine.toml", file);
    scratch.run("build").exits(0);
    let html = scratch.read("public/best/index.html");
    assert!(html.contains("8 moves, the fewest possible") && html.contains("data-replay"));
    assert!(html.contains("Anonymous") && html.contains("It takes 8, and a triangle 9."));
}

#[test]
fn a_boards_block_leads_to_each_problem_and_yields_to_a_published_result() {
    let cited = "board = \"wiegleb\"\n[[published]]\nempty = \"e5\"\nfinish = \"e5\"\nmoves = 19\nsource = \"A test\"";
    let central = "board = \"wiegleb\"\nempty = \"e5\"\nfinish = \"e5\"";
    let scratch = guide(&[
        ("records/cited.toml", cited),
        (
            "pages/best.md",
            &page(&["board = \"triangle\"\ntop = 2", central]),
        ),
    ]);
    scratch.run("build").exits(0);
    let html = scratch.read("public/best/index.html");
    assert_eq!(html.matches("boards/triangle/index.html#game-").count(), 2);
    assert_eq!(html.matches("9 moves, the fewest possible").count(), 2);
    let (_, rest) = html.split_once("19 moves, as published").unwrap();
    assert!(rest.contains("the best in this guide") && !html.contains("best known"));
}

#[test]
fn a_wrong_block_is_refused() {
    let scratch = guide(&[]);
    for (keys, code) in [
        ("puzzle = \"no-such\"", "unknown-id"),
        ("puzle = \"cross\"", "unknown-key"),
        ("puzzle = \"cross\"\nboard = \"english\"", "conflict"),
        ("puzzle = \"triangle-inside\"", "unsolvable"),
        (
            "board = \"triangle\"\nempty = \"b3\"\nfinish = \"b3\"",
            "unsolvable",
        ),
        ("board = \"triangle\"\nempty = \"b3\"", "missing-key"),
        ("board = \"triangle\"\ntop = 0", "bad-value"),
    ] {
        scratch.write("pages/best.md", page(&[keys]));
        assert_eq!(scratch.problems("pages/best.md"), [code], "{keys}");
    }
}

#[test]
fn a_wrong_file_of_records_is_refused() {
    let scratch = guide(&[]);
    let corner = "empty = \"a1\"\nfinish = \"a1\"";
    let solution = format!("[[solution]]\nplay = \"{TRIANGLE_PLAY}\"");
    let cited = "[[published]]\nsource = \"A test\"";
    for (keys, code) in [
        (format!("{solution}\n{corner}\nmoves = 9"), "wrong-count"),
        (
            format!("{solution}\nempty = \"a1\"\nfinish = \"c5\""),
            "wrong-finish",
        ),
        (
            format!("{solution}\nempty = \"a1 a2\"\nfinish = \"a1\""),
            "bad-value",
        ),
        (format!("{cited}\n{corner}"), "missing-key"),
        (format!("{cited}\nmoves = 9\nat_least = 10"), "bad-value"),
        (format!("{cited}\nmoves = 31"), "bad-value"),
        (format!("{cited}\n{corner}\nat_least = 11"), "false-claim"),
        (format!("{cited}\nmoves = 8"), "false-claim"),
        (
            format!("{cited}\nempty = \"b3\"\nfinish = \"b3\"\nmoves = 10"),
            "false-claim",
        ),
        ("[[published]]\nmoves = 9".into(), "missing-key"),
    ] {
        scratch.write("records/mine.toml", format!("board = \"triangle\"\n{keys}"));
        for path in [".", "records/mine.toml"] {
            assert_eq!(scratch.problems(path), [code], "{keys}");
        }
    }
}

#[test]
fn what_a_stored_collection_called_records_stays_as_it_was() {
    let notes = "# Notes\n\n```records\nFirst 18\n```\n\n```records\nbest = 18\n```\n\n```record\npuzzle = \"cross\"\n```";
    let scratch = guide(&[("pages/notes.md", notes), ("records/club/2026.csv", "a,b")]);
    scratch.run("build").exits(0).says("shown as code");
    assert_eq!(
        scratch
            .read("public/notes/index.html")
            .matches("<pre>")
            .count(),
        3
    );
}

#[test]
fn a_sent_solution_is_compared_with_the_table() {
    let scratch = guide(&[]);
    let play = scratch.json("solve --board triangle --empty a1 --finish c5")["play"].clone();
    let reply = scratch.run_with(
        "import - --board triangle --empty a1 --finish c5 --reply",
        play.as_str().unwrap(),
    );
    reply.exits(0).says("the best on file has 10 moves");
}
