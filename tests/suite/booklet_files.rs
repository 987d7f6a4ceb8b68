//! `booklets/ID.toml`: its keys, its downloads, and the limit on what it may print.

use crate::support::{SMALL_PUZZLE, Scratch};

/// A collection with this booklet, and with rules and tips that refer to nothing.
fn with_booklet(text: &str) -> Scratch {
    Scratch::collection(&[
        ("booklets/a.toml", text),
        ("pages/rules.md", "# Rules"),
        ("pages/tips.md", "# Tips"),
    ])
}

fn naming(id: &str, times: usize) -> String {
    format!("puzzles = [{}]\n", format!("\"{id}\", ").repeat(times))
}

/// The start of a PNG file, which is all that tells its size.
fn png_header(side: u32) -> Vec<u8> {
    let mut file = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR".to_vec();
    file.extend(side.to_be_bytes());
    file.extend(side.to_be_bytes());
    file.extend([1, 0, 0, 0, 0, 0, 0, 0, 0]);
    file
}

#[test]
fn a_file_and_the_flags_make_the_same_booklet() {
    let keys =
        "per_page = 2\nanswers = \"separate\"\nlabels = \"numbers\"\nboxes = true\nspacing = 20";
    let scratch = with_booklet(&format!(
        "puzzles = \"cross plus\"\npaper = \"Letter\"\n{keys}"
    ));
    scratch.run("build").exits(0);
    let flags = "--per-page 2 --answers separate --labels numbers --boxes --spacing 20";
    scratch
        .run(&format!(
            "booklet cross plus --paper letter {flags} --out flags/a.pdf"
        ))
        .exits(0);
    let mut built = scratch.tree("public/downloads");
    built.remove("index.html");
    assert!(built == scratch.tree("flags"));
}

#[test]
fn a_wrong_option_is_shown_where_it_is() {
    for (line, place, hint) in [
        ("hnits = true", "a.toml:2:1", "did you mean `hints`?"),
        ("per_page = 5", "a.toml:2:12", "1, 2, 4, 6, 9 or 12"),
        ("spacing = 400", "a.toml:2:11", "from 5 to 100"),
        ("paper = \"a4 a3\"", "a.toml:2:13", "a4, a5 and letter"),
    ] {
        let scratch = with_booklet(&format!("puzzles = \"cross\"\n{line}"));
        scratch.run("check").exits(1).says(place).says(hint);
    }
}

#[test]
fn a_page_alone_may_link_only_to_the_very_downloads() {
    let scratch = with_booklet("puzzles = \"cross\"\npaper = \"a4 a5\"\nanswers = \"separate\"");
    let check = |name: &str| {
        scratch.write("pages/b.md", format!("# B\n[Print](downloads/{name}.pdf)"));
        scratch.run("check pages/b.md")
    };
    for name in ["a-a4", "a-a5-answers"] {
        check(name).exits(0);
    }
    for name in ["a", "a-letter", "a-answers", "booklet-a4"] {
        check(name).exits(1).says("leads nowhere");
    }
    // What a broken file will make is not known, and the fault is its own.
    scratch.write("booklets/a.toml", "paper = ");
    check("a-letter").exits(0);
}

#[test]
fn a_booklet_past_the_limit_is_refused_before_it_is_printed() {
    let scratch = with_booklet(&naming("english-classic", 3000));
    for command in ["check", "check booklets/a.toml", "build"] {
        scratch
            .run(command)
            .exits(1)
            .says("booklet of 3000 puzzles")
            .says("short_answers");
    }
    let with = |count: usize, keys: &str| {
        scratch.write("booklets/a.toml", naming("english-classic", count) + keys);
        scratch.problems(".")
    };
    assert_eq!(with(3000, "short_answers = true"), [""; 0]);
    assert_eq!(with(500, "hints = true\npaper = \"a4 letter\""), [""; 0]);
    assert_eq!(with(500, "paper = \"a4 a5 letter\""), ["too-large"]);
}

#[test]
fn a_filter_that_picks_too_much_is_refused_but_a_booklet_of_everything_is_cut_short() {
    let title = format!("title = \"{}\"\n", "long ".repeat(50_000));
    let scratch = with_booklet(&format!("{title}board = \"english\""));
    for number in 0..12 {
        scratch.write(&format!("puzzles/{number}.toml"), SMALL_PUZZLE);
    }
    scratch.run("check").exits(1).says("booklet of 12 puzzles");
    scratch.write("booklets/a.toml", title);
    scratch
        .run("check")
        .exits(0)
        .says("has the easiest")
        .says("of the 12 puzzles");
}

#[test]
fn rules_that_are_too_much_to_print_are_refused() {
    let scratch = with_booklet("puzzles = \"cross\"\ncover = true\npaper = \"a4 letter\"");
    scratch.write(
        "pages/rules.md",
        format!("# Rules\n\n{}", "- a\n".repeat(60_000)),
    );
    scratch
        .run("check")
        .exits(1)
        .says("too much to print in 2 booklets");

    scratch.write("pages/rules.md", "# Rules\n\n![A wall](wall.png)");
    scratch.write("static/wall.png", png_header(30_000));
    assert_eq!(scratch.problems("."), ["too-large"]);
    scratch
        .run("booklet cross --cover --out a.pdf")
        .exits(1)
        .says("50 million pixels");
    // Plain sheets have no rules.
    scratch.write("booklets/a.toml", "puzzles = \"cross\"");
    scratch.run("build").exits(0);
}

#[test]
fn a_picture_in_the_rules_is_stored_once() {
    let scratch = with_booklet("puzzles = \"cross\"\ncover = true");
    scratch
        .run("render cross --width 100 --out static/a.png")
        .exits(0);
    scratch.write(
        "pages/rules.md",
        "# Rules\n\n![One](a.png)\n\n![Two](a.png)",
    );
    scratch.run("build").exits(0);
    let listing = scratch.tool("pdfimages", "-list public/downloads/a.pdf");
    let images: Vec<&str> = listing
        .lines()
        .filter(|line| line.contains(" image "))
        .collect();
    let object = |line: &str| line.split_whitespace().nth(10).unwrap().to_owned();
    assert_eq!(images.len(), 2, "{listing}");
    assert_eq!(object(images[0]), object(images[1]));
}

#[test]
fn a_paragraph_may_change_its_style_any_number_of_times() {
    let scratch = with_booklet("puzzles = \"cross\"\ncover = true");
    scratch.write(
        "pages/rules.md",
        format!("# Rules\n\n{}", "*a* ".repeat(70_000)),
    );
    scratch.run("build").exits(0);
}
