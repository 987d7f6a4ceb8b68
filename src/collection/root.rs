//! Finding the collection that a path is in.

use std::path::{Path, PathBuf};

use super::Shelf;
use super::index::is_source_folder;
use crate::files::real_path;

fn is_root(folder: &Path) -> bool {
    folder.join("guide.toml").symlink_metadata().is_ok()
}

impl Shelf {
    /// The nearest folder at or above a path that holds `guide.toml`.
    pub fn root_above(path: &Path) -> Option<PathBuf> {
        // A file that is a link belongs where it lies, not where it leads.
        let folder = if path.is_file() { path.parent()? } else { path };
        let real = real_path(folder);
        let root = real.ancestors().find(|folder| is_root(folder))?;
        // Messages are clearer with the path as it was typed, or else relative to here.
        let typed = path
            .ancestors()
            .filter(|folder| !folder.as_os_str().is_empty())
            .map(Path::to_owned);
        let upwards = (1..16).map(|levels| PathBuf::from("../".repeat(levels)));
        let mut spellings = typed.chain([".".into()]).chain(upwards);
        let clearest =
            spellings.find(|folder| folder.canonicalize().is_ok_and(|real| real == root));
        Some(clearest.unwrap_or_else(|| root.to_owned()))
    }

    /// Whether a path is a collection's own folder, or lies among the sources of any collection.
    pub fn is_among_sources(path: &Path) -> bool {
        let real = real_path(path);
        real.ancestors()
            .filter(|folder| is_root(folder))
            .any(|root| {
                let first_inside = real.iter().nth(root.iter().count());
                first_inside.is_none_or(|name| is_source_folder(&name.to_string_lossy()))
            })
    }
}
