//! A booklet file, checked.

use std::sync::Arc;

use clap::ValueEnum;

use super::entries::line_at;
use super::{Collection, Kind, PuzzleEntry};
use crate::diagnostic::{Problems, Source, SourceSpan, quoted};
use crate::files::booklet_file::{self, BookletFile, Paper, PrintOptions};
use crate::files::parse_toml;
use crate::id::Id;

/// A booklet to offer as a download.
#[derive(Clone, Debug)]
pub struct Booklet {
    /// Its id.
    pub id: Id,
    /// Its name.
    pub title: String,
    /// A sentence about it.
    pub description: Option<String>,
    /// Its puzzles, in order.
    pub puzzles: Vec<Arc<PuzzleEntry>>,
    /// One layout for each size of paper.
    pub layouts: Vec<PrintOptions>,
    /// Its file.
    pub place: SourceSpan,
}

impl Booklet {
    /// The id of the booklet that a collection gets when it describes none.
    pub const DEFAULT_ID: &str = "booklet";
}

impl Collection {
    /// Whether a download's name could be a booklet's. Its exact files are known only once the whole guide is checked.
    pub(super) fn has_booklet_for(&self, name: &str) -> bool {
        let own = self.shelf.files(Kind::Booklet);
        let mut ids = own
            .keys()
            .map(Id::as_str)
            .chain(own.is_empty().then_some(Booklet::DEFAULT_ID));
        let name = name.replace("-answers.", ".");
        ids.any(|id| {
            ["", "-a4", "-a5", "-letter"]
                .iter()
                .any(|paper| name == format!("{id}{paper}.pdf"))
        })
    }

    /// Reads and checks a booklet file.
    pub fn booklet(
        &self,
        id: &Id,
        source: &Arc<Source>,
        problems: &mut Problems,
    ) -> Option<Booklet> {
        let (file, place) = (
            parse_toml::<BookletFile>(source, problems)?,
            SourceSpan::whole(source),
        );
        let bad = |at: SourceSpan, what: &str, hint: &str| {
            at.error("bad-value", format!("{what} is not possible"))
                .hint(hint)
        };
        let per_page = file.per_page.iter().map(|count| {
            booklet_file::per_page(**count)
                .map(drop)
                .map_err(|hint| bad(count.place(&place), "this number on a page", hint))
        });
        let spacing = file.spacing.iter().map(|mm| {
            booklet_file::spacing(**mm)
                .map(drop)
                .map_err(|hint| bad(mm.place(&place), "this spacing", hint))
        });
        problems
            .0
            .extend(per_page.chain(spacing).filter_map(Result::err));
        let mut papers = Vec::new();
        for (list, (name, span)) in file
            .paper
            .iter()
            .flat_map(|list| list.words().map(move |word| (list, word)))
        {
            let unknown = |_| {
                bad(
                    list.place(&place).of_part(&list.0, span),
                    &format!("the paper {}", quoted(name)),
                    "the choices are a4, a5 and letter",
                )
            };
            papers.extend(
                problems
                    .ok_or_record(Paper::from_str(name, true).map_err(unknown))
                    .filter(|paper| !papers.contains(paper)),
            );
        }
        papers.extend(papers.is_empty().then(Paper::default));
        Some(Booklet {
            id: id.clone(),
            title: line_at(&file.title).unwrap_or_else(|| self.settings.title.clone()),
            description: line_at(&file.description),
            puzzles: problems.ok_or_record(self.shelf.select(
                &file.selection(),
                &self.facts,
                &place,
            ))?,
            layouts: papers.into_iter().map(|paper| file.layout(paper)).collect(),
            place,
        })
    }
}
