//! Courses. A lesson is a page with puzzles, and a course is a numbered list of links to lessons.

use std::collections::BTreeMap;

use minijinja::{Value, context};

use super::Site;
use super::blocks::Surroundings;
use crate::collection::{Guide, GuidePuzzle, Page, code_of, paths};
use crate::diagnostic::Problem;
use crate::document::{Block, Link, plain_text};
use crate::id::Id;

/// A course's list repeats much about each lesson, so these keep its page small.
const MOST_PUZZLES: usize = 100;
const MOST_LESSONS: usize = 100;
const MOST_COURSES_ON_A_PAGE: usize = 20;

/// A page that has puzzles.
#[derive(Clone)]
pub struct Lesson<'a> {
    pub page: &'a Page,
    pub puzzles: Vec<&'a GuidePuzzle>,
}

/// Every page that could be a lesson, by its path.
type Lessons<'a> = BTreeMap<String, Lesson<'a>>;

/// Lessons to take in order.
pub struct Course<'a> {
    /// The page that lists them.
    pub page: &'a Page,
    list: &'a Block,
    /// The heading above the list, or else the page's.
    title: String,
    anchor: Option<&'a Id>,
    pub lessons: Vec<Lesson<'a>>,
}

/// All of a guide's courses.
pub struct Courses<'a> {
    pub all: Vec<Course<'a>>,
    /// For each lesson's page, the first course that has it, and its place there.
    places: BTreeMap<&'a Id, (usize, usize)>,
}

fn lessons_in(guide: &Guide) -> Lessons<'_> {
    let mut lessons = Lessons::new();
    for page in &guide.pages {
        let mut puzzles = Vec::new();
        for block in &page.blocks {
            if let Block::Puzzles(ids) = block {
                puzzles.extend(ids.iter().filter_map(|id| guide.puzzles.get(id)));
            }
        }
        if (1..=MOST_PUZZLES).contains(&puzzles.len()) {
            lessons.insert(paths::page(page.id.as_str()), Lesson { page, puzzles });
        }
    }
    lessons
}

/// The lessons of a block that is a course: a numbered list whose every item begins with a link to one.
fn listed_by<'a>(block: &Block, lessons: &Lessons<'a>) -> Option<Vec<Lesson<'a>>> {
    let Block::List(Some(1), items) = block else {
        return None;
    };
    if !(2..=MOST_LESSONS).contains(&items.len()) {
        return None;
    }
    let lesson = |item: &Vec<Block>| {
        let Block::Paragraph(runs) = item.first()? else {
            return None;
        };
        let Some(Link::Guide(path, None)) = &runs.first()?.link else {
            return None;
        };
        lessons.get(path).cloned()
    };
    items.iter().map(lesson).collect()
}

fn courses_on<'a>(page: &'a Page, lessons: &Lessons<'a>) -> Vec<Course<'a>> {
    let mut courses = Vec::new();
    let mut title = page.title.clone();
    let mut anchor = None;
    for block in &page.blocks {
        if let Block::Heading(_, runs, id) = block {
            title = plain_text(runs);
            anchor = Some(id);
        } else if courses.len() < MOST_COURSES_ON_A_PAGE
            && let Some(lessons) = listed_by(block, lessons)
        {
            courses.push(Course {
                page,
                list: block,
                title: title.clone(),
                anchor,
                lessons,
            });
        }
    }
    courses
}

impl<'a> Courses<'a> {
    pub fn new(guide: &'a Guide) -> Self {
        let lessons = lessons_in(guide);
        let pages = guide.pages.iter();
        let all: Vec<_> = pages.flat_map(|page| courses_on(page, &lessons)).collect();
        let mut places = BTreeMap::new();
        for (index, course) in all.iter().enumerate() {
            for (place, lesson) in course.lessons.iter().enumerate() {
                places.entry(&lesson.page.id).or_insert((index, place));
            }
        }
        Self { all, places }
    }

    /// The course that this very block of a page lists, if it lists one.
    pub fn listed_by(&self, block: &Block) -> Option<&Course<'a>> {
        let mut all = self.all.iter();
        all.find(|course| std::ptr::eq(course.list, block))
    }

    /// The course that has a page as a lesson, and its place there.
    pub fn place_of(&self, page: &Page) -> Option<(&Course<'a>, usize)> {
        let &(index, place) = self.places.get(&page.id)?;
        Some((&self.all[index], place))
    }

    /// The page under which the menu has a page: its course's, if it is a lesson.
    pub fn section_of(&self, page: &'a Page) -> &'a Page {
        self.place_of(page).map_or(page, |(course, _)| course.page)
    }
}

fn address_of(page: &Page) -> String {
    paths::encoded(&paths::page(page.id.as_str()))
}

/// A page, as `neighbours.html` links to it.
pub fn about_page(page: &Page) -> Value {
    let path = address_of(page);
    context! { title => page.title.clone(), path, is_page => true }
}

impl<'a> Course<'a> {
    /// Where a lesson leads: to the next, or from the last back to the list.
    pub fn page_after(&self, place: usize) -> &'a Page {
        let next = self.lessons.get(place + 1);
        next.map_or(self.page, |lesson| lesson.page)
    }

    /// What a lesson's page shows of its course.
    pub fn about_lesson(&self, place: usize) -> Value {
        let mut path = address_of(self.page);
        if let Some(anchor) = self.anchor {
            path += &format!("#{anchor}");
        }
        let previous = place.checked_sub(1).map(|place| self.lessons[place].page);
        context! {
            course => context! { title => self.title.clone(), path },
            number => place + 1,
            total => self.lessons.len(),
            previous => previous.map(about_page),
            next => about_page(self.page_after(place)),
        }
    }
}

impl Site<'_> {
    /// A course's list, which has these items.
    pub(super) fn course(
        &self,
        course: &Course,
        items: &[Vec<Block>],
        around: Surroundings,
    ) -> Result<String, Problem> {
        let mut rows = Vec::new();
        for (lesson, item) in course.lessons.iter().zip(items) {
            let puzzles = lesson.puzzles.iter();
            let codes: Vec<String> = puzzles.map(|one| code_of(&one.entry.puzzle)).collect();
            rows.push(context! {
                text => self.html(item, around)?,
                path => address_of(lesson.page),
                diagram => lesson.puzzles.last().map(|last| self.thumbnail(last)),
                codes,
            });
        }
        self.fill("course.html", around.root, context! { lessons => rows })
    }
}
