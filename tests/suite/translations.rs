//! One guide in several languages, and the list of what is not translated.

use crate::support::{SMALL_PUZZLE, Scratch};

const TITLED: &str = "title.en = \"One\"\ntitle.fr = \"Un\"\n";

fn bilingual(more: &[(&str, &str)]) -> Scratch {
    let puzzle =
        format!("{TITLED}description = {{ en = \"*Easy*\", fr = \"*Facile*\" }}\n{SMALL_PUZZLE}");
    let mut files = vec![
        (
            "guide.toml",
            "title = { en = \"Club\", fr = \"Cercle\" }\nlanguages = [\"en\", \"fr\"]\nbase_url = \"https://example.org/p/\"",
        ),
        ("puzzles/a.toml", &puzzle),
        (
            "pages/about.md",
            "# About\n\n## Who we are\n\n[Notes](notes.txt)",
        ),
        (
            "pages/about.fr.md",
            "# À propos\n\n## Qui\n\n[Notes](notes.txt)",
        ),
        ("static/notes.txt", "notes"),
    ];
    files.extend(more);
    Scratch::collection(&files)
}

/// What `check` lists as untranslated, as one text.
fn untranslated(scratch: &Scratch) -> String {
    let report = scratch.run("check --format json").exits(0).json();
    let problems = report["notes"].as_array().unwrap().iter();
    let notes = problems.filter(|problem| problem["code"] == "untranslated");
    notes.map(|note| note.to_string()).collect()
}

#[test]
fn each_language_is_a_whole_guide_that_links_to_the_others() {
    let scratch = bilingual(&[]);
    scratch.run("build").exits(0).says("2 languages");
    let english = scratch.read("public/puzzles/a/index.html");
    let french = scratch.read("public/fr/puzzles/a/index.html");
    assert!(english.contains("<title>One · Club</title>"));
    assert!(french.contains("<html lang=\"fr\""));
    assert!(french.contains("<title>Un · Cercle</title>") && french.contains("<em>Facile</em>"));
    assert!(
        french.contains("rel=\"canonical\" href=\"https://example.org/p/fr/puzzles/a/index.html\"")
    );
    for page in [&english, &french] {
        for (tag, folder) in [("en", ""), ("x-default", ""), ("fr", "fr/")] {
            let link = format!(
                "hreflang=\"{tag}\" href=\"https://example.org/p/{folder}puzzles/a/index.html\""
            );
            assert!(page.contains(&link), "{link}");
        }
    }
    assert!(english.contains(
        "<a href=\"../../fr/puzzles/a/index.html\" hreflang=\"fr\" lang=\"fr\">Français"
    ));
    assert!(
        french.contains(
            "<a href=\"../../../puzzles/a/index.html\" hreflang=\"en\" lang=\"en\">English"
        )
    );

    let files = scratch.tree("public");
    assert!(
        scratch
            .read("public/fr/about/index.html")
            .contains("href=\"../../notes.txt\"")
    );
    assert!(files.contains_key("fr/downloads/booklet-a4.pdf"));
    for shared in ["notes.txt", "sitemap.xml", "assets/engine-hints.js"] {
        assert!(files.contains_key(shared) && !files.contains_key(&format!("fr/{shared}")));
    }
    assert!(!files.contains_key("about-fr/index.html"));
    let sitemap = scratch.read("public/sitemap.xml");
    assert!(sitemap.contains("/p/about/index.html") && sitemap.contains("/p/fr/about/index.html"));
    assert_eq!(untranslated(&scratch), "");
}

#[test]
fn what_is_not_translated_is_shown_and_listed() {
    let scratch = bilingual(&[
        ("pages/news.md", "# News\n\n[Us](about.md#who-we-are)"),
        ("boards/pair.toml", "name = \"Three\"\nrows = [3]"),
    ]);
    let listed = untranslated(&scratch);
    assert!(
        listed.contains("pages/news.fr.md") && listed.contains("boards/pair.toml"),
        "{listed}"
    );
    assert!(!listed.contains("eject") && !listed.contains("news.fr.md,"));
    assert!(
        !listed.contains("about") && !listed.contains("puzzles/a.toml"),
        "{listed}"
    );

    scratch.run("build").exits(0);
    let news = scratch.read("public/fr/news/index.html");
    assert!(news.contains("lang=\"en\" dir=\"ltr\""), "{news}");
    assert!(news.contains("href=\"../about/index.html#qui\""), "{news}");
    assert!(
        scratch
            .read("public/fr/boards/pair/index.html")
            .contains("<h1>Three</h1>")
    );
}

#[test]
fn ejected_english_is_listed_until_it_is_changed() {
    let scratch = Scratch::collection(&[
        ("guide.toml", "language = \"it\""),
        ("puzzles/a.toml", SMALL_PUZZLE),
    ]);
    let before = untranslated(&scratch);
    for item in ["undo,", "content-board-english-name", "pages/rules.md,"] {
        assert!(before.contains(item), "{item}");
    }
    scratch.run("eject words").exits(0);
    scratch.run("eject pages").exits(0);
    let after = untranslated(&scratch);
    for item in [
        "undo,",
        "content-board-english-name",
        "content-board-english-description",
        "pages/rules.md,",
    ] {
        assert!(after.contains(item), "{item}");
    }

    let catalogue = scratch.read("words/it.ftl");
    let catalogue = catalogue.replace("\nundo = Undo", "\nundo = Annulla");
    let catalogue = catalogue.replace("name = English cross", "name = Croce inglese");
    scratch.write(
        "words/it.ftl",
        catalogue.replace("a cross of", "una croce di"),
    );
    scratch.write("pages/rules.md", "# Regole");
    let left = untranslated(&scratch);
    assert!(left.contains("redo,") && left.contains("pages/tips.md"));
    for item in [" undo,", "content-board-english-", "pages/rules.md,"] {
        assert!(!left.contains(item), "{item}");
    }
    scratch.run("build").exits(0);
    assert!(
        scratch
            .read("public/boards/english/index.html")
            .contains("una croce di 33 holes")
    );
}

#[test]
fn a_page_with_a_tag_in_its_name_keeps_its_address_in_a_guide_of_one_language() {
    let scratch = Scratch::collection(&[
        ("guide.toml", "language = \"fr\""),
        ("pages/about.md", "# A"),
        ("pages/about.fr.md", "# B"),
    ]);
    scratch.run("build").exits(0);
    assert!(
        scratch
            .read("public/about/index.html")
            .contains("<h1>A</h1>")
    );
    assert!(
        scratch
            .read("public/about-fr/index.html")
            .contains("<h1>B</h1>")
    );
}

#[test]
fn the_flag_chooses_the_languages_and_the_one_at_the_top() {
    let scratch = bilingual(&[]);
    scratch.run("build --language fr").exits(0);
    let page = scratch.read("public/about/index.html");
    assert!(page.contains("<h1>À propos</h1>") && !page.contains("hreflang"));
    scratch.run("render a --language fr --out a.svg").exits(0);
    assert!(scratch.read("a.svg").contains(">Un<"));
    scratch
        .run("build --language french")
        .exits(2)
        .says("such as en, fr");
}

#[test]
fn a_mistake_in_a_translation_is_an_error_at_its_place() {
    let cases = [
        (
            "guide.toml",
            "languages = [\"french\"]".to_owned(),
            "bad-value",
        ),
        (
            "puzzles/a.toml",
            format!("title.french = \"Un\"\n{SMALL_PUZZLE}"),
            "bad-value",
        ),
        (
            "puzzles/a.toml",
            format!("description.fr = \"[x](gone.md)\"\ndescription.en = \"x\"\n{SMALL_PUZZLE}"),
            "broken-link",
        ),
        (
            "pages/about.fr.md",
            "{{jumps gone}}".to_owned(),
            "unknown-id",
        ),
        ("pages/fr.md", "# In the way".to_owned(), "collision"),
    ];
    for (file, text, code) in cases {
        let scratch = bilingual(&[]);
        scratch.write(file, text);
        scratch.run("check").exits(1).says(code).says(file);
    }
    let scratch = bilingual(&[]);
    scratch.write(
        "puzzles/a.toml",
        format!("title = \"One\"\ntitle.fr = \"Un\"\n{SMALL_PUZZLE}"),
    );
    scratch.run("check").exits(1).says("title.en");
}

#[test]
fn english_that_stands_in_among_right_to_left_text_keeps_its_order() {
    use pegsmith::words::{Language, Words};

    let words = Words::with_catalogue(Language::new("he").unwrap(), "redo = שוב").unwrap();
    assert_eq!(words.format("undo", &[]), "\u{2066}Undo\u{2069}");
    assert_eq!(words.format("redo", &[]), "שוב");
}

#[test]
fn a_booklet_in_another_language_remarks_on_what_is_not() {
    let scratch = bilingual(&[(
        "puzzles/b.toml",
        &format!("title = \"Two\"\n{SMALL_PUZZLE}"),
    )]);
    let whole = scratch.run("booklet a --language fr --out a.pdf").exits(0);
    assert!(!whole.err.contains("lacks"), "{}", whole.err);
    assert!(scratch.tool("pdftotext", "a.pdf -").contains("Cercle"));
    let mixed = scratch.run("booklet b --language fr --out b.pdf").exits(0);
    mixed.says("`fr` lacks 1 translated file");
    let english = scratch.run("booklet a --language it --out c.pdf").exits(0);
    english.says("so English stands in");
}
