//! A file of records, checked.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::solution::check_counts;
use super::{BoardEntry, Claims, line, line_at, replayed};
use crate::collection::shelf::{Entry, Slot};
use crate::collection::{Kind, Shelf};
use crate::diagnostic::{MOST_PER_FILE, Problems, Source, SourceSpan};
use crate::files::{At, CitationKeys, RecordKeys, RecordsFile, Text, holes, parse_toml};
use crate::id::Id;
use crate::notation::file_text::{Credit, Recorded, ShortestClaim};
use crate::rules::{Board, Hole, Puzzle};

/// Solutions and published results for one board's problems.
#[derive(Debug)]
pub struct RecordsEntry {
    pub board: Arc<BoardEntry>,
    pub solutions: Vec<Recorded>,
    pub shortest: Vec<ShortestClaim>,
    pub published: Vec<Citation>,
    /// The whole file.
    pub place: SourceSpan,
}

/// What someone has published about the moves that a problem needs. It has one of the two numbers at least.
#[derive(Clone, Debug)]
pub struct Citation {
    /// Without one, it is about the shortest game on the board.
    pub problem: Option<Puzzle>,
    pub moves: Option<usize>,
    pub at_least: Option<usize>,
    pub credit: Credit,
    pub place: SourceSpan,
}

impl Entry for RecordsEntry {
    const KIND: Kind = Kind::Records;

    fn slots(shelf: &Shelf) -> &BTreeMap<Id, Slot<Self>> {
        &shelf.records
    }

    fn read(_: Id, source: &Arc<Source>, shelf: &Shelf, problems: &mut Problems) -> Option<Self> {
        let file = parse_toml::<RecordsFile>(source, problems)?;
        let place = SourceSpan::whole(source);
        let named = shelf.find_at::<BoardEntry>(&file.board, &file.board.place(&place));
        let board = problems.ok_or_record(named)?;
        Some(Self {
            solutions: read_each(&file.solutions, problems, |keys| {
                Recorded::read(keys, &board.board, &place)
            }),
            shortest: read_each(&file.shortest, problems, |keys| {
                Ok(ShortestClaim {
                    problem: problem(&keys.empty, &keys.finish, &board.board, &place)?,
                    moves: *keys.moves as usize,
                })
            }),
            published: read_each(&file.published, problems, |keys| {
                Citation::read(keys, &board.board, &place)
            }),
            board,
            place,
        })
    }
}

/// Stops after a few faults, since looking for the repair of each is slow.
fn read_each<K, T>(
    list: &[K],
    problems: &mut Problems,
    read: impl Fn(&K) -> Result<T, Problems>,
) -> Vec<T> {
    let mut values = Vec::new();
    for (index, keys) in list.iter().enumerate() {
        if index - values.len() == MOST_PER_FILE {
            break;
        }
        values.extend(problems.ok_or_record(read(keys)));
    }
    values
}

impl Recorded {
    fn read(
        keys: &RecordKeys,
        board: &Arc<Board>,
        document: &SourceSpan,
    ) -> Result<Self, Problems> {
        let problem = problem(&keys.empty, &keys.finish, board, document)?;
        let claims = Claims {
            jumps: None,
            moves: number(&keys.moves),
        };
        let solution = replayed(&problem, &keys.play, document, claims, &|_| None)?;
        let mut problems = Problems::default();
        check_counts(&None, &keys.moves, &solution, document, &mut problems);
        problems.finish(Some(Self {
            solution,
            credit: Credit {
                author: line_at(&keys.author),
                source: line_at(&keys.source),
                licence: None,
                date: keys.date.map(|date| date.0),
            },
            is_said_shortest: keys.shortest,
        }))
    }
}

impl Citation {
    fn read(
        keys: &CitationKeys,
        board: &Arc<Board>,
        document: &SourceSpan,
    ) -> Result<Self, Problems> {
        let Some(source) = line(Some(keys.source.as_ref())) else {
            let place = keys.source.place(document);
            let problem = place.error("bad-value", "the result has no source");
            return Err(problem.hint("say where it was published").into());
        };
        let Some(first_number) = keys.at_least.as_ref().or(keys.moves.as_ref()) else {
            let place = keys.source.place(document);
            let problem = place.error("missing-key", "the result has no number");
            return Err(problem.hint("add `moves`, `at_least` or both").into());
        };
        let place = first_number.place(document);
        let moves = number(&keys.moves);
        let at_least = number(&keys.at_least);
        let possible = at_least.unwrap_or(1).max(1)..=board.size().saturating_sub(2);
        if !possible.contains(&moves.or(at_least).unwrap_or_default()) {
            let problem = place.error("bad-value", "no solution can have such a number of moves");
            let hint = format!(
                "a game here has {} jumps, and `at_least` may not be more than `moves`",
                possible.end()
            );
            return Err(problem.hint(hint).into());
        }
        Ok(Self {
            problem: named_problem(&keys.empty, &keys.finish, board, document)?,
            moves,
            at_least,
            credit: Credit {
                author: line_at(&keys.author),
                source: Some(source),
                licence: None,
                date: keys.date.map(|date| date.0),
            },
            place,
        })
    }
}

fn number(key: &Option<At<u32>>) -> Option<usize> {
    key.as_ref().map(|number| **number as usize)
}

/// The problem that the keys `empty` and `finish` name, unless both are left out.
pub fn named_problem(
    empty: &Option<At<Text>>,
    finish: &Option<At<Text>>,
    board: &Arc<Board>,
    document: &SourceSpan,
) -> Result<Option<Puzzle>, Problems> {
    match (empty, finish) {
        (None, None) => Ok(None),
        (Some(empty), Some(finish)) => problem(empty, finish, board, document).map(Some),
        (Some(only), None) | (None, Some(only)) => {
            let place = only.place(document);
            let problem = place.error("missing-key", "a problem needs both `empty` and `finish`");
            Err(problem
                .hint("leave both out to mean the whole board")
                .into())
        }
    }
}

fn problem(
    empty: &At<Text>,
    finish: &At<Text>,
    board: &Arc<Board>,
    document: &SourceSpan,
) -> Result<Puzzle, Problems> {
    let hole = |key: &At<Text>| -> Result<Hole, Problems> {
        holes(key, board, document)?.single().ok_or_else(|| {
            key.place(document)
                .error("bad-value", "this must name one hole")
                .hint("a problem goes from one empty hole to one peg")
                .into()
        })
    };
    Ok(Puzzle::single_vacancy(
        board.clone(),
        hole(empty)?,
        hole(finish)?,
    ))
}
