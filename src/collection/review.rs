//! What a maintainer wants to know about a solution beyond whether it is right.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::ranking::{Claimant, Fingerprint, Likeness, Seniority, fingerprints, forerunners};
use super::{Archive, Collection, PuzzleEntry, Ranked, Shelf, SolutionEntry};
use crate::diagnostic::{Problem, Severity, SourceSpan, counted};
use crate::rules::{Puzzle, Solution};
use crate::words::say;

/// A solution in some file.
#[derive(Clone, Copy)]
struct OnFile<'a> {
    solution: &'a Solution,
    place: &'a SourceSpan,
    is_under_review: bool,
}

/// The claim of a puzzle's own `play`.
fn own_play(entry: &PuzzleEntry) -> Option<Claimant<'_>> {
    Some(Claimant {
        solution: entry.play.as_ref()?,
        date: None,
        seniority: Seniority::BuiltIn,
    })
}

/// Notes on some solutions: that one repeats another on file, or has fewer moves than all the others.
/// Of two that are alike, the repeat is the one with the later date, or else the one that `is_new`, or else the later.
pub fn review(
    shelf: &Shelf,
    under_review: &[Arc<SolutionEntry>],
    is_new: &dyn Fn(&SolutionEntry) -> bool,
) -> Vec<Problem> {
    if under_review.is_empty() {
        return Vec::new();
    }
    let solutions = shelf.visible::<SolutionEntry>();
    let puzzles = shelf.visible::<PuzzleEntry>();
    let name = |entry: &SolutionEntry| entry.place.source.name.clone();
    let reviewed: FxHashSet<String> = under_review.iter().map(|entry| name(entry)).collect();
    let others = solutions
        .iter()
        .filter(|entry| !reviewed.contains(&name(entry)));

    // Files that are picked out for review are newer than the rest of their collection.
    let is_partial = others.clone().any(|entry| !entry.is_built_in);

    let mut claimants = Vec::new();
    let mut files = Vec::new();
    let plays = puzzles
        .iter()
        .filter_map(|entry| Some((own_play(entry)?, &entry.place, false)));
    let filed = others.map(|entry| (Claimant::of(entry), &entry.place, false));
    let sent = under_review.iter().map(|entry| {
        let mut claimant = Claimant::of(entry);
        if is_new(entry) || is_partial {
            claimant.seniority = Seniority::New;
        }
        (claimant, &entry.place, true)
    });
    for (claimant, place, is_under_review) in plays.chain(filed).chain(sent) {
        files.push(OnFile {
            solution: claimant.solution,
            place,
            is_under_review,
        });
        claimants.push(claimant);
    }
    let prints = fingerprints(&claimants);

    let mut notes = repeats(&files, &claimants, &prints);
    notes.extend(records(&files, &prints, shelf.archive()));
    notes
        .into_iter()
        .map(|note| note.with_severity(Severity::Note))
        .collect()
}

fn repeats(files: &[OnFile], claimants: &[Claimant], prints: &[Fingerprint]) -> Vec<Problem> {
    let mut notes = Vec::new();
    for (file, earlier) in files.iter().zip(forerunners(claimants, prints)) {
        let Some(original) = earlier
            .original
            .or(earlier.first_alike)
            .map(|index| &files[index])
        else {
            continue;
        };
        let how = Likeness::of(original.solution, file.solution).phrase();
        if file.is_under_review {
            let message = format!("this repeats {}, {how}", original.place.source.name);
            notes.push(file.place.error("repeat", message));
        } else if original.is_under_review {
            let message = format!(
                "by its date, this comes before {}, which repeats it, {how}",
                file.place.source.name
            );
            notes.push(original.place.error("repeat", message));
        }
    }
    notes
}

fn records(files: &[OnFile], prints: &[Fingerprint], archive: &Archive) -> Vec<Problem> {
    let mut by_puzzle: FxHashMap<&Puzzle, Vec<OnFile>> = FxHashMap::default();
    for (file, print) in files.iter().zip(prints) {
        by_puzzle.entry(&print.upright).or_default().push(*file);
    }
    let mut notes = Vec::new();
    for (puzzle, mut files) in by_puzzle {
        for (game, place) in archive.recorded(puzzle) {
            files.push(OnFile {
                solution: &game.solution,
                place,
                is_under_review: false,
            });
        }
        files.sort_by_cached_key(|file| file.solution.moves());
        if let [best, next, ..] = files[..]
            && best.is_under_review
            && best.solution.moves() < next.solution.moves()
        {
            let message = format!(
                "this has {}, which beats the fewest on file: {}, in {}",
                counted(best.solution.moves(), "move"),
                next.solution.moves(),
                next.place.source.name
            );
            notes.push(best.place.error("record", message));
        }
    }
    notes
}

/// How a new solution compares with those on file for its puzzle, and for the turns and reflections of that.
pub struct Standing {
    /// The fewest moves on file, if there is any solution.
    pub fewest_moves: Option<usize>,
    /// Its place by moves, from 1. It comes after those with as many, which are older.
    pub rank: usize,
    /// How many solutions there are, with this one.
    pub count: usize,
    /// The title of the solution that it repeats, and how.
    pub repeats: Option<(String, Likeness)>,
}

impl Standing {
    pub fn of(solution: &Solution, collection: &Collection) -> Self {
        let puzzle = solution.puzzle();
        let is_rival = |other: &Solution| {
            other.puzzle().board() == puzzle.board() && other.puzzle().shape() == puzzle.shape()
        };
        let puzzles = collection.shelf.visible::<PuzzleEntry>();
        let solutions = collection.shelf.visible::<SolutionEntry>();
        let mut titles = Vec::new();
        let mut claimants = Vec::new();
        for claimant in puzzles
            .iter()
            .filter_map(|entry| own_play(entry))
            .filter(|own| is_rival(own.solution))
        {
            titles.push(say!(collection.words, "solution"));
            claimants.push(claimant);
        }
        for entry in solutions.iter().filter(|entry| is_rival(&entry.solution)) {
            titles.push(collection.solution_name(entry));
            claimants.push(Claimant::of(entry));
        }
        for (game, _) in collection.shelf.archive().recorded(puzzle) {
            let is_matched = |other: &Claimant| other.solution.moves() <= game.solution.moves();
            if game.has_credit() || !claimants.iter().any(is_matched) {
                titles.push(collection.game_name(game));
                claimants.push(game.claimant());
            }
        }
        let moves: Vec<usize> = claimants
            .iter()
            .map(|claimant| claimant.solution.moves())
            .collect();
        claimants.push(Claimant {
            solution,
            date: None,
            seniority: Seniority::New,
        });
        let earlier = forerunners(&claimants, &fingerprints(&claimants))[moves.len()];
        let repeat = |index: usize| {
            (
                titles[index].clone(),
                Likeness::of(claimants[index].solution, solution),
            )
        };
        Self {
            fewest_moves: moves.iter().copied().min(),
            rank: 1 + moves
                .iter()
                .filter(|&&other| other <= solution.moves())
                .count(),
            count: claimants.len(),
            repeats: earlier.original.or(earlier.first_alike).map(repeat),
        }
    }
}

impl Collection {
    /// Which solution one copies and how, in words, if it is a copy.
    pub(super) fn repeats(&self, listed: &Ranked) -> Option<String> {
        let (original, likeness) = listed.repeats.as_ref()?;
        Some(self.repeat_of(self.solution_name(original), *likeness))
    }

    /// That something repeats the solution with a name, in words.
    pub(super) fn repeat_of(&self, name: String, likeness: Likeness) -> String {
        let solution = say!(self.words, "import-quoted", text = name);
        let id = format!("repeat-{}", likeness.id());
        say!(self.words, &id, solution = solution)
    }

    /// What a solution is called where another is said to repeat it: by its author, if it has one.
    pub(super) fn solution_name(&self, entry: &SolutionEntry) -> String {
        let key = format!("solution-{}-title", entry.id);
        let by = |author: &String| say!(self.words, "solution-by", author = author);
        let title = || self.translator.line(&key, entry.title.as_ref());
        entry
            .credit
            .author
            .as_ref()
            .map(by)
            .or_else(title)
            .unwrap_or_else(|| entry.id.to_string())
    }
}
