//! The folder that `build` writes to. It records what it wrote, and replaces or removes only that.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::Mutex;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;
use xxhash_rust::xxh3::xxh3_64;

use super::output::{replace, unwritable};
use super::{FORMAT, Overwrite, shown};
use crate::diagnostic::{Problem, Problems};

const RECORD: &str = ".pegsmith.json";

/// What a guide was built from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// The built-in collection.
    BuiltIn,
    /// A user's.
    Collection,
}

#[derive(Serialize, Deserialize)]
struct Record {
    format: u32,
    origin: Origin,
    /// Each file, with the hashes of what it may hold. There are two only while a build is moving files in.
    files: BTreeMap<String, BTreeSet<String>>,
}

fn hash(bytes: &[u8]) -> String {
    format!("{:016x}", xxh3_64(bytes))
}

/// An output folder. Files are staged, and nothing visible changes until [`Self::commit`].
pub struct SiteFolder {
    root: PathBuf,
    origin: Origin,
    overwrite: Overwrite,
    earlier: BTreeMap<String, BTreeSet<String>>,
    staging: TempDir,
    /// Each file's hash, and whether it is staged rather than already in place.
    written: Mutex<BTreeMap<String, (String, bool)>>,
}

impl SiteFolder {
    /// Prepares to write a guide into a folder.
    pub fn open(root: &Path, origin: Origin, overwrite: Overwrite) -> Result<Self, Problem> {
        let record = fs::read(root.join(RECORD))
            .ok()
            .and_then(|bytes| serde_json::from_slice::<Record>(&bytes).ok());
        if origin == Origin::BuiltIn
            && overwrite == Overwrite::Refused
            && record
                .as_ref()
                .is_some_and(|record| record.origin != origin)
        {
            let problem = Problem::failure(
                "exists",
                format!(
                    "{} holds a guide built from a collection, and the built-in guide will not replace it",
                    shown(root)
                ),
            );
            return Err(problem
                .hint("name the collection, as in `pegsmith build DIR`, or choose another --out"));
        }
        let mut earlier = record.map(|record| record.files).unwrap_or_default();
        earlier.retain(|file, _| {
            Path::new(file)
                .components()
                .all(|part| matches!(part, Component::Normal(_)))
        });
        // Staging in the nearest folder that exists keeps renames on one file system, and a failed build makes no folder.
        let nearest = root
            .ancestors()
            .find(|folder| folder.exists())
            .unwrap_or(Path::new("."));
        let staging = tempfile::Builder::new()
            .prefix(".pegsmith-")
            .tempdir_in(nearest)
            .map_err(|error| unwritable(root, &error))?;
        Ok(Self {
            root: root.to_owned(),
            origin,
            overwrite,
            earlier,
            staging,
            written: Mutex::default(),
        })
    }

    /// A folder on the way to a file that is a link or a file, and so not ours to go through.
    fn obstacle(&self, file: &str) -> Option<PathBuf> {
        let folders = Path::new(file)
            .ancestors()
            .skip(1)
            .filter(|folder| !folder.as_os_str().is_empty());
        folders
            .map(|folder| self.root.join(folder))
            .find(|folder| fs::symlink_metadata(folder).is_ok_and(|found| !found.is_dir()))
    }

    /// The hash of the ordinary file at a path. `Err` is for anything else that is there.
    fn current(&self, file: &str) -> Result<Option<String>, ()> {
        let path = self.root.join(file);
        match fs::symlink_metadata(&path) {
            Ok(found) if found.is_file() => {
                fs::read(path).map(|bytes| Some(hash(&bytes))).map_err(drop)
            }
            Ok(_) => Err(()),
            Err(_) => Ok(None),
        }
    }

    /// Stages a file, unless that would replace something that no build wrote.
    pub fn add(&self, file: &str, bytes: &[u8]) -> Result<(), Problem> {
        let in_the_way = |path: &Path, why: &str| {
            Problem::failure("exists", format!("{} is in the way: {why}", shown(path)))
        };
        let (new, path) = (hash(bytes), self.root.join(file));
        if let Some(folder) = self.obstacle(file) {
            return Err(in_the_way(
                &folder,
                "it is a file or a link, where the guide needs a folder",
            )
            .hint("move it, or choose another --out"));
        }
        let current = self.current(file).map_err(|()| {
            in_the_way(&path, "it is a folder or a link").hint("move it, or choose another --out")
        })?;
        let is_ours = |old: &String| {
            *old == new
                || self
                    .earlier
                    .get(file)
                    .is_some_and(|hashes| hashes.contains(old))
        };
        if self.overwrite == Overwrite::Refused && !current.as_ref().is_none_or(is_ours) {
            let why = if self.earlier.contains_key(file) {
                "it has been changed since it was built"
            } else {
                "no build wrote it"
            };
            return Err(in_the_way(&path, why).hint("move it, or add --force to replace it"));
        }
        let is_staged = current.as_ref() != Some(&new);
        if is_staged {
            let staged = self.staging.path().join(file);
            let folder = staged.parent().unwrap_or(&staged);
            fs::write(&staged, bytes)
                .or_else(|_| fs::create_dir_all(folder).and_then(|()| fs::write(&staged, bytes)))
                .map_err(|error| unwritable(&path, &error))?;
        }
        self.written
            .lock()
            .expect("workers do not panic")
            .insert(file.to_owned(), (new, is_staged));
        Ok(())
    }

    /// Moves the staged files in and removes stale ones. Returns the number of files in the guide.
    pub fn commit(self) -> Result<usize, Problems> {
        let written = std::mem::take(&mut *self.written.lock().expect("workers do not panic"));
        let record = |mut files: BTreeMap<String, BTreeSet<String>>| {
            for (file, (hash, _)) in &written {
                files.entry(file.clone()).or_default().insert(hash.clone());
            }
            let (path, record) = (
                self.root.join(RECORD),
                Record {
                    format: FORMAT,
                    origin: self.origin,
                    files,
                },
            );
            replace(&path, &serde_json::to_vec(&record).unwrap_or_default())
                .map_err(|error| unwritable(&path, &error))
        };
        // With old and new both on record, the next build can take over from an interrupted one.
        record(self.earlier.clone())?;
        move_in(self.staging.path(), &self.root)?;
        let stale = self
            .earlier
            .iter()
            .filter(|(file, _)| !written.contains_key(*file) && self.obstacle(file).is_none());
        for (file, hashes) in stale {
            if self
                .current(file)
                .is_ok_and(|current| current.is_some_and(|hash| hashes.contains(&hash)))
            {
                let path = self.root.join(file);
                fs::remove_file(&path).map_err(|error| unwritable(&path, &error))?;
                // Only an empty folder can be removed this way.
                path.ancestors()
                    .skip(1)
                    .take_while(|folder| *folder != self.root)
                    .all(|folder| fs::remove_dir(folder).is_ok());
            }
        }
        record(BTreeMap::new())?;
        Ok(written.len())
    }
}

/// Moves a folder's contents into another, whole subfolders at once where they are new.
fn move_in(staged: &Path, target: &Path) -> Result<(), Problem> {
    let entries = fs::read_dir(staged)
        .and_then(Iterator::collect::<Result<Vec<_>, _>>)
        .map_err(|error| unwritable(target, &error))?;
    entries.par_iter().try_for_each(|entry| {
        let path = target.join(entry.file_name());
        if path.is_dir() {
            move_in(&entry.path(), &path)
        } else {
            fs::rename(entry.path(), &path).map_err(|error| unwritable(&path, &error))
        }
    })
}
