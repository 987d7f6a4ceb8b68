//! What the user has said about a text.

use super::{KnownBoard, Library, Name, Note};
use crate::id::Id;
use crate::notation::import::{Content, Hints, ImportContext, Origin, Reading, Unread, read};
use crate::notation::{Scheme, code};
use crate::rules::{Board, Goal, Puzzle, Rules, Solution};

/// What becomes of a repair for a solution with one slip.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repairs {
    Applied,
    Suggested,
}

/// The puzzle that a text is meant to solve, as far as it is known, and how to read the text.
pub struct Question {
    /// The boards to try. There is at least one.
    boards: Vec<Name>,
    /// What is known of the puzzle on each of them.
    pub(super) contexts: Vec<ImportContext>,
    /// Whether no board was named.
    is_open: bool,
    /// The file that holds the puzzle, if one was named.
    pub(super) filed_as: Option<Name>,
    /// Without one, every scheme is tried.
    pub scheme: Option<Scheme>,
    /// The mark that a drawing has for a peg.
    pub peg: Option<String>,
    /// Which of several games to take, from 1.
    pub game: Option<usize>,
    pub repairs: Repairs,
}

impl Question {
    /// Any game on any of some boards, or on one that the text shows.
    pub fn on_any_board(boards: Vec<KnownBoard>) -> Self {
        let setting = |known: KnownBoard| (known.name, ImportContext::open(known.board));
        let (boards, contexts) = boards.into_iter().map(setting).unzip();
        Self {
            boards,
            contexts,
            is_open: true,
            filed_as: None,
            scheme: None,
            peg: None,
            game: None,
            repairs: Repairs::Suggested,
        }
    }

    /// One board, with what is known of the puzzle on it.
    pub fn on_board(board: Name, context: ImportContext) -> Self {
        Self {
            boards: vec![board],
            contexts: vec![context],
            is_open: false,
            ..Self::on_any_board(Vec::new())
        }
    }

    /// One puzzle.
    pub fn of_puzzle(puzzle: &Puzzle, board: Name, filed_as: Option<Name>) -> Self {
        Self {
            filed_as,
            ..Self::on_board(board, ImportContext::of(puzzle))
        }
    }

    /// Gives the boards and the puzzle other names for messages.
    pub fn rename(&mut self, board: impl Fn(Name) -> Name, puzzle: impl Fn(Name) -> Name) {
        self.boards = self.boards.drain(..).map(board).collect();
        self.filed_as = self.filed_as.take().map(puzzle);
    }

    /// The same way of reading, for the known puzzle that a solution file names, if nothing else was said of it.
    pub(super) fn for_solution_file(&self, text: &str, library: &dyn Library) -> Option<Self> {
        let id = Id::new(text.lines().find_map(puzzle_key).filter(|_| self.is_open)?);
        let mut puzzles = library.puzzles().into_iter();
        let known = puzzles.find(|known| known.name.id == id)?;
        Some(Self {
            scheme: self.scheme,
            peg: self.peg.clone(),
            game: self.game,
            repairs: self.repairs,
            ..Self::of_puzzle(&known.puzzle, known.board, Some(known.name))
        })
    }

    /// The same way of reading, with nothing said of the puzzle.
    pub(super) fn anywhere(&self, library: &dyn Library) -> Self {
        Self {
            scheme: self.scheme,
            peg: self.peg.clone(),
            ..Self::on_any_board(library.boards())
        }
    }

    pub(super) fn read(&self, text: &str, library: &dyn Library) -> Result<Content, Unread> {
        let puzzles = || {
            library
                .puzzles()
                .into_iter()
                .map(|known| known.puzzle)
                .collect()
        };
        let is_whole = self.contexts.iter().all(|context| context.start.is_some());
        let hints = Hints {
            scheme: self.scheme,
            peg: self.peg.as_deref(),
            takes_any_board: self.is_open,
            puzzles: if is_whole { None } else { Some(&puzzles) },
        };
        read(text, &self.contexts, hints)
    }

    pub(super) fn is_open(&self) -> bool {
        self.is_open
    }

    pub(super) fn rules(&self) -> Rules {
        self.contexts[0].rules
    }

    pub(super) fn goal(&self) -> Option<Goal> {
        self.contexts[0].goal
    }

    /// A reading of a whole game, replayed for the puzzle that was stated.
    pub(super) fn restated(&self, mut reading: Reading) -> Reading {
        let context = &self.contexts[0];
        if self.is_open {
            return reading;
        }
        let is_same_board = context.board == *reading.puzzle.board();
        let own_start = Some(reading.puzzle.start()).filter(|_| is_same_board);
        let own_goal = Some(reading.puzzle.goal()).filter(|_| is_same_board);
        if context.start.is_some() {
            reading.origin = Origin::Stated;
        }
        let stated = ImportContext {
            start: context.start.or(own_start),
            goal: context.goal.or(own_goal),
            ..context.clone()
        };
        reading.puzzle = stated.puzzle_for(reading.jumps[0].0);
        reading.outcome = Solution::replay(&reading.puzzle, reading.hops());
        reading
    }

    pub(super) fn is_answered_by(&self, reading: &Reading) -> bool {
        self.restated(reading.clone()).outcome.is_ok()
    }

    fn name_of(&self, board: &Board) -> Option<&Name> {
        let index = self
            .contexts
            .iter()
            .position(|context| *context.board == *board)?;
        Some(&self.boards[index])
    }

    /// The board that a puzzle is on.
    pub(super) fn board_of(&self, puzzle: &Puzzle) -> Name {
        match self.name_of(puzzle.board()) {
            Some(name) => name.clone(),
            None => Name::of_code(&code::write(puzzle, None)),
        }
    }

    /// Which board a text turned out to be for, if none was named.
    pub(super) fn note_on_board(&self, board: &Board) -> Option<Note> {
        self.is_open.then(|| match self.name_of(board) {
            Some(name) => Note::FitsBoard(name.clone()),
            None => Note::NewBoard(board.size()),
        })
    }
}

/// The id in `puzzle = "ID"`. A file that is pasted into a letter is no longer TOML, so lines are read one by one.
fn puzzle_key(line: &str) -> Option<&str> {
    let (key, value) = line.split_once('=')?;
    value
        .split(['"', '\''])
        .nth(1)
        .filter(|_| key.trim() == "puzzle")
}
