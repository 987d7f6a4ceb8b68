//! Standard output for results, and standard error for everything else.

use std::io::{ErrorKind, Write};
use std::path::Path;

use clap::{Args, ValueEnum};
use serde_json::{Value, json};

use super::repository::Repositories;
use crate::diagnostic::{
    Problem, Problems, Provenance, Severity, printable, to_github, to_json, to_text,
};
use crate::files::{Changes, Overwrite};
use crate::notation::play;

/// A list of problems for people is cut after so many.
const MOST_PROBLEMS_SHOWN: usize = 200;
const LINE_WIDTH: usize = 90;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Github,
}

/// The exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Yes = 0,
    No = 1,
    CouldNotRun = 2,
    Undecided = 3,
}

impl Status {
    pub fn of(problems: &Problems) -> Self {
        match problems.worst() {
            Severity::Note => Self::Yes,
            Severity::Undecided => Self::Undecided,
            Severity::Error => Self::No,
            Severity::Failure => Self::CouldNotRun,
        }
    }
}

#[derive(Args)]
pub struct Force {
    /// Replace a file that has other content
    #[arg(long, display_order = 90)]
    force: bool,
}

impl Force {
    pub fn overwrite(&self) -> Overwrite {
        if self.force {
            Overwrite::Allowed
        } else {
            Overwrite::Refused
        }
    }

    pub fn write(&self, path: &Path, bytes: impl Into<Vec<u8>>) -> Result<(), Problem> {
        let mut changes = Changes::default();
        changes.write(path, bytes);
        changes.apply(self.overwrite())
    }
}

pub fn usage(message: impl Into<String>, hint: impl Into<String>) -> Problems {
    Problem::failure("usage", message).hint(hint).into()
}

pub struct Terminal {
    pub format: Format,
    repositories: Repositories,
}

impl Terminal {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            repositories: Repositories::default(),
        }
    }

    /// Whether this run reviews a change on GitHub, and a file is part of that change.
    pub fn is_under_review(&self, file: &Path) -> bool {
        self.format == Format::Github && self.repositories.has_changed(file)
    }

    /// Prints a result. Users' text in it must have been made [`printable`].
    pub fn print(&self, text: &str) {
        let ending = if text.ends_with('\n') { "" } else { "\n" };
        exit_unless_written(write!(std::io::stdout().lock(), "{text}{ending}"));
    }

    pub fn print_json(&self, value: &impl serde::Serialize) {
        let text = serde_json::to_string(value).expect("results have only strings for keys");
        self.print(&escape_controls(text).replace("##[", "##\\u005b"));
    }

    /// Prints a result in the chosen format.
    pub fn result(&self, json: impl FnOnce() -> Value, text: impl FnOnce() -> String) {
        match self.format {
            Format::Json => self.print_json(&json()),
            Format::Text | Format::Github => self.print(&text()),
        }
    }

    /// Prints text ahead of a result, unless that is JSON.
    pub fn preface(&self, text: &str) {
        if self.format != Format::Json {
            self.print(text);
        }
    }

    /// Tells the user something that is not the result.
    pub fn remark(&self, text: &str) {
        let _ = writeln!(std::io::stderr(), "{}", printable(text));
    }

    /// Reports problems and notes as the result of `check`.
    pub fn report_result(&self, problems: &Problems) {
        match self.format {
            Format::Text => {
                exit_unless_written(anstream::stdout().write_all(as_text(problems).as_bytes()))
            }
            Format::Json => self.print_json(&as_json(problems)),
            Format::Github => self.annotate(problems),
        }
    }

    /// Reports problems and notes beside another command's result.
    pub fn report(&self, problems: &Problems) {
        match self.format {
            Format::Text | Format::Json => {
                let _ = anstream::stderr().write_all(as_text(problems).as_bytes());
            }
            Format::Github => self.annotate(problems),
        }
    }

    /// GitHub shows only ten annotations of each kind, so those of the changed files go first.
    fn annotate(&self, problems: &Problems) {
        let mut problems = problems.clone();
        problems.0.sort_by_cached_key(|problem| {
            !problem
                .file()
                .is_some_and(|file| self.is_under_review(Path::new(file)))
        });
        for problem in problems.shortened(MOST_PROBLEMS_SHOWN) {
            let in_a_file = problem
                .place
                .as_ref()
                .filter(|place| place.source.provenance == Provenance::File);
            let file = in_a_file.map(|place| self.repositories.path_of(&place.source.name));
            self.print(&to_github(&problem, file.as_deref()));
        }
    }

    /// Reports why a command failed.
    pub fn fail(&self, problems: &Problems) -> Status {
        self.report(problems);
        if self.format == Format::Json {
            self.report_result(problems);
        }
        match Status::of(problems) {
            Status::Yes => Status::No,
            status => status,
        }
    }
}

fn exit_unless_written(written: std::io::Result<()>) {
    // A reader that has seen enough, such as `head`, is no reason to complain.
    if let Err(error) = written
        && error.kind() != ErrorKind::BrokenPipe
    {
        let _ = writeln!(std::io::stderr(), "error: cannot write the result: {error}");
        std::process::exit(Status::CouldNotRun as i32);
    }
}

/// JSON must escape only the first 32 control codes, and a terminal or a log obeys more.
fn escape_controls(json: String) -> String {
    if json.is_ascii() && !json.contains('\x7f') {
        return json;
    }
    let mut escaped = String::with_capacity(json.len());
    for character in json.chars() {
        if character.is_control() {
            escaped += &format!("\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}

fn as_text(problems: &Problems) -> String {
    problems
        .shortened(MOST_PROBLEMS_SHOWN)
        .iter()
        .map(|problem| to_text(problem) + "\n\n")
        .collect()
}

fn as_json(problems: &Problems) -> Value {
    let mut errors = Vec::new();
    let mut notes = Vec::new();
    for problem in problems.shortened(usize::MAX) {
        if problem.severity == Severity::Note {
            notes.push(to_json(&problem));
        } else {
            errors.push(to_json(&problem));
        }
    }
    json!({ "ok": errors.is_empty(), "problems": errors, "notes": notes })
}

/// Rows in columns that line up.
pub fn table(rows: &[Vec<String>]) -> String {
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.chars().count().max(*width);
        }
    }
    let mut text = String::new();
    for row in rows {
        let cells = row
            .iter()
            .zip(&widths)
            .map(|(cell, &width)| format!("{:width$}  ", printable(cell)));
        text += cells.collect::<String>().trim_end();
        text.push('\n');
    }
    text
}

/// Text broken into lines for a terminal.
pub fn wrapped(text: &str) -> String {
    play::wrap(text.split(' ').map(String::from), LINE_WIDTH).join("\n")
}
