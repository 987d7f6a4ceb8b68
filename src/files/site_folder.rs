//! The folder that `build` writes to. It replaces or removes only what a build wrote.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;
use tempfile::TempDir;

use super::build_lock::BuildLock;
use super::build_record::{Digest, Origin, RECORD, Record};
use super::changes::unwritable;
use super::transaction::Transaction;
use super::{Overwrite, folded, real_path, shown};
use crate::budget::Budget;
use crate::diagnostic::{Problem, Problems};

const STAGING_PREFIX: &str = ".pegsmith-";
const STAGING_RANDOM_CHARACTERS: usize = 6;

/// What is at a path in the folder.
#[derive(PartialEq, Eq)]
enum Found {
    Nothing,
    File(Digest),
    Folder,
    /// This file stands where one of the path's folders should be.
    FileAbove(String),
    /// This link or unreadable thing is at the path or above it, and is never ours to go through or replace.
    Foreign(String),
}

/// A file of the new guide.
struct Added {
    digest: Digest,
    found: Found,
}

/// An output folder. Files are staged, and nothing visible changes until [`Self::commit`].
pub struct SiteFolder {
    /// The folder as the user typed it, for messages.
    typed: PathBuf,
    root: PathBuf,
    overwrite: Overwrite,
    earlier: Record,
    /// The earlier files by their folded paths, since `Logo.png` and `logo.png` may be one file.
    spellings: BTreeMap<String, Vec<String>>,
    added: Mutex<BTreeMap<String, Added>>,
    files_set_aside: AtomicUsize,
    // Dropped in this order, so that a folder that was made for a failed build is empty again.
    staging: TempDir,
    _lock: BuildLock,
    made_root: Transaction,
}

impl SiteFolder {
    /// Prepares to write a guide into a folder, once no other build is doing so.
    pub fn open(
        typed: &Path,
        origin: Origin,
        overwrite: Overwrite,
        budget: &Budget,
    ) -> Result<Self, Problem> {
        let root = real_path(typed);
        let failed = |error: io::Error| unwritable(typed, &error);
        let made_root = Transaction::default();
        made_root.make_folders(&root).map_err(failed)?;
        let lock = BuildLock::wait(&root, budget).map_err(failed)?;
        let earlier = earlier_record(&root, typed, origin, overwrite)?;
        clear_staging(&root).map_err(failed)?;
        let staging = tempfile::Builder::new()
            .prefix(STAGING_PREFIX)
            .rand_bytes(STAGING_RANDOM_CHARACTERS)
            .tempdir_in(&root)
            .map_err(failed)?;
        fs::create_dir(staging.path().join("new")).map_err(failed)?;

        let mut spellings: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for file in earlier.files.keys() {
            spellings
                .entry(folded(file))
                .or_default()
                .push(file.clone());
        }
        Ok(Self {
            typed: typed.to_owned(),
            root,
            overwrite,
            earlier,
            spellings,
            added: Mutex::default(),
            files_set_aside: AtomicUsize::default(),
            staging,
            _lock: lock,
            made_root,
        })
    }

    fn inspect(&self, file: &str) -> Found {
        for (end, _) in file.match_indices('/') {
            let above = &file[..end];
            match fs::symlink_metadata(self.root.join(above)) {
                Err(_) => return Found::Nothing,
                Ok(found) if found.is_dir() => {}
                Ok(found) if found.is_file() => return Found::FileAbove(above.to_owned()),
                Ok(_) => return Found::Foreign(above.to_owned()),
            }
        }
        let path = self.root.join(file);
        match fs::symlink_metadata(&path) {
            Err(_) => Found::Nothing,
            Ok(found) if found.is_dir() => Found::Folder,
            Ok(found) if found.is_file() => match fs::read(path) {
                Ok(bytes) => Found::File(Digest::of(&bytes)),
                Err(_) => Found::Foreign(file.to_owned()),
            },
            Ok(_) => Found::Foreign(file.to_owned()),
        }
    }

    fn earlier_spellings(&self, file: &str) -> &[String] {
        self.spellings.get(&folded(file)).map_or(&[], Vec::as_slice)
    }

    /// Whether a build wrote a file, under any spelling, and it has not been edited since.
    fn is_as_built(&self, file: &str, digest: &Digest) -> bool {
        self.earlier_spellings(file)
            .iter()
            .any(|spelling| self.earlier.files[spelling].contains(digest))
    }

    /// Stages a file, unless it is in place already.
    pub fn add(&self, file: &str, bytes: &[u8]) -> Result<(), Problem> {
        let digest = Digest::of(bytes);
        let found = self.inspect(file);
        // A file that was built under another spelling is about to be removed under that one.
        let is_in_place =
            found == Found::File(digest.clone()) && self.earlier_spellings(file) == [file];
        if !is_in_place {
            write_with_folders(&self.staging.path().join("new").join(file), bytes)
                .map_err(|error| unwritable(&self.typed.join(file), &error))?;
        }
        self.added
            .lock()
            .expect("workers do not panic")
            .insert(file.to_owned(), Added { digest, found });
        Ok(())
    }

    /// Removes the stale files and moves the staged ones in: all, or none. Returns the number of files in the guide.
    pub fn commit(self) -> Result<usize, Problems> {
        let added = std::mem::take(&mut *self.added.lock().expect("workers do not panic"));
        let removals = self.removals(&added)?;

        let mut record = Record::empty(self.earlier.origin);
        for (file, new) in &added {
            record.add(file, &new.digest);
        }
        let final_record = record.to_bytes();
        // With old and new both on record, the next build can take over from one that was killed.
        for (file, digests) in &self.earlier.files {
            record
                .files
                .entry(file.clone())
                .or_default()
                .extend(digests.iter().cloned());
        }
        self.swap_in(&removals, &record.to_bytes(), &final_record)
            .map_err(|error| unwritable(&self.typed, &error))?;
        self.made_root.finish();
        Ok(added.len())
    }

    /// What must go to make way for the new guide, provided that all of it may.
    fn removals(&self, added: &BTreeMap<String, Added>) -> Result<BTreeSet<String>, Problems> {
        let mut problems = Problems::default();
        let mut removals = BTreeSet::new();
        for file in self
            .earlier
            .files
            .keys()
            .filter(|file| !added.contains_key(*file))
        {
            if let Found::File(digest) = self.inspect(file) {
                problems.ok_or_record(self.may_remove(file, &digest));
                removals.insert(file.clone());
            }
        }
        for (file, new) in added {
            match &new.found {
                Found::Nothing => {}
                Found::File(digest) if *digest == new.digest => {}
                Found::File(digest) => {
                    problems.ok_or_record(self.may_replace(file, digest));
                }
                Found::FileAbove(above) => {
                    if let Found::File(digest) = self.inspect(above)
                        && removals.insert(above.clone())
                    {
                        problems.ok_or_record(self.may_replace(above, &digest));
                    }
                }
                Found::Folder if self.holds_only_built_files(file) => {
                    removals.insert(file.clone());
                }
                Found::Folder => problems
                    .push(self.obstacle(file, "it is a folder with files that no build wrote")),
                Found::Foreign(path) => {
                    problems.push(self.obstacle(path, "it is a link, or cannot be read"))
                }
            }
        }
        problems.tidy();
        problems.finish(Some(removals))
    }

    fn may_remove(&self, file: &str, digest: &Digest) -> Result<(), Problem> {
        if self.overwrite == Overwrite::Allowed || self.is_as_built(file, digest) {
            return Ok(());
        }
        let path = shown(&self.typed.join(file));
        let message = format!(
            "{path} is no longer part of the guide, but it has been changed since it was built"
        );
        Err(Problem::failure("exists", message)
            .hint("move it to static/ to keep it, or add --force to remove it"))
    }

    fn may_replace(&self, file: &str, digest: &Digest) -> Result<(), Problem> {
        if self.overwrite == Overwrite::Allowed || self.is_as_built(file, digest) {
            return Ok(());
        }
        let why = match self.earlier_spellings(file) {
            [] => "no build wrote it",
            _ => "it has been changed since it was built",
        };
        Err(self
            .in_the_way(file, why)
            .hint("move it, or add --force to replace it"))
    }

    fn holds_only_built_files(&self, folder: &str) -> bool {
        let Ok(entries) = fs::read_dir(self.root.join(folder)) else {
            return false;
        };
        entries.flatten().all(|entry| {
            let file = format!("{folder}/{}", entry.file_name().to_string_lossy());
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                self.holds_only_built_files(&file)
            } else {
                !self.earlier_spellings(&file).is_empty()
            }
        })
    }

    fn in_the_way(&self, file: &str, why: &str) -> Problem {
        Problem::failure(
            "exists",
            format!("{} is in the way: {why}", shown(&self.typed.join(file))),
        )
    }

    fn obstacle(&self, file: &str, why: &str) -> Problem {
        self.in_the_way(file, why)
            .hint("move it, or choose another --out")
    }

    fn swap_in(
        &self,
        removals: &BTreeSet<String>,
        interim_record: &[u8],
        final_record: &[u8],
    ) -> io::Result<()> {
        let interim = self.staging.path().join("interim.json");
        let last = self.staging.path().join("final.json");
        fs::write(&interim, interim_record)?;
        fs::write(&last, final_record)?;

        let record = self.root.join(RECORD);
        let transaction = Transaction::default();
        if record.exists() {
            fs::rename(&interim, &record)?;
        } else {
            transaction.rename(&interim, &record)?;
        }
        // Removing comes first: where capitals are ignored, a stale path may name a new file.
        for file in removals {
            let path = self.root.join(file);
            if path.exists() {
                self.set_aside(&path, &transaction)?;
                transaction.remove_empty_folders_above(&path);
            }
        }
        self.move_in(&self.staging.path().join("new"), &self.root, &transaction)?;
        fs::rename(&last, &record)?;
        transaction.finish();
        Ok(())
    }

    fn set_aside(&self, path: &Path, transaction: &Transaction) -> io::Result<()> {
        let number = self.files_set_aside.fetch_add(1, Relaxed);
        transaction.rename(path, &self.staging.path().join(format!("old-{number}")))
    }

    /// Moves a folder's contents into another, whole subfolders at once where they are new.
    fn move_in(&self, staged: &Path, folder: &Path, transaction: &Transaction) -> io::Result<()> {
        let entries: Vec<fs::DirEntry> = fs::read_dir(staged)?.collect::<io::Result<_>>()?;
        entries.par_iter().try_for_each(|entry| {
            let path = folder.join(entry.file_name());
            match path.metadata() {
                Ok(old) if old.is_dir() => return self.move_in(&entry.path(), &path, transaction),
                Ok(old) => {
                    fs::set_permissions(entry.path(), old.permissions())?;
                    self.set_aside(&path, transaction)?;
                }
                Err(_) => {}
            }
            transaction.rename(&entry.path(), &path)
        })
    }
}

/// The folder's record, under the origin of the guide that is being built.
fn earlier_record(
    root: &Path,
    typed: &Path,
    origin: Origin,
    overwrite: Overwrite,
) -> Result<Record, Problem> {
    let is_forced = overwrite == Overwrite::Allowed;
    let mut record = match Record::read(root, typed) {
        Ok(Some(record)) => record,
        Err(damaged) if !is_forced => return Err(damaged),
        Ok(None) | Err(_) => Record::empty(origin),
    };
    if origin == Origin::BuiltIn && record.origin == Origin::Collection && !is_forced {
        let message = format!(
            "{} holds a guide built from a collection, and the built-in guide will not replace it",
            shown(typed)
        );
        return Err(Problem::failure("exists", message)
            .hint("name the collection, as in `pegsmith build DIR`, or choose another --out"));
    }
    record.origin = origin;
    Ok(record)
}

/// Removes the staging folders of builds that were killed. The lock shows that none is in use.
fn clear_staging(root: &Path) -> io::Result<()> {
    for entry in fs::read_dir(root)? {
        let entry = entry?;
        let name = entry.file_name();
        let random = name
            .to_str()
            .and_then(|name| name.strip_prefix(STAGING_PREFIX));
        if random.is_some_and(|random| random.len() == STAGING_RANDOM_CHARACTERS)
            && entry.file_type()?.is_dir()
        {
            fs::remove_dir_all(entry.path())?;
        }
    }
    Ok(())
}

/// Most files share a folder with an earlier one, so writing is tried first.
fn write_with_folders(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::write(path, bytes).is_err() {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}
