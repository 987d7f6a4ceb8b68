//! The files and the puzzles in a folder that a user names, whether or not it is a collection.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use crate::collection::{Entry, Kind, PuzzleEntry, Shelf};
use crate::diagnostic::{Problem, Problems};
use crate::files::{Folder, read_source};
use crate::id::Id;

/// The TOML files under a folder, apart from what builds leave there.
pub fn toml_files(folder: &Path, problems: &mut Problems) -> Result<Vec<PathBuf>, Problem> {
    let found = Folder::open(
        folder,
        |name| !["public", "target", "node_modules"].contains(&name),
        problems,
    )?;
    let is_page = |file: &str| {
        file.ends_with(".md") && folder.file_name().is_some_and(|name| name == "pages")
    };
    let wanted = found.files().iter().filter(|file| {
        (file.to_lowercase().contains(".toml") || is_page(file)) && !file.ends_with("Cargo.toml")
    });
    Ok(wanted.map(|file| folder.join(file)).collect())
}

/// The puzzles in a collection, or in a folder of puzzle files.
pub fn puzzles_in(folder: &Path) -> Result<(Arc<Shelf>, Vec<Arc<PuzzleEntry>>), Problems> {
    let mut problems = Problems::default();
    if folder.join("guide.toml").exists() {
        let shelf = Shelf::open(folder)?;
        problems = shelf.problems.clone();
        let puzzles = shelf.all(&mut problems);
        return problems.finish(Some((shelf, puzzles)));
    }
    let (files, shelf) = (toml_files(folder, &mut problems)?, Shelf::around(folder)?);
    // `generate` makes a collection of a folder whose puzzles need their board beside them.
    let (guides, mut files): (Vec<_>, Vec<_>) = files
        .into_iter()
        .partition(|file| file.ends_with("guide.toml"));
    let inner: Vec<&Path> = guides.iter().filter_map(|guide| guide.parent()).collect();
    files.retain(|file| !inner.iter().any(|root| file.starts_with(root)));
    let nested: Vec<_> = inner
        .iter()
        .filter_map(|root| problems.ok_or_record(puzzles_in(root)))
        .flat_map(|(_, puzzles)| puzzles)
        .collect();
    let read = |path: &PathBuf| {
        let (source, mut problems) = (read_source(path)?, Problems::default());
        let is_puzzle = Kind::of_file(path, &source).map_or_else(
            |problem| {
                if problem.code == "unknown-kind" {
                    Ok(false)
                } else {
                    Err(problem)
                }
            },
            |kind| Ok(kind == Kind::Puzzle),
        )?;
        let entry = is_puzzle
            .then(|| PuzzleEntry::read(Id::of_file(path), &source, &shelf, &mut problems))
            .flatten();
        problems.finish(Some(entry.map(Arc::new)))
    };
    let read: Vec<Result<_, Problems>> = files.par_iter().map(read).collect();
    let puzzles = read
        .into_iter()
        .filter_map(|entry| problems.ok_or_record(entry)?)
        .chain(nested)
        .collect();
    problems.finish(Some((shelf, puzzles)))
}
