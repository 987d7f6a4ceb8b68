//! What a GitHub annotation needs to know of the repository around a file.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::files::real_path;

/// The repositories that have been asked about, each with the files that its last commit changed.
#[derive(Default)]
pub struct Repositories(RefCell<BTreeMap<PathBuf, BTreeSet<String>>>);

/// A file in a repository.
struct Tracked {
    root: PathBuf,
    /// From the root, with `/` between its parts.
    path: String,
}

impl Tracked {
    fn of(file: &Path) -> Option<Self> {
        // A file that is a link is annotated where it lies.
        let folder = real_path(file.parent()?);
        let root = match folder.ancestors().find(|above| above.join(".git").exists()) {
            Some(root) => root.to_owned(),
            // Without git, the checkout action unpacks an archive into the workspace.
            None => real_path(Path::new(&std::env::var_os("GITHUB_WORKSPACE")?)),
        };
        let inside = folder.strip_prefix(&root).ok()?.join(file.file_name()?);
        let parts: Vec<_> = inside.iter().map(|part| part.to_string_lossy()).collect();
        Some(Self {
            path: parts.join("/"),
            root,
        })
    }
}

impl Repositories {
    /// A file's path from its repository's root, or as it stands if it is in none.
    pub fn path_of(&self, file: &str) -> String {
        Tracked::of(Path::new(file)).map_or_else(|| file.to_owned(), |tracked| tracked.path)
    }

    /// Whether the last commit changed a file. For a pull request, that commit is the merge of all of it.
    pub fn has_changed(&self, file: &Path) -> bool {
        let Some(Tracked { root, path }) = Tracked::of(file) else {
            return false;
        };
        self.0
            .borrow_mut()
            .entry(root)
            .or_insert_with_key(|root| changed_files(root))
            .contains(&path)
    }
}

/// None are known without git, or in a first commit.
fn changed_files(root: &Path) -> BTreeSet<String> {
    let listed = Command::new("git")
        .args(["diff-tree", "-r", "-z", "--name-only", "HEAD^", "HEAD"])
        .current_dir(root)
        .output();
    let names = listed.map(|output| output.stdout).unwrap_or_default();
    String::from_utf8_lossy(&names)
        .split('\0')
        .map(String::from)
        .collect()
}
