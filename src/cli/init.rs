//! `init`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::Outcome;
use super::eject::schemas;
use super::terminal::{Status, Terminal, usage};
use crate::diagnostic::printable;
use crate::files::{Overwrite, STARTER, embedded_files, shown, write_files};

#[derive(Args)]
#[command(after_help = "Example:\n  pegsmith init my-guide")]
pub struct Init {
    /// A new or empty folder; a fresh repository will do
    dir: PathBuf,
}

impl Init {
    pub fn run(self, terminal: &Terminal) -> Outcome {
        let names = self
            .dir
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.file_name().to_string_lossy().to_lowercase());
        if { names }.any(|name| {
            ![".", "readme", "license", "licence"]
                .iter()
                .any(|harmless| name.starts_with(harmless))
        }) {
            return Err(usage(
                format!("{} is not empty", shown(&self.dir)),
                "name a new folder",
            ));
        }
        // A package leaves out hidden files, so the starter keeps them under plain names.
        let starter = embedded_files(&STARTER)
            .into_iter()
            .map(|(name, bytes)| (name.replace("dot-", "."), bytes.to_vec()));
        let files = starter
            .chain(schemas())
            .map(|(name, bytes)| (self.dir.join(name), bytes));
        let files: Vec<_> = files
            .filter(|(path, _)| !(path.ends_with(".gitignore") && path.exists()))
            .collect();
        write_files(&files, Overwrite::Refused)?;
        if !files.iter().any(|(path, _)| path.ends_with(".gitignore")) {
            terminal.remark("There is a .gitignore already; add /public to it.");
        }
        let folder = printable(&shown(&self.dir));
        terminal.result(
            || json!({ "ok": true, "files": files.iter().map(|(path, _)| shown(path)).collect::<Vec<_>>() }),
            || format!("Started a collection. Edit {folder}/guide.toml, and preview it with: pegsmith serve {folder}"),
        );
        Ok(Status::Yes)
    }
}
