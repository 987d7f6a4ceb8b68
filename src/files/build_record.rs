//! `.pegsmith.json`: the files that a build wrote, by which the next one knows what is its own.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::shown;
use crate::diagnostic::Problem;
use crate::notation::file_text::FORMAT;

/// The record's name in an output folder.
pub const RECORD: &str = ".pegsmith.json";

/// What a guide was built from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// The built-in collection.
    BuiltIn,
    /// A user's.
    Collection,
}

/// Stands for a file's content.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Digest(String);

impl Digest {
    pub fn of(bytes: &[u8]) -> Self {
        Self(format!("{:016x}", xxh3_64(bytes)))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Record {
    format: u32,
    pub origin: Origin,
    /// Each file, with what it may hold. There are two digests only while a build is moving files in.
    pub files: BTreeMap<String, BTreeSet<Digest>>,
}

impl Record {
    pub fn empty(origin: Origin) -> Self {
        Self {
            format: FORMAT,
            origin,
            files: BTreeMap::new(),
        }
    }

    /// The record in a folder, if a build has left one. Messages name the folder as it was `typed`.
    pub fn read(folder: &Path, typed: &Path) -> Result<Option<Self>, Problem> {
        let path = typed.join(RECORD);
        let damaged = |why: &dyn std::fmt::Display| {
            let message = format!(
                "{}, the record of the last build, is damaged: {why}",
                shown(&path)
            );
            Problem::failure("damaged-record", message)
                .hint("without it, built files cannot be told from your own")
                .hint("restore it, or build into a new folder; --force builds over this one, and removes no old page")
        };
        let bytes = match fs::read(folder.join(RECORD)) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(damaged(&error)),
        };
        let mut record: Self = serde_json::from_slice(&bytes).map_err(|error| damaged(&error))?;
        let is_inside = |file: &str| {
            Path::new(file)
                .components()
                .all(|part| matches!(part, Component::Normal(_)))
        };
        record.files.retain(|file, _| is_inside(file));
        Ok(Some(record))
    }

    pub fn add(&mut self, file: &str, digest: &Digest) {
        self.files
            .entry(file.to_owned())
            .or_default()
            .insert(digest.clone());
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("the keys are strings")
    }
}
