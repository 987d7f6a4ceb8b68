//! Checking a whole collection, which gives everything that may be published.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};

use rayon::prelude::*;

use super::prose::{BASIC_PAGES, References};
use super::{
    Answer, BoardEntry, Booklet, Collection, Kind, PuzzleEntry, Shelf, SolutionEntry, paths, review,
};
use crate::diagnostic::{Problems, Severity, SourceSpan, did_you_mean};
use crate::document::Block;
use crate::files::Credit;
use crate::id::Id;
use crate::rules::Solution;

/// A Markdown page.
#[derive(Clone, Debug)]
pub struct Page {
    /// Its id.
    pub id: Id,
    /// Its first heading.
    pub title: String,
    /// The rest.
    pub blocks: Vec<Block>,
    /// Its file.
    pub place: SourceSpan,
}

/// A published board.
pub struct GuideBoard {
    /// Its file's content.
    pub entry: Arc<BoardEntry>,
    /// Its description.
    pub description: Vec<Block>,
}

/// A published puzzle.
pub struct GuidePuzzle {
    /// Its file's content.
    pub entry: Arc<PuzzleEntry>,
    /// Its description.
    pub description: Vec<Block>,
    /// Its main solution or its proof.
    pub answer: Answer,
    /// All its solutions, the main one first.
    pub solutions: Vec<GuideSolution>,
}

/// A published solution.
pub struct GuideSolution {
    /// Its folder in the guide, with a final slash.
    pub folder: String,
    /// What readers call it.
    pub title: Option<String>,
    /// Who it is owed to.
    pub credit: Credit,
    /// The jumps.
    pub solution: Solution,
    /// Its commentary.
    pub stages: Vec<GuideStage>,
}

/// A part of a solution.
pub struct GuideStage {
    /// Its first jump, from 1.
    pub from: usize,
    /// What it achieves.
    pub title: Option<String>,
    /// More about it.
    pub note: Vec<Block>,
}

/// A collection in which everything has been checked.
pub struct Guide {
    /// Its settings, wording and facts.
    pub collection: Collection,
    /// Its boards.
    pub boards: BTreeMap<Id, GuideBoard>,
    /// Its puzzles.
    pub puzzles: BTreeMap<Id, GuidePuzzle>,
    /// Its pages, the rules and the tips first.
    pub pages: Vec<Page>,
    /// Its booklets.
    pub booklets: Vec<Booklet>,
    /// The links to booklets in its prose, for whatever makes those to check.
    pub download_links: Vec<(String, SourceSpan)>,
}

impl Guide {
    /// The rules and the tips.
    pub fn basic_pages(&self) -> &[Page] {
        &self.pages[..BASIC_PAGES.len()]
    }
}

/// Maps items on all cores, gathering their problems in order.
fn each<I: Sync, T: Send>(
    items: &[I],
    problems: &mut Problems,
    read: impl Fn(&I, &mut Problems) -> Option<T> + Sync,
) -> Vec<T> {
    let read = |item| {
        let mut found = Problems::default();
        (read(item, &mut found), found)
    };
    let (values, found): (Vec<_>, Vec<_>) = items.par_iter().map(read).unzip();
    problems
        .0
        .extend(found.into_iter().flat_map(|found| found.0));
    values.into_iter().flatten().collect()
}

impl Collection {
    /// Checks every file. The guide is given only if `problems` then holds nothing worse than notes.
    pub fn check(self, problems: &mut Problems) -> Option<Guide> {
        let (shelf, references) = (&self.shelf, Mutex::<References>::default());
        problems.0.extend(shelf.problems.0.iter().cloned());
        let mut own = References::default();
        own.boards.extend(
            shelf
                .all::<BoardEntry>(problems)
                .into_iter()
                .map(|entry| (entry.id.clone(), entry)),
        );
        own.puzzles.extend(
            shelf
                .all::<PuzzleEntry>(problems)
                .into_iter()
                .map(|entry| (entry.id.clone(), entry)),
        );
        let solutions = shelf.all::<SolutionEntry>(problems);
        if !shelf.is_built_in() {
            problems.0.extend(review(shelf, &solutions));
            note_shadows(&own, problems);
        }
        let pages = each(&self.page_ids(), problems, |id, problems| {
            self.page(id, &references, problems)
        });
        let files: Vec<_> = shelf.files(Kind::Booklet).iter().collect();
        let booklets = each(&files, problems, |(id, file), problems| {
            self.booklet(id, &problems.ok_or_record(shelf.source(file))?, problems)
        });
        for entry in solutions
            .iter()
            .map(|solution| &solution.puzzle)
            .chain(booklets.iter().flat_map(|booklet| &booklet.puzzles))
        {
            own.puzzles
                .entry(entry.id.clone())
                .or_insert_with(|| entry.clone());
        }
        for (id, file) in shelf
            .files(Kind::Proof)
            .iter()
            .filter(|(id, _)| !own.puzzles.contains_key(id))
            .collect::<Vec<_>>()
        {
            let place = SourceSpan::unread(
                shelf
                    .folder()
                    .map_or_else(|| file.clone(), |folder| folder.name_of(file)),
            );
            own.puzzles.extend(
                problems
                    .ok_or_record(shelf.puzzle_at(id.as_str(), &place))
                    .map(|entry| (id.clone(), entry)),
            );
        }

        let (boards, puzzles) = self.publish_all(own, &references, problems);
        let references = references.into_inner().expect("workers do not panic");
        check_anchors(&references, &pages, problems);
        self.check_menu(problems);
        problems.tidy();
        (problems.worst() == Severity::Note).then_some(Guide {
            collection: self,
            boards,
            puzzles,
            pages,
            booklets,
            download_links: references.downloads,
        })
    }

    /// A description can refer to more puzzles and boards, so this goes on until nothing is new.
    fn publish_all(
        &self,
        mut waiting: References,
        references: &Mutex<References>,
        problems: &mut Problems,
    ) -> (BTreeMap<Id, GuideBoard>, BTreeMap<Id, GuidePuzzle>) {
        let (mut boards, mut puzzles) = (BTreeMap::new(), BTreeMap::new());
        let mut seen = (BTreeSet::new(), BTreeSet::new());
        loop {
            let mut referred = references.lock().expect("workers do not panic");
            let new_puzzles = waiting
                .puzzles
                .into_values()
                .chain(std::mem::take(&mut referred.puzzles).into_values());
            let new_puzzles: Vec<_> = new_puzzles
                .filter(|entry| seen.0.insert(entry.id.clone()))
                .collect();
            let new_boards = waiting
                .boards
                .into_values()
                .chain(std::mem::take(&mut referred.boards).into_values())
                .chain(new_puzzles.iter().map(|entry| entry.board.clone()));
            let new_boards: Vec<_> = new_boards
                .filter(|entry| seen.1.insert(entry.id.clone()))
                .collect();
            drop(referred);
            if new_puzzles.is_empty() && new_boards.is_empty() {
                break;
            }
            puzzles.extend(each(&new_puzzles, problems, |entry, problems| {
                Some((
                    entry.id.clone(),
                    self.publish_puzzle(entry, references, problems)?,
                ))
            }));
            boards.extend(each(&new_boards, problems, |entry, problems| {
                let description = self.blocks(
                    &format!("board-{}-description", entry.id),
                    entry.description.as_ref(),
                    references,
                    problems,
                );
                Some((
                    entry.id.clone(),
                    GuideBoard {
                        entry: entry.clone(),
                        description,
                    },
                ))
            }));
            waiting = References::default();
        }
        (boards, puzzles)
    }

    fn publish_puzzle(
        &self,
        entry: &Arc<PuzzleEntry>,
        references: &Mutex<References>,
        problems: &mut Problems,
    ) -> Option<GuidePuzzle> {
        let description = self.blocks(
            &format!("puzzle-{}-description", entry.id),
            entry.description.as_ref(),
            references,
            problems,
        );
        let files = self.shelf.solutions_of(entry);
        let mut solutions: Vec<GuideSolution> = files
            .iter()
            .map(|file| self.publish_solution(file, references, problems))
            .collect();
        let answer = (!entry.has_wrong_play)
            .then(|| problems.ok_or_record(self.shelf.answer(entry, &self.facts)))??;
        if let Some(solution) = answer
            .solution()
            .filter(|_| entry.play.is_some() || solutions.is_empty())
        {
            let (folder, solution) = (paths::puzzle(&entry.id, "solution/"), solution.clone());
            solutions.insert(
                0,
                GuideSolution {
                    folder,
                    title: None,
                    credit: Credit::default(),
                    solution,
                    stages: Vec::new(),
                },
            );
        }
        Some(GuidePuzzle {
            entry: entry.clone(),
            description,
            answer,
            solutions,
        })
    }

    fn publish_solution(
        &self,
        file: &SolutionEntry,
        references: &Mutex<References>,
        problems: &mut Problems,
    ) -> GuideSolution {
        let text = |key: String, text: &Option<String>| {
            self.translated(
                file.is_built_in,
                &format!("solution-{}-{key}", file.id),
                text.as_deref(),
            )
        };
        let stages = file.stages.iter().map(|(from, title, note)| GuideStage {
            from: *from,
            title: text(format!("stage-{from}-title"), title),
            note: self.blocks(
                &format!("solution-{}-stage-{from}-note", file.id),
                note.as_ref(),
                references,
                problems,
            ),
        });
        let credit = Credit {
            source: text("source".into(), &file.credit.source),
            ..file.credit.clone()
        };
        GuideSolution {
            folder: paths::solution(&file.id, ""),
            title: text("title".into(), &file.title),
            credit,
            solution: file.solution.clone(),
            stages: stages.collect(),
        }
    }

    fn check_menu(&self, problems: &mut Problems) {
        let pages = self.destinations();
        let known = || pages.iter().map(Id::as_str);
        for (id, place) in self
            .settings
            .menu
            .iter()
            .flatten()
            .filter(|(id, _)| !known().any(|known| known == id.as_str()))
        {
            let hint = did_you_mean(id.as_str(), known()).unwrap_or_else(|| {
                format!(
                    "the choices are: {}",
                    known().collect::<Vec<_>>().join(", ")
                )
            });
            problems.push(
                place
                    .error(
                        "broken-link",
                        format!("the menu names `{id}`, but there is no such page"),
                    )
                    .hint(hint),
            );
        }
    }
}

fn note_shadows(own: &References, problems: &mut Problems) {
    let built_in = Shelf::built_in();
    let boards = own.boards.iter().filter(|(id, mine)| {
        built_in
            .lookup::<BoardEntry>(id)
            .and_then(|found| found.0.as_ref())
            .is_some_and(|theirs| theirs.board != mine.board)
    });
    let puzzles = own.puzzles.iter().filter(|(id, mine)| {
        built_in
            .lookup::<PuzzleEntry>(id)
            .and_then(|found| found.0.as_ref())
            .is_some_and(|theirs| theirs.puzzle != mine.puzzle)
    });
    for (noun, id, place) in boards
        .map(|(id, mine)| ("board", id, &mine.place))
        .chain(puzzles.map(|(id, mine)| ("puzzle", id, &mine.place)))
    {
        let note = SourceSpan::whole(&place.source).error(
            "shadows",
            format!("`{id}` is also a built-in {noun}; in this collection, this one is meant"),
        );
        problems.push(
            note.with_severity(Severity::Note)
                .hint("rename the file to use both"),
        );
    }
}

fn check_anchors(references: &References, pages: &[Page], problems: &mut Problems) {
    for (path, anchor, place) in &references.anchors {
        let Some(page) = pages
            .iter()
            .find(|page| paths::page(page.id.as_str()) == *path)
        else {
            continue;
        };
        let anchors = || {
            page.blocks.iter().filter_map(|block| {
                if let Block::Heading(_, _, anchor) = block {
                    Some(anchor.as_str())
                } else {
                    None
                }
            })
        };
        if !anchors().any(|known| known == anchor) && Id::new(&page.title).as_str() != anchor {
            let problem = place.error(
                "broken-link",
                format!("the page `{}` has no heading `#{anchor}`", page.id),
            );
            problems.push(problem.hint(did_you_mean(anchor, anchors()).unwrap_or(
                "a heading's anchor is its text in lower case, with hyphens for blanks".into(),
            )));
        }
    }
}
