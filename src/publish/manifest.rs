//! Every file that a guide has, and making them.

use std::collections::BTreeMap;
use std::mem::discriminant;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rustc_hash::FxHashSet;

use super::booklets::{self, Edition};
use super::links;
use crate::budget::Budget;
use crate::collection::{Guide, Shelf};
use crate::diagnostic::{MOST_PER_FILE, Problem, Problems, SourceSpan};
use crate::files::{Origin, Overwrite, SiteFolder, folded, real_path, shown};
use crate::parallel;
use crate::print::BookletPart;
use crate::site::{Route, Site};

/// Its presence stops GitHub Pages from hiding the paths that have a part beginning with an underscore.
const NO_JEKYLL: &str = ".nojekyll";

/// How one file is made.
enum Output<'a> {
    /// The index of a language's site, and which of its files this is.
    Site(usize, Route<'a>),
    /// An edition's index, and which of its files this is.
    Booklet(usize, BookletPart),
    /// A file of `static/`, by its path in the collection.
    Static(&'a str),
    Empty,
}

/// How much a guide comes to.
pub struct Extent {
    /// Its number of files.
    pub files: usize,
    /// Their size, uncompressed.
    pub bytes: u64,
}

/// Every file that a guide has, by path.
pub struct Manifest<'a> {
    shelf: &'a Shelf,
    /// One for each language, the one at the top first.
    sites: Vec<Site<'a>>,
    editions: Vec<(&'a Guide, Edition)>,
    outputs: BTreeMap<String, Output<'a>>,
}

impl<'a> Manifest<'a> {
    /// Lists the files of a guide in each of its languages, and refuses two that would have one path.
    pub fn new(guides: &'a [Guide], problems: &mut Problems) -> Option<Self> {
        let manifest = problems.ok_or_record(Self::listed(guides))?;
        problems.extend(manifest.sites.iter().flat_map(Site::notes));
        problems.tidy();
        Some(manifest)
    }

    fn listed(guides: &'a [Guide]) -> Result<Self, Problems> {
        let mut sites = Vec::new();
        let mut editions = Vec::new();
        for guide in guides {
            let (own_editions, downloads) = booklets::editions(guide);
            editions.extend(own_editions.into_iter().map(|edition| (guide, edition)));
            sites.push(Site::new(guide, downloads)?);
        }

        let mut claims = PathClaims::default();
        let mut outputs = BTreeMap::new();
        for (index, files) in Site::connect(&mut sites).into_iter().enumerate() {
            for (path, route, place) in files {
                let path = guides[index].collection.folder() + &path;
                claims.claim(&path, place);
                outputs.insert(path, Output::Site(index, route));
            }
        }
        for (index, (guide, edition)) in editions.iter().enumerate() {
            for (path, part) in edition.paths() {
                let path = guide.collection.folder() + &path;
                claims.claim(&path, &edition.booklet.place);
                outputs.insert(path, Output::Booklet(index, part));
            }
        }
        let shelf = &*guides[0].collection.shelf;
        for (file, path) in shelf.files_under("static/") {
            let place = shelf.place_of(file);
            claims.check_folders(path, &place);
            claims.claim(path, &place);
            outputs.insert(path.to_owned(), Output::Static(file));
            if path.split('/').any(|part| part.starts_with('_')) {
                outputs.entry(NO_JEKYLL.into()).or_insert(Output::Empty);
            }
        }
        claims.problems.finish(Some(Self {
            shelf,
            sites,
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
        self.sites.iter().for_each(Site::prepare);
    }

    /// Makes the file at a path, if the guide has one.
    pub fn render(&self, path: &str) -> Option<Result<Vec<u8>, Problem>> {
        Some(self.make(path, self.outputs.get(path)?))
    }

    fn make(&self, path: &str, output: &Output) -> Result<Vec<u8>, Problem> {
        match *output {
            Output::Site(index, route) => {
                let bytes = self.sites[index].render(path, route)?;
                let exists = |target: &str| self.has(target) || self.sites[0].is_displaced(target);
                if route.is_page() {
                    let html = str::from_utf8(&bytes).expect("a template gives text");
                    links::check(path, html, exists)?;
                }
                Ok(bytes)
            }
            Output::Booklet(index, part) => {
                let (guide, edition) = &self.editions[index];
                edition.print(guide, part)
            }
            Output::Static(file) => {
                let folder = self.shelf.folder();
                folder
                    .expect("only a user's collection has static files")
                    .bytes(file)
            }
            Output::Empty => Ok(Vec::new()),
        }
    }

    /// Makes one page of each kind, which shows what compiling a collection's own templates does not.
    pub fn try_templates(&self) -> Result<(), Problem> {
        if self.shelf.files_under("templates/").next().is_none() {
            return Ok(());
        }
        let mut tried = FxHashSet::default();
        for (path, output) in &self.outputs {
            if let Output::Site(index, route) = output
                && route.is_page()
                && tried.insert((index, discriminant(route)))
            {
                self.make(path, output)?;
            }
        }
        Ok(())
    }

    /// Writes the guide. If anything fails, the folder stays as it was.
    pub fn write(
        &self,
        out: &Path,
        overwrite: Overwrite,
        budget: &Budget,
    ) -> Result<Extent, Problems> {
        self.check_clear_of_collection(out)?;
        let origin = if self.shelf.is_built_in() {
            Origin::BuiltIn
        } else {
            Origin::Collection
        };
        let folder = SiteFolder::open(out, origin, overwrite, budget)?;
        self.prepare();
        let bytes = AtomicU64::default();
        let write = |&(path, output): &(&String, &Output)| {
            if budget.check().is_err() {
                return Err(Problem::failure(
                    "interrupted",
                    "interrupted; nothing was written",
                ));
            }
            let file = self.make(path, output)?;
            bytes.fetch_add(file.len() as u64, Relaxed);
            folder.add(path, &file)
        };
        let files: Vec<_> = self.outputs.iter().collect();
        let failures = parallel::map(&files, |file| write(file).err());
        let mut problems = Problems(failures.into_iter().flatten().collect());
        problems.tidy();
        if !problems.is_empty() {
            // A fault in a template shows on every page.
            return Err(problems.shortened(MOST_PER_FILE));
        }
        Ok(Extent {
            files: folder.commit()?,
            bytes: bytes.into_inner(),
        })
    }

    /// A guide may be built into a folder above its collection, unless the two have a folder's name in common.
    fn check_clear_of_collection(&self, out: &Path) -> Result<(), Problem> {
        let Some(folder) = self.shelf.folder() else {
            return Ok(());
        };
        let root = real_path(folder.root());
        let Ok(inside) = root.strip_prefix(real_path(out)) else {
            return Ok(());
        };
        let inside = folded(&inside.to_string_lossy());
        match self
            .outputs
            .keys()
            .find(|path| Path::new(&folded(path)).starts_with(&inside))
        {
            Some(path) => {
                let message = format!(
                    "{} is part of the collection, so the guide cannot be written there",
                    shown(&out.join(path))
                );
                Err(Problem::failure("usage", message).hint("choose another --out"))
            }
            None => Ok(()),
        }
    }
}

/// Which source each path comes from. Paths are folded, since many disks do not tell capitals apart.
#[derive(Default)]
struct PathClaims {
    owners: BTreeMap<String, SourceSpan>,
    problems: Problems,
}

impl PathClaims {
    fn claim(&mut self, path: &str, place: &SourceSpan) {
        if let Some(owner) = self.owners.insert(folded(path), place.clone()) {
            self.problems.push(collision(path, &owner, place));
        }
    }

    /// Reports a path that is another's folder, or that has another for a folder.
    fn check_folders(&mut self, path: &str, place: &SourceSpan) {
        let folded = folded(path);
        // `0` is the character after `/`.
        let below = self
            .owners
            .range(format!("{folded}/")..format!("{folded}0"))
            .map(|(_, owner)| owner);
        let above = folded
            .match_indices('/')
            .filter_map(|(end, _)| self.owners.get(&folded[..end]));
        if let Some(owner) = below.chain(above).next() {
            self.problems.push(collision(path, owner, place));
        }
    }
}

fn collision(path: &str, owner: &SourceSpan, other: &SourceSpan) -> Problem {
    let message = format!(
        "{} and {} would both be written to {path}",
        owner.source.name, other.source.name
    );
    SourceSpan::whole(&other.source)
        .error("collision", message)
        .hint("rename one of them")
}
