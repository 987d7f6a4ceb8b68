//! Writing files: all or none, and nothing of the user's lost.

use std::fs;

use crate::support::{OWN_PUZZLE, OWN_SOLUTION, SMALL_PUZZLE, Scratch, TRIANGLE_PLAY, finish};

fn names_in(scratch: &Scratch, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(scratch.path(folder)).unwrap();
    let mut names: Vec<String> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn a_rebuild_touches_only_what_it_wrote() {
    let scratch = Scratch::collection(&[
        ("puzzles/a.toml", SMALL_PUZZLE),
        ("pages/old.md", "# Old"),
        ("public/CNAME", "example.org"),
    ]);
    scratch.run("build").exits(0);
    fs::remove_file(scratch.path("pages/old.md")).unwrap();
    scratch.run("build").exits(0);
    assert!(!scratch.path("public/old").exists());
    assert_eq!(scratch.read("public/CNAME"), "example.org");

    scratch.write("public/new/index.html", "mine");
    let before = scratch.tree("public");
    scratch.write("pages/new.md", "# New");
    scratch.run("build").exits(2).says("no build wrote it");
    scratch.write("pages/new.md", "[broken](nowhere.md)");
    scratch.run("build").exits(1);
    assert!(scratch.tree("public") == before);
    assert_eq!(
        names_in(&scratch, ""),
        ["guide.toml", "pages", "public", "puzzles"]
    );
}

#[test]
fn a_failed_build_makes_no_folder() {
    let scratch = Scratch::collection(&[("templates/page.html", "<a href=\"gone.html\">x</a>")]);
    scratch.run("build --out deep/public").exits(1);
    assert_eq!(names_in(&scratch, ""), ["guide.toml", "templates"]);
}

#[test]
fn an_edited_page_is_neither_left_published_nor_lost() {
    let scratch = Scratch::collection(&[("pages/old.md", "# Old")]);
    scratch.run("build").exits(0);
    scratch.write("public/old/index.html", "edited");
    fs::remove_file(scratch.path("pages/old.md")).unwrap();
    for _ in 0..2 {
        scratch
            .run("build")
            .exits(2)
            .says("no longer part of the guide");
    }
    assert_eq!(scratch.read("public/old/index.html"), "edited");
    scratch.run("build --force").exits(0);
    assert!(!scratch.path("public/old").exists());
}

#[test]
fn a_damaged_record_is_named() {
    let scratch = Scratch::collection(&[]);
    scratch.run("build").exits(0);
    scratch.write("public/.pegsmith.json", "{\"format\":1,\"ori");
    scratch
        .run("build")
        .exits(2)
        .says("public/.pegsmith.json, the record of the last build, is damaged");
    scratch.run("build --force").exits(0);
    scratch.run("build").exits(0);
}

/// Where capitals count, a copy under the new name shows the build what such a disk would.
#[test]
fn a_file_that_changes_only_its_capitals_stays_published() {
    for content in ["the same", "another"] {
        let scratch = Scratch::collection(&[("static/Logo.png", "the same")]);
        scratch.run("build").exits(0);
        scratch.write("public/logo.png", "the same");
        let long_ago = std::time::SystemTime::UNIX_EPOCH;
        let published = fs::File::options()
            .write(true)
            .open(scratch.path("public/logo.png"));
        published.unwrap().set_modified(long_ago).unwrap();

        fs::remove_file(scratch.path("static/Logo.png")).unwrap();
        scratch.write("static/logo.png", content);
        scratch.run("build").exits(0);
        assert_eq!(scratch.read("public/logo.png"), content);
        assert!(!names_in(&scratch, "public").contains(&"Logo.png".to_owned()));
        let modified = fs::metadata(scratch.path("public/logo.png"))
            .unwrap()
            .modified()
            .unwrap();
        assert!(
            modified > long_ago,
            "it is written again, since removing the old name may take it away"
        );
    }
}

#[test]
fn a_file_may_become_a_folder_and_a_file_again() {
    let scratch = Scratch::collection(&[("static/notes", "a file")]);
    scratch.run("build").exits(0);
    fs::remove_file(scratch.path("static/notes")).unwrap();
    scratch.write("static/notes/deep/one.txt", "in a folder");
    scratch.run("build").exits(0);
    assert_eq!(scratch.read("public/notes/deep/one.txt"), "in a folder");

    fs::remove_dir_all(scratch.path("static/notes")).unwrap();
    scratch.write("static/notes", "a file");
    scratch.write("public/notes/mine.txt", "mine");
    scratch
        .run("build --force")
        .exits(2)
        .says("files that no build wrote");
    fs::remove_file(scratch.path("public/notes/mine.txt")).unwrap();
    scratch.run("build").exits(0);
    assert_eq!(scratch.read("public/notes"), "a file");
}

#[test]
fn a_build_clears_up_after_one_that_was_killed() {
    let scratch = Scratch::collection(&[
        ("public/.pegsmith-Ab3dE9/new/index.html", "half"),
        ("public/.pegsmith.lock", ""),
    ]);
    scratch.run("build").exits(0);
    let hidden: Vec<String> = names_in(&scratch, "public")
        .into_iter()
        .filter(|name| name.starts_with('.'))
        .collect();
    assert_eq!(hidden, [".pegsmith.json"]);
}

#[test]
fn builds_at_once_take_turns() {
    let scratch = Scratch::new();
    let guides = ["a", "b", "c", "d"];
    for name in guides {
        scratch.write(&format!("{name}/guide.toml"), format!("title = \"{name}\""));
        scratch.write(&format!("{name}/pages/only-{name}.md"), "# Only here");
    }
    std::thread::scope(|scope| {
        for name in guides {
            let command = scratch.command(&format!("build {name} --out public"));
            scope.spawn(|| finish(command, "").exits(0));
        }
    });
    let names = names_in(&scratch, "public");
    assert_eq!(
        names
            .iter()
            .filter(|name| name.starts_with("only-"))
            .count(),
        1
    );
    assert_eq!(names.iter().filter(|name| name.starts_with('.')).count(), 1);
}

/// The limit on a file's size lets the starter's first files through, and stops a later one.
#[cfg(unix)]
#[test]
fn a_disk_that_fills_up_gets_no_file() {
    let scratch = Scratch::new();
    let script = format!(
        "trap '' XFSZ; ulimit -f 2; exec '{}' init deep/guide",
        env!("CARGO_BIN_EXE_pegsmith")
    );
    let output = std::process::Command::new("sh")
        .args(["-c", &script])
        .current_dir(scratch.path(""))
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
    assert_eq!(names_in(&scratch, ""), [""; 0]);
}

#[cfg(unix)]
#[test]
fn force_keeps_a_link_and_its_targets_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let scratch = Scratch::new();
    scratch.write("real.svg", "old");
    fs::set_permissions(scratch.path("real.svg"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.svg", scratch.path("link.svg")).unwrap();
    scratch
        .run("render cross --out link.svg")
        .exits(2)
        .says("--force");
    scratch.run("render cross --out link.svg --force").exits(0);
    assert!(scratch.path("link.svg").is_symlink());
    assert!(scratch.read("real.svg").contains("<svg"));
    assert_eq!(
        fs::metadata(scratch.path("real.svg"))
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o640
    );
}

#[cfg(unix)]
#[test]
fn saving_in_a_collection_follows_no_link_out_of_it() {
    let outside = Scratch::new();
    let scratch = Scratch::collection(&[("puzzles/a.toml", SMALL_PUZZLE)]);
    std::os::unix::fs::symlink(outside.path(""), scratch.path("solutions")).unwrap();
    scratch
        .run("solve a --save --force")
        .exits(2)
        .says("out of the collection");
    assert!(outside.tree("").is_empty());
}

#[cfg(unix)]
#[test]
fn output_may_go_to_a_stream() {
    let scratch = Scratch::new();
    scratch.write("sent.txt", TRIANGLE_PLAY);
    let plain = scratch.run("import sent.txt").exits(0).out;
    assert_eq!(
        scratch
            .run("import sent.txt --out /dev/stdout")
            .exits(0)
            .out,
        plain
    );
    scratch.run("import sent.txt --out /dev/null").exits(0);
}

#[test]
fn no_spelling_of_a_path_leads_a_build_into_the_sources() {
    let scratch = Scratch::new();
    scratch.write("h/guide.toml", "");
    scratch.write("h/puzzles/a.toml", SMALL_PUZZLE);
    let before = scratch.tree("");
    for out in [
        "h/nope/../puzzles",
        "nope/../h/static/deep",
        "h/nope/..",
        "h/fonts",
        "h/Puzzles",
    ] {
        scratch
            .run(&format!("build h --out {out}"))
            .exits(2)
            .says("part of the collection");
        scratch
            .run(&format!("build --out {out}"))
            .exits(2)
            .says("part of the collection");
    }
    assert!(scratch.tree("") == before);

    scratch.run("build h --out h/nope/../site").exits(0);
    assert_eq!(names_in(&scratch, "h"), ["guide.toml", "puzzles", "site"]);
}

/// The files' own names are ones that Windows allows, but their ids are not.
#[test]
fn no_id_makes_a_name_that_windows_reserves() {
    let scratch = Scratch::collection(&[
        ("boards/_aux.toml", "rows = [4]"),
        ("booklets/_prn.toml", ""),
        ("puzzles/Con!.toml", SMALL_PUZZLE),
        (
            "solutions/_com1.toml",
            "puzzle = \"con\"\nplay = \"b3-d3 d2-d4\"",
        ),
        (
            "pages/_nul.md",
            "# A\n[a](puzzle:con) [b](solution:com1) [c](board:aux) [d](nul.md#a)",
        ),
    ]);
    scratch.run("build").exits(0);
    let files = scratch.tree("public");
    for folder in ["boards/aux-", "puzzles/con-", "solutions/com1-", "nul-"] {
        assert!(
            files.contains_key(&format!("{folder}/index.html")),
            "{folder}"
        );
    }
    let mut stems = files.keys().flat_map(|path| path.split(['/', '.']));
    assert!(!stems.any(|stem| ["aux", "con", "com1", "nul", "prn"].contains(&stem)));
}

#[test]
fn saving_a_loose_puzzle_keeps_all_that_its_file_says() {
    let about = "# A remark.\ntitle = \"Loose\"\ndescription = \"*Short*.\"\ntags = [\"Week 1\"]\nauthor = \"Anonymous\"\n";
    let impossible = SMALL_PUZZLE.replace("d4", "d5");
    for (puzzle, status, added) in [
        (SMALL_PUZZLE, 0, "play = \"b3-d3 d2-d4\"\n"),
        (&impossible, 1, "impossible = true\n"),
    ] {
        let scratch = Scratch::collection(&[("drafts/loose.toml", &format!("{about}{puzzle}"))]);
        scratch.run("solve drafts/loose.toml --save").exits(status);
        assert_eq!(
            scratch.read("puzzles/loose.toml"),
            format!("{about}{puzzle}{added}")
        );
        scratch.run("check").exits(0);
    }
}

#[test]
fn a_saved_answer_does_not_fall_into_a_table_of_titles() {
    let puzzle = format!("{SMALL_PUZZLE}\n[title]\nen = \"Loose\"\n");
    let scratch = Scratch::collection(&[("drafts/loose.toml", &puzzle)]);
    scratch.run("solve drafts/loose.toml --save").exits(0);
    let saved: toml::Table = scratch.read("puzzles/loose.toml").parse().unwrap();
    assert_eq!(saved["play"].as_str(), Some("b3-d3 d2-d4"));
    scratch.run("check").exits(0);
}

#[test]
fn saving_a_loose_solution_keeps_all_that_its_file_says() {
    let solution = format!(
        "author = \"Anonymous\"\n{OWN_SOLUTION}[[stages]]\nfrom = 2\ntitle = \"The stray\"\n"
    );
    let scratch = Scratch::collection(&[
        ("puzzles/p.toml", OWN_PUZZLE),
        ("drafts/sent.toml", &solution),
    ]);
    scratch.run("solve drafts/sent.toml --save").exits(0);
    assert_eq!(scratch.read("solutions/sent.toml"), solution);
}

#[test]
fn a_proof_file_is_not_written_if_saving_fails() {
    let scratch = Scratch::collection(&[
        ("puzzles/a.toml", &SMALL_PUZZLE.replace("d4", "d5")),
        ("proofs/a.toml", "other"),
    ]);
    scratch
        .run("solve a --save --proof proof.toml")
        .exits(2)
        .says("--force");
    assert!(!scratch.path("proof.toml").exists());
}

#[test]
fn a_guide_above_its_collection_keeps_out_of_it() {
    let scratch = Scratch::new();
    scratch.write("puzzles/guide.toml", "");
    scratch.write("source/guide.toml", "");
    scratch
        .run("build puzzles --out .")
        .exits(2)
        .says("part of the collection");
    assert_eq!(names_in(&scratch, "puzzles"), ["guide.toml"]);
    scratch.run("build source --out .").exits(0);
}

#[test]
fn files_that_hosts_need_are_published() {
    let scratch = Scratch::collection(&[
        ("static/_redirects", "/old /new"),
        ("static/_headers", "/*"),
    ]);
    scratch.run("build").exits(0);
    assert_eq!(scratch.read("public/_redirects"), "/old /new");
    assert_eq!(scratch.read("public/_headers"), "/*");
    assert_eq!(scratch.read("public/.nojekyll"), "");
}

#[cfg(unix)]
#[test]
fn ctrl_c_while_writing_leaves_every_file() {
    let scratch = Scratch::new();
    let mut child = scratch
        .command("generate --board english --level 2 --count 3000 --seed 1 --out made")
        .stdout(std::process::Stdio::null())
        .spawn()
        .unwrap();
    // The hidden folder for the new files is the first thing to appear.
    while names_in(&scratch, "").is_empty() && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    scratch.write("stop.sh", format!("kill -INT {} || true", child.id()));
    scratch.tool("sh", "stop.sh");
    child.wait().unwrap();
    assert_eq!(names_in(&scratch, ""), ["made", "stop.sh"]);
    assert_eq!(scratch.tree("made").len(), 3000);
}
