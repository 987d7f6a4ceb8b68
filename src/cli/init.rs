//! `init`.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::Outcome;

use super::terminal::{Status, Terminal, usage};
use crate::diagnostic::printable;
use crate::files::{Changes, Overwrite, STARTER, embedded_files, schemas, shown};

#[derive(Args)]
#[command(after_help = "Example:\n  pegsmith init my-guide")]
pub struct Init {
    /// A new or empty folder; a fresh repository will do
    dir: PathBuf,
}

impl Init {
    pub fn run(self, terminal: &Terminal) -> Outcome {
        if !is_fresh(&self.dir) {
            return Err(usage(
                format!("{} is not empty", shown(&self.dir)),
                "name a new folder",
            ));
        }
        let has_gitignore = self.dir.join(".gitignore").exists();
        let mut changes = Changes::within(&self.dir);
        for (name, bytes) in embedded_files(&STARTER) {
            // A package leaves out hidden files, so the starter keeps them under plain names.
            let name = name.replace("dot-", ".");
            if name != ".gitignore" || !has_gitignore {
                changes.write(self.dir.join(name), bytes);
            }
        }
        for (name, bytes) in schemas() {
            changes.write(self.dir.join(name), bytes);
        }
        changes.apply(Overwrite::Never)?;

        if has_gitignore {
            terminal.remark("There is a .gitignore already; add /public to it.");
        }
        let folder = printable(&shown(&self.dir));
        terminal.result(
            || json!({ "ok": true, "files": changes.written() }),
            || format!("Started a collection. Edit {folder}/guide.toml, and preview it with: pegsmith serve {folder}"),
        );
        Ok(Status::Yes)
    }
}

/// Whether a folder is missing, or holds no more than a new repository does.
fn is_fresh(folder: &Path) -> bool {
    let Ok(entries) = folder.read_dir() else {
        return true;
    };
    entries.flatten().all(|entry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        [".", "readme", "license", "licence"]
            .iter()
            .any(|harmless| name.starts_with(harmless))
    })
}
