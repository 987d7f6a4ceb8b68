//! `build` and `serve`.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::Outcome;
use super::limits::{Effort, watched};
use super::terminal::{Force, Status, Terminal, usage};
use crate::budget::Budget;
use crate::collection::{Shelf, base_url};
use crate::diagnostic::{Problems, Severity, counted, printable};
use crate::files::shown;
use crate::publish::{Manifest, Server, check_collection};

/// The collection that was named, or the one here. Nothing stands for the built-in one.
fn root(named: Option<&Path>) -> Result<Option<PathBuf>, Problems> {
    let start = "`pegsmith init DIR` starts a collection; an empty guide.toml makes a folder one";
    match (named, Shelf::root_above(named.unwrap_or(Path::new(".")))) {
        (Some(folder), _) if !folder.is_dir() => Err(usage(
            format!("there is no folder {}", shown(folder)),
            start,
        )),
        (Some(folder), None) => Err(usage(
            format!(
                "{} is not a collection: it has no guide.toml",
                shown(folder)
            ),
            start,
        )),
        // Building the built-in guide here would pass for building these files.
        (None, None)
            if ["boards", "puzzles", "solutions"]
                .iter()
                .any(|folder| Path::new(folder).is_dir()) =>
        {
            Err(usage(
                "this folder looks like a collection, but it has no guide.toml",
                start,
            ))
        }
        (_, root) => Ok(root),
    }
}

#[derive(Args)]
#[command(after_help = "Example:\n  pegsmith build my-guide --base-url https://example.org/pegs/")]
pub struct Build {
    /// The collection [default: the one here, or else the built-in one]
    dir: Option<PathBuf>,
    /// Where to write [default: DIR/public]
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Where the guide will be published, for the sitemap, previews and QR codes
    #[arg(long, value_name = "URL", value_parser = base_url)]
    base_url: Option<String>,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    force: Force,
}

impl Build {
    pub fn run(self, terminal: &Terminal) -> Outcome {
        let root = root(self.dir.as_deref())?;
        let out = self
            .out
            .unwrap_or_else(|| root.clone().unwrap_or_default().join("public"));
        let shelf = Shelf::at(root.as_deref())?;
        if Shelf::is_among_sources(&out) {
            return Err(usage(
                format!(
                    "{} is part of the collection, so the guide cannot be written there",
                    shown(&out)
                ),
                "choose another --out",
            ));
        }
        let mut problems = Problems::default();
        let Some(guide) =
            check_collection(shelf, self.effort.facts(), self.base_url, &mut problems)
        else {
            return Err(problems);
        };
        terminal.report(&problems);
        let files = watched("Building", Budget::of_work(u64::MAX), |budget| {
            Manifest::new(&guide)?.write(&out, self.force.overwrite(), budget)
        })?;
        let (boards, puzzles) = (guide.boards.len(), guide.puzzles.len());
        let as_json = || {
            json!({
                "ok": true, "problems": [], "out": shown(&out), "files": files, "boards": boards, "puzzles": puzzles,
            })
        };
        terminal.result(as_json, || {
            let (puzzles, boards, files) = (
                counted(puzzles, "puzzle"),
                counted(boards, "board"),
                counted(files, "file"),
            );
            printable(&format!(
                "Built {puzzles} on {boards}, in {files}. Open {}",
                shown(&out.join("index.html"))
            ))
        });
        Ok(Status::Yes)
    }
}

#[derive(Args)]
#[command(after_help = "Example:\n  pegsmith serve my-guide --port 8080")]
pub struct Serve {
    /// The collection [default: the one here, or else the built-in one]
    dir: Option<PathBuf>,
    /// The port; 0 picks a free one [default: 4000, or a free one]
    #[arg(long)]
    port: Option<u16>,
    #[command(flatten)]
    effort: Effort,
}

impl Serve {
    pub fn run(self, terminal: &Terminal) -> Outcome {
        let root = root(self.dir.as_deref())?;
        let server = Server::bind(root.clone(), self.port.unwrap_or(4000)).or_else(|problem| {
            if self.port.is_none() {
                Server::bind(root, 0)
            } else {
                Err(problem)
            }
        })?;
        let url = server
            .address()
            .map(|address| format!("http://{address}/"))
            .unwrap_or_default();
        terminal.result(
            || json!({ "url": url }),
            || format!("Serving at {url} (Ctrl-C stops)"),
        );
        server.run(&self.effort.facts(), |problems| {
            terminal.report(problems);
            terminal.remark(if problems.worst() == Severity::Note {
                "The guide checks."
            } else {
                "The guide does not check; the browser shows why."
            });
        })
    }
}
