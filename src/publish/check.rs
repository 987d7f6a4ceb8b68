//! Checking the files and folders that a user names.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;

use super::folders::toml_files;
use super::{Manifest, check_collection};
use crate::collection::{
    Answer, BoardEntry, Collection, Entry, Facts, Kind, PuzzleEntry, Shelf, SolutionEntry, review,
};
use crate::diagnostic::{Problem, Problems, Source, SourceSpan};
use crate::files::{read_source, shown};
use crate::id::Id;

/// How many files of each kind were checked.
pub type Tally = BTreeMap<Kind, usize>;

/// Checks collections, folders and single files, and reports every problem in them.
pub fn check_paths(paths: &[PathBuf], facts: &Arc<Facts>, problems: &mut Problems) -> Tally {
    let (mut roots, mut files) = (Vec::new(), Vec::new());
    for path in paths {
        let found = if path.is_dir() && !path.join("guide.toml").exists() {
            let mut skipped = Problems::default();
            let found = problems
                .ok_or_record(toml_files(path, &mut skipped))
                .unwrap_or_default();
            problems.0.extend(skipped.0);
            found
        } else {
            vec![if path.is_dir() {
                path.join("guide.toml")
            } else {
                path.clone()
            }]
        };
        if found.is_empty() {
            let problem = SourceSpan::unread(shown(path)).error(
                "no-files",
                format!("there is no file to check in {}", shown(path)),
            );
            problems.push(problem.hint("name a .toml file, or a folder that holds some"));
        }
        let (guides, others): (Vec<_>, Vec<_>) = found
            .into_iter()
            .partition(|file| file.ends_with("guide.toml") && file.exists());
        roots.extend(guides.iter().filter_map(|guide| Shelf::root_above(guide)));
        files.extend(others.into_iter().filter(|file| {
            !guides
                .iter()
                .filter_map(|guide| guide.parent())
                .any(|root| file.starts_with(root))
        }));
    }
    roots.dedup();

    let mut tally = Tally::new();
    for root in roots {
        let mut found = Problems::default();
        if let Some(shelf) = found.ok_or_record(Shelf::open(&root)) {
            Kind::ALL
                .into_iter()
                .for_each(|kind| *tally.entry(kind).or_default() += shelf.files(kind).len());
            if let Some(guide) = check_collection(shelf, facts.clone(), None, &mut found) {
                found
                    .ok_or_record(Manifest::new(&guide).and_then(|plan| Ok(plan.try_templates()?)));
            }
        }
        problems.0.extend(found.0);
    }
    let mut by_root: BTreeMap<Option<PathBuf>, Vec<&PathBuf>> = BTreeMap::new();
    for neighbours in files.chunk_by(|a, b| a.parent() == b.parent()) {
        by_root
            .entry(Shelf::root_above(&neighbours[0]))
            .or_default()
            .extend(neighbours);
    }
    for (root, files) in by_root {
        if let Some(shelf) = problems.ok_or_record(Shelf::at(root.as_deref())) {
            check_files(
                &Collection::open(shelf, facts.clone(), &mut Problems::default()),
                &files,
                &mut tally,
                problems,
            );
        }
    }
    problems.tidy();
    tally
}

fn check_files(
    collection: &Collection,
    files: &[&PathBuf],
    tally: &mut Tally,
    problems: &mut Problems,
) {
    let check = |path: &&PathBuf| {
        let mut problems = Problems::default();
        let outcome = problems.ok_or_record(read_source(path)).and_then(|source| {
            let kind = problems.ok_or_record(Kind::of_file(path, &source))?;
            Some((
                kind,
                check_file(collection, kind, Id::of_file(path), &source, &mut problems),
            ))
        });
        (outcome, problems)
    };
    let mut solutions = Vec::new();
    for (outcome, found) in files.par_iter().map(check).collect::<Vec<_>>() {
        problems.0.extend(found.0);
        if let Some((kind, solution)) = outcome {
            *tally.entry(kind).or_default() += 1;
            solutions.extend(solution.map(Arc::new));
        }
    }
    let is_named = |problem: &&Problem| {
        problem
            .place
            .as_ref()
            .is_some_and(|place| files.iter().any(|file| shown(file) == place.source.name))
    };
    problems.0.extend(
        collection
            .shelf
            .problems
            .0
            .iter()
            .filter(is_named)
            .filter(|problem| problem.message.contains('/'))
            .cloned(),
    );
    problems.0.extend(review(&collection.shelf, &solutions));
}

/// Checks one file, and gives its solution if it is one.
fn check_file(
    collection: &Collection,
    kind: Kind,
    id: Id,
    source: &Arc<Source>,
    problems: &mut Problems,
) -> Option<SolutionEntry> {
    let (shelf, facts) = (&collection.shelf, &collection.facts);
    match kind {
        Kind::Board => collection.check_prose(
            BoardEntry::read(id, source, shelf, problems)?
                .description
                .as_ref(),
            problems,
        ),
        Kind::Puzzle => {
            let entry = PuzzleEntry::read(id, source, shelf, problems)?;
            collection.check_prose(entry.description.as_ref(), problems);
            problems.ok_or_record((!entry.has_wrong_play).then(|| shelf.answer(&entry, facts))?);
        }
        Kind::Solution => {
            let entry = SolutionEntry::read(id, source, shelf, problems)?;
            entry
                .stages
                .iter()
                .for_each(|(.., note)| collection.check_prose(note.as_ref(), problems));
            problems.0.extend(
                entry
                    .puzzle
                    .impossible
                    .iter()
                    .map(|claim| Answer::false_claim(claim, &entry.solution)),
            );
            return Some(entry);
        }
        Kind::Proof => {
            problems.ok_or_record(Answer::read_proof(source, &facts.proof_budget()))?;
            // A stored proof must also be about the puzzle whose name it bears.
            let is_stored = shelf.files(Kind::Proof).get(&id).is_some_and(|file| {
                shelf
                    .source(file)
                    .is_ok_and(|stored| stored.text == source.text)
            });
            let entry = problems.ok_or_record(
                is_stored.then(|| shelf.puzzle_at(id.as_str(), &SourceSpan::whole(source)))?,
            )?;
            problems.ok_or_record(shelf.answer(&entry, facts));
        }
        Kind::Booklet => drop(collection.booklet(&id, source, problems)),
        Kind::Page => collection.check_page(&id, SourceSpan::whole(source), problems),
    }
    None
}
