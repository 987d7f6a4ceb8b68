//! A collection's files by id. Each is parsed when it is first asked for.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, OnceLock};

use rayon::prelude::*;

use super::index::{Index, Kind, meant_folder};
use super::{BoardEntry, PuzzleEntry, SolutionEntry};
use crate::diagnostic::{Problem, Problems, Source, SourceSpan, did_you_mean, quoted};
use crate::files::{DATA, Folder};
use crate::id::Id;
use crate::notation::code;
use crate::rules::{Board, Puzzle};

/// What reading a file gave. A file with problems may still give a value, against which others can be checked.
pub type Loaded<T> = (Option<Arc<T>>, Problems);

pub struct Slot<T> {
    file: String,
    loaded: OnceLock<Loaded<T>>,
}

/// A kind of file that others refer to.
pub trait Entry: Sized + Send + Sync {
    /// Its kind.
    const KIND: Kind;
    #[doc(hidden)]
    fn slots(shelf: &Shelf) -> &BTreeMap<Id, Slot<Self>>;
    /// Reads and checks one file, looking up on a shelf what it refers to.
    fn read(id: Id, source: &Arc<Source>, shelf: &Shelf, problems: &mut Problems) -> Option<Self>;
}

/// The files of a user's collection, or of the built-in one.
pub struct Shelf {
    folder: Option<Folder>,
    pub(super) boards: BTreeMap<Id, Slot<BoardEntry>>,
    pub(super) puzzles: BTreeMap<Id, Slot<PuzzleEntry>>,
    pub(super) solutions: BTreeMap<Id, Slot<SolutionEntry>>,
    index: Index,
    solutions_by_puzzle: OnceLock<BTreeMap<Id, Vec<Arc<SolutionEntry>>>>,
    /// What is wrong with the files' names and places.
    pub problems: Problems,
}

impl Shelf {
    fn new(folder: Option<Folder>, index: Index, problems: Problems) -> Self {
        fn slots<T: Entry>(index: &Index) -> BTreeMap<Id, Slot<T>> {
            index.0[T::KIND as usize]
                .iter()
                .map(|(id, file)| {
                    (
                        id.clone(),
                        Slot {
                            file: file.clone(),
                            loaded: OnceLock::new(),
                        },
                    )
                })
                .collect()
        }
        Self {
            folder,
            boards: slots(&index),
            puzzles: slots(&index),
            solutions: slots(&index),
            index,
            solutions_by_puzzle: OnceLock::new(),
            problems,
        }
    }

    /// The collection that is built into the program.
    pub fn built_in() -> &'static Arc<Self> {
        static SHELF: LazyLock<Arc<Shelf>> = LazyLock::new(|| {
            let files = DATA
                .dirs()
                .flat_map(|folder| folder.files())
                .map(|file| file.path().to_string_lossy());
            Arc::new(Shelf::new(
                None,
                Index::of(files, |_, _, _| {}),
                Problems::default(),
            ))
        });
        &SHELF
    }

    /// The collection in a folder that holds `guide.toml`.
    pub fn open(root: &Path) -> Result<Arc<Self>, Problem> {
        let mut problems = Problems::default();
        let folder = Self::list(root, &mut problems)?;
        let index = Index::of_folder(&folder, &mut problems)?;
        Ok(Arc::new(Self::new(Some(folder), index, problems)))
    }

    /// The files of a collection, without its output and whatever else shares its folder.
    pub fn list(root: &Path, problems: &mut Problems) -> Result<Folder, Problem> {
        Folder::open(
            root,
            |name| meant_folder(name).is_some() || name == "fonts",
            problems,
        )
    }

    /// The nearest folder at or above a path that holds `guide.toml`.
    pub fn root_above(path: &Path) -> Option<PathBuf> {
        let is_root = |folder: &Path| folder.join("guide.toml").symlink_metadata().is_ok();
        let typed = path.ancestors().map(|folder| {
            if folder.as_os_str().is_empty() {
                Path::new(".")
            } else {
                folder
            }
        });
        let existing = typed
            .clone()
            .find_map(|folder| folder.canonicalize().ok().filter(|real| real.is_dir()))?;
        let root = existing.ancestors().find(|folder| is_root(folder))?;
        // Messages are clearer with the path as it was typed, or else relative to here.
        let upwards = (1..16).map(|levels| PathBuf::from("../".repeat(levels)));
        Some(
            typed
                .map(Path::to_owned)
                .chain(upwards)
                .find(|folder| folder.canonicalize().is_ok_and(|real| real == root))
                .unwrap_or_else(|| root.to_owned()),
        )
    }

    /// The collection in which a path lies, or else the built-in one.
    pub fn around(path: &Path) -> Result<Arc<Self>, Problem> {
        Self::at(Self::root_above(path).as_deref())
    }

    /// The collection in a folder, or with no folder the built-in one.
    pub fn at(root: Option<&Path>) -> Result<Arc<Self>, Problem> {
        root.map_or_else(|| Ok(Self::built_in().clone()), Self::open)
    }

    /// Whether files written into a folder would count as this collection's sources.
    pub fn would_read(&self, folder: &Path) -> bool {
        let real = |path: &Path| {
            path.ancestors().find_map(|above| {
                Some(
                    Path::new(".")
                        .join(above)
                        .canonicalize()
                        .ok()?
                        .join(path.strip_prefix(above).ok()?),
                )
            })
        };
        let inside = self.folder.as_ref().and_then(|own| {
            Some(
                real(folder)?
                    .strip_prefix(real(own.root())?)
                    .ok()?
                    .to_owned(),
            )
        });
        inside.is_some_and(|inside| {
            inside
                .iter()
                .next()
                .is_none_or(|first| meant_folder(&first.to_string_lossy()).is_some())
        })
    }

    /// The user's folder, unless this is the built-in collection.
    pub fn folder(&self) -> Option<&Folder> {
        self.folder.as_ref()
    }

    /// Whether this is the built-in collection.
    pub fn is_built_in(&self) -> bool {
        self.folder.is_none()
    }

    /// This shelf, and then the built-in one if that is another.
    pub fn layers(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(self.folder.as_ref().map(|_| &**Self::built_in()))
    }

    /// This shelf's own files of a kind, by id.
    pub fn files(&self, kind: Kind) -> &BTreeMap<Id, String> {
        &self.index.0[kind as usize]
    }

    /// A user's files under one of the collection's folders, with their paths inside it.
    pub fn files_under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.folder
            .iter()
            .flat_map(Folder::files)
            .filter_map(move |file| Some((file.as_str(), file.strip_prefix(prefix)?)))
    }

    /// Reads one of this shelf's text files.
    pub fn source(&self, file: &str) -> Result<Arc<Source>, Problem> {
        match &self.folder {
            Some(folder) => folder.source(file),
            None => DATA
                .get_file(file)
                .and_then(|found| found.contents_utf8())
                .map(|text| Source::built_in(file, text))
                .ok_or_else(|| Problem::failure("unreadable", format!("{file} is not built in"))),
        }
    }

    fn load<'a, T: Entry>(&self, id: &Id, slot: &'a Slot<T>) -> &'a Loaded<T> {
        slot.loaded.get_or_init(|| {
            let mut problems = Problems::default();
            let entry = problems
                .ok_or_record(self.source(&slot.file))
                .and_then(|source| T::read(id.clone(), &source, self, &mut problems));
            (entry.map(Arc::new), problems)
        })
    }

    /// Reads all this shelf's own files of a kind, and reports what is wrong with them.
    pub fn all<T: Entry>(&self, problems: &mut Problems) -> Vec<Arc<T>> {
        let slots: Vec<_> = T::slots(self).iter().collect();
        let load = |&(id, slot)| self.load(id, slot);
        let loaded: Vec<&Loaded<T>> = if slots.len() > 200 {
            slots.par_iter().map(load).collect()
        } else {
            slots.iter().map(load).collect()
        };
        problems
            .0
            .extend(loaded.iter().flat_map(|(_, found)| found.0.iter().cloned()));
        loaded
            .into_iter()
            .filter_map(|(entry, _)| entry.clone())
            .collect()
    }

    /// Looks an id up here, and then among the built-in ones.
    pub fn lookup<T: Entry>(&self, id: &Id) -> Option<&Loaded<T>> {
        self.layers()
            .find_map(|shelf| Some(shelf.load(id, T::slots(shelf).get(id)?)))
    }

    /// What an id refers to.
    pub fn find<T: Entry>(&self, name: &str) -> Result<Arc<T>, Problems> {
        let is_path = Id::is_path(name);
        match self.lookup(&Id::new(name)).filter(|_| !is_path) {
            Some((entry, problems)) => entry.clone().ok_or_else(|| problems.clone()),
            None => {
                let (noun, ids) = (
                    T::KIND.noun(),
                    self.layers()
                        .flat_map(|shelf| T::slots(shelf).keys().take(2000)),
                );
                let hint = match did_you_mean(name, ids.map(Id::as_str)) {
                    _ if is_path => {
                        format!(
                            "a {noun} is named by its id, which is its file's name without the folder and `.toml`"
                        )
                    }
                    Some(hint) => hint,
                    None if self.is_built_in() => format!(
                        "`pegsmith list` shows the built-in ones; a {noun} of your own needs a collection, which `pegsmith init` starts"
                    ),
                    None => "`pegsmith list` shows what can be named here".into(),
                };
                Err(
                    Problem::error("unknown-id", format!("there is no {noun} {}", quoted(name)))
                        .hint(hint)
                        .into(),
                )
            }
        }
    }

    /// [`Self::find`], for a file that must have no problem at all.
    pub fn find_whole<T: Entry>(&self, name: &str) -> Result<Arc<T>, Problems> {
        let entry = self.find(name)?;
        self.lookup::<T>(&Id::new(name))
            .map_or_else(Problems::default, |(_, problems)| problems.clone())
            .finish(Some(entry))
    }

    /// [`Self::find`], for a name that stands at a place in a file.
    pub fn find_at<T: Entry>(&self, name: &str, place: &SourceSpan) -> Result<Arc<T>, Problems> {
        self.find(name).map_err(|problems| problems.or_at(place))
    }

    /// Whether a puzzle's id names a file with that very puzzle, here or among the built-in ones.
    pub fn has_filed(&self, entry: &PuzzleEntry) -> bool {
        let filed = self
            .lookup::<PuzzleEntry>(&entry.id)
            .and_then(|(filed, _)| filed.as_ref());
        filed.is_some_and(|filed| filed.puzzle == entry.puzzle)
    }

    /// The puzzle that an id or a code names.
    pub fn puzzle(&self, name: &str) -> Result<Arc<PuzzleEntry>, Problems> {
        let from_code = || {
            code::parse(name, |id| {
                Some(Self::built_in().find::<BoardEntry>(id).ok()?.board.clone())
            })
        };
        match self
            .lookup::<PuzzleEntry>(&Id::new(name))
            .is_none()
            .then(from_code)
            .flatten()
        {
            Some(puzzle) => Ok(Arc::new(PuzzleEntry::unfiled(
                self.name_for(puzzle.board()),
                puzzle,
            ))),
            None if name
                .split('-')
                .skip(1)
                .all(|group| group.len() > 3 && !group.contains(char::is_lowercase))
                && name.contains('-') =>
            {
                self.find(name).map_err(|_| {
                    Problem::error(
                        "unknown-id",
                        format!("{} is not a puzzle's code or id", quoted(name)),
                    )
                    .hint("a character of the code may be mistyped")
                    .into()
                })
            }
            None => self.find(name),
        }
    }

    /// [`Self::puzzle`], for a name that stands at a place in a file.
    pub fn puzzle_at(&self, name: &str, place: &SourceSpan) -> Result<Arc<PuzzleEntry>, Problems> {
        self.puzzle(name).map_err(|problems| problems.or_at(place))
    }

    /// Every entry of a kind that can be named here, the shelf's own first.
    pub fn visible<T: Entry>(&self) -> Vec<Arc<T>> {
        let mut entries = self.all::<T>(&mut Problems::default());
        for shelf in self.layers().skip(1) {
            let unshadowed = T::slots(shelf)
                .iter()
                .filter(|(id, _)| !T::slots(self).contains_key(id));
            entries.extend(unshadowed.filter_map(|(id, slot)| shelf.load(id, slot).0.clone()));
        }
        entries
    }

    /// The known board with a shape, or else a nameless one.
    pub fn name_for(&self, board: &Arc<Board>) -> Arc<BoardEntry> {
        let known = self
            .visible::<BoardEntry>()
            .into_iter()
            .find(|entry| entry.board == *board);
        known.unwrap_or_else(|| Arc::new(BoardEntry::nameless(board.clone())))
    }

    /// The solution files for a puzzle, here and built in. The one with its id is first, and then the fewest moves.
    pub fn solutions_of(&self, puzzle: &PuzzleEntry) -> Vec<Arc<SolutionEntry>> {
        let of_layer = |shelf: &Self| {
            // Filled outside the cell, because a thread that waits for others may be handed a job that needs it.
            if shelf.solutions_by_puzzle.get().is_none() {
                let mut by_puzzle: BTreeMap<Id, Vec<_>> = BTreeMap::new();
                for solution in shelf.all::<SolutionEntry>(&mut Problems::default()) {
                    by_puzzle
                        .entry(solution.puzzle.id.clone())
                        .or_default()
                        .push(solution);
                }
                shelf.solutions_by_puzzle.get_or_init(|| by_puzzle);
            }
            shelf
                .solutions_by_puzzle
                .get()
                .and_then(|by_puzzle| by_puzzle.get(&puzzle.id))
                .cloned()
                .unwrap_or_default()
        };
        let is_visible = |solution: &SolutionEntry| {
            self.is_built_in()
                || !solution.is_built_in
                || !self.solutions.contains_key(&solution.id)
        };
        let layers = self
            .layers()
            .filter(|shelf| !shelf.is_built_in() || shelf.puzzles.contains_key(&puzzle.id));
        let mut files: Vec<_> = layers
            .flat_map(of_layer)
            .filter(|solution| *solution.solution.puzzle() == puzzle.puzzle && is_visible(solution))
            .collect();
        files.sort_by_key(|file| (file.id != puzzle.id, file.solution.moves()));
        files
    }
}

/// A puzzle's code.
pub fn code_of(puzzle: &Puzzle) -> String {
    let built_in = Shelf::built_in();
    let id = built_in.boards.iter().find(|(id, slot)| {
        built_in
            .load(id, slot)
            .0
            .as_ref()
            .is_some_and(|entry| entry.board == *puzzle.board())
    });
    code::write(puzzle, id.map(|(id, _)| id.as_str()))
}
