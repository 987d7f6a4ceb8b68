//! Standard output for results, and standard error for everything else.

use std::io::{ErrorKind, Write};
use std::path::Path;

use clap::{Args, ValueEnum};
use serde_json::{Value, json};

use crate::diagnostic::{Problem, Problems, Severity, printable, to_github, to_json, to_text};
use crate::files::{Changes, Overwrite};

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
}

impl Terminal {
    pub fn new(format: Format) -> Self {
        Self { format }
    }

    fn finish(written: std::io::Result<()>) {
        // A reader that has seen enough, such as `head`, is no reason to complain.
        if let Some(error) = written
            .err()
            .filter(|error| error.kind() != ErrorKind::BrokenPipe)
        {
            let _ = writeln!(std::io::stderr(), "error: cannot write the result: {error}");
            std::process::exit(Status::CouldNotRun as i32);
        }
    }

    /// Prints a result. Users' text in it must have been made [`printable`].
    pub fn print(&self, text: &str) {
        let mut out = std::io::stdout().lock();
        Self::finish(out.write_all(text.as_bytes()).and_then(|()| {
            if text.ends_with('\n') {
                Ok(())
            } else {
                out.write_all(b"\n")
            }
        }));
    }

    pub fn print_json(&self, value: &impl serde::Serialize) {
        let text = serde_json::to_string(value).unwrap_or_default();
        // JSON must escape only the first 32 control codes, and a terminal or a log obeys more.
        let escaped = |c: char| {
            if c.is_control() {
                format!("\\u{:04x}", u32::from(c))
            } else {
                c.into()
            }
        };
        let text = if text.is_ascii() && !text.contains('\x7f') {
            text
        } else {
            text.chars().map(escaped).collect()
        };
        self.print(&text.replace("##[", "##\\u005b"));
    }

    /// Prints a result in the chosen format.
    pub fn result(&self, json: impl FnOnce() -> Value, text: impl FnOnce() -> String) {
        if self.format == Format::Json {
            self.print_json(&json())
        } else {
            self.print(&text())
        }
    }

    /// Tells the user something that is not the result.
    pub fn remark(&self, text: &str) {
        let _ = writeln!(std::io::stderr(), "{}", printable(text));
    }

    /// Reports problems and notes, as the result of `check` or beside another command's.
    pub fn report(&self, problems: &Problems, is_result: bool) {
        let problems = &problems.shortened(if self.format == Format::Json {
            usize::MAX
        } else {
            200
        });
        let as_text = || {
            problems
                .0
                .iter()
                .map(|problem| format!("{}\n\n", to_text(problem)))
                .collect::<String>()
        };
        match self.format {
            Format::Github => problems
                .0
                .iter()
                .for_each(|problem| self.print(&to_github(problem, problem.file()))),
            Format::Json if is_result => self.print_json(&verdict_json(problems)),
            _ if is_result => Self::finish(anstream::stdout().write_all(as_text().as_bytes())),
            _ => drop(anstream::stderr().write_all(as_text().as_bytes())),
        }
    }

    /// Reports why a command failed.
    pub fn fail(&self, problems: &Problems) -> Status {
        self.report(problems, false);
        if self.format == Format::Json {
            self.report(problems, true);
        }
        Some(Status::of(problems))
            .filter(|&status| status != Status::Yes)
            .unwrap_or(Status::No)
    }
}

fn verdict_json(problems: &Problems) -> Value {
    let (notes, errors): (Vec<_>, Vec<_>) = problems
        .0
        .iter()
        .partition(|problem| problem.severity == Severity::Note);
    let list = |problems: Vec<&Problem>| problems.into_iter().map(to_json).collect::<Vec<_>>();
    json!({ "ok": errors.is_empty(), "problems": list(errors), "notes": list(notes) })
}

/// Rows in columns that line up.
pub fn table(rows: &[Vec<String>]) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<usize> = (0..columns)
        .map(|n| {
            rows.iter()
                .filter_map(|row| row.get(n))
                .map(|cell| cell.chars().count())
                .max()
                .unwrap_or(0)
        })
        .collect();
    let line = |row: &Vec<String>| {
        row.iter()
            .zip(&widths)
            .map(|(cell, &width)| format!("{:width$}  ", printable(cell)))
            .collect::<String>()
    };
    rows.iter()
        .map(|row| format!("{}\n", line(row).trim_end()))
        .collect()
}

/// Text broken into lines for a terminal.
pub fn wrapped(text: &str) -> String {
    crate::notation::play::wrap(text.split(' ').map(String::from), 90).join("\n")
}
