//! The tools' pages and the files that they load give way to a collection's own files.
//!
//! Those paths were free in 0.2.0, and whatever was published at one must keep its address.

use std::path::Path;

use super::modules::Module;
use super::{drawings, tools};
use crate::browser::sheets::SupplyName;
use crate::collection::Shelf;
use crate::collection::paths::Tool;
use crate::diagnostic::{Problem, Severity, SourceSpan};
use crate::files::folded;

/// A built-in file that the guide goes without.
pub struct Displaced {
    /// Where it would have been.
    pub path: String,
    /// The file of `static/` that is in its way.
    by: SourceSpan,
}

impl Displaced {
    /// All that a collection's `static/` displaces.
    pub fn all(shelf: &Shelf) -> Vec<Self> {
        let pages = Tool::ALL.map(Tool::path);
        let names = [
            tools::SCRIPT,
            tools::STYLE,
            tools::CHECK_INDEX,
            drawings::SCRIPT,
        ];
        let mut assets = Vec::from(names.map(String::from));
        assets.extend(Module::ALL.map(Module::file_name));
        assets.extend([SupplyName::Fonts, SupplyName::Pages].map(SupplyName::file_name));
        let displaced = |path: String| {
            let (file, _) = shelf
                .files_under("static/")
                .find(|(_, own)| clash(&folded(own), &path))?;
            let by = shelf.place_of(file);
            Some(Self { path, by })
        };
        pages
            .into_iter()
            .chain(assets.iter().map(|name| format!("assets/{name}")))
            .filter_map(displaced)
            .collect()
    }

    /// Tells the collection's owner.
    pub fn note(&self) -> Problem {
        let message = format!("this file takes the place of the guide's own {}", self.path);
        self.by
            .error("displaced", message)
            .hint("links to that will lead here; move the file to have both")
            .with_severity(Severity::Note)
    }
}

/// Whether two files have one path, or one of them would be a folder of the other.
fn clash(one: &str, other: &str) -> bool {
    Path::new(one).starts_with(other) || Path::new(other).starts_with(one)
}
