//! The one way in: size limits, text decoding, and keeping reads inside a collection.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::{Problem, Problems, Source, SourceSpan};

/// The limit on a TOML, Markdown or imported file.
pub const MOST_BYTES: usize = 1 << 20;
const MOST_BINARY_BYTES: usize = 64 << 20;
const MOST_FILES: usize = 400_000;

/// A path as messages show it.
pub fn shown(path: &Path) -> String {
    path.strip_prefix(".")
        .ok()
        .filter(|rest| !rest.as_os_str().is_empty())
        .unwrap_or(path)
        .display()
        .to_string()
}

fn unreadable(name: &str, error: &io::Error) -> Problem {
    Problem::failure("unreadable", format!("cannot read {name}: {error}"))
        .at(&SourceSpan::unread(name))
}

fn limited(name: &str, reader: io::Result<impl Read>, most: usize) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::with_capacity(2048);
    reader
        .and_then(|reader| reader.take(most as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(name, &error))?;
    if bytes.len() > most {
        return Err(SourceSpan::unread(name).error(
            "too-large",
            format!("{name} is past the limit of {} MiB", most >> 20),
        ));
    }
    Ok(bytes)
}

fn decoded(name: &str, bytes: &[u8]) -> Result<Arc<Source>, Problem> {
    str::from_utf8(bytes)
        .map(|text| Source::new(name, text))
        .map_err(|error| {
            let readable = Source::new(
                name,
                &String::from_utf8_lossy(&bytes[..error.valid_up_to()]),
            );
            let place = SourceSpan {
                span: readable.text.len()..readable.text.len(),
                source: readable,
            };
            place
                .error("not-utf8", format!("{name} is not UTF-8 text"))
                .hint("save it again with the encoding UTF-8")
        })
}

/// Reads a text file that the user named.
pub fn read_source(path: &Path) -> Result<Arc<Source>, Problem> {
    let name = shown(path);
    decoded(&name, &limited(&name, File::open(path), MOST_BYTES)?)
}

/// Reads standard input, up to a number of bytes.
pub fn read_stdin(most: usize) -> Result<Arc<Source>, Problem> {
    decoded(
        "standard input",
        &limited("standard input", Ok(io::stdin()), most)?,
    )
}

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
        let (mut files, mut open) = (Vec::new(), vec![String::new()]);
        while let Some(folder) = open.pop() {
            let failed = |error: io::Error| unreadable(&shown(&root.join(&folder)), &error);
            for entry in fs::read_dir(root.join(&folder)).map_err(failed)? {
                let entry = entry.map_err(failed)?;
                let (name, kind) = (
                    entry.file_name().to_string_lossy().into_owned(),
                    entry.file_type().map_err(failed)?,
                );
                let is_folder = kind.is_dir() || (kind.is_symlink() && entry.path().is_dir());
                if is_ignored(&name, folder.starts_with("static/"))
                    || (is_folder && folder.is_empty() && !enters(&name))
                {
                    continue;
                }
                let is_inside = || {
                    entry
                        .path()
                        .canonicalize()
                        .is_ok_and(|real| real.starts_with(&real_root) && real.is_file())
                };
                if kind.is_dir() {
                    open.push(format!("{folder}{name}/"));
                } else if kind.is_file() || is_inside() {
                    files.push(format!("{folder}{name}"));
                } else if is_folder || !folder.is_empty() || name.ends_with(".toml") {
                    let name = shown(&entry.path());
                    let problem = SourceSpan::unread(&name).error(
                        "outside",
                        format!("{name} is not a file inside this folder, so it was not read"),
                    );
                    problems
                        .push(problem.hint("replace the symbolic link with a copy of the file"));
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
        decoded(&self.name_of(file), &self.read(file, MOST_BYTES)?)
    }

    /// Reads a picture, a font or another file that is not parsed as text.
    pub fn bytes(&self, file: &str) -> Result<Vec<u8>, Problem> {
        self.read(file, MOST_BINARY_BYTES)
    }
}

/// Hidden files such as `.nojekyll` and `.well-known` are for a web server, so `static/` keeps them.
fn is_ignored(name: &str, is_static: bool) -> bool {
    let is_backup = ["~", ".bak", ".orig", ".swp", ".tmp", ".rej"]
        .iter()
        .any(|end| name.ends_with(end));
    let is_litter = ["Thumbs.db", "desktop.ini", "__MACOSX"].contains(&name);
    let is_hidden = if is_static {
        [".git", ".DS_Store", "._", ".#", ".env"]
            .iter()
            .any(|start| name.starts_with(start))
    } else {
        name.starts_with('.')
    };
    is_hidden || name.starts_with('#') || name.starts_with("~$") || is_backup || is_litter
}
