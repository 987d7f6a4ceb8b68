//! The commands in the docs and in `--help` work as they are written.

use std::fs;
use std::path::Path;

use crate::support::{Scratch, TRIANGLE_PLAY, finish};

/// Runs a line, which may end in a comment such as `# exit 1`. A preview would never end, so it is only parsed.
fn run_line(scratch: &Scratch, folder: &str, line: &str) {
    let (line, comment) = line.split_once('#').unwrap_or((line, ""));
    let mut command = scratch.command("");
    let parts = line
        .strip_prefix("pegsmith")
        .unwrap()
        .split('"')
        .enumerate();
    command.args(parts.flat_map(|(index, part)| {
        if index % 2 == 1 {
            vec![part]
        } else {
            part.split_whitespace().collect()
        }
    }));
    command
        .args(line.starts_with("pegsmith serve").then_some("--help"))
        .current_dir(scratch.path(folder));
    let run = finish(command, "");
    assert_eq!(
        run.code,
        comment
            .trim()
            .strip_prefix("exit ")
            .map_or(0, |code| code[..1].parse().unwrap()),
        "{line}\n{}{}",
        run.out,
        run.err
    );
}

/// A fenced block whose first line is a comment with a file's name is written to that file.
#[test]
fn the_docs_commands_run() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|end| end == "md"));
    let mut commands = 0;
    for page in pages.chain([root.join("README.md")]) {
        let (text, scratch, mut folder) = (
            fs::read_to_string(&page).unwrap(),
            Scratch::new(),
            String::new(),
        );
        for (kind, body) in text
            .split("\n```")
            .skip(1)
            .step_by(2)
            .filter_map(|block| block.split_once('\n'))
        {
            let name = body
                .strip_prefix("# ")
                .and_then(|rest| rest.lines().next())
                .filter(|name| name.contains('.') && !name.contains(' '));
            if let Some(name) = name.filter(|_| kind != "sh") {
                scratch.write(&format!("{folder}{name}"), body.split_once('\n').unwrap().1);
            }
            for line in body.lines().filter(|_| kind == "sh") {
                if let Some(into) = line.strip_prefix("cd ") {
                    folder = format!("{folder}{into}/");
                } else if line.starts_with("pegsmith ") {
                    run_line(&scratch, &folder, line);
                    commands += 1;
                }
            }
        }
    }
    assert!(commands > 25);
}

#[test]
fn every_command_has_an_example_that_runs() {
    let scratch = Scratch::new();
    scratch.run("init my-guide").exits(0);
    scratch.write("sent.txt", TRIANGLE_PLAY);
    let help = scratch.run("--help").out;
    let listed = help
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .split("\n\n")
        .next()
        .unwrap()
        .lines()
        .filter(|line| !line.starts_with("   "));
    for name in listed
        .filter_map(|line| line.split_whitespace().next())
        .filter(|&name| name != "help")
    {
        let text = scratch.run(&format!("{name} --help")).out;
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let summary = text.lines().next().unwrap();
        assert!(
            words(&help).contains(&words(&format!("{name} {summary}"))),
            "{name} is summed up as: {summary}"
        );
        let example = text
            .split("Example:\n")
            .nth(1)
            .unwrap_or_else(|| panic!("{name} has no example"))
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        let (place, status) = (
            if name == "init" {
                &Scratch::new()
            } else {
                &scratch
            },
            if name == "solve" { "# exit 1" } else { "" },
        );
        run_line(place, "", &format!("{example} {status}"));
    }
}
