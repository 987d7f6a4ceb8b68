//! Folders of puzzles, kept as their author arranged them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cli::puzzle_args::Chosen;
use crate::collection::{Facts, Kind, PuzzleEntry, Shelf};
use crate::diagnostic::capitalised;

/// Puzzles that were named together: a folder's, or some that stand between folders.
pub struct Batch {
    pub folder: Option<PathBuf>,
    pub puzzles: Vec<Chosen>,
    /// Whether the files' names give their order.
    pub is_numbered: bool,
}

/// A batch for each folder that some puzzles lie in. They rise in difficulty, unless they are numbered.
pub fn batches(shelf: &Arc<Shelf>, entries: Vec<Arc<PuzzleEntry>>, facts: &Facts) -> Vec<Batch> {
    let mut folders: BTreeMap<_, (PathBuf, Vec<_>)> = BTreeMap::new();
    for entry in entries {
        let folder = path_of(&entry).parent().unwrap_or(Path::new("")).to_owned();
        let (_, members) = folders
            .entry(natural(&folder))
            .or_insert((folder, Vec::new()));
        members.push(entry);
    }
    let mut batches = Vec::new();
    for (folder, mut entries) in folders.into_values() {
        let is_numbered = entries.iter().all(|entry| {
            let stem = path_of(entry).file_stem().unwrap_or_default();
            after_number(&stem.to_string_lossy()).is_some()
        });
        if is_numbered {
            entries.sort_by_cached_key(|entry| natural(path_of(entry)));
        } else {
            facts.sort_rising(&mut entries, |entry| entry);
        }
        let choose = |entry| Chosen::of_puzzle(shelf.clone(), entry);
        batches.push(Batch {
            folder: Some(folder),
            puzzles: entries.into_iter().map(choose).collect(),
            is_numbered,
        });
    }
    batches
}

fn path_of(entry: &PuzzleEntry) -> &Path {
    Path::new(&entry.place.source.name)
}

/// A key that puts `week-2` before `week-10`, and `1` before `02`.
fn natural(path: &Path) -> Vec<(usize, Vec<u8>, usize)> {
    let bytes = path.as_os_str().as_encoded_bytes();
    let runs = bytes.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let key = |run: &[u8]| {
        let zeros = run.iter().take_while(|&&byte| byte == b'0').count();
        (run.len() - zeros, run[zeros..].to_vec(), zeros)
    };
    runs.map(key).collect()
}

/// The rest of a name such as `02-endings`.
fn after_number(name: &str) -> Option<&str> {
    let rest = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = rest.len() < name.len() && !rest.starts_with(char::is_alphanumeric);
    is_numbered.then(|| rest.trim_start_matches(['-', '_', '.', ' ']))
}

/// "First steps" for `01-first-steps`, and nothing for `01`.
pub fn title(folder: &Path) -> Option<String> {
    let named = match folder.parent() {
        Some(collection) if folder.ends_with(Kind::Puzzle.folder()) => collection,
        _ => folder,
    };
    let name = named.file_name()?.to_string_lossy();
    let words = after_number(&name)
        .unwrap_or(&name)
        .replace(['-', '_'], " ");
    Some(capitalised(words.trim())).filter(|title| !title.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leading_zeros_do_not_change_the_order() {
        let names = ["0", "1", "01", "02", "003", "4", "10"];
        let keys = names.map(|name| natural(Path::new(name)));
        assert!(keys.is_sorted_by(|one, other| one < other));
    }
}
