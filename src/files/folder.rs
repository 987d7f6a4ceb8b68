//! Keeping reads inside a collection.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::read::{decoded, limited, unreadable};
use super::{MOST_BYTES, shown};
use crate::diagnostic::{Problem, Problems, Source, SourceSpan};

const MOST_BINARY_BYTES: usize = 64 << 20;
const MOST_FILES: usize = 400_000;

/// A folder and the files in it. Only these can be read, so no id, link or font path leads outside.
#[derive(Debug)]
pub struct Folder {
    root: PathBuf,
    /// Sorted, relative to the root, with `/` between their parts.
    files: Vec<String>,
}

impl Folder {
    /// Lists a folder, without hidden files and editors' backups. `enters` chooses among its direct subfolders.
    pub fn open(
        root: &Path,
        enters: impl Fn(&str) -> bool,
        problems: &mut Problems,
    ) -> Result<Self, Problem> {
        let real_root = root
            .canonicalize()
            .map_err(|error| unreadable(&shown(root), &error))?;
        let mut files = Vec::new();
        let mut unlisted = vec![String::new()];
        while let Some(folder) = unlisted.pop() {
            let failed = |error: io::Error| unreadable(&shown(&root.join(&folder)), &error);
            let is_top = folder.is_empty();
            for entry in fs::read_dir(root.join(&folder)).map_err(failed)? {
                let entry = entry.map_err(failed)?;
                let name = entry.file_name().to_string_lossy().into_owned();
                let kind = entry.file_type().map_err(failed)?;
                let is_folder = kind.is_dir() || (kind.is_symlink() && entry.path().is_dir());
                if is_ignored(&folder, &name) || (is_folder && is_top && !enters(&name)) {
                    continue;
                }
                if kind.is_dir() {
                    unlisted.push(format!("{folder}{name}/"));
                } else if kind.is_file() || leads_to_file_in(&entry.path(), &real_root) {
                    files.push(format!("{folder}{name}"));
                } else if is_folder || !is_top || name.ends_with(".toml") {
                    problems.push(outside(&entry.path()));
                }
            }
            if files.len() > MOST_FILES {
                return Err(Problem::error(
                    "too-many",
                    format!("{} is past the limit of 400,000 files", shown(root)),
                ));
            }
        }
        files.sort_unstable();
        Ok(Self {
            root: root.to_owned(),
            files,
        })
    }

    /// The folder's path, as it was given.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The files' relative paths, sorted.
    pub fn files(&self) -> &[String] {
        &self.files
    }

    /// Whether there is a file at a relative path.
    pub fn has(&self, file: &str) -> bool {
        self.files
            .binary_search_by(|known| known.as_str().cmp(file))
            .is_ok()
    }

    /// A file's path as messages show it.
    pub fn name_of(&self, file: &str) -> String {
        shown(&self.root.join(file))
    }

    fn read(&self, file: &str, most: usize) -> Result<Vec<u8>, Problem> {
        let opened = if self.has(file) {
            File::open(self.root.join(file))
        } else {
            Err(io::ErrorKind::NotFound.into())
        };
        limited(&self.name_of(file), opened, most)
    }

    /// Reads a text file.
    pub fn source(&self, file: &str) -> Result<Arc<Source>, Problem> {
        let name = self.name_of(file);
        let bytes = self.read(file, MOST_BYTES)?;
        Ok(Source::new(&name, decoded(&name, &bytes)?))
    }

    /// Reads a picture, a font or another file that is not parsed as text.
    pub fn bytes(&self, file: &str) -> Result<Vec<u8>, Problem> {
        self.read(file, MOST_BINARY_BYTES)
    }
}

fn leads_to_file_in(link: &Path, real_root: &Path) -> bool {
    link.canonicalize()
        .is_ok_and(|real| real.starts_with(real_root) && real.is_file())
}

fn outside(link: &Path) -> Problem {
    let name = shown(link);
    SourceSpan::unread(&name)
        .error(
            "outside",
            format!("{name} is not a file inside this folder, so it was not read"),
        )
        .hint("replace the symbolic link with a copy of the file")
}

/// Hidden files such as `.nojekyll` and `.well-known` are for a web server, so `static/` keeps them.
fn is_ignored(folder: &str, name: &str) -> bool {
    let is_backup = ["~", ".bak", ".orig", ".swp", ".tmp", ".rej"]
        .iter()
        .any(|end| name.ends_with(end));
    let is_litter = ["Thumbs.db", "desktop.ini", "__MACOSX"].contains(&name);
    let is_hidden = if folder.starts_with("static/") {
        [".git", ".DS_Store", "._", ".#", ".env", ".pegsmith"]
            .iter()
            .any(|start| name.starts_with(start))
    } else {
        name.starts_with('.')
    };
    is_hidden || name.starts_with('#') || name.starts_with("~$") || is_backup || is_litter
}
