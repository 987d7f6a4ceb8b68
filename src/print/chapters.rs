//! Grouping and numbering a booklet's puzzles.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{Chapters, Job, PrintFault, Section, Task};
use crate::generate::Level;
use crate::words::say;

/// Where in a booklet a chapter stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Matter {
    Front,
    Main,
    Back,
}

/// Some puzzles under one heading. Only one that an author made can be without any.
pub struct Chapter<'a> {
    pub title: Option<String>,
    pub tasks: Vec<Numbered<'a>>,
    pub matter: Matter,
    /// What the author made it from.
    pub section: Option<&'a Section>,
}

#[derive(Clone, Copy)]
pub struct Numbered<'a> {
    pub task: &'a Task,
    /// As printed. Each class set counts from 1.
    pub number: usize,
    /// Its place among all the job's tasks.
    pub index: usize,
}

impl Numbered<'_> {
    /// "Puzzle 7".
    pub fn title(self, job: &Job) -> String {
        say!(job.words, "puzzle-number", number = self.number)
    }
}

/// What a chapter's puzzles have in common. Chapters come in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    All,
    /// Boards count in the order of their first puzzles.
    Board(usize),
    Level(Level),
    Ungraded,
}

/// The chapters in reading order, with the author's front and back pages among them.
pub fn chapters(job: &Job) -> Result<Vec<Chapter<'_>>, PrintFault> {
    if job.sets.is_empty() || job.sets.iter().any(Vec::is_empty) {
        return Err(PrintFault::NoPuzzles);
    }
    let unnumbered = |(index, task)| Numbered {
        task,
        number: 0,
        index,
    };
    let mut tasks = job.tasks().enumerate().map(unnumbered);
    if !job.has_class_sets() {
        let mut chapters = arranged(job, tasks.collect());
        number(&mut chapters);
        return Ok(chapters);
    }
    let mut chapters = Vec::new();
    for (index, set) in job.sets.iter().enumerate() {
        let title = say!(job.words, "print-set", number = index + 1);
        let tasks = tasks.by_ref().take(set.len()).collect();
        chapters.push(Chapter::of(Some(title), tasks));
        number(&mut chapters[index..]);
    }
    Ok(chapters)
}

fn number(chapters: &mut [Chapter]) {
    let all = chapters.iter_mut().flat_map(|chapter| &mut chapter.tasks);
    for (number, numbered) in (1..).zip(all) {
        numbered.number = number;
    }
}

impl<'a> Chapter<'a> {
    fn of(title: Option<String>, tasks: Vec<Numbered<'a>>) -> Self {
        Self {
            title,
            tasks,
            matter: Matter::Main,
            section: None,
        }
    }

    /// The index of the outline's page that goes before its answers.
    pub fn teacher_page(&self) -> Option<usize> {
        self.section?.teacher
    }
}

fn arranged<'a>(job: &'a Job, tasks: Vec<Numbered<'a>>) -> Vec<Chapter<'a>> {
    let outline = &job.outline;
    let mut unplaced: Vec<_> = tasks.into_iter().map(Some).collect();
    let mut take = |sections: &'a [Section], matter| {
        let mut chapters = Vec::new();
        for section in sections {
            let page = section.page.map(|index| &outline.pages[index].prose);
            let tasks = unplaced[section.tasks.clone()].iter_mut();
            chapters.push(Chapter {
                title: section
                    .title
                    .clone()
                    .or(page.map(|page| page.title.clone())),
                tasks: tasks.filter_map(Option::take).collect(),
                matter,
                section: Some(section),
            });
        }
        chapters
    };
    let mut chapters = take(outline.front.as_deref().unwrap_or_default(), Matter::Front);
    chapters.extend(take(&outline.chapters, Matter::Main));
    let back = take(&outline.back, Matter::Back);
    chapters.extend(grouped(job, unplaced.into_iter().flatten()));
    chapters.extend(back);
    chapters
}

fn grouped<'a>(job: &Job, tasks: impl Iterator<Item = Numbered<'a>>) -> Vec<Chapter<'a>> {
    let grouping = grouping(job);
    let mut groups: BTreeMap<Group, Chapter> = BTreeMap::new();
    let mut boards = FxHashMap::default();
    for numbered in tasks {
        let task = numbered.task;
        let next = boards.len();
        let board = *boards.entry(task.puzzle().board()).or_insert(next);
        let group = match grouping {
            Chapters::None => Group::All,
            Chapters::Board => Group::Board(board),
            Chapters::Level => task.level.map_or(Group::Ungraded, Group::Level),
        };
        let chapter = groups.entry(group);
        let chapter = chapter.or_insert_with(|| Chapter::of(title(job, group, task), Vec::new()));
        chapter.tasks.push(numbered);
    }
    let mut chapters: Vec<Chapter> = groups.into_values().collect();
    if grouping == Chapters::Level {
        // A reader then sets up each board once in a chapter, and a page is no jumble of sizes.
        for chapter in &mut chapters {
            let board = |numbered: &Numbered| boards[numbered.task.puzzle().board()];
            chapter.tasks.sort_by_cached_key(board);
        }
    }
    match job.options.chapters {
        Some(_) => chapters,
        None => without_lone_puzzles(job, chapters),
    }
}

/// Joins each chapter of one puzzle to the one before it, or else to the next.
fn without_lone_puzzles<'a>(job: &Job, chapters: Vec<Chapter<'a>>) -> Vec<Chapter<'a>> {
    /// A heading cannot list many more.
    const MOST_JOINED: usize = 4;
    let mut runs: Vec<Vec<Chapter>> = Vec::new();
    for chapter in chapters {
        let is_lone = |run: &[Chapter]| matches!(run, [only] if only.tasks.len() == 1);
        match runs.last_mut() {
            Some(run) if is_lone(run) || (chapter.tasks.len() == 1 && run.len() < MOST_JOINED) => {
                run.push(chapter);
            }
            _ => runs.push(vec![chapter]),
        }
    }
    let join = |run: Vec<Chapter<'a>>| {
        let titles: Vec<String> = run.iter().filter_map(|one| one.title.clone()).collect();
        let title = (!titles.is_empty()).then(|| job.words.list(&titles));
        Chapter::of(title, run.into_iter().flat_map(|one| one.tasks).collect())
    };
    runs.into_iter().map(join).collect()
}

fn grouping(job: &Job) -> Chapters {
    match job.options.chapters {
        Some(chosen) => chosen,
        None if !job.options.is_full_booklet() => Chapters::None,
        None if job.has_several_boards() => Chapters::Board,
        None => Chapters::Level,
    }
}

fn title(job: &Job, group: Group, first: &Task) -> Option<String> {
    match group {
        Group::All => None,
        Group::Board(_) => Some(first.board_name.clone()),
        Group::Level(level) => Some(say!(job.words, "level", level = level)),
        Group::Ungraded => Some(say!(job.words, "print-ungraded")),
    }
}
