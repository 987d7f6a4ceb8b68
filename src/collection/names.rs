//! What a name that someone typed refers to: an id, or a puzzle's code.

use std::sync::Arc;

use super::{BoardEntry, Entry, Kind, PuzzleEntry, Shelf};
use crate::diagnostic::{Problem, Problems, SourceSpan, did_you_mean, quoted};
use crate::id::Id;
use crate::notation::code::{self, CodeError};
use crate::rules::{Board, Puzzle};

/// A mistyped id is compared with so many known ones of each shelf.
const MOST_COMPARED: usize = 2000;

impl Shelf {
    /// Whether a name is the id of a file, here or built in. The file may be broken or misplaced.
    pub fn has(&self, kind: Kind, name: &str) -> bool {
        let id = Id::new(name);
        let is_filed = self
            .layers()
            .any(|shelf| shelf.files(kind).contains_key(&id));
        !Id::is_path(name) && (is_filed || self.misplaced(kind, &id).is_some())
    }

    /// [`Self::find`], without the cost of saying why not.
    pub(super) fn find_if_any<T: Entry>(&self, name: &str) -> Option<Arc<T>> {
        if Id::is_path(name) {
            return None;
        }
        self.entry(&Id::new(name)).cloned()
    }

    /// What an id refers to.
    pub fn find<T: Entry>(&self, name: &str) -> Result<Arc<T>, Problems> {
        self.find_if_any(name)
            .ok_or_else(|| self.why_not_found::<T>(name))
    }

    /// A broken file gives its own problems, and the file that names it gets none.
    pub(super) fn why_not_found<T: Entry>(&self, name: &str) -> Problems {
        let noun = T::KIND.noun();
        let unknown = Problem::error("unknown-id", format!("there is no {noun} {}", quoted(name)));
        if Id::is_path(name) {
            let hint = format!(
                "a {noun} is named by its id, which is its file's name without the folder and `.toml`"
            );
            return unknown.hint(hint).into();
        }
        let id = Id::new(name);
        if let Some(broken) = self.lookup::<T>(&id) {
            return broken.problems.clone();
        }
        if let Some(cause) = self.misplaced(T::KIND, &id) {
            return cause.clone().into();
        }
        let ids = self
            .layers()
            .flat_map(|shelf| shelf.files(T::KIND).keys().take(MOST_COMPARED));
        let hint = match did_you_mean(name, ids.map(Id::as_str)) {
            Some(hint) => hint,
            None if self.is_built_in() => format!(
                "`pegsmith list` shows the built-in ones; \
                 a {noun} of your own needs a collection, which `pegsmith init` starts"
            ),
            None => "`pegsmith list` shows what can be named here".into(),
        };
        unknown.hint(hint).into()
    }

    /// [`Self::find`], for a file that must have no problem at all.
    pub fn find_whole<T: Entry>(&self, name: &str) -> Result<Arc<T>, Problems> {
        let entry = self.find(name)?;
        match self.lookup::<T>(&Id::new(name)) {
            Some(loaded) if !loaded.problems.is_empty() => Err(loaded.problems.clone()),
            _ => Ok(entry),
        }
    }

    /// [`Self::find`], for a name that stands at a place in a file.
    pub fn find_at<T: Entry>(&self, name: &str, place: &SourceSpan) -> Result<Arc<T>, Problems> {
        self.find(name).map_err(|problems| problems.or_at(place))
    }

    /// The board that an id names, or that the puzzle with a code is played on.
    pub fn board_at(&self, name: &str, place: &SourceSpan) -> Result<Arc<BoardEntry>, Problems> {
        if !self.has(Kind::Board, name)
            && let Some(puzzle) = self.puzzle_of_code(name)
        {
            return Ok(self.name_for(puzzle.board()));
        }
        self.find_at(name, place)
    }

    /// The puzzle that an id or a code names.
    pub fn puzzle(&self, name: &str) -> Result<Arc<PuzzleEntry>, Problems> {
        self.puzzle_if_any(name)
            .ok_or_else(|| self.why_no_puzzle(name))
    }

    /// [`Self::puzzle`], for a name that stands at a place in a file.
    pub fn puzzle_at(&self, name: &str, place: &SourceSpan) -> Result<Arc<PuzzleEntry>, Problems> {
        self.puzzle(name).map_err(|problems| problems.or_at(place))
    }

    /// [`Self::puzzle`], without the cost of saying why not.
    pub(super) fn puzzle_if_any(&self, name: &str) -> Option<Arc<PuzzleEntry>> {
        if self.lookup::<PuzzleEntry>(&Id::new(name)).is_some() {
            return self.find_if_any(name);
        }
        let puzzle = self.puzzle_of_code(name)?;
        Some(Arc::new(PuzzleEntry::unfiled(
            self.name_for(puzzle.board()),
            puzzle,
        )))
    }

    pub(super) fn puzzle_of_code(&self, name: &str) -> Option<Puzzle> {
        code::read(name, built_in_board).ok()
    }

    pub(super) fn why_no_puzzle(&self, name: &str) -> Problems {
        if self.has(Kind::Puzzle, name) || !looks_like_a_code(name) {
            return self.why_not_found::<PuzzleEntry>(name);
        }
        let problem = match code::read(name, built_in_board) {
            Err(error @ (CodeError::Newer | CodeError::UnknownBoard(_))) => {
                Problem::error("newer-format", format!("{}: {error}", quoted(name)))
                    .hint("upgrade pegsmith, or check the code for a slip")
            }
            _ => {
                let message = format!("{} is not a puzzle's code or id", quoted(name));
                Problem::error("unknown-id", message)
                    .hint("a character of the code may be mistyped")
            }
        };
        problem.into()
    }

    /// Whether a puzzle's id names a file with that very puzzle, here or among the built-in ones.
    pub fn has_filed(&self, entry: &PuzzleEntry) -> bool {
        self.entry::<PuzzleEntry>(&entry.id)
            .is_some_and(|filed| filed.puzzle == entry.puzzle)
    }

    /// Whether a board's id names a file with that very board, here or among the built-in ones.
    pub fn has_filed_board(&self, entry: &BoardEntry) -> bool {
        self.entry::<BoardEntry>(&entry.id)
            .is_some_and(|filed| filed.board == entry.board)
    }

    /// The known board with a shape, or else a nameless one.
    fn name_for(&self, board: &Arc<Board>) -> Arc<BoardEntry> {
        let known = self
            .visible::<BoardEntry>()
            .into_iter()
            .find(|entry| entry.board == *board);
        known.unwrap_or_else(|| Arc::new(BoardEntry::nameless(board.clone())))
    }
}

/// The built-in board with an id, such as `english`.
pub fn built_in_board(id: &str) -> Option<Arc<Board>> {
    Some(
        Shelf::built_in()
            .find_if_any::<BoardEntry>(id)?
            .board
            .clone(),
    )
}

/// Whether a name has groups of capitals and digits after its first word, as a printed code does.
fn looks_like_a_code(name: &str) -> bool {
    let Some((_, groups)) = name.split_once('-') else {
        return false;
    };
    groups
        .split('-')
        .all(|group| group.len() > 3 && !group.contains(char::is_lowercase))
}

/// The id of the built-in board with a shape, if there is one.
pub fn built_in_id(board: &Board) -> Option<&'static Id> {
    let built_in = Shelf::built_in();
    let has_shape = |id: &&Id| {
        built_in
            .entry::<BoardEntry>(id)
            .is_some_and(|entry| *entry.board == *board)
    };
    built_in.files(Kind::Board).keys().find(has_shape)
}

/// A puzzle's code.
pub fn code_of(puzzle: &Puzzle) -> String {
    code::write(puzzle, built_in_id(puzzle.board()).map(Id::as_str))
}
