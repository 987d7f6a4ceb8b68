//! The one pipeline behind `check`, `build` and `serve`: check the collection, list its files, make them.

mod booklets;
mod check;
mod folders;
mod links;
mod manifest;
mod printout;
mod serve;

use std::sync::Arc;

pub use self::check::Checker;
pub use self::folders::puzzles_in;
pub use self::manifest::Manifest;
pub use self::printout::{Answered, Printout};
pub use self::serve::Server;
use crate::collection::{Collection, Facts, Guide, Shelf};
use crate::diagnostic::Problems;
use crate::site::Displaced;

/// Checks a collection. The guide is given only if there is nothing worse than notes.
pub fn check_collection(
    shelf: Arc<Shelf>,
    facts: Arc<Facts>,
    base_url: Option<String>,
    problems: &mut Problems,
) -> Option<Guide> {
    let mut collection = Collection::open(shelf, facts, problems);
    collection.settings.base_url = base_url.or(collection.settings.base_url);
    let guide = collection.check(problems)?;
    booklets::check_printable(&guide, problems);
    booklets::check_links(&guide, problems);
    let displaced = Displaced::all(&guide.collection.shelf);
    problems.extend(displaced.iter().map(Displaced::note));
    if problems.has_errors() {
        return None;
    }
    Some(guide)
}
