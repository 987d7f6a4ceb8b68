//! The limit on what a build prints for one booklet file.

use std::sync::Arc;

use super::{Booklet, BookletDraft};
use crate::collection::Collection;
use crate::diagnostic::{Problem, Severity, counted};
use crate::print::Work;

impl Booklet {
    /// The most printing that one file may cause in a build.
    pub const MOST_WORK: Work = Work::of_diagrams(40_000);
}

impl BookletDraft {
    /// Whether it just has whatever puzzles there are, as the starter's does.
    fn chooses_nothing(&self) -> bool {
        let file = &self.file;
        let has_pages = file.front.is_some() || file.back.is_some() || file.teacher.is_some();
        !file.selection().is_given() && file.chapter.is_empty() && !has_pages
    }
}

impl Collection {
    /// Refuses a booklet that is past the limit. One that chooses nothing is cut short with a note
    /// instead, since adding puzzles to a guide must not stop its build.
    pub(super) fn fit(
        &self,
        booklet: &mut Booklet,
        draft: &BookletDraft,
    ) -> Result<Option<Problem>, Problem> {
        let fitting = self.fitting_puzzles(booklet)?;
        if fitting == booklet.content.puzzles.len() {
            return Ok(None);
        }
        if fitting == 0 || !draft.chooses_nothing() {
            return Err(too_large(booklet, fitting));
        }
        let note = cut_short(booklet, fitting);
        Arc::make_mut(&mut booklet.content)
            .puzzles
            .truncate(fitting);
        Ok(Some(note))
    }

    /// How many of a booklet's puzzles are within the limit.
    fn fitting_puzzles(&self, booklet: &Booklet) -> Result<usize, Problem> {
        // The layouts differ only in their paper.
        let options = &booklet.layouts[0];
        let papers = booklet.layouts.len();
        let heading = Work::of_text(&booklet.title);
        let description = Work::of_text(booklet.description.as_deref().unwrap_or_default());
        let mut work = (heading + description) * papers;
        work += Work::of_outline(&booklet.content.outline) * papers;
        if work > Booklet::MOST_WORK {
            return Err(pages_too_large(booklet));
        }
        for (fitting, entry) in booklet.content.puzzles.iter().enumerate() {
            let title = Work::of_text(&self.puzzle_title(entry).unwrap_or_default());
            let board = Work::of_text(&self.board_name(&entry.board));
            // At most, each puzzle has a page to itself, under the booklet's heading.
            work += (Work::of_puzzle(&entry.puzzle, options) + title + board + heading) * papers;
            if work > Booklet::MOST_WORK {
                return Ok(fitting);
            }
        }
        Ok(booklet.content.puzzles.len())
    }
}

fn cut_short(booklet: &Booklet, fitting: usize) -> Problem {
    let message = format!(
        "this booklet has the easiest {fitting} of the {}, which is all that a build prints for one file",
        counted(booklet.content.puzzles.len(), "puzzle")
    );
    let note = booklet.place.error("cut-short", message);
    note.hint(
        "to offer them all, write several files that each pick some by `board`, `level` or `tags`",
    )
    .with_severity(Severity::Note)
}

fn too_large(booklet: &Booklet, fitting: usize) -> Problem {
    let message = format!(
        "this booklet of {} is more than a build prints for one file, which is about {} diagrams",
        counted(booklet.content.puzzles.len(), "puzzle"),
        Booklet::MOST_WORK.in_diagrams()
    );
    let hint = format!(
        "{fitting} would fit; split it into several files, name fewer papers, or set `short_answers = true`"
    );
    booklet
        .place
        .error("too-large", message)
        .hint(hint)
        .hint("`pegsmith booklet` has no such limit, and its PDF can go in static/")
}

fn pages_too_large(booklet: &Booklet) -> Problem {
    let message = format!(
        "this booklet's pages and headings are more than a build prints for one file, which is about {} diagrams",
        Booklet::MOST_WORK.in_diagrams()
    );
    let problem = booklet.place.error("too-large", message);
    problem.hint("scale its pictures down or save them as JPEG, or name fewer pages or papers")
}
