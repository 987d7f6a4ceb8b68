//! `atlas --shortest`: the fewest moves for each problem, starting from the solutions on file.

use std::cmp::Reverse;
use std::path::PathBuf;

use crate::budget::Budget;
use crate::collection::{Archive, BoardEntry, Kind, RecordsEntry, Shelf};
use crate::id::Id;
use crate::notation::file_text::{Credit, Recorded, ShortestClaim, records_toml};
use crate::rules::Solution;
use crate::search::{Shortest, shorten_all};

/// Works on the open problems first. What a file calls proved is proved again with whatever is left.
pub fn improve(solutions: Vec<Solution>, archive: &Archive, budget: &Budget) -> Vec<Shortest> {
    let (settled, open): (Vec<_>, Vec<_>) = longest_first(solutions)
        .into_iter()
        .partition(|(_, solution)| archive.says_shortest(solution));
    let mut results = Vec::new();
    for group in [open, settled] {
        let (places, solutions): (Vec<_>, Vec<_>) = group.into_iter().unzip();
        results.extend(places.into_iter().zip(shorten_all(solutions, budget)));
    }
    results.sort_by_cached_key(|&(place, _)| place);
    results.into_iter().map(|(_, best)| best).collect()
}

/// The solutions with their places in the list, so that each run starts where the last one ran out of time.
/// Those with one start stay together, since they share work.
fn longest_first(solutions: Vec<Solution>) -> Vec<(usize, Solution)> {
    let numbered: Vec<_> = solutions.into_iter().enumerate().collect();
    let mut rows: Vec<_> = numbered
        .chunk_by(|(_, one), (_, other)| one.puzzle().start() == other.puzzle().start())
        .collect();
    rows.sort_by_cached_key(|row| Reverse(row.iter().map(|(_, solution)| solution.moves()).max()));
    rows.concat()
}

/// The results that `--save` keeps. A solution that someone is credited with stays in its own file, and leaves only a claim.
pub fn to_keep(results: &[Shortest], archive: &Archive) -> (Vec<Recorded>, Vec<ShortestClaim>) {
    let mut solutions = Vec::new();
    let mut claims = Vec::new();
    for best in results {
        let solution = &best.solution;
        let is_said_shortest = best.is_proved || archive.says_shortest(solution);
        let on_file = archive.best(solution.puzzle());
        let is_credited =
            on_file.is_some_and(|game| game.has_credit() && game.solution == *solution);
        if !is_credited {
            solutions.push(Recorded {
                solution: solution.clone(),
                credit: Credit::default(),
                is_said_shortest,
            });
        } else if is_said_shortest {
            claims.push(ShortestClaim {
                problem: solution.puzzle().clone(),
                moves: solution.moves(),
            });
        }
    }
    (solutions, claims)
}

/// `records/english.toml`, or that with a number: the first that is free, or is as an earlier run wrote it.
pub fn file_for(board: &BoardEntry, shelf: &Shelf) -> PathBuf {
    let is_ours = |entry: &RecordsEntry| {
        entry.place.source.text
            == records_toml(board.id.as_str(), &entry.solutions, &entry.shortest)
    };
    let mut id = board.id.clone();
    for number in 2.. {
        let Some(file) = shelf.files(Kind::Records).get(&id) else {
            break;
        };
        if shelf
            .entry::<RecordsEntry>(&id)
            .is_some_and(|entry| is_ours(entry))
        {
            return file.into();
        }
        id = Id::new(&format!("{}-{number}", board.id));
    }
    Kind::Records.file(&id).into()
}
