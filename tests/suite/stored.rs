//! A collection as pegsmith 0.2.0 left it still opens, and keeps its addresses.
//!
//! `tests/data/format-1.tar.gz` has the starter, all that `eject` copies, and files from `generate`
//! and `solve --save`. Its `addresses.txt` lists what that release built from them.

use std::fs;

use crate::support::{Scratch, data};

fn stored_collection() -> Scratch {
    let scratch = Scratch::new();
    fs::copy(data("format-1.tar.gz"), scratch.path("stored.tar.gz")).unwrap();
    scratch.tool("tar", "-xzf stored.tar.gz");
    scratch
}

#[test]
fn its_pages_and_booklets_keep_their_addresses() {
    let scratch = stored_collection();
    scratch.run("build").exits(0);
    let built = scratch.tree("public");
    let addresses = scratch.read("addresses.txt");
    let kept: Vec<&str> = addresses
        .lines()
        .filter(|path| !path.ends_with("/hints.js"))
        .collect();
    assert!(kept.len() > 30);
    for path in kept {
        assert!(built.contains_key(path), "{path}");
    }
}

#[test]
fn templates_that_were_ejected_but_never_changed_keep_up() {
    let scratch = stored_collection();
    scratch.write(
        "templates/scripts/main.js",
        scratch
            .read("templates/scripts/main.js")
            .replace('\n', "\r\n"),
    );
    scratch.run("build --out with").exits(0);
    fs::remove_dir_all(scratch.path("templates")).unwrap();
    scratch.run("build --out without").exits(0);
    assert!(scratch.tree("with") == scratch.tree("without"));
}

#[test]
fn page_templates_that_were_changed_still_apply() {
    let scratch = stored_collection();
    for (name, text) in scratch.tree("templates") {
        if name.ends_with(".html") {
            let text = String::from_utf8(text)
                .unwrap()
                .replace("<footer", "<footer data-mine");
            scratch.write(&format!("templates/{name}"), text + "{# changed #}");
        }
    }
    scratch.run("build").exits(0);
    assert!(
        scratch
            .read("public/puzzles/first/index.html")
            .contains("<footer data-mine")
    );
}

#[test]
fn its_french_wording_still_applies() {
    let scratch = stored_collection();
    scratch.write("guide.toml", "language = \"fr\"");
    scratch.write(
        "words/fr.ftl",
        scratch
            .read("words/fr.ftl")
            .replace("\nundo = ", "\nundo = Vite ! "),
    );
    scratch.run("build").exits(0);
    assert!(
        scratch
            .read("public/puzzles/first/index.html")
            .contains("Vite !")
    );
}
