//! The limit on what a build prints for one booklet file.

use super::Booklet;
use crate::collection::Collection;
use crate::diagnostic::{Problem, counted};
use crate::print::Work;

impl Booklet {
    /// The most printing that one file may cause in a build.
    pub const MOST_WORK: Work = Work::of_diagrams(40_000);
}

impl Collection {
    pub(super) fn check_size(&self, booklet: &Booklet) -> Result<(), Problem> {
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
                return Err(too_large(booklet, fitting));
            }
        }
        Ok(())
    }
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
