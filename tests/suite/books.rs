//! Bound books and compact answers, read back with Poppler.

use std::sync::Arc;

use pegsmith::document::Picture;
use pegsmith::draw::Fonts;
use pegsmith::print::{OptionError, Paper};
use proptest::prelude::*;

use crate::club::smallest_type;
use crate::pdf::{Word, pictures, text, words};
use crate::support::{Scratch, seeded};

const INCH: f64 = 72.0;
/// [`pictures`] has two pixels to a millimetre.
const PIXELS_PER_INCH: f64 = 50.8;
const MIXED: &str = "cross plus pyramid triangle-classic siehler european-centre english-classic";
const LOGO: &str =
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 2'><circle cx='1' cy='1' r='1'/></svg>";
/// One black pixel, half transparent.
const HALF_CLEAR_PNG: &[u8] =
    b"\x89\x50\x4e\x47\x0d\x0a\x1a\x0a\x00\x00\x00\x0d\x49\x48\x44\x52\x00\x00\x00\x01\x00\x00\x00\
    \x01\x08\x06\x00\x00\x00\x1f\x15\xc4\x89\x00\x00\x00\x0d\x49\x44\x41\x54\x78\x9c\x63\x60\x60\
    \x60\x68\x00\x00\x00\x85\x00\x81\x9a\x94\x93\x87\x00\x00\x00\x00\x49\x45\x4e\x44\xae\x42\x60\
    \x82";

pub fn pages(scratch: &Scratch, file: &str) -> Vec<String> {
    let all = text(scratch, file);
    all.split_terminator('\x0c').map(String::from).collect()
}

/// The number of the first page that starts with a text.
pub fn page_opening_with(pages: &[String], heading: &str) -> usize {
    let place = pages.iter().position(|page| page.starts_with(heading));
    1 + place.unwrap_or_else(|| panic!("no page starts with {heading}: {pages:#?}"))
}

/// The blank inches to the left and the right of a page's words.
fn side_margins(page: &[Word], width: f64) -> (f64, f64) {
    let left = page.iter().map(|word| word.left).fold(f64::MAX, f64::min);
    let right = page.iter().map(|word| word.right).fold(0.0, f64::max);
    (left / INCH, width - right / INCH)
}

/// The first number after each time that a name comes in some SVG.
fn numbers_after(svg: &str, name: &str) -> Vec<f64> {
    let first_number = |text: &str| {
        let mut numbers = text.split(|c: char| !c.is_ascii_digit() && c != '.');
        numbers.find_map(|digits| digits.parse().ok()).unwrap()
    };
    svg.split(name).skip(1).map(first_number).collect()
}

#[test]
fn a_page_may_have_any_size() {
    let scratch = Scratch::new();
    for (paper, size) in [
        ("6x9in", "432 x 648 pts"),
        ("170x240mm", "481.89 x 680.315 pts"),
        ("8,5×8.5IN", "612 x 612 pts"),
        ("29.7x21cm", "841.89 x 595.276 pts"),
    ] {
        let command =
            format!("booklet {MIXED} --cover --hints --paper {paper} --out a.pdf --force");
        scratch.run(&command).exits(0);
        assert!(scratch.tool("pdfinfo", "a.pdf").contains(size), "{paper}");
    }
    for (paper, reason) in [
        ("6x9", "such as 6x9in"),
        ("6x9mm", "from 70 to 2000 mm"),
        ("NaNx9in", "from 70 to 2000 mm"),
    ] {
        let command = format!("booklet cross --paper {paper} --out b.pdf");
        scratch.run(&command).exits(2).says(reason);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_paper_reads_back_from_its_name(width in 0..9000u32, height in 300..7000u32) {
        let typed = format!("{}x{}in", f64::from(width) / 100.0, f64::from(height) / 100.0);
        match typed.parse::<Paper>() {
            Ok(paper) => prop_assert_eq!(paper.to_string(), typed),
            Err(error) => prop_assert!(error == OptionError::PaperEdge && !(275..=7875).contains(&width)),
        }
    }
}

#[test]
fn a_bound_book_keeps_its_ink_inside_mirrored_margins() {
    let scratch = Scratch::new();
    let flags = "--bound --paper 6x9in --hints --life-size --base-url https://example.org";
    scratch
        .run(&format!("booklet {MIXED} {flags} --out b.pdf"))
        .exits(0);
    let all = pictures(&scratch, "b.pdf");
    assert_eq!(all.len() % 2, 0);
    let pixels = |inches: f64| (inches * PIXELS_PER_INCH) as usize;
    for (number, page) in (1..).zip(all) {
        let (left, right) = if number % 2 == 1 {
            (0.625, 0.5)
        } else {
            (0.5, 0.625)
        };
        let across = pixels(left)..page.width - pixels(right);
        let down = pixels(0.5)..page.height - pixels(0.5);
        for (at, &shade) in page.pixels.iter().enumerate() {
            let is_inside =
                across.contains(&(at % page.width)) && down.contains(&(at / page.width));
            assert!(is_inside || shade == 255, "page {number}");
        }
    }
}

#[test]
fn a_thicker_book_has_a_wider_inside_margin() {
    let scratch = Scratch::new();
    for (count, thickness, inside) in [
        (200, 100..=150, 0.625),
        (320, 151..=400, 1.0),
        (820, 401..=600, 1.125),
        (1220, 601..=700, 1.25),
    ] {
        let recipe = format!("--board english --peg-count 7..9 --seed 1 --count {count}");
        let flags = "--bound --paper 6x9in --per-page 2 --answers none --force";
        scratch
            .run(&format!("booklet {recipe} {flags} --out b.pdf"))
            .exits(0);
        let all = words(&scratch, "b.pdf");
        assert!(thickness.contains(&all.len()), "{} pages", all.len());
        assert_eq!(all.len() % 2, 0);
        for (number, page) in (1..)
            .zip(&all)
            .skip(12)
            .filter(|(_, page)| !page.is_empty())
        {
            let (left, right) = side_margins(page, 6.0);
            let (inner, outer) = if number % 2 == 1 {
                (left, right)
            } else {
                (right, left)
            };
            assert!(
                (inside..inside + 0.03).contains(&inner),
                "page {number}: {inner}"
            );
            assert!((0.5..0.53).contains(&outer), "page {number}: {outer}");
        }
    }
}

#[test]
fn a_bound_book_has_running_heads_outer_numbers_and_chapters_on_the_right() {
    let scratch = Scratch::new();
    let flags = "--bound --paper 6x9in --title Pegs --hints";
    scratch
        .run(&format!(
            "booklet --board english --count 54 --seed 1 {flags} --out b.pdf"
        ))
        .exits(0);
    let texts = pages(&scratch, "b.pdf");
    for heading in [
        "Contents", "Level 1", "Level 2", "Level 3", "Hints", "Answers",
    ] {
        assert_eq!(page_opening_with(&texts, heading) % 2, 1, "{heading}");
    }
    let all = words(&scratch, "b.pdf");
    let head = |number: usize| {
        let at_top = all[number - 1].iter().filter(|word| word.top < 0.6 * INCH);
        at_top
            .map(|word| word.text.as_str())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let chapter = page_opening_with(&texts, "Level 2");
    assert_eq!(
        [chapter, chapter + 1, chapter + 2].map(head),
        ["", "Pegs", "Level 2"]
    );
    for (number, page) in (1..).zip(&all).skip(2) {
        let Some(lowest) = page.iter().max_by(|a, b| a.top.total_cmp(&b.top)) else {
            continue;
        };
        assert_eq!(lowest.text, number.to_string());
        assert_eq!(lowest.left > 3.0 * INCH, number % 2 == 1, "page {number}");
    }
}

#[test]
fn a_bound_book_has_nothing_that_printers_refuse() {
    let rules = "# Rules\n\nSee <https://example.org/a>.\n\n![A board](a.png)\n\n---\n\n| A |\n|---|\n| b |";
    let scratch = Scratch::collection(&[
        (
            "guide.toml",
            "base_url = \"https://example.org\"\n[themes.print]\ngroove = \"#eee\"\nboard = \"#fafafa\"",
        ),
        ("pages/rules.md", rules),
    ]);
    scratch.write("static/a.png", HALF_CLEAR_PNG);
    let command = format!("booklet {MIXED} --bound --paper 5x8in --hints --boxes --out b.pdf");
    let count = scratch.json(&command)["pages"].as_u64().unwrap();
    let file = std::fs::read(scratch.path("b.pdf")).unwrap();
    let file = String::from_utf8_lossy(&file);
    assert!(file.contains("/Image"));
    for refused in [
        "/Annots",
        "/Outlines",
        "/SMask",
        "/Transparency",
        "/ca ",
        "/CA ",
        "pdfuaid",
    ] {
        assert!(!file.contains(refused), "{refused}");
    }
    let mut lines = 0;
    for page in 1..=count {
        let svg = scratch.tool("pdftocairo", &format!("-svg -f {page} -l {page} b.pdf -"));
        for path in svg.lines().filter(|line| line.contains("stroke-width")) {
            let width = numbers_after(path, "stroke-width")[0];
            let scale = numbers_after(path, "matrix(").pop().unwrap_or(1.0);
            assert!(width * scale >= 0.75, "page {page}: {path}");
            lines += 1;
        }
        for lightness in numbers_after(&svg, "rgb(") {
            assert!(
                lightness <= 90.0 || lightness == 100.0,
                "page {page}: {lightness}"
            );
        }
    }
    assert!(lines > 100);
}

#[test]
fn no_type_is_under_seven_points() {
    let scratch = Scratch::new();
    for flags in [
        "--bound --paper 5x8in --hints",
        "--cover --hints --paper a5 --labels numbers",
        "--fold --hints --boxes",
        "--cover --hints --per-page 12",
    ] {
        let command =
            format!("booklet {MIXED} wiegleb-tip diamond-classic {flags} --out b.pdf --force");
        scratch.run(&command).exits(0);
        assert!(smallest_type(&scratch, "b.pdf") >= 7.0, "{flags}");
    }
}

#[test]
fn options_that_make_different_things_are_refused() {
    let scratch = Scratch::collection(&[(
        "booklets/a.toml",
        "puzzles = \"cross\"\nbound = true\nfold = true",
    )]);
    scratch
        .run("check")
        .exits(1)
        .says("`bound` and `fold` do not go together");
    scratch
        .run("booklet cross --bound --cards poker --out a.pdf")
        .exits(2)
        .says("do not go together");
}

#[test]
fn three_hundred_answers_fit_in_twenty_five_pages() {
    let scratch = Scratch::new();
    scratch
        .run("booklet --board english --count 300 --seed 1 --answers separate --out a.pdf")
        .exits(0);
    let key = pages(&scratch, "a-answers.pdf");
    assert!(key.len() <= 25, "{} pages", key.len());
    let all = key.concat();
    let headings = all.lines().filter_map(|line| line.strip_prefix("Puzzle "));
    let numbers: Vec<usize> = headings.map(|number| number.parse().unwrap()).collect();
    assert_eq!(numbers, Vec::from_iter(1..=300));
}

#[test]
fn a_classic_is_answered_by_its_plan_and_hinted_from_it() {
    let scratch = Scratch::new();
    for id in [
        "english", "european", "square", "wiegleb", "diamond", "triangle",
    ] {
        scratch
            .run(&format!("booklet {id}-classic --hints --out a.pdf --force"))
            .exits(0);
        let all = text(&scratch, "a.pdf");
        let (hints, answer) = all.split_once("\nPuzzle 1 · ").unwrap();
        assert!(answer.contains("This plan has"), "{id}");
        let (_, first_jump) = hints.rsplit_once("Start with ").unwrap();
        let first_jump = first_jump.split('.').next().unwrap();
        let play = answer.lines().find(|line| line.contains('-')).unwrap();
        assert!(
            play.starts_with(first_jump),
            "{id}: {first_jump} and {play}"
        );
    }
}

#[test]
fn no_page_is_left_with_one_puzzle() {
    let scratch = Scratch::new();
    let puzzles_on = |page: &String| page.matches("Leave one peg on the star").count();
    for (count, shares) in [(7, vec![4, 3]), (8, vec![4, 4]), (13, vec![6, 4, 3])] {
        let command = format!(
            "booklet --board english --count {count} --seed 1 --answers none --out a.pdf --force"
        );
        scratch.run(&command).exits(0);
        assert_eq!(
            Vec::from_iter(pages(&scratch, "a.pdf").iter().map(puzzles_on)),
            shares
        );
    }
    // Each of these boards but the first has one puzzle.
    scratch
        .run(
            "booklet cross plus triangle-classic square-classic --cover --answers none --out b.pdf",
        )
        .exits(0);
    assert!(
        pages(&scratch, "b.pdf")
            .iter()
            .all(|page| puzzles_on(page) != 1)
    );
}

#[test]
fn a_cover_has_the_logo_and_the_accent() {
    let guide = "logo = \"static/logo.svg\"\n[themes.colour]\naccent = \"#0000ff\"";
    let scratch = Scratch::collection(&[("guide.toml", guide), ("static/logo.svg", LOGO)]);
    scratch.run("booklet cross --cover --out a.pdf").exits(0);
    let cover = scratch.tool("pdftocairo", "-svg -f 1 -l 1 a.pdf -");
    assert!(cover.replace(' ', "").contains("rgb(0%,0%,100%)") && cover.contains("<image"));
    scratch
        .run("booklet cross --bound --out b.pdf")
        .exits(0)
        .says("on both sides");
    let images = scratch.tool("pdfimages", "-list b.pdf");
    assert!(images.contains(" image ") && !images.contains("smask"));
}

#[test]
fn a_jump_is_never_broken_at_its_hyphen() {
    let sentence = "Then play b4-d4, or (4-1-6) instead. ".repeat(60);
    let scratch = Scratch::collection(&[("pages/rules.md", &format!("# Rules\n\n{sentence}"))]);
    for paper in ["a5", "a4", "5x8in"] {
        let command =
            format!("booklet english-classic --cover --paper {paper} --out a.pdf --force");
        scratch.run(&command).exits(0);
        let all = words(&scratch, "a.pdf").concat();
        let is_cut =
            |word: &&Word| word.text.ends_with('-') && word.text.contains(char::is_numeric);
        assert!(all.iter().find(is_cut).is_none(), "{paper}");
    }
}

#[test]
fn a_puzzle_that_is_won_already_has_no_hint() {
    let scratch = Scratch::new();
    for flags in ["--cover", "--cards poker --answers none"] {
        let puzzle = "--board english --pegs d4 --finish d4";
        scratch
            .run(&format!(
                "booklet {puzzle} --hints {flags} --out a.pdf --force"
            ))
            .exits(0);
        let all = text(&scratch, "a.pdf");
        assert!(all.contains("0 jumps") && !all.contains("Hint"), "{all}");
    }
}

#[test]
fn a_table_has_its_headings_on_each_page_that_it_reaches() {
    let rows = "| a1 | eleven |\n".repeat(90);
    let rules = format!("# Rules\n\n| Problem | Fewest |\n|---|---|\n{rows}");
    let scratch = Scratch::collection(&[("pages/rules.md", &rules)]);
    scratch
        .run("booklet cross --cover --paper a5 --out a.pdf")
        .exits(0);
    let mut with_rows = pages(&scratch, "a.pdf");
    with_rows.retain(|page| page.contains("eleven"));
    assert!(with_rows.len() > 2);
    assert!(
        with_rows
            .iter()
            .all(|page| page.matches("Fewest").count() == 1)
    );
    assert_eq!(with_rows.concat().matches("eleven").count(), 90);
}

#[test]
fn rules_in_large_print_share_their_pages() {
    let scratch = Scratch::new();
    scratch
        .run("booklet cross --bound --large-print --paper letter --out a.pdf")
        .exits(0);
    let all = pages(&scratch, "a.pdf");
    let has_both = |page: &String| page.contains("Hop over a peg") && page.contains("Take the peg");
    assert!(all.iter().any(has_both), "{all:#?}");
    let tips = page_opening_with(&all, "Tips");
    assert!(all[tips - 1].contains("Keep the pegs together"));
}

#[test]
fn an_svg_is_drawn_once_for_all_booklets() {
    let logo = Picture::new("logo.svg".into(), String::new(), Arc::new(LOGO.into()));
    let [first, second] = [logo.clone(), logo].map(|copy| copy.for_print(&Fonts::default()).bytes);
    assert!(first.starts_with(b"\x89PNG") && Arc::ptr_eq(&first, &second));
}
