//! Grouping and numbering a booklet's puzzles.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{Chapters, Job, PrintFault, Task};
use crate::generate::Level;
use crate::words::say;

/// Some puzzles under one heading. It has at least one.
pub struct Chapter<'a> {
    pub title: Option<String>,
    pub tasks: Vec<Numbered<'a>>,
}

#[derive(Clone, Copy)]
pub struct Numbered<'a> {
    pub task: &'a Task,
    /// As printed. Each class set counts from 1.
    pub number: usize,
    /// Its place among all the job's tasks.
    pub index: usize,
}

/// What a chapter's puzzles have in common. Chapters come in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    All,
    Set(usize),
    /// Boards count in the order of their first puzzles.
    Board(usize),
    Level(Level),
    Ungraded,
}

pub fn chapters(job: &Job) -> Result<Vec<Chapter<'_>>, PrintFault> {
    if job.sets.is_empty() || job.sets.iter().any(Vec::is_empty) {
        return Err(PrintFault::NoPuzzles);
    }
    let grouping = grouping(job);
    let mut groups: BTreeMap<Group, Chapter> = BTreeMap::new();
    let mut boards = FxHashMap::default();
    let mut index = 0;
    for (set, tasks) in job.sets.iter().enumerate() {
        for task in tasks {
            let group = match grouping {
                _ if job.has_class_sets() => Group::Set(set),
                Chapters::None => Group::All,
                Chapters::Board => {
                    let next = boards.len();
                    Group::Board(*boards.entry(task.puzzle().board()).or_insert(next))
                }
                Chapters::Level => task.level.map_or(Group::Ungraded, Group::Level),
            };
            let chapter = groups.entry(group).or_insert_with(|| Chapter {
                title: title(job, group, task),
                tasks: Vec::new(),
            });
            let number = chapter.tasks.len() + 1;
            chapter.tasks.push(Numbered {
                task,
                number,
                index,
            });
            index += 1;
        }
    }
    let mut chapters: Vec<Chapter> = groups.into_values().collect();
    if !job.has_class_sets() {
        let all = chapters.iter_mut().flat_map(|chapter| &mut chapter.tasks);
        for (number, numbered) in (1..).zip(all) {
            numbered.number = number;
        }
    }
    Ok(chapters)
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
        Group::Set(set) => Some(say!(job.words, "print-set", number = set + 1)),
        Group::Board(_) => Some(first.board_name.clone()),
        Group::Level(level) => Some(say!(job.words, "level", level = level)),
        Group::Ungraded => Some(say!(job.words, "print-ungraded")),
    }
}
