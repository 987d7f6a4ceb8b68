//! `build`: the guide's files, and that nothing is lost.

mod large;

use crate::support::{SMALL_PUZZLE, Scratch, finish};

/// A page's links, without their fragments.
fn links(html: &str) -> impl Iterator<Item = &str> {
    ["href=\"", "src=\""]
        .into_iter()
        .flat_map(|start| html.split(start).skip(1))
        .map(|rest| rest.split(['"', '#']).next().unwrap())
}

/// The path in the guide that a page's link leads to.
fn resolve(page: &str, link: &str) -> String {
    let mut parts: Vec<&str> = page.split('/').collect();
    parts.pop();
    for part in link.split('/') {
        if part == ".." {
            parts.pop().expect("the link stays in the guide");
        } else {
            parts.push(part);
        }
    }
    parts.join("/")
}

#[test]
fn the_built_in_guide_is_whole_and_the_same_on_any_number_of_threads() {
    let scratch = Scratch::new();
    let trees = ["2", "3"].map(|threads| {
        let mut command = scratch.command(&format!("build --out site{threads}"));
        command.env("RAYON_NUM_THREADS", threads);
        finish(command, "").exits(0);
        scratch.tree(&format!("site{threads}"))
    });
    let [files, again] = trees;
    assert!(files.keys().eq(again.keys()));
    let mut count = 0;
    for (path, bytes) in &files {
        assert!(again[path] == *bytes, "{path}");
        assert!(!path.starts_with('_') && !path.contains("/_"), "{path}");
        if !path.ends_with(".html") {
            continue;
        }
        for link in links(str::from_utf8(bytes).unwrap()) {
            let is_outside = link.starts_with("https://oeis.org/");
            let leads_somewhere =
                link.is_empty() || is_outside || files.contains_key(&resolve(path, link));
            assert!(leads_somewhere, "{path}: {link}");
            count += 1;
        }
    }
    assert!(count > 1000);
    assert!(files.contains_key("downloads/level-5-letter.pdf"));
}

#[test]
fn the_built_in_guide_never_replaces_a_users() {
    let scratch = Scratch::new();
    scratch.write("mine/guide.toml", "title = \"Mine\"");
    scratch.run("build mine --out public").exits(0);
    scratch.run("build").exits(2).says("will not replace");
    scratch
        .run("build mine --out mine/static")
        .exits(2)
        .says("part of the collection");
    assert!(scratch.read("public/index.html").contains("Mine"));
}

#[test]
fn a_collection_publishes_its_own_and_what_it_refers_to() {
    let scratch = Scratch::collection(&[
        (
            "guide.toml",
            "menu = [\"about\", \"puzzles\"]\nbase_url = \"https://example.org/pegs\"",
        ),
        ("puzzles/Café Crème.toml", SMALL_PUZZLE),
        (
            "pages/about.md",
            "# About\n\n[The triangle](puzzle:triangle-classic) has {{solutions triangle-classic}} solutions.\n\n![A dot](dot.svg)",
        ),
        ("pages/rules.md", "# Our rules"),
        (
            "static/dot.svg",
            "<svg xmlns=\"http://www.w3.org/2000/svg\"/>",
        ),
        ("words/en.ftl", "undo = Take back"),
    ]);
    scratch.run("build").exits(0).says("2 puzzles on 2 boards");
    let about = scratch.read("public/about/index.html");
    assert!(
        about.contains("has 6,816 solutions")
            && about.contains("src=\"../dot.svg\"")
            && about
                .contains("rel=\"canonical\" href=\"https://example.org/pegs/about/index.html\"")
    );
    let place = |item: &str| about.find(&format!(">{item}</a>"));
    assert!(place("About").unwrap() < place("Puzzles").unwrap());
    assert_eq!(place("Tips"), None);
    assert!(
        scratch
            .read("public/rules/index.html")
            .contains("Our rules")
            && scratch.read("public/tips/index.html").contains("purge")
    );
    assert!(
        scratch
            .read("public/puzzles/café-crème/index.html")
            .contains(">Take back<")
            && scratch
                .path("public/puzzles/café-crème/preview.png")
                .exists()
    );
    assert!(
        scratch
            .read("public/sitemap.xml")
            .contains("https://example.org/pegs/puzzles/caf%C3%A9-cr%C3%A8me/index.html")
    );
}

#[test]
fn ejected_files_change_nothing_until_they_are_edited() {
    let scratch = Scratch::collection(&[("puzzles/a.toml", SMALL_PUZZLE)]);
    scratch.run("build --out before").exits(0);
    for part in ["templates", "pages", "words", "schemas"] {
        scratch.run(&format!("eject {part}")).exits(0);
    }
    scratch.run("build --out after").exits(0);
    assert!(scratch.tree("before") == scratch.tree("after"));
    scratch.write(
        "templates/page.html",
        "<a href=\"{{ root }}gone.html\">x</a>",
    );
    scratch.run("build").exits(1).says("gone.html");
    scratch.write(
        "templates/page.html",
        "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}",
    );
    scratch.run("build").exits(1).says("fuel");
}

#[test]
fn captions_have_counts_and_links_need_the_very_download() {
    let page = |link: &str| {
        format!(
            "# Story\n[Print it](downloads/{link}.pdf)\n```diagram\npuzzle = \"cross\"\ncaption = \"Of {{{{jumps cross}}}} jumps\"\n```"
        )
    };
    let scratch = Scratch::collection(&[("pages/story.md", &page("booklet-a4"))]);
    scratch.run("build").exits(0);
    assert!(
        scratch
            .read("public/story/index.html")
            .contains("<figcaption>Of 5 jumps</figcaption>")
    );
    for missing in ["booklet", "booklet-a5", "booklet-a4-answers"] {
        scratch.write("pages/story.md", page(missing));
        scratch.run("check").exits(1).says("leads nowhere");
    }
    scratch.write("pages/story.md", page("other"));
    scratch
        .run("check pages/story.md")
        .exits(1)
        .says("leads nowhere");
}

#[test]
fn a_board_that_shadows_a_built_in_one_does_not_list_its_puzzles() {
    let scratch = Scratch::collection(&[
        ("boards/english.toml", "rows = [4, 4, 4]"),
        ("pages/rules.md", "# Rules\n\n[The cross](puzzle:cross)"),
        ("pages/tips.md", "# Tips"),
    ]);
    scratch.run("build").exits(0);
    assert!(scratch.path("public/puzzles/cross/index.html").exists());
    assert!(
        !scratch
            .read("public/boards/english/index.html")
            .contains("puzzles/cross")
    );
    assert!(
        scratch
            .read("public/boards/index.html")
            .contains("12 holes</span>")
    );
}

#[test]
fn an_impossible_puzzle_is_not_offered_as_practice_for_an_ending() {
    let ending = |keys: &str| format!("board = \"triangle\"\nfinish = \"a1\"\n{keys}");
    let scratch = Scratch::collection(&[
        ("puzzles/whole.toml", &ending("empty = \"a1\"")),
        ("puzzles/near.toml", &ending("pegs = \"a2 a3\"")),
        (
            "puzzles/apart.toml",
            &ending("pegs = \"a5 e5\"\nimpossible = true"),
        ),
    ]);
    scratch.run("build").exits(0);
    let page = scratch.read("public/puzzles/whole/index.html");
    let has_card = |id: &str| page.contains(&format!("\"card\" href=\"../../puzzles/{id}/"));
    assert!(has_card("near") && !has_card("apart"));
}

#[test]
fn only_the_tools_load_their_styles_and_words() {
    let scratch = Scratch::collection(&[("puzzles/a.toml", SMALL_PUZZLE)]);
    scratch.run("build").exits(0);
    let has = |file: &str, text: &str| scratch.read(&format!("public/{file}")).contains(text);
    for (kind, text) in [("css", ".form-field"), ("js", "\"solver-damaged\":")] {
        let tools = format!("assets/guide-tools.{kind}");
        assert!(has(&tools, text) && !has(&format!("assets/guide.{kind}"), text));
        assert!(has("tools/check/index.html", &tools) && !has("puzzles/a/index.html", &tools));
    }
}
