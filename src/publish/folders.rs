//! The files and the puzzles in a folder that a user names, whether or not it is a collection.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::collection::{Entry, Kind, PuzzleEntry, Shelf};
use crate::diagnostic::{Problem, Problems};
use crate::files::{Folder, read_source};
use crate::id::Id;
use crate::parallel;

/// The TOML files under a folder, apart from what builds leave there.
pub fn toml_files(folder: &Path, problems: &mut Problems) -> Result<Vec<PathBuf>, Problem> {
    let found = Folder::open(
        folder,
        |name| !["public", "target", "node_modules"].contains(&name),
        problems,
    )?;
    let holds_pages = folder.ends_with(Kind::Page.folder());
    let is_wanted = |file: &&String| {
        let is_toml = file.to_lowercase().contains(".toml") && !file.ends_with("Cargo.toml");
        is_toml || (holds_pages && file.ends_with(".md"))
    };
    Ok(found
        .files()
        .iter()
        .filter(is_wanted)
        .map(|file| folder.join(file))
        .collect())
}

/// Some files, sorted into whole collections and the rest.
pub struct FoundFiles {
    /// The folder of each `guide.toml`.
    pub collections: Vec<PathBuf>,
    /// The files that lie in none of those.
    pub others: Vec<PathBuf>,
}

impl FoundFiles {
    pub fn among(files: Vec<PathBuf>) -> Self {
        let (guides, mut others): (Vec<_>, Vec<_>) = files
            .into_iter()
            .partition(|file| file.ends_with("guide.toml") && file.exists());
        let collections: Vec<PathBuf> = guides
            .iter()
            .filter_map(|guide| guide.parent())
            .map(Path::to_owned)
            .collect();
        others.retain(|file| !collections.iter().any(|root| file.starts_with(root)));
        Self {
            collections,
            others,
        }
    }
}

/// The puzzles in a collection, or in a folder of puzzle files.
pub fn puzzles_in(folder: &Path) -> Result<(Arc<Shelf>, Vec<Arc<PuzzleEntry>>), Problems> {
    if folder.join("guide.toml").exists() {
        let shelf = Shelf::open(folder)?;
        let mut problems = shelf.problems();
        let puzzles = shelf.all(&mut problems);
        return problems.finish(Some((shelf, puzzles)));
    }
    let mut problems = Problems::default();
    let found = FoundFiles::among(toml_files(folder, &mut problems)?);
    let shelf = Shelf::around(folder)?;
    let mut puzzles = Vec::new();
    for result in parallel::map(&found.others, |path| read_if_puzzle(path, &shelf)) {
        puzzles.extend(problems.ok_or_record(result).flatten());
    }
    // `generate` makes a collection of a folder whose puzzles need their board beside them.
    for root in found.collections {
        if let Some((_, nested)) = problems.ok_or_record(puzzles_in(&root)) {
            puzzles.extend(nested);
        }
    }
    problems.finish(Some((shelf, puzzles)))
}

fn read_if_puzzle(path: &Path, shelf: &Shelf) -> Result<Option<Arc<PuzzleEntry>>, Problems> {
    let source = read_source(path)?;
    if Kind::recognise(path, &source)? != Some(Kind::Puzzle) {
        return Ok(None);
    }
    let mut problems = Problems::default();
    let entry = PuzzleEntry::read(Id::of_file(path), &source, shelf, &mut problems);
    problems.finish(Some(entry.map(Arc::new)))
}
