//! Checking the files and folders that a user names.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::folders::{FoundFiles, toml_files};
use super::{Manifest, check_collection};
use crate::collection::{Collection, Facts, Kind, Overrides, Shelf, SolutionEntry, review};
use crate::diagnostic::{Problems, SourceSpan};
use crate::files::{read_source, shown};
use crate::id::Id;
use crate::parallel;

/// How many files of each kind were checked.
pub type Tally = BTreeMap<Kind, usize>;

/// One run of `check`.
pub struct Checker<'a> {
    facts: Arc<Facts>,
    /// Whether a file is known to be newer than the others, which makes it the repeat if two are alike.
    is_new: &'a dyn Fn(&Path) -> bool,
    pub tally: Tally,
    pub problems: Problems,
}

impl<'a> Checker<'a> {
    pub fn new(facts: Arc<Facts>, is_new: &'a dyn Fn(&Path) -> bool) -> Self {
        Self {
            facts,
            is_new,
            tally: Tally::new(),
            problems: Problems::default(),
        }
    }

    /// Checks collections, folders and single files, and reports every problem in them.
    pub fn check_paths(&mut self, paths: &[PathBuf]) {
        let mut roots = Vec::new();
        let mut files = Vec::new();
        for path in paths {
            let found = self.files_at(path);
            roots.extend(
                found
                    .collections
                    .iter()
                    .filter_map(|root| Shelf::root_above(root)),
            );
            files.extend(found.others);
        }
        roots.dedup();
        for root in roots {
            self.check_collection(&root);
        }
        let mut by_root: BTreeMap<Option<PathBuf>, Vec<&Path>> = BTreeMap::new();
        for neighbours in files.chunk_by(|a, b| a.parent() == b.parent()) {
            let root = Shelf::root_above(&neighbours[0]);
            by_root
                .entry(root)
                .or_default()
                .extend(neighbours.iter().map(PathBuf::as_path));
        }
        for (root, files) in by_root {
            if let Some(shelf) = self.problems.ok_or_record(Shelf::at(root.as_deref())) {
                self.check_files(shelf, &files);
            }
        }
        self.problems.tidy();
    }

    fn files_at(&mut self, path: &Path) -> FoundFiles {
        let guide = path.join("guide.toml");
        let files = if guide.exists() {
            vec![guide]
        } else if path.is_dir() {
            let listed = toml_files(path, &mut self.problems);
            self.problems.ok_or_record(listed).unwrap_or_default()
        } else {
            vec![path.to_owned()]
        };
        if files.is_empty() {
            let name = shown(path);
            let problem = SourceSpan::unread(&name)
                .error("no-files", format!("there is no file to check in {name}"));
            self.problems
                .push(problem.hint("name a .toml file, or a folder that holds some"));
        }
        FoundFiles::among(files)
    }

    fn check_collection(&mut self, root: &Path) {
        let Some(shelf) = self.problems.ok_or_record(Shelf::open(root)) else {
            return;
        };
        for kind in Kind::ALL {
            *self.tally.entry(kind).or_default() += shelf.files(kind).len();
        }
        // Whether this collection checks must not depend on another's problems.
        let mut problems = Problems::default();
        if let Some(guides) =
            check_collection(&shelf, &self.facts, &Overrides::default(), &mut problems)
            && let Some(manifest) = Manifest::new(&guides, &mut problems)
        {
            problems.ok_or_record(manifest.try_templates());
        }
        self.problems.extend(problems);
        self.review(&shelf, shelf.all(&mut Problems::default()));
    }

    fn check_files(&mut self, shelf: Arc<Shelf>, files: &[&Path]) {
        let collection = Collection::open(shelf, self.facts.clone(), &mut Problems::default());
        let checked = parallel::map(files, |path| CheckedFile::of(path, &collection));
        let mut solutions = Vec::new();
        for file in checked {
            self.problems.extend(file.problems);
            solutions.extend(file.solution.map(Arc::new));
            if let Some(kind) = file.kind {
                *self.tally.entry(kind).or_default() += 1;
            }
        }
        let names: BTreeSet<String> = files.iter().map(|path| shown(path)).collect();
        for problem in collection.shelf.problems_in_folders().iter() {
            if problem.file().is_some_and(|file| names.contains(file)) {
                self.problems.push(problem.clone());
            }
        }
        self.review(&collection.shelf, solutions);
    }

    fn review(&mut self, shelf: &Shelf, solutions: Vec<Arc<SolutionEntry>>) {
        let is_new = |entry: &SolutionEntry| (self.is_new)(Path::new(&entry.place.source.name));
        let notes = review(shelf, &solutions, &is_new);
        self.problems.extend(notes);
    }
}

#[derive(Default)]
struct CheckedFile {
    kind: Option<Kind>,
    solution: Option<SolutionEntry>,
    problems: Problems,
}

impl CheckedFile {
    fn of(path: &Path, collection: &Collection) -> Self {
        let mut file = Self::default();
        if let Some(source) = file.problems.ok_or_record(read_source(path))
            && let Some(kind) = file.problems.ok_or_record(Kind::of_file(path, &source))
        {
            file.kind = Some(kind);
            file.solution =
                collection.check_file(kind, Id::of_file(path), &source, &mut file.problems);
        }
        file
    }
}
