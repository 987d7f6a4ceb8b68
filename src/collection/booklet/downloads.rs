//! The paths of the booklets' files in a guide, and links to them.

use std::collections::BTreeSet;

use super::{Booklet, BookletDraft, DEFAULT_ID, default_layouts, on_each};
use crate::collection::{Collection, Kind, paths};
use crate::diagnostic::{Problem, Problems, SourceSpan, quoted};
use crate::id::Id;
use crate::print::{Answers, BookletPart, Paper, PrintOptions};

const MOST_DOWNLOADS_LISTED: usize = 20;

impl Booklet {
    /// Where one of its files lies in the guide.
    pub fn path(&self, paper: Paper, part: BookletPart) -> String {
        download_path(&self.id, &self.layouts, paper, part)
    }
}

/// Whether a download's name tells its paper, which it does only if there are several.
fn download_path(id: &Id, layouts: &[PrintOptions], paper: Paper, part: BookletPart) -> String {
    let stem = match layouts {
        [_] => paths::stem(id.as_str()),
        _ => format!("{id}-{paper}"),
    };
    format!("downloads/{}", part.file_name(&stem))
}

fn download_paths(id: &Id, layouts: &[PrintOptions]) -> Vec<String> {
    let mut paths = Vec::new();
    for layout in layouts {
        for &part in BookletPart::all(layout) {
            paths.push(download_path(id, layouts, layout.paper, part));
        }
    }
    paths
}

/// The files that a booklet file might make once it is mended. A link to one is not at fault.
fn possible_paths(id: &Id) -> Vec<String> {
    let options = PrintOptions {
        answers: Answers::Separate,
        ..PrintOptions::default()
    };
    let mut paths = download_paths(id, &on_each(&Paper::NAMED, &options));
    paths.extend(download_paths(id, &[options]));
    paths
}

impl Collection {
    /// The paths of the booklets' files. It picks no puzzles, so that one page can be checked alone.
    fn downloads(&self) -> &BTreeSet<String> {
        self.settings.downloads.get_or_init(|| {
            let files = self.shelf.files(Kind::Booklet);
            let mut paths = BTreeSet::new();
            if files.is_empty() {
                paths.extend(download_paths(&Id::new(DEFAULT_ID), &default_layouts()));
            }
            for (id, file) in files {
                paths.extend(match self.layouts_in(id, file) {
                    Some(layouts) => download_paths(id, &layouts),
                    None => possible_paths(id),
                });
            }
            paths
        })
    }

    /// A booklet file's layouts, unless it is broken.
    fn layouts_in(&self, id: &Id, file: &str) -> Option<Vec<PrintOptions>> {
        let source = self.shelf.source(file).ok()?;
        let mut problems = Problems::default();
        let draft = BookletDraft::read(id, &source, &mut problems);
        Some(problems.finish(draft).ok()?.layouts)
    }

    /// Checks a link to a booklet's file, given by its path in the guide.
    pub(in crate::collection) fn check_download(
        &self,
        path: &str,
        place: &SourceSpan,
    ) -> Result<(), Problem> {
        let downloads = self.downloads();
        if downloads.contains(path) {
            return Ok(());
        }
        let listed = downloads.iter().take(MOST_DOWNLOADS_LISTED);
        let listed: Vec<&str> = listed.map(String::as_str).collect();
        Err(place
            .error(
                "broken-link",
                format!("the link to {} leads nowhere", quoted(path)),
            )
            .hint(format!(
                "the guide's booklets include: {}",
                listed.join(", ")
            )))
    }
}
