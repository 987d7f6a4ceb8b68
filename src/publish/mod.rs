//! The one pipeline behind `check`, `build` and `serve`: check the collection, plan its files, make them.

mod booklets;
mod check;
mod folders;
mod links;
mod printout;
mod serve;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;

use self::booklets::Edition;
pub use self::check::Checker;
pub use self::folders::puzzles_in;
pub use self::printout::{Answered, Printout};
pub use self::serve::Server;
use crate::budget::Budget;
use crate::collection::{Collection, Facts, Guide, Shelf};
use crate::diagnostic::{Problem, Problems, Severity, SourceSpan};
use crate::files::{Origin, Overwrite, SiteFolder};
use crate::site::{Route, Site};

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
    booklets::check_characters(&guide, problems);
    booklets::check_links(&guide, problems);
    (problems.worst() == Severity::Note).then_some(guide)
}

enum Output<'a> {
    Site(Route<'a>),
    /// An edition's index, and whether this is its file of answers.
    Booklet(usize, bool),
    Static(&'a str),
}

/// Every file that a guide has, by path.
pub struct Manifest<'a> {
    guide: &'a Guide,
    site: Site<'a>,
    editions: Vec<Edition>,
    outputs: BTreeMap<String, Output<'a>>,
}

impl<'a> Manifest<'a> {
    /// Lists the files, and refuses two that would have one path.
    pub fn new(guide: &'a Guide) -> Result<Self, Problems> {
        let (editions, downloads) = booklets::editions(guide);
        let site = Site::new(guide, downloads)?;
        let shelf = &guide.collection.shelf;
        let statics: Vec<_> = shelf
            .files_under("static/")
            .map(|(file, path)| {
                (
                    file,
                    path,
                    SourceSpan::unread(
                        shelf
                            .folder()
                            .map_or_else(|| file.into(), |folder| folder.name_of(file)),
                    ),
                )
            })
            .collect();

        let mut all: Vec<_> = site
            .routes()
            .into_iter()
            .map(|(path, route, place)| (path, Output::Site(route), place))
            .collect();
        for (index, edition) in editions.iter().enumerate() {
            all.extend(edition.paths().map(|(path, is_key)| {
                (path, Output::Booklet(index, is_key), &edition.booklet.place)
            }));
        }
        all.extend(
            statics
                .iter()
                .map(|(file, path, place)| (path.to_string(), Output::Static(file), place)),
        );

        let mut problems = Problems::default();
        // Many file systems do not tell capitals apart.
        let mut owners: BTreeMap<String, &SourceSpan> = BTreeMap::new();
        let clash = |path: &str, one: &SourceSpan, other: &SourceSpan| {
            let message = format!(
                "{} and {} would both be written to {path}",
                one.source.name, other.source.name
            );
            SourceSpan::whole(&other.source)
                .error("collision", message)
                .hint("rename one of them")
        };
        for (path, _, place) in &all {
            problems.0.extend(
                owners
                    .insert(path.to_lowercase(), place)
                    .map(|owner| clash(path, owner, place)),
            );
        }
        for (_, path, place) in &statics {
            let lower = path.to_lowercase();
            let below = owners
                .range(format!("{lower}/")..format!("{lower}0"))
                .map(|(_, owner)| *owner);
            let above = lower
                .match_indices('/')
                .filter_map(|(end, _)| owners.get(&lower[..end]).copied());
            problems.0.extend(
                below
                    .chain(above)
                    .next()
                    .map(|owner| clash(path, owner, place)),
            );
            if path.split('/').any(|part| part.starts_with('_')) {
                problems.push(
                    place
                        .error(
                            "misplaced",
                            format!("{path} has a part that begins with an underscore"),
                        )
                        .hint("rename it; GitHub Pages would hide it"),
                );
            }
        }
        let outputs = all
            .into_iter()
            .map(|(path, output, _)| (path, output))
            .collect();
        problems.finish(Some(Self {
            guide,
            site,
            editions,
            outputs,
        }))
    }

    /// Whether the guide has a file at a path.
    pub fn has(&self, path: &str) -> bool {
        self.outputs.contains_key(path)
    }

    /// Does the work that many pages share.
    pub fn prepare(&self) {
        self.site.prepare();
    }

    /// Makes the file at a path, if the guide has one.
    pub fn render(&self, path: &str) -> Option<Result<Vec<u8>, Problem>> {
        Some(match *self.outputs.get(path)? {
            Output::Site(route) => self.site.render(path, route).and_then(|bytes| {
                links::check(path, &bytes, |target| self.outputs.contains_key(target))?;
                Ok(bytes)
            }),
            Output::Booklet(index, is_key) => self.editions[index].print(self.guide, is_key),
            Output::Static(file) => self.guide.collection.shelf.folder()?.bytes(file),
        })
    }

    /// Makes one page of each kind, which shows what compiling a collection's own templates does not.
    pub fn try_templates(&self) -> Result<(), Problem> {
        let mut kinds = rustc_hash::FxHashSet::default();
        let has_own = self
            .guide
            .collection
            .shelf
            .files_under("templates/")
            .next()
            .is_some();
        let mut is_sample = |path: &str, output: &Output<'a>| match output {
            Output::Site(route) => {
                has_own && path.ends_with(".html") && kinds.insert(std::mem::discriminant(route))
            }
            _ => false,
        };
        self.outputs
            .iter()
            .filter(|(path, output)| is_sample(path, output))
            .try_for_each(|(path, _)| self.render(path).transpose().map(drop))
    }

    /// Writes the guide, and returns its number of files. If anything fails, the folder stays as it was.
    pub fn write(
        &self,
        out: &Path,
        overwrite: Overwrite,
        budget: &Budget,
    ) -> Result<usize, Problems> {
        let shelf = &self.guide.collection.shelf;
        let folder = SiteFolder::open(
            out,
            if shelf.is_built_in() {
                Origin::BuiltIn
            } else {
                Origin::Collection
            },
            overwrite,
            budget,
        )?;
        self.site.prepare();
        let write = |(path, _): &(&String, &Output)| match budget.check() {
            Ok(()) => self
                .render(path)?
                .and_then(|bytes| folder.add(path, &bytes))
                .err(),
            Err(_) => Some(Problem::failure(
                "interrupted",
                "interrupted; nothing was written",
            )),
        };
        // A long puzzle's hint table takes much memory, and all the cores by itself.
        let is_heavy = |output: &Output| matches!(output, Output::Site(Route::Hints(puzzle)) if puzzle.entry.puzzle.length() > 22);
        let (heavy, light): (Vec<_>, Vec<_>) = self
            .outputs
            .iter()
            .partition(|(_, output)| is_heavy(output));
        let mut problems = Problems(light.par_iter().with_max_len(8).filter_map(write).collect());
        if problems.0.is_empty() {
            problems.0.extend(heavy.iter().filter_map(write));
        }
        problems.tidy();
        // A fault in a template shows on every page.
        problems.0.truncate(20);
        problems.finish(Some(folder))?.commit()
    }
}
