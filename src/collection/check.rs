//! Checking a whole collection, which makes it a guide.

mod file;
mod references;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use self::references::{check_anchors, check_nameless_boards, note_shadows};
use super::findings::Findings;
use super::prose::Resolver;
use super::{
    Answer, BoardEntry, Booklet, Collection, Guide, GuideBoard, GuidePuzzle, GuideSolution,
    GuideStage, Kind, Page, PuzzleEntry, RecordsEntry, SolutionEntry, Translatable, paths,
};
use crate::diagnostic::{Problems, SourceSpan};
use crate::document::Block;
use crate::id::Id;
use crate::notation::file_text::Credit;

/// The boards and puzzles of a guide.
#[derive(Default)]
struct Published {
    boards: BTreeMap<Id, GuideBoard>,
    puzzles: BTreeMap<Id, GuidePuzzle>,
}

/// What a guide would have, if its files have no problem.
pub(super) struct Contents {
    published: Published,
    pages: Vec<Page>,
    booklets: Vec<Booklet>,
    download_links: Vec<SourceSpan>,
}

impl Collection {
    /// Checks every file. The guide is given only if `problems` then holds nothing worse than notes.
    pub fn check(self, problems: &mut Problems) -> Option<Guide> {
        let contents = self.read_all(problems);
        problems.extend(self.untranslated());
        problems.tidy();
        if problems.has_errors() {
            return None;
        }
        Some(Guide {
            collection: self,
            boards: contents.published.boards,
            puzzles: contents.published.puzzles,
            pages: contents.pages,
            booklets: contents.booklets,
            download_links: contents.download_links,
        })
    }

    pub(super) fn read_all(&self, problems: &mut Problems) -> Contents {
        let shelf = &self.shelf;
        let mut findings = self.own_entries();
        let pages = findings.read_each(&self.page_ids(), |id, findings| self.page(id, findings));
        let booklet_files: Vec<_> = shelf.files(Kind::Booklet).iter().collect();
        let booklets = findings.read_each(&booklet_files, |(id, file), findings| {
            let source = findings.problems.ok_or_record(shelf.source(file))?;
            let booklet = self.booklet(id, &source, &mut findings.problems)?;
            for puzzle in &booklet.content.puzzles {
                findings.add_puzzle(puzzle);
            }
            Some(booklet)
        });
        let Published { boards, puzzles } = self.publish_all(&mut findings);

        problems.extend(findings.problems);
        check_anchors(&findings.anchors, &pages, problems);
        check_nameless_boards(&boards, &puzzles, problems);
        self.check_menu(problems);
        // Pages ask for titles only as they are made, which is too late to list those that are missing.
        for board in boards.values() {
            self.board_name(&board.entry);
        }
        for puzzle in puzzles.values() {
            self.puzzle_title(&puzzle.entry);
        }
        Contents {
            published: Published { boards, puzzles },
            pages,
            booklets,
            download_links: findings.downloads,
        }
    }

    /// Reads the collection's own boards, puzzles, solutions and records, and finds the puzzles of its proofs.
    fn own_entries(&self) -> Findings {
        let shelf = &self.shelf;
        let mut findings = Findings {
            problems: shelf.problems(),
            ..Findings::default()
        };
        for board in shelf.all::<BoardEntry>(&mut findings.problems) {
            findings.add_board(&board);
        }
        for puzzle in shelf.all::<PuzzleEntry>(&mut findings.problems) {
            findings.add_puzzle(&puzzle);
        }
        if !shelf.is_built_in() {
            note_shadows(&mut findings);
        }
        for solution in shelf.all::<SolutionEntry>(&mut findings.problems) {
            findings.add_puzzle(&solution.puzzle);
        }
        let records = shelf.all::<RecordsEntry>(&mut findings.problems);
        findings.read_each(&records, |entry, findings| {
            findings.add_board(&entry.board);
            self.check_citations(entry, &mut findings.problems);
            Some(())
        });
        for (id, file) in shelf.files(Kind::Proof) {
            let puzzle = shelf.puzzle_at(id.as_str(), &shelf.place_of(file));
            if let Some(puzzle) = findings.problems.ok_or_record(puzzle) {
                findings.add_puzzle(&puzzle);
            }
        }
        findings
    }

    /// A description can refer to more puzzles and boards, so this goes on until nothing is new.
    fn publish_all(&self, findings: &mut Findings) -> Published {
        let mut published = Published::default();
        let mut seen_puzzles = BTreeSet::new();
        let mut seen_boards = BTreeSet::new();
        loop {
            let puzzles = unseen(std::mem::take(&mut findings.puzzles), &mut seen_puzzles);
            for puzzle in &puzzles {
                findings.add_board(&puzzle.board);
            }
            let boards = unseen(std::mem::take(&mut findings.boards), &mut seen_boards);
            if puzzles.is_empty() && boards.is_empty() {
                return published;
            }
            for puzzle in findings.read_each(&puzzles, |entry, findings| {
                self.publish_puzzle(entry, findings)
            }) {
                published.puzzles.insert(puzzle.entry.id.clone(), puzzle);
            }
            for board in findings.read_each(&boards, |entry, findings| {
                Some(self.publish_board(entry, findings))
            }) {
                published.boards.insert(board.entry.id.clone(), board);
            }
        }
    }

    fn publish_board(&self, entry: &Arc<BoardEntry>, findings: &mut Findings) -> GuideBoard {
        let mut resolver = Resolver::new(self, &entry.place.source, findings);
        resolver.allowance.reserve_atlas();
        let description = resolver.prose(
            &format!("board-{}-description", entry.id),
            entry.description.as_ref(),
        );
        GuideBoard {
            entry: entry.clone(),
            description,
        }
    }

    /// A puzzle's description and its answer, which share the allowance of its file.
    fn describe_and_answer(
        &self,
        entry: &PuzzleEntry,
        findings: &mut Findings,
    ) -> Option<(Vec<Block>, Answer)> {
        let mut resolver = Resolver::new(self, &entry.place.source, findings);
        let settle = || resolver.allowance.verdict(&entry.puzzle);
        // A wrong `play` is the file's error already, and the solver could only add an echo of it.
        let answer =
            (!entry.has_wrong_play).then(|| self.shelf.answer_from(entry, &self.facts, settle));
        let description = resolver.prose(
            &format!("puzzle-{}-description", entry.id),
            entry.description.as_ref(),
        );
        Some((description, findings.problems.ok_or_record(answer?)?))
    }

    fn publish_puzzle(
        &self,
        entry: &Arc<PuzzleEntry>,
        findings: &mut Findings,
    ) -> Option<GuidePuzzle> {
        let files = self.shelf.ranked_solutions_of(entry);
        let mut solutions: Vec<_> = files
            .iter()
            .map(|listed| GuideSolution {
                repeats: self.repeats(listed),
                ..self.publish_solution(&listed.entry, findings)
            })
            .collect();
        let (description, answer) = self.describe_and_answer(entry, findings)?;
        if let Some(solution) = answer.solution()
            && (entry.play.is_some() || solutions.is_empty())
        {
            let own = GuideSolution {
                folder: paths::puzzle(&entry.id, "solution/"),
                title: None,
                credit: Credit::default(),
                repeats: None,
                solution: solution.clone(),
                stages: Vec::new(),
            };
            solutions.insert(0, own);
        }
        Some(GuidePuzzle {
            entry: entry.clone(),
            description,
            answer,
            solutions,
        })
    }

    fn publish_solution(&self, file: &SolutionEntry, findings: &mut Findings) -> GuideSolution {
        let key = |part: &str| format!("solution-{}-{part}", file.id);
        let translated = |part: &str, text: &Option<Translatable>| {
            self.translator.line(&key(part), text.as_ref())
        };
        let mut resolver = Resolver::new(self, &file.place.source, findings);
        let mut stages = Vec::new();
        for stage in &file.stages {
            let from = stage.from;
            let title = translated(&format!("stage-{from}-title"), &stage.title);
            let note = resolver.prose(&key(&format!("stage-{from}-note")), stage.note.as_ref());
            stages.push(GuideStage { from, title, note });
        }
        GuideSolution {
            folder: paths::solution(&file.id, ""),
            title: translated("title", &file.title),
            credit: file.credit.clone(),
            repeats: None,
            solution: file.solution.clone(),
            stages,
        }
    }
}

/// The entries whose ids have not been seen, and from now on have.
fn unseen<T>(entries: BTreeMap<Id, T>, seen: &mut BTreeSet<Id>) -> Vec<T> {
    let mut new = Vec::new();
    for (id, entry) in entries {
        if seen.insert(id) {
            new.push(entry);
        }
    }
    new
}
