//! Where a typed path really leads.

use std::fs;
use std::path::{Component, Path, PathBuf};

/// As many symbolic links as Linux follows.
const MOST_LINKS: usize = 40;

/// The absolute path without links or `..`, whether or not it exists yet.
///
/// `canonicalize` alone fails on `missing/../puzzles`, which becomes `puzzles` once its folders are made.
pub fn real_path(path: &Path) -> PathBuf {
    let here = Path::new(".").canonicalize().unwrap_or_default();
    let mut links_left = MOST_LINKS;
    follow(here, path, &mut links_left)
}

fn follow(mut real: PathBuf, path: &Path, links_left: &mut usize) -> PathBuf {
    for part in path.components() {
        if part == Component::ParentDir {
            real.pop();
            continue;
        }
        real.push(part);
        if let Ok(existing) = real.canonicalize() {
            real = existing;
        } else if let Ok(missing_target) = fs::read_link(&real)
            && *links_left > 0
        {
            *links_left -= 1;
            real.pop();
            real = follow(real, &missing_target, links_left);
        }
    }
    real
}
