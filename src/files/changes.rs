//! Writing a command's files: all of them or none, and none over something else.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use tempfile::TempDir;

use super::transaction::Transaction;
use super::{ctrl_c, real_path, shown};
use crate::diagnostic::Problem;

/// Fewer files than this are not worth a second thread.
const FILES_PER_THREAD: usize = 64;

/// Whether a file with other content may be replaced or removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    /// The user said `--force`.
    Allowed,
    /// The user did not.
    Refused,
    /// The command has no `--force`.
    Never,
}

pub(super) fn unwritable(path: &Path, error: &io::Error) -> Problem {
    Problem::failure(
        "unwritable",
        format!("cannot write {}: {error}", shown(path)),
    )
}

/// Whether a path is a name for this process's standard output.
pub fn is_standard_output(path: &Path) -> bool {
    ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"]
        .iter()
        .any(|name| path == Path::new(name))
}

/// Whether a path is a pipe or a device such as `/dev/null`, which holds nothing that could be lost.
#[cfg(unix)]
fn is_stream(path: &Path) -> bool {
    use std::os::unix::fs::FileTypeExt;
    let kind = path.metadata().map(|found| found.file_type());
    is_standard_output(path) || kind.is_ok_and(|kind| kind.is_fifo() || kind.is_char_device())
}

#[cfg(not(unix))]
fn is_stream(_: &Path) -> bool {
    false
}

struct Change {
    /// As the user would type it.
    path: PathBuf,
    /// The new content, or nothing for a removal.
    bytes: Option<Vec<u8>>,
    /// The folder that the path may not lead out of.
    confined_to: Option<Arc<Path>>,
}

/// A change that is allowed, and is not yet so on disk.
struct Pending<'a> {
    change: &'a Change,
    /// Where the path leads: a link stays, and its target changes.
    target: PathBuf,
    /// The permissions of the file that is there now, if there is one.
    old: Option<fs::Permissions>,
}

/// Files to write and to remove, together.
#[derive(Default)]
pub struct Changes {
    changes: Vec<Change>,
    confined_to: Option<Arc<Path>>,
}

impl Changes {
    /// Changes to a collection. It may hold a stranger's links, so none is followed out of it.
    pub fn within(root: &Path) -> Self {
        Self {
            changes: Vec::new(),
            confined_to: Some(real_path(root).into()),
        }
    }

    /// Adds a file to write, with its folders.
    pub fn write(&mut self, path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) {
        self.push(path.into(), Some(bytes.into()));
    }

    /// Adds a file to remove, if it is there.
    pub fn remove(&mut self, path: impl Into<PathBuf>) {
        self.push(path.into(), None);
    }

    fn push(&mut self, path: PathBuf, bytes: Option<Vec<u8>>) {
        self.changes.push(Change {
            path,
            bytes,
            confined_to: self.confined_to.clone(),
        });
    }

    /// Adds other changes, which stay as confined as they were.
    pub fn append(&mut self, other: Self) {
        self.changes.extend(other.changes);
    }

    /// The files to write, as messages show them.
    pub fn written(&self) -> Vec<String> {
        let writes = self.changes.iter().filter(|change| change.bytes.is_some());
        writes.map(|change| shown(&change.path)).collect()
    }

    /// Makes all the changes or, if one fails, none.
    pub fn apply(&self, overwrite: Overwrite) -> Result<(), Problem> {
        let mut pending = Vec::new();
        let mut streams = Vec::new();
        let mut real_folders = BTreeMap::new();
        for change in &self.changes {
            if change.confined_to.is_none() && is_stream(&change.path) {
                streams.push(change);
            } else {
                pending.extend(change.vet(overwrite, &mut real_folders)?);
            }
        }
        ctrl_c::deferring(|| {
            let staging = Staging::beside(&pending)?;
            staging.fill(&pending)?;
            staging.swap_in(&pending)
        })?;
        for change in streams {
            pour(change).map_err(|error| unwritable(&change.path, &error))?;
        }
        Ok(())
    }
}

impl Change {
    /// What this comes to, or nothing if the disk is that way already.
    fn vet<'a>(
        &'a self,
        overwrite: Overwrite,
        real_folders: &mut BTreeMap<&'a Path, PathBuf>,
    ) -> Result<Option<Pending<'a>>, Problem> {
        let path = &self.path;
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
            return Err(unwritable(path, &io::ErrorKind::IsADirectory.into()));
        };
        let mut target = real_folders
            .entry(folder)
            .or_insert_with(|| real_path(folder))
            .join(name);
        // A removal takes the link itself away.
        if self.bytes.is_some() && target.is_symlink() {
            target = real_path(&target);
        }
        if self
            .confined_to
            .as_ref()
            .is_some_and(|root| !target.starts_with(root))
        {
            let problem = unwritable(
                path,
                &io::Error::other("a link leads it out of the collection"),
            );
            return Err(problem.hint("remove the symbolic link"));
        }
        let Ok(found) = target.metadata() else {
            return Ok(self.bytes.is_some().then_some(Pending {
                change: self,
                target,
                old: None,
            }));
        };
        if found.is_dir() {
            return Err(unwritable(path, &io::ErrorKind::IsADirectory.into()));
        }
        if !found.is_file() {
            return Err(unwritable(
                path,
                &io::Error::other("it is not an ordinary file"),
            ));
        }
        if let Some(bytes) = &self.bytes
            && found.len() == bytes.len() as u64
            && fs::read(&target).is_ok_and(|old| old == *bytes)
        {
            return Ok(None);
        }
        match overwrite {
            Overwrite::Allowed => Ok(Some(Pending {
                change: self,
                target,
                old: Some(found.permissions()),
            })),
            Overwrite::Refused => Err(refusal(
                self,
                "choose another name, or add --force to replace it",
            )),
            Overwrite::Never => Err(refusal(
                self,
                "choose another folder, or move that file away",
            )),
        }
    }
}

fn refusal(change: &Change, hint: &str) -> Problem {
    let path = shown(&change.path);
    match change.bytes {
        Some(_) => Problem::failure(
            "exists",
            format!("{path} already exists with other content"),
        )
        .hint(hint),
        None => Problem::failure(
            "exists",
            format!("{path} would not belong with the new files"),
        )
        .hint("move it away, choose another name, or add --force to remove it"),
    }
}

fn pour(change: &Change) -> io::Result<()> {
    let Some(bytes) = &change.bytes else {
        return Ok(());
    };
    if is_standard_output(&change.path) {
        io::stdout().write_all(bytes)
    } else {
        fs::File::options()
            .write(true)
            .open(&change.path)?
            .write_all(bytes)
    }
}

/// A hidden folder beside each group of files, on the same disk. It holds the new ones first, and then the old.
struct Staging<'a>(BTreeMap<&'a Path, TempDir>);

impl<'a> Staging<'a> {
    fn beside(pending: &'a [Pending]) -> Result<Self, Problem> {
        let mut folders = BTreeMap::new();
        for file in pending {
            if folders.contains_key(file.folder()) {
                continue;
            }
            let nearest = file
                .folder()
                .ancestors()
                .find(|folder| folder.exists())
                .unwrap_or(file.folder());
            let made = tempfile::Builder::new()
                .prefix(".pegsmith-")
                .tempdir_in(nearest);
            // The library's message would name the hidden folder.
            folders.insert(
                file.folder(),
                made.map_err(|error| file.failed(&error.kind().into()))?,
            );
        }
        Ok(Self(folders))
    }

    fn path(&self, file: &Pending, name: &str, index: usize) -> PathBuf {
        self.0[file.folder()].path().join(format!("{name}-{index}"))
    }

    /// Writes all the new content. A full disk shows here, before anything visible has changed.
    fn fill(&self, pending: &[Pending]) -> Result<(), Problem> {
        let fill_one = |(index, file): (usize, &Pending)| {
            file.stage(&self.path(file, "new", index))
                .map_err(|error| file.failed(&error))
        };
        if pending.len() < FILES_PER_THREAD {
            pending.iter().enumerate().try_for_each(fill_one)
        } else {
            pending.par_iter().enumerate().try_for_each(fill_one)
        }
    }

    fn swap_in(&self, pending: &[Pending]) -> Result<(), Problem> {
        // One rename replaces one file, with no moment in which it is missing.
        let is_one_rename = matches!(pending, [only] if only.change.bytes.is_some());
        let transaction = Transaction::default();
        // All the old files go first, so that not even a crash leaves an old one beside a new one.
        for (index, file) in pending.iter().enumerate() {
            if file.old.is_some() && !is_one_rename {
                let aside = self.path(file, "old", index);
                transaction
                    .rename(&file.target, &aside)
                    .map_err(|error| file.failed(&error))?;
            }
        }
        for (index, file) in pending.iter().enumerate() {
            if file.change.bytes.is_some() {
                transaction
                    .make_folders(file.folder())
                    .map_err(|error| file.failed(&error))?;
                let staged = self.path(file, "new", index);
                transaction
                    .rename(&staged, &file.target)
                    .map_err(|error| file.failed(&error))?;
            }
        }
        transaction.finish();
        Ok(())
    }
}

impl Pending<'_> {
    fn folder(&self) -> &Path {
        self.target.parent().unwrap_or(&self.target)
    }

    fn failed(&self, error: &io::Error) -> Problem {
        unwritable(&self.change.path, error)
    }

    fn stage(&self, staged: &Path) -> io::Result<()> {
        let Some(bytes) = &self.change.bytes else {
            return Ok(());
        };
        let mut file = fs::File::create_new(staged)?;
        if let Some(permissions) = &self.old {
            file.set_permissions(permissions.clone())?;
        }
        file.write_all(bytes)
    }
}
