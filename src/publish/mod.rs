//! The one pipeline behind `check`, `build` and `serve`: check the collection, list its files, make them.

mod booklets;
mod check;
mod folders;
mod links;
mod manifest;
mod printable;
mod printout;
mod serve;

use std::sync::Arc;

pub use self::check::Checker;
pub use self::folders::puzzles_in;
pub use self::manifest::{Extent, Manifest};
pub use self::printout::{Answered, Printout};
pub use self::serve::Server;
use crate::collection::{Collection, Facts, Guide, Overrides, Shelf};
use crate::diagnostic::Problems;

/// Checks a collection in each of its languages. The guides are given, the one at the top first, only if there is
/// nothing worse than notes.
pub fn check_collection(
    shelf: &Arc<Shelf>,
    facts: &Arc<Facts>,
    overrides: &Overrides,
    problems: &mut Problems,
) -> Option<Vec<Guide>> {
    let open = |language, problems: &mut Problems| {
        Collection::open_with(shelf.clone(), facts.clone(), overrides, language, problems)
    };
    let top = open(None, problems);
    let others = top.settings.languages.published[1..].to_vec();
    let mut guides = vec![check_guide(top, problems)];
    for language in &others {
        let translated = open(Some(language), problems);
        guides.push(check_guide(translated, problems));
    }
    problems.tidy();
    guides.into_iter().collect()
}

fn check_guide(collection: Collection, problems: &mut Problems) -> Option<Guide> {
    let guide = collection.check(problems)?;
    printable::check(&guide, problems);
    booklets::check_links(&guide, problems);
    if problems.has_errors() {
        return None;
    }
    Some(guide)
}
