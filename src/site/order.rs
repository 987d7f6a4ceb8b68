//! What takes all of a guide's puzzles to work out: their order, ideas and titles, and what follows each.

use minijinja::{Value, context};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Site;
use super::course::{Courses, about_page};
use super::titles::titles;
use crate::collection::{Guide, GuidePuzzle, Page};
use crate::generate::Idea;
use crate::id::Id;

pub struct Order<'a> {
    /// From easy to hard.
    pub puzzles: Vec<&'a GuidePuzzle>,
    /// The leading idea of each that has one.
    pub ideas: FxHashMap<&'a Id, Idea>,
    pub titles: FxHashMap<&'a Id, String>,
    neighbours: FxHashMap<&'a Id, Neighbours<'a>>,
}

/// Where Previous or Next can lead.
#[derive(Clone, Copy)]
enum Destination<'a> {
    Puzzle(&'a GuidePuzzle),
    Page(&'a Page),
}

#[derive(Clone, Copy)]
struct Neighbours<'a> {
    previous: Option<Destination<'a>>,
    next: Option<Destination<'a>>,
}

impl<'a> Order<'a> {
    pub fn new(guide: &'a Guide, courses: &Courses<'a>) -> Self {
        let mut puzzles: Vec<_> = guide.puzzles.values().collect();
        let facts = &guide.collection.facts;
        facts.sort_rising(&mut puzzles, |puzzle| &puzzle.entry);
        let ideas = ideas_in(guide);
        let lessons = courses.all.iter().flat_map(|course| &course.lessons);
        let taught = lessons.flat_map(|lesson| &lesson.puzzles);
        let mut seen = FxHashSet::default();
        let mut as_met: Vec<_> = taught.chain(&puzzles).copied().collect();
        as_met.retain(|puzzle| seen.insert(&puzzle.entry.id));
        let mut order = Self {
            puzzles,
            titles: titles(&as_met, &ideas, &guide.collection),
            ideas,
            neighbours: FxHashMap::default(),
        };
        order.link_lessons(courses);
        order.link_others();
        order
    }

    /// A lesson's puzzles lead from its page to the next lesson's.
    fn link_lessons(&mut self, courses: &Courses<'a>) {
        for course in &courses.all {
            for (place, lesson) in course.lessons.iter().enumerate() {
                let ends = Neighbours {
                    previous: Some(Destination::Page(lesson.page)),
                    next: Some(Destination::Page(course.page_after(place))),
                };
                link(&lesson.puzzles, ends, &mut self.neighbours);
            }
        }
    }

    /// The others rise on one board after another, and never lead into another game.
    fn link_others(&mut self) {
        let mut puzzles = self.puzzles.clone();
        puzzles.sort_by_cached_key(|puzzle| {
            let entry = &puzzle.entry;
            let is_impossible = puzzle.answer.solution().is_none();
            let has_counters = entry.puzzle.rules().stacks_counters();
            let size = entry.board.board.size();
            (has_counters, is_impossible, size, &entry.board.id)
        });
        puzzles.retain(|puzzle| !self.neighbours.contains_key(&puzzle.entry.id));
        let ends = Neighbours {
            previous: None,
            next: None,
        };
        for game in puzzles.chunk_by(|a, b| a.entry.puzzle.rules() == b.entry.puzzle.rules()) {
            link(game, ends, &mut self.neighbours);
        }
    }
}

fn ideas_in(guide: &Guide) -> FxHashMap<&Id, Idea> {
    let puzzles = guide.puzzles.iter();
    let solved = puzzles.filter_map(|(id, puzzle)| Some((id, puzzle.answer.solution()?)));
    let (ids, solutions): (Vec<_>, Vec<_>) = solved.unzip();
    let ideas = ids
        .into_iter()
        .zip(guide.collection.facts.leading_ideas(&solutions));
    ideas.filter_map(|(id, idea)| Some((id, idea?))).collect()
}

/// Joins puzzles in a row between two ends. One that has its neighbours already keeps them.
fn link<'a>(
    row: &[&'a GuidePuzzle],
    ends: Neighbours<'a>,
    known: &mut FxHashMap<&'a Id, Neighbours<'a>>,
) {
    let at = |place: usize| row.get(place).copied().map(Destination::Puzzle);
    for (place, puzzle) in row.iter().enumerate() {
        known.entry(&puzzle.entry.id).or_insert(Neighbours {
            previous: place.checked_sub(1).and_then(at).or(ends.previous),
            next: at(place + 1).or(ends.next),
        });
    }
}

impl Site<'_> {
    /// The `previous` and `next` of a puzzle's page, for a reader who came from no list.
    pub(super) fn neighbours(&self, shown: &GuidePuzzle) -> Value {
        let neighbours = self.order().neighbours[&shown.entry.id];
        let about = |destination| match destination {
            Destination::Puzzle(puzzle) => self.about(puzzle),
            Destination::Page(page) => about_page(page),
        };
        context! {
            previous => neighbours.previous.map(about),
            next => neighbours.next.map(about),
        }
    }
}
