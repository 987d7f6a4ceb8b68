//! A title for every puzzle of a guide, and no two alike.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::collection::{Collection, GuidePuzzle, PuzzleEntry};
use crate::generate::Idea;
use crate::id::Id;
use crate::parallel;
use crate::rules::{Puzzle, Rules};
use crate::words::{Words, say};

/// Puzzles that would share a title are numbered, in the order given.
pub fn titles<'a>(
    puzzles: &[&'a GuidePuzzle],
    ideas: &FxHashMap<&Id, Idea>,
    collection: &Collection,
) -> FxHashMap<&'a Id, String> {
    let title = |puzzle: &&GuidePuzzle| {
        let entry = &puzzle.entry;
        let made = || made_title(entry, ideas.get(&entry.id).copied(), &collection.words);
        collection.puzzle_title(entry).unwrap_or_else(made)
    };
    let titles = told_apart(parallel::map(puzzles, title), &collection.words);
    let ids = puzzles.iter().map(|puzzle| &puzzle.entry.id);
    ids.zip(titles).collect()
}

/// Names a puzzle by what is most worth saying about it.
fn made_title(entry: &PuzzleEntry, idea: Option<Idea>, words: &Words) -> String {
    let puzzle = &entry.puzzle;
    match puzzle.rules() {
        Rules::Jumps => {}
        Rules::PortAndSweep => return say!(words, "editor-port-and-sweep"),
    }
    // A whole game is known by its two holes.
    if puzzle.empty().len() == 1 {
        return words.title(puzzle);
    }
    let star = puzzle.goal().stars().single();
    if let Some(star) = star
        && entry.tags.contains(&Id::new("ending"))
    {
        let hole = puzzle.board().coord(star).to_string();
        say!(words, "title-ending", hole = hole)
    } else if let Some(idea) = idea {
        words.idea_title(idea)
    } else if is_mirrored(puzzle) {
        say!(words, "title-mirrored")
    } else if star.is_some_and(|star| puzzle.start().pegs().contains(star)) {
        say!(words, "title-star-taken")
    } else {
        words.title(puzzle)
    }
}

fn is_mirrored(puzzle: &Puzzle) -> bool {
    let position = puzzle.start();
    let mut symmetries = puzzle.board().symmetries().iter();
    symmetries.any(|one| one.is_reflection() && one.position(position) == position)
}

/// Titles that differ only in capitals or blanks read the same.
fn as_read(title: &str) -> String {
    let words: Vec<&str> = title.split_whitespace().collect();
    words.join(" ").to_lowercase()
}

fn told_apart(mut titles: Vec<String>, words: &Words) -> Vec<String> {
    let mut uses: FxHashMap<String, usize> = FxHashMap::default();
    for title in &titles {
        *uses.entry(as_read(title)).or_default() += 1;
    }
    // Someone may have typed a title that looks like a numbered one.
    let mut taken: FxHashSet<String> = uses.keys().cloned().collect();
    let mut numbers: FxHashMap<String, usize> = FxHashMap::default();
    for title in &mut titles {
        let key = as_read(title);
        if uses[&key] == 1 {
            continue;
        }
        let number = numbers.entry(key).or_default();
        loop {
            *number += 1;
            let numbered = numbered(title, *number, words);
            if taken.insert(as_read(&numbered)) {
                *title = numbered;
                break;
            }
        }
    }
    titles
}

/// A collection's own wording may leave the number out, and then it is added.
fn numbered(title: &str, number: usize, words: &Words) -> String {
    let worded = say!(words, "title-numbered", title = title, number = number);
    if worded.replace(title, "").contains(&number.to_string()) {
        worded
    } else {
        format!("{title} {number}")
    }
}
