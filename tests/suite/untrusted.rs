//! Files from strangers stay text, stay inside the collection, and are refused past the limits.

use crate::support::{SMALL_PUZZLE, Scratch};

#[test]
fn users_text_stays_text_in_pages_and_diagrams() {
    let text = "</script><script>alert(1)</script><img src=x onerror=alert(1)> \\\" &";
    let scratch = Scratch::collection(&[
        (
            "guide.toml",
            &format!("title = \"{text}\"\ndescription = \"{text}\"\nauthor = \"{text}\""),
        ),
        (
            "boards/b.toml",
            &format!("name = \"{text}\"\ndescription = \"{text}\"\nrows = [5]"),
        ),
        (
            "puzzles/p.toml",
            &format!("title = \"{text}\"\nboard = \"b\"\npegs = \"a1 b1\"\nfinish = \"c1\""),
        ),
        (
            "solutions/s.toml",
            &format!(
                "puzzle = \"p\"\nauthor = \"{text}\"\nplay = \"a1-c1\"\n[[stages]]\nfrom = 1\ntitle = \"{text}\"\nnote = \"{text}\""
            ),
        ),
        (
            "pages/a.md",
            &format!(
                "# {text}\n\n{text}\n\n```replay\npuzzle = \"p\"\ncaption = \"{text}\"\n```\n[a](<https://example.org/\"onclick=\"x>)"
            ),
        ),
    ]);
    scratch.run("build").exits(0);
    for (path, bytes) in scratch
        .tree("public")
        .into_iter()
        .filter(|(path, _)| !path.ends_with(".pdf"))
    {
        let content = String::from_utf8_lossy(&bytes);
        assert!(
            !content.contains("<script>")
                && !content.contains("<img src=x")
                && !content.contains("\"onclick"),
            "{path}"
        );
    }
    for link in [
        "javascript:alert(1)",
        "JaVaScRiPt:alert(1)",
        "data:text/html,x",
        "../../../etc/passwd",
    ] {
        scratch.write("pages/a.md", format!("[a]({link})"));
        assert_eq!(scratch.problems("."), ["broken-link"], "{link}");
    }
}

#[test]
fn users_text_stays_text_in_terminals_and_logs() {
    let scratch = Scratch::collection(&[
        (
            "puzzles/a.toml",
            &format!("title = \"\\u001b[2J\\u009b\\n::error::x ##[error]x\"\n{SMALL_PUZZLE}"),
        ),
        (
            "solutions/a,b%.toml",
            "puzzle = \"\\u001b[31m\\n::stop-commands::x ##[group]\"\nplay = \"\"",
        ),
    ]);
    for command in [
        "check",
        "check --format github",
        "check --format json",
        "list",
        "list --format json",
        "build",
    ] {
        let run = scratch.run(command);
        let all = run.out + &run.err;
        assert!(
            !all.contains(['\x1b', '\u{9b}']) && !all.contains("##["),
            "{all}"
        );
        assert!(
            all.lines().all(|line| !line.trim_start().starts_with("::")
                || line.starts_with("::error file=solutions/a%2Cb%25.toml,line=1,")),
            "{all}"
        );
    }
}

#[cfg(unix)]
#[test]
fn links_and_paths_do_not_lead_outside() {
    use std::os::unix::fs::symlink;
    let (outside, scratch) = (
        Scratch::new(),
        Scratch::collection(&[("pages/a.md", "# A"), ("public/keep", "")]),
    );
    outside.write("secret.md", "secret");
    symlink(outside.path("secret.md"), scratch.path("pages/leak.md")).unwrap();
    assert_eq!(scratch.problems("."), ["outside"]);
    std::fs::remove_file(scratch.path("pages/leak.md")).unwrap();

    symlink(outside.path(""), scratch.path("public/a")).unwrap();
    scratch.run("build --force").exits(2).says("a link");
    std::fs::remove_file(scratch.path("public/a")).unwrap();
    scratch.write(
        "guide.toml",
        format!("fonts = [\"{}\"]", outside.path("secret.md").display()),
    );
    assert_eq!(scratch.problems("."), ["no-such-file"]);
    assert_eq!(outside.tree("").len(), 1);
}

#[test]
fn input_past_a_limit_is_refused() {
    let scratch = Scratch::collection(&[("pages/a.md", &"x".repeat((1 << 20) + 1))]);
    scratch.run("check").exits(1).says("1 MiB");
    scratch.run("import pages/a.md").exits(1).says("1 MiB");
    for text in [
        ">".repeat(100_000),
        "{{holes row}} ".repeat(2000),
        "*a **b ".repeat(5000) + &" b** a*".repeat(5000),
    ] {
        scratch.write("pages/a.md", text);
        assert_eq!(scratch.problems("."), ["too-many"]);
    }
    scratch.write("pages/a.md", "");
    scratch.write("boards/a.toml", format!("rows = {}", "[".repeat(100_000)));
    assert_eq!(scratch.problems("."), ["syntax"]);
}
