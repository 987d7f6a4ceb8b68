//! Writing a command's files: all of them whole, and none over something else.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::shown;
use crate::diagnostic::Problem;

/// Whether a file with other content may be replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    /// The user said `--force`.
    Allowed,
    /// The default.
    Refused,
}

pub(super) fn unwritable(path: &Path, error: &io::Error) -> Problem {
    Problem::failure(
        "unwritable",
        format!("cannot write {}: {error}", shown(path)),
    )
}

/// Writes files, with their folders. If one may not be written, none is.
pub fn write_files(files: &[(PathBuf, Vec<u8>)], overwrite: Overwrite) -> Result<(), Problem> {
    let mut pending = Vec::new();
    for file @ (path, bytes) in files {
        match fs::symlink_metadata(path) {
            Ok(_) if path.is_dir() => {
                return Err(unwritable(path, &io::ErrorKind::IsADirectory.into()));
            }
            Ok(found)
                if found.len() == bytes.len() as u64
                    && fs::read(path).is_ok_and(|old| old == *bytes) => {}
            Ok(_) if overwrite == Overwrite::Refused => {
                let problem = Problem::failure(
                    "exists",
                    format!("{} already exists with other content", shown(path)),
                );
                return Err(problem.hint("choose another name, or add --force to replace it"));
            }
            Ok(found) if !found.is_file() && !found.is_symlink() => {
                return Err(unwritable(
                    path,
                    &io::Error::other("it is not an ordinary file"),
                ));
            }
            _ => pending.push(file),
        }
    }
    let write = |(path, bytes): &&(PathBuf, Vec<u8>)| {
        replace(path, bytes).map_err(|error| unwritable(path, &error))
    };
    if pending.len() < 64 {
        pending.iter().try_for_each(write)
    } else {
        pending.par_iter().try_for_each(write)
    }
}

/// Writes beside the file and renames, so that an interrupted run leaves no half of it.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    // `make_in` with a plain file keeps the usual permissions, where a temporary file's are private.
    let create = || {
        tempfile::Builder::new()
            .prefix(".pegsmith-")
            .make_in(folder, |path| fs::File::create_new(path))
    };
    let mut file = create().or_else(|_| fs::create_dir_all(folder).and_then(|()| create()))?;
    file.write_all(bytes)?;
    file.persist(path).map(drop).map_err(|failed| failed.error)
}
