//! Dates, copies, and repairs that a file's claims must survive.

use pegsmith::notation::Date;

use crate::support::{Scratch, TRIANGLE_PLAY};

const MIRRORED: &str = "a3-a1 c3-a3 b5-b3 a4-a2 e5-c3 d5-b5 a5-c5 a1-a3 b2-d4 c5-c3 d4-b2 a3-c3-a1";

fn solution(keys: &str, play: &str) -> String {
    format!("puzzle = \"triangle-classic\"\n{keys}\nplay = \"{play}\"\n")
}

#[test]
fn dates_are_read_as_people_write_them() {
    for (text, meant) in [
        ("1912", "1912"),
        ("1912-4", "1912-04"),
        ("April 1912", "1912-04"),
        ("04/1912", "1912-04"),
        ("5th Apr. 1912", "1912-04-05"),
        ("April 5, 1912", "1912-04-05"),
    ] {
        assert_eq!(text.parse::<Date>().unwrap().to_string(), meant);
    }
    for text in ["5/4/1912", "1912-13", "1900-02-29", "12", "soon"] {
        assert!(text.parse::<Date>().is_err(), "{text}");
    }
}

#[test]
fn a_file_with_an_unclear_date_is_told_what_to_write() {
    for date in ["\"5/4/1912\"", "12", "true", "12:00:00", "{ year = 1912 }"] {
        let scratch = Scratch::new();
        scratch.write("a.toml", solution(&format!("date = {date}"), TRIANGLE_PLAY));
        let run = scratch.run("check a.toml").exits(1);
        run.says("it should be a clear date: 1912,");
    }
}

#[test]
fn a_mirrored_copy_is_marked_and_follows_its_original() {
    let scratch = Scratch::collection(&[("guide.toml", "")]);
    let mirrored = scratch
        .run("export english-bergholt --holes digits-row-first")
        .out;
    scratch
        .run_with(
            "import - --holes digits --date 2020-05 --out solutions/a-copy.toml",
            &mirrored,
        )
        .exits(0);
    let listing = scratch.json("list");
    let solutions = listing["solutions"].as_array().unwrap();
    let place = |id: &str| {
        solutions
            .iter()
            .position(|entry| entry["id"] == id)
            .unwrap()
    };
    assert!(
        place("english-bergholt") < place("a-copy") && place("a-copy") < place("english-dudeney")
    );
    assert_eq!(solutions[place("a-copy")]["repeats"], "english-bergholt");
    assert_eq!(solutions[place("a-copy")]["date"], "2020-05");
    assert!(solutions[place("english-dudeney")]["repeats"].is_null());
}

#[test]
fn the_earlier_date_keeps_the_credit() {
    let puzzle = "board = \"triangle\"\nempty = \"a1\"\nfinish = \"a1\"\n";
    let of_own = |keys, play| solution(keys, play).replace("triangle-classic", "own");
    let scratch = Scratch::collection(&[
        ("guide.toml", ""),
        ("puzzles/own.toml", puzzle),
        (
            "solutions/a.toml",
            &of_own("title = \"Later\"\ndate = 2021-03-04", MIRRORED),
        ),
        (
            "solutions/b.toml",
            &of_own("title = \"Earlier\"\ndate = \"May 1999\"", TRIANGLE_PLAY),
        ),
    ]);
    scratch
        .run("check")
        .exits(0)
        .says("this repeats solutions/b.toml, turned or mirrored");
    scratch.run("build").exits(0);
    let page = scratch.read("public/puzzles/own/index.html");
    assert!(page.contains("4 March 2021 · “Earlier”, turned or mirrored"));
    assert!(page.find("May 1999").unwrap() < page.find("4 March 2021").unwrap());
}

#[test]
fn a_repair_is_not_called_right_if_the_claim_would_fail() {
    let scratch = Scratch::new();
    let slipped = TRIANGLE_PLAY.replace("a5-a3", "a5-a2");
    scratch.write("true.toml", solution("moves = 12", &slipped));
    scratch
        .run("check true.toml")
        .exits(1)
        .says("the solution is right");
    scratch.write("false.toml", solution("moves = 9", &slipped));
    let run = scratch
        .run("check false.toml")
        .exits(1)
        .says("in 12 moves, so the file's claim must change");
    assert!(!run.out.contains("is right"), "{}", run.out);
}
