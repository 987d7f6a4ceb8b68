//! Which puzzles and pages a booklet file has, and in which order.
//!
//! A puzzle goes to the first that claims it: a chapter that names it or lists it on its page, then
//! a chapter's filter, then the booklet's own keys, and last a page at the front or the back.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::allowance::Allowance;
use super::booklet_pages::NamedPages;
use super::repeats::{Identity, Repeats};
use super::{BookletDraft, Collection, PuzzleEntry, Translatable};
use crate::diagnostic::{Problems, SourceSpan};
use crate::files::booklet_file::{ChapterFile, Selection};
use crate::files::{At, Text};
use crate::id::Id;
use crate::print::{Outline, OwnPage, Section};

type Entries = Vec<Arc<PuzzleEntry>>;

/// A booklet's content.
#[derive(Clone, Default)]
pub struct Arrangement {
    /// Its puzzles, in order.
    pub puzzles: Entries,
    /// Its own pages and chapters.
    pub outline: Outline,
    /// The id and the file of each of the outline's pages.
    pub pages: Vec<(Id, SourceSpan)>,
}

/// A section whose puzzles have yet to be given their places.
#[derive(Default)]
struct Claim {
    section: Section,
    puzzles: Entries,
}

struct Arranger<'a> {
    collection: &'a Collection,
    draft: &'a BookletDraft,
    allowance: Allowance<'a>,
    pages: NamedPages,
    repeats: Repeats,
    problems: Problems,
}

impl Collection {
    /// It is given only if there is nothing worse than notes.
    pub(super) fn arrange(
        &self,
        draft: &BookletDraft,
        problems: &mut Problems,
    ) -> Option<Arrangement> {
        let mut arranger = Arranger {
            collection: self,
            draft,
            allowance: Allowance::new(&self.facts),
            pages: NamedPages::default(),
            repeats: Repeats::default(),
            problems: Problems::default(),
        };
        let arrangement = arranger.arrange();
        let is_sound = !arranger.problems.has_errors();
        problems.extend(arranger.problems);
        problems.extend(arranger.repeats.note().map(|note| note.at(&draft.place)));
        is_sound.then_some(arrangement)
    }
}

impl Arranger<'_> {
    fn arrange(&mut self) -> Arrangement {
        let file = &self.draft.file;
        let chapters = self.chapters();
        let others = self.other_puzzles();
        let front = file.front.as_ref().map(|list| self.page_sections(list));
        let back = file.back.as_ref().map(|list| self.page_sections(list));
        let teacher = self.page(&file.teacher);

        let mut puzzles = Vec::new();
        let front = front.map(|claims| placed(claims, &mut puzzles));
        let chapters = placed(chapters, &mut puzzles);
        puzzles.extend(others);
        let back = placed(back.unwrap_or_default(), &mut puzzles);
        if puzzles.is_empty() && !self.problems.has_errors() {
            let problem = self.draft.place.error("no-puzzles", "this picks no puzzle");
            let hint = "give a chapter `puzzles`, `board`, `level` or `tags`";
            self.problems.push(problem.hint(hint));
        }
        let outline = Outline {
            pages: self.own_pages(&puzzles),
            front,
            chapters,
            back,
            teacher,
        };
        let pages = self.pages.all.iter().map(|named| &named.page);
        Arrangement {
            pages: pages
                .map(|page| (page.id.clone(), page.place.clone()))
                .collect(),
            puzzles,
            outline,
        }
    }

    fn chapters(&mut self) -> Vec<Claim> {
        let file = &self.draft.file;
        let whole = file.selection();
        let mut claims = Vec::new();
        for (number, chapter) in (1..).zip(&file.chapter) {
            claims.push(self.chapter(number, chapter));
        }
        for (claim, chapter) in claims.iter_mut().zip(&file.chapter) {
            let place = chapter.place(&self.draft.place);
            let filter = Selection {
                puzzles: None,
                ..chapter.selection(&whole)
            };
            if filter.has_filter() {
                let picked = self.select(&filter, &place);
                claim.puzzles.extend(self.unclaimed(picked));
            }
            let Section { page, teacher, .. } = claim.section;
            let is_empty = claim.puzzles.is_empty() && page.or(teacher).is_none();
            if is_empty && !self.problems.has_errors() {
                let hint = "give it a `page`, or puzzles that no other chapter has";
                let problem = place.error("no-puzzles", "this chapter is empty");
                self.problems.push(problem.hint(hint));
            }
        }
        claims
    }

    /// A chapter, with the puzzles that it names.
    fn chapter(&mut self, number: usize, chapter: &At<ChapterFile>) -> Claim {
        let document = &self.draft.place;
        let key = format!("booklet-{}-chapter-{number}-title", self.draft.id);
        let title = Translatable::line(&chapter.title, document);
        let page = self.page(&chapter.page);
        let mut claim = self.section_of(page);
        claim.section.title = title.map(|text| self.collection.translator.name(&key, &text));
        claim.section.teacher = self.page(&chapter.teacher);
        if chapter.puzzles.is_some() {
            let named = Selection {
                puzzles: chapter.puzzles.clone(),
                ..Selection::default()
            };
            let on_page = claim.puzzles.len();
            for entry in self.select(&named, &chapter.place(document)) {
                let is_on_page = claim.puzzles[..on_page]
                    .iter()
                    .any(|one| one.id == entry.id);
                if !is_on_page && self.repeats.admit(&entry) {
                    claim.puzzles.push(entry);
                }
            }
        }
        claim
    }

    /// What the booklet's own keys pick. Plain sheets may have a puzzle twice, to be cut apart.
    fn other_puzzles(&mut self) -> Entries {
        let file = &self.draft.file;
        let selection = file.selection();
        if !file.chapter.is_empty() && !selection.is_given() {
            return Vec::new();
        }
        let mut picked = self.select(&selection, &self.draft.place);
        if !file.chapter.is_empty() {
            return self.unclaimed(picked);
        }
        let is_book = self.draft.layouts[0].is_full_booklet();
        if is_book || file.front.is_some() || file.back.is_some() {
            picked.retain(|entry| self.repeats.admit(entry));
        }
        picked
    }

    fn page_sections(&mut self, list: &At<Text>) -> Vec<Claim> {
        let mut claims = Vec::new();
        for (name, place) in list.located_words(&self.draft.place) {
            if let Some(page) = self.page_named(name, &place) {
                claims.push(self.section_of(Some(page)));
            }
        }
        claims
    }

    /// A section that opens with a page, and has the puzzles that it lists.
    fn section_of(&mut self, page: Option<usize>) -> Claim {
        let listed = page.map(|index| self.pages.all[index].listed.clone());
        Claim {
            section: Section {
                page,
                ..Section::default()
            },
            puzzles: self.unclaimed(listed.unwrap_or_default()),
        }
    }

    fn page(&mut self, name: &Option<At<String>>) -> Option<usize> {
        let name = name.as_ref()?;
        self.page_named(name.trim(), &name.place(&self.draft.place))
    }

    /// Each wrong name is compared with every right one, so only the first few are explained.
    fn page_named(&mut self, name: &str, place: &SourceSpan) -> Option<usize> {
        const MOST_ERRORS: usize = 20;
        if self.problems.error_count() >= MOST_ERRORS {
            return None;
        }
        self.pages
            .find(self.collection, name, place, &mut self.problems)
    }

    fn unclaimed(&mut self, mut entries: Entries) -> Entries {
        entries.retain(|entry| self.repeats.admit_if_new(entry));
        entries
    }

    /// `place` is what takes the blame if nothing is picked.
    fn select(&mut self, selection: &Selection, place: &SourceSpan) -> Entries {
        let document = &self.draft.place;
        let shelf = self.collection.shelf.seen_by(&document.source);
        if self.allowance.has_refused() {
            return Vec::new();
        }
        match shelf.select_within(selection, &mut self.allowance, document) {
            Ok(entries) => entries,
            Err(problems) => {
                for problem in problems {
                    self.problems.push(match problem.code {
                        "no-puzzles" => problem.at(place),
                        _ => problem,
                    });
                }
                Vec::new()
            }
        }
    }

    fn own_pages(&self, puzzles: &Entries) -> Vec<OwnPage> {
        if self.pages.all.is_empty() {
            return Vec::new();
        }
        let identities = puzzles.iter().map(|entry| Identity::of(entry));
        let tasks: FxHashMap<Identity, usize> = identities.zip(0..).collect();
        let task_of = |entry: &PuzzleEntry| tasks.get(&Identity::of(entry)).copied();
        let own_page = |named| self.collection.own_page(named, task_of);
        self.pages.all.iter().map(own_page).collect()
    }
}

/// Adds the sections' puzzles to the booklet's.
fn placed(claims: Vec<Claim>, puzzles: &mut Entries) -> Vec<Section> {
    let mut sections = Vec::new();
    for claim in claims {
        let first = puzzles.len();
        puzzles.extend(claim.puzzles);
        sections.push(Section {
            tasks: first..puzzles.len(),
            ..claim.section
        });
    }
    sections
}
