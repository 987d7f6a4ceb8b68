//! What can be judged only when every file has been read: the menu, links to headings, and ids that two things share.

use std::collections::{BTreeMap, BTreeSet};

use crate::collection::findings::{AnchorLink, Findings};
use crate::collection::paths::{self, Tool};
use crate::collection::{
    BoardEntry, Collection, GuideBoard, GuidePuzzle, Kind, Page, PuzzleEntry, Shelf,
};
use crate::diagnostic::{Problem, Problems, Severity, SourceSpan, did_you_mean};
use crate::document::Block;
use crate::id::Id;

impl Collection {
    pub(super) fn check_menu(&self, problems: &mut Problems) {
        let items = self.settings.menu.iter().flatten();
        let broken: Vec<_> = items
            .filter(|(id, _)| !self.has_destination(id) && Tool::named(id.as_str()).is_none())
            .collect();
        let destinations = self.destinations();
        let mut known: Vec<&str> = destinations.iter().map(Id::as_str).collect();
        known.extend(Tool::ALL.map(Tool::id));
        problems.explain_some(broken, |(id, place)| {
            if let Some(cause) = self.shelf.misplaced(Kind::Page, id) {
                return cause.clone();
            }
            let hint = did_you_mean(id.as_str(), known.iter().copied())
                .unwrap_or_else(|| format!("the choices are: {}", known.join(", ")));
            place
                .error(
                    "broken-link",
                    format!("the menu names `{id}`, but there is no such page"),
                )
                .hint(hint)
        });
    }
}

/// Boards that come only from codes share an id, so a guide has a page for just one of them.
pub fn check_nameless_boards(
    boards: &BTreeMap<Id, GuideBoard>,
    puzzles: &BTreeMap<Id, GuidePuzzle>,
    problems: &mut Problems,
) {
    for (id, shown) in puzzles {
        let board = &shown.entry.board;
        if !board.has_file() && boards[&board.id].entry.board != board.board {
            let message = format!("the puzzle `{id}` is on a second board that has no file");
            problems.push(Problem::error("unknown-id", message).hint(format!(
                "give its board a file in boards/; `pegsmith solve {id}` draws it"
            )));
        }
    }
}

/// Notes the boards and puzzles that give a built-in id another meaning.
pub fn note_shadows(own: &mut Findings) {
    let note = |kind: Kind, id: &Id, place: &SourceSpan| {
        let message = format!(
            "`{id}` is also a built-in {}; in this collection, this one is meant",
            kind.noun()
        );
        let note = SourceSpan::whole(&place.source).error("shadows", message);
        note.with_severity(Severity::Note)
            .hint("rename the file to use both")
    };
    let built_in = Shelf::built_in();
    for (id, mine) in &own.boards {
        if built_in
            .entry::<BoardEntry>(id)
            .is_some_and(|theirs| theirs.board != mine.board)
        {
            own.problems.push(note(Kind::Board, id, &mine.place));
        }
    }
    for (id, mine) in &own.puzzles {
        if built_in
            .entry::<PuzzleEntry>(id)
            .is_some_and(|theirs| theirs.puzzle != mine.puzzle)
        {
            own.problems.push(note(Kind::Puzzle, id, &mine.place));
        }
    }
}

pub fn check_anchors(links: &[AnchorLink], pages: &[Page], problems: &mut Problems) {
    let mut links_by_page: BTreeMap<&str, Vec<&AnchorLink>> = BTreeMap::new();
    for link in links {
        links_by_page.entry(&link.page).or_default().push(link);
    }
    for page in pages {
        let Some(links) = links_by_page.get(paths::page(page.id.as_str()).as_str()) else {
            continue;
        };
        let title = Id::new(&page.title);
        let mut anchors = BTreeSet::from([&title]);
        for block in &page.blocks {
            if let Block::Heading(_, _, anchor) = block {
                anchors.insert(anchor);
            }
        }
        for link in links.iter().filter(|link| !anchors.contains(&link.anchor)) {
            problems.push(no_such_heading(link, page, &anchors));
        }
    }
}

fn no_such_heading(link: &AnchorLink, page: &Page, anchors: &BTreeSet<&Id>) -> Problem {
    const MOST_COMPARED: usize = 200;
    let known = anchors
        .iter()
        .take(MOST_COMPARED)
        .map(|anchor| anchor.as_str());
    let hint = did_you_mean(link.anchor.as_str(), known).unwrap_or_else(|| {
        "a heading's anchor is its text in lower case, with hyphens for blanks".into()
    });
    let message = format!("the page `{}` has no heading `#{}`", page.id, link.anchor);
    link.place.error("broken-link", message).hint(hint)
}
