//! A collection's files by id. Each is parsed when it is first asked for.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use super::index::{Index, is_source_folder};
use super::{Archive, BoardEntry, Kind, PuzzleEntry, Ranked, RecordsEntry, SolutionEntry, ranked};
use crate::diagnostic::{Problem, Problems, Source, SourceSpan};
use crate::files::{DATA, Folder, top_level_string};
use crate::id::Id;
use crate::parallel::{self, kept};

/// What reading a file gave.
pub struct Loaded<T> {
    /// A file with problems may still give a value, against which others can be checked.
    pub entry: Option<Arc<T>>,
    pub problems: Problems,
}

pub struct Slot<T> {
    file: String,
    loaded: OnceLock<Loaded<T>>,
}

/// A kind of file that others refer to.
pub trait Entry: Sized + Send + Sync {
    /// Its kind.
    const KIND: Kind;
    /// Where a shelf keeps this kind.
    fn slots(shelf: &Shelf) -> &BTreeMap<Id, Slot<Self>>;
    /// Reads and checks one file, looking up on a shelf what it refers to.
    fn read(id: Id, source: &Arc<Source>, shelf: &Shelf, problems: &mut Problems) -> Option<Self>;
}

type SolutionsByPuzzle = BTreeMap<Id, Vec<Arc<SolutionEntry>>>;

/// The files of a user's collection, or of the built-in one.
pub struct Shelf {
    folder: Option<Folder>,
    pub(super) boards: BTreeMap<Id, Slot<BoardEntry>>,
    pub(super) puzzles: BTreeMap<Id, Slot<PuzzleEntry>>,
    pub(super) solutions: BTreeMap<Id, Slot<SolutionEntry>>,
    pub(super) records: BTreeMap<Id, Slot<RecordsEntry>>,
    index: Index,
    solutions_by_puzzle: OnceLock<SolutionsByPuzzle>,
    archive: OnceLock<Archive>,
    /// Each is read once, however often it is shown.
    pictures: Mutex<BTreeMap<String, Arc<Vec<u8>>>>,
}

fn slots<T: Entry>(index: &Index) -> BTreeMap<Id, Slot<T>> {
    let slot = |file: &String| Slot {
        file: file.clone(),
        loaded: OnceLock::new(),
    };
    index
        .files(T::KIND)
        .iter()
        .map(|(id, file)| (id.clone(), slot(file)))
        .collect()
}

impl Shelf {
    fn new(folder: Option<Folder>, index: Index) -> Arc<Self> {
        Arc::new(Self {
            folder,
            boards: slots(&index),
            puzzles: slots(&index),
            solutions: slots(&index),
            records: slots(&index),
            index,
            solutions_by_puzzle: OnceLock::new(),
            archive: OnceLock::new(),
            pictures: Mutex::default(),
        })
    }

    /// The collection that is built into the program.
    pub fn built_in() -> &'static Arc<Self> {
        static SHELF: LazyLock<Arc<Shelf>> = LazyLock::new(|| {
            let files = DATA.dirs().flat_map(|folder| folder.files());
            Shelf::new(
                None,
                Index::of_built_in(files.map(|file| file.path().to_string_lossy())),
            )
        });
        &SHELF
    }

    /// The collection in a folder that holds `guide.toml`.
    pub fn open(root: &Path) -> Result<Arc<Self>, Problem> {
        let mut unread_links = Problems::default();
        let folder = Self::list(root, &mut unread_links)?;
        let mut index = Index::of_folder(&folder)?;
        index.in_folders.extend(unread_links);
        Ok(Self::new(Some(folder), index))
    }

    /// The files of a collection, without its output and whatever else shares its folder.
    pub fn list(root: &Path, problems: &mut Problems) -> Result<Folder, Problem> {
        Folder::open(root, is_source_folder, problems)
    }

    /// The collection in which a path lies, or else the built-in one.
    pub fn around(path: &Path) -> Result<Arc<Self>, Problem> {
        Self::at(Self::root_above(path).as_deref())
    }

    /// The collection in a folder, or with no folder the built-in one.
    pub fn at(root: Option<&Path>) -> Result<Arc<Self>, Problem> {
        match root {
            Some(root) => Self::open(root),
            None => Ok(Self::built_in().clone()),
        }
    }

    /// The user's folder, unless this is the built-in collection.
    pub fn folder(&self) -> Option<&Folder> {
        self.folder.as_ref()
    }

    /// Whether this is the built-in collection.
    pub fn is_built_in(&self) -> bool {
        self.folder.is_none()
    }

    /// The shelf on which a file's names are looked up. A built-in file sees only built-in ones,
    /// whatever a user has given their ids to.
    pub(super) fn seen_by(&self, file: &Source) -> &Self {
        if file.is_built_in() {
            Self::built_in()
        } else {
            self
        }
    }

    /// This shelf, and then the built-in one if that is another.
    pub fn layers(&self) -> impl Iterator<Item = &Self> {
        let below = self.folder.as_ref().map(|_| &**Self::built_in());
        std::iter::once(self).chain(below)
    }

    /// What is wrong with the files' names and places.
    pub fn problems(&self) -> Problems {
        let mut problems = self.index.in_folders.clone();
        problems.extend(self.index.loose.clone());
        problems
    }

    /// [`Self::problems`], without those of the files that lie beside `guide.toml`.
    pub fn problems_in_folders(&self) -> &Problems {
        &self.index.in_folders
    }

    /// The problem with the name or place of the file that would have had an id.
    pub(super) fn misplaced(&self, kind: Kind, id: &Id) -> Option<&Problem> {
        self.index.misplaced.get(&(kind, id.clone()))
    }

    /// The problems with the names and places of the files that would have been of a kind.
    pub(super) fn misplaced_of(&self, kind: Kind) -> Problems {
        let of_kind = self
            .index
            .misplaced
            .iter()
            .filter(|((meant, _), _)| *meant == kind);
        Problems(of_kind.map(|(_, problem)| problem.clone()).collect())
    }

    /// This shelf's own files of a kind, by id.
    pub fn files(&self, kind: Kind) -> &BTreeMap<Id, String> {
        self.index.files(kind)
    }

    /// A user's files under one of the collection's folders, with their paths inside it.
    pub fn files_under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        let files = self.folder.iter().flat_map(Folder::files);
        files.filter_map(move |file| Some((file.as_str(), file.strip_prefix(prefix)?)))
    }

    /// The path within `static/` of the file that someone has named, with or without that folder.
    pub fn static_file<'a>(&self, typed: &'a str) -> Option<&'a str> {
        let folder = self.folder()?;
        let path = typed.trim_start_matches(['.', '/']);
        let mut spellings = [path].into_iter().chain(path.strip_prefix("static/"));
        spellings.find(|path| folder.has(&format!("static/{path}")))
    }

    /// One of this shelf's files, for a problem to name.
    pub fn place_of(&self, file: &str) -> SourceSpan {
        match &self.folder {
            Some(folder) => SourceSpan::unread(folder.name_of(file)),
            None => SourceSpan::whole(&Source::built_in(file, "")),
        }
    }

    /// Reads one of this shelf's text files.
    pub fn source(&self, file: &str) -> Result<Arc<Source>, Problem> {
        if let Some(folder) = &self.folder {
            return folder.source(file);
        }
        let text = DATA.get_file(file).and_then(|found| found.contents_utf8());
        Ok(Source::built_in(
            file,
            text.ok_or_else(|| not_built_in(file))?,
        ))
    }

    /// Reads one of a user's pictures.
    pub(super) fn picture(&self, file: &str) -> Result<Arc<Vec<u8>>, Problem> {
        let folder = self.folder.as_ref().ok_or_else(|| not_built_in(file))?;
        let mut pictures = self.pictures.lock().expect("workers do not panic");
        if !pictures.contains_key(file) {
            pictures.insert(file.to_owned(), Arc::new(folder.bytes(file)?));
        }
        Ok(pictures[file].clone())
    }

    fn load<'a, T: Entry>(&self, id: &Id, slot: &'a Slot<T>) -> &'a Loaded<T> {
        kept(&slot.loaded, || {
            let mut problems = Problems::default();
            let source = problems.ok_or_record(self.source(&slot.file));
            let entry = source.and_then(|source| T::read(id.clone(), &source, self, &mut problems));
            Loaded {
                entry: entry.map(Arc::new),
                problems,
            }
        })
    }

    /// Reads all this shelf's own files of a kind, and reports what is wrong with them.
    pub fn all<T: Entry>(&self, problems: &mut Problems) -> Vec<Arc<T>> {
        let slots: Vec<_> = T::slots(self).iter().collect();
        let files = parallel::map_cheap(&slots, |&(id, slot)| self.load(id, slot));
        let mut entries = Vec::new();
        for file in files {
            problems.extend(file.problems.iter().cloned());
            entries.extend(file.entry.clone());
        }
        entries
    }

    /// Looks an id up here, and then among the built-in ones.
    pub(super) fn lookup<T: Entry>(&self, id: &Id) -> Option<&Loaded<T>> {
        self.layers()
            .find_map(|shelf| Some(shelf.load(id, T::slots(shelf).get(id)?)))
    }

    /// What an id refers to, if there is such a file and it can be used.
    pub fn entry<T: Entry>(&self, id: &Id) -> Option<&Arc<T>> {
        self.lookup(id)?.entry.as_ref()
    }

    /// Every entry of a kind that can be named here, the shelf's own first.
    pub fn visible<T: Entry>(&self) -> Vec<Arc<T>> {
        let mut entries = self.all::<T>(&mut Problems::default());
        for shelf in self.layers().skip(1) {
            let unshadowed = T::slots(shelf)
                .keys()
                .filter(|id| !T::slots(self).contains_key(id));
            entries.extend(unshadowed.filter_map(|id| shelf.entry(id).cloned()));
        }
        entries
    }

    /// The solution files for a puzzle, here and built in. In the order of [`Self::ranked_solutions_of`].
    pub fn solutions_of(&self, puzzle: &PuzzleEntry) -> Vec<Arc<SolutionEntry>> {
        let ranked = self.ranked_solutions_of(puzzle).into_iter();
        ranked.map(|listed| listed.entry).collect()
    }

    /// The one with the puzzle's id is first, unless it is a copy. The rest go by moves, and then by date.
    pub fn ranked_solutions_of(&self, puzzle: &PuzzleEntry) -> Vec<Ranked> {
        let mut files = self.own_solutions_of(puzzle);
        let built_in = Self::built_in();
        if !self.is_built_in() && built_in.puzzles.contains_key(&puzzle.id) {
            let theirs = built_in.own_solutions_of(puzzle).into_iter();
            files.extend(theirs.filter(|file| !self.solutions.contains_key(&file.id)));
        }
        let mut files = ranked(&files);
        files.sort_by_cached_key(|file| file.entry.id != puzzle.id || file.repeats.is_some());
        files
    }

    fn own_solutions_of(&self, puzzle: &PuzzleEntry) -> Vec<Arc<SolutionEntry>> {
        let with_its_id = self
            .solutions_by_puzzle()
            .get(&puzzle.id)
            .into_iter()
            .flatten();
        with_its_id
            .filter(|file| *file.solution.puzzle() == puzzle.puzzle)
            .cloned()
            .collect()
    }

    fn solutions_by_puzzle(&self) -> &SolutionsByPuzzle {
        kept(&self.solutions_by_puzzle, || {
            let mut by_puzzle = SolutionsByPuzzle::new();
            for solution in self.all::<SolutionEntry>(&mut Problems::default()) {
                by_puzzle
                    .entry(solution.puzzle.id.clone())
                    .or_default()
                    .push(solution);
            }
            by_puzzle
        })
    }

    /// All that is on file about the boards' problems, here and built in.
    pub fn archive(&self) -> &Archive {
        kept(&self.archive, || Archive::of(self))
    }

    /// The problems of the solution files that are meant for a puzzle, but cannot be used.
    pub(super) fn broken_solutions_of(&self, puzzle: &PuzzleEntry) -> Problems {
        let names_puzzle = |file: &str| {
            let name = self
                .source(file)
                .ok()
                .and_then(|source| top_level_string(&source, "puzzle"));
            name.is_some_and(|name| Id::new(&name) == puzzle.id)
        };
        let mut problems = Problems::default();
        for (id, slot) in &self.solutions {
            let loaded = self.load(id, slot);
            if loaded.entry.is_none() && (*id == puzzle.id || names_puzzle(&slot.file)) {
                problems.extend(loaded.problems.clone());
            }
        }
        problems
    }
}

fn not_built_in(file: &str) -> Problem {
    Problem::failure("unreadable", format!("{file} is not built in"))
}
