//! `init`.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::Outcome;
use super::terminal::{Status, Terminal, usage};
use crate::collection::language;
use crate::diagnostic::printable;
use crate::files::{Changes, Overwrite, STARTER, embedded_files, schemas, shown};
use crate::words::Language;

const WORKFLOW: &str = ".github/workflows/guide.yml";

#[derive(Args)]
#[command(after_help = "Example:\n  pegsmith init my-guide")]
pub struct Init {
    /// A new or empty folder; a fresh repository will do
    dir: PathBuf,
    /// The guide's language; en, de, es and fr are built in
    #[arg(long, value_name = "TAG", value_parser = language, default_value = "en")]
    language: Language,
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
        let source = GitSource::of_this_program();
        let mut changes = Changes::within(&self.dir);
        for (name, bytes) in starter_in(&self.language) {
            // A package leaves out hidden files, so the starter keeps them under plain names.
            let name = name.replace("dot-", ".");
            let path = self.dir.join(&name);
            match (name.as_str(), &source) {
                (".gitignore", _) if has_gitignore => {}
                (WORKFLOW, Some(source)) => changes.write(path, source.filled_into(bytes)),
                ("guide.toml", _) => changes.write(path, with_language(bytes, &self.language)),
                _ => changes.write(path, bytes),
            }
        }
        for (name, bytes) in schemas() {
            changes.write(self.dir.join(name), bytes);
        }
        changes.apply(Overwrite::Never)?;

        if has_gitignore {
            terminal.remark("There is a .gitignore already; add /public to it.");
        }
        if self.language.built_in_catalogue().is_none() {
            terminal.remark(&format!(
                "`{}` is not built in, so all is in English for now. `pegsmith check` says what to translate.",
                self.language
            ));
        }
        if source.is_none() {
            terminal.remark(&format!(
                "To use it on GitHub, say at the top of {WORKFLOW} where to install pegsmith from."
            ));
        }
        let folder = printable(&shown(&self.dir));
        terminal.result(
            || json!({ "ok": true, "files": changes.written() }),
            || format!("Started a collection. Edit {folder}/guide.toml, and preview it with: pegsmith serve {folder}"),
        );
        Ok(Status::Yes)
    }
}

/// The starter's files. `pages/about.de.md` takes the place of `pages/about.md` in German.
fn starter_in(language: &Language) -> Vec<(&'static str, &'static [u8])> {
    let mut files = Vec::new();
    for (name, english) in embedded_files(&STARTER) {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        if stem.contains('.') {
            continue;
        }
        let translated = format!("{stem}.{}.{extension}", language.base());
        let translation = STARTER.get_file(translated);
        files.push((name, translation.map_or(english, |file| file.contents())));
    }
    files
}

/// The starter's settings with the very tag that was asked for, such as `de-AT`.
fn with_language(settings: &[u8], language: &Language) -> String {
    let mut text = String::new();
    for line in String::from_utf8_lossy(settings).lines() {
        if line.starts_with("language =") {
            text += &format!("language = \"{language}\"\n");
        } else {
            text += &format!("{line}\n");
        }
    }
    text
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

/// The repository and the commit that pegsmith was installed from.
struct GitSource {
    url: String,
    commit: String,
}

impl GitSource {
    /// `cargo install` lists what it installs, in quotes, in `.crates.toml` beside the `bin` folder.
    fn of_this_program() -> Option<Self> {
        let listing = std::env::current_exe()
            .ok()?
            .parent()?
            .with_file_name(".crates.toml");
        let installed = std::fs::read_to_string(listing).ok()?;
        installed.split('"').find_map(Self::parse)
    }

    /// Reads `pegsmith 0.3.0 (git+https://example.org/pegsmith?tag=v0.3.0#COMMIT)`.
    ///
    /// A local path, or an address with a login in it, must not end up in a public file.
    fn parse(package: &str) -> Option<Self> {
        let (_, source) = package
            .strip_prefix("pegsmith ")?
            .strip_suffix(')')?
            .split_once("(git+")?;
        let (address, commit) = source.rsplit_once('#')?;
        let url = address.split('?').next()?;
        let is_plain = |text: &str| {
            text.chars()
                .all(|c| c.is_ascii_alphanumeric() || "/:.-_~%".contains(c))
        };
        if !url.starts_with("https://") || !is_plain(url) || !is_plain(commit) {
            return None;
        }
        Some(Self {
            url: url.to_owned(),
            commit: commit.to_owned(),
        })
    }

    fn filled_into(&self, workflow: &[u8]) -> String {
        String::from_utf8_lossy(workflow)
            .replace(
                "PEGSMITH_GIT_URL: \"\"",
                &format!("PEGSMITH_GIT_URL: \"{}\"", self.url),
            )
            .replace(
                "PEGSMITH_REV: \"\"",
                &format!("PEGSMITH_REV: \"{}\"", self.commit),
            )
    }
}
