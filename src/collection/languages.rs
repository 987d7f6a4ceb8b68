//! Which languages a guide is published in, and the wording for one of them.

use std::sync::Arc;

use super::Shelf;
use crate::diagnostic::{Problem, Problems, SourceSpan, did_you_mean, quoted};
use crate::files::GuideFile;
use crate::words::{CatalogueFault, FaultKind, Language, Words};

/// Each one multiplies the work of a build.
const MOST_LANGUAGES: usize = 24;

/// Reads a tag as a user typed it.
pub fn language(tag: &str) -> Result<Language, String> {
    Language::new(tag.trim()).ok_or_else(|| "write a tag such as en, fr or pt-BR".into())
}

/// A guide's languages.
#[derive(Clone, Debug)]
pub struct Languages {
    /// The language of the texts that name none.
    pub original: Language,
    /// The first is at the top of the guide, and each other is under its tag.
    pub published: Vec<Language>,
    /// Whether `pages/ID.TAG.md` is a translation. Otherwise it keeps the id `ID-TAG`, and its address.
    pub has_translations: bool,
    /// Where they are chosen.
    pub place: SourceSpan,
}

impl Languages {
    pub(super) fn read(file: &GuideFile, document: &SourceSpan, problems: &mut Problems) -> Self {
        let mut original = Language::english();
        let mut place = document.clone();
        if let Some(tag) = &file.language {
            place = tag.place(document);
            original = problems
                .ok_or_record(language_at(tag, &place))
                .unwrap_or(original);
        }
        let mut languages = Self {
            published: vec![original.clone()],
            original,
            has_translations: file.languages.is_some(),
            place,
        };
        if let Some(list) = &file.languages {
            languages.place = list.place(document);
            for (tag, place) in list.located_words(document) {
                let added = language_at(tag, &place).and_then(|language| languages.add(language));
                if problems
                    .ok_or_record(added.map_err(|problem| problem.at(&place)))
                    .is_none()
                {
                    break;
                }
            }
        }
        languages
    }

    /// Publishes in other languages than `guide.toml` names.
    pub(super) fn replace(&mut self, chosen: &[Language]) -> Result<(), Problem> {
        self.has_translations = true;
        self.published.clear();
        chosen
            .iter()
            .try_for_each(|language| self.add(language.clone()))
    }

    fn add(&mut self, language: Language) -> Result<(), Problem> {
        if self.published.contains(&language) {
            return Ok(());
        }
        if self.published.len() == MOST_LANGUAGES {
            let message = format!("a guide is limited to {MOST_LANGUAGES} languages");
            return Err(Problem::error("too-many", message));
        }
        self.published.push(language);
        Ok(())
    }

    /// Where in the guide a language's pages are: nothing, or a folder with its final slash.
    pub fn folder_of(&self, language: &Language) -> String {
        if self.published[1..].contains(language) {
            format!("{language}/")
        } else {
            String::new()
        }
    }
}

pub(super) fn language_at(tag: &str, place: &SourceSpan) -> Result<Language, Problem> {
    language(tag).map_err(|hint| {
        let message = format!("{} is not a language tag", quoted(tag.trim()));
        place.error("bad-value", message).hint(hint)
    })
}

/// The built-in wording for a language, under the collection's own if that can be read.
pub(super) fn read_words(
    shelf: &Shelf,
    language: &Language,
    problems: &mut Problems,
) -> Arc<Words> {
    if let Some(file) = catalogue_for(shelf, language)
        && let Some(words) = problems.ok_or_record(read_catalogue(shelf, file, language))
    {
        return Arc::new(words);
    }
    if *language == Language::english() {
        return Words::english().clone();
    }
    Arc::new(Words::built_in(language.clone()))
}

/// The collection's file for a language: `pt-BR.ftl`, or else `pt.ftl`.
fn catalogue_for<'a>(shelf: &'a Shelf, language: &Language) -> Option<&'a str> {
    let named = |stem: &str| {
        let wanted = format!("{stem}.ftl");
        shelf
            .files_under("words/")
            .find(|(_, name)| name.eq_ignore_ascii_case(&wanted))
    };
    let (file, _) = named(&language.to_string()).or_else(|| named(language.base()))?;
    Some(file)
}

fn read_catalogue(shelf: &Shelf, file: &str, language: &Language) -> Result<Words, Problems> {
    let source = shelf.source(file)?;
    Words::with_catalogue(language.clone(), &source.text).map_err(|faults| {
        let document = SourceSpan::whole(&source);
        let mut problems = Problems::default();
        for fault in faults {
            problems.push(catalogue_problem(&fault, &document));
        }
        problems
    })
}

fn catalogue_problem(fault: &CatalogueFault, document: &SourceSpan) -> Problem {
    let error = |code| {
        document
            .inner(fault.span.clone())
            .error(code, fault.to_string())
    };
    match &fault.kind {
        FaultKind::Syntax(_) => {
            error("syntax").hint("each message is `id = text`, with further lines indented")
        }
        FaultKind::UnknownMessage(id) => match did_you_mean(id, Words::ids()) {
            Some(nearest) => error("unknown-key").hint(nearest),
            None => error("unknown-key").hint("`pegsmith eject words` lists the messages"),
        },
        FaultKind::BadMessage { .. } => {
            error("bad-message").hint("`pegsmith eject words` writes the wording to compare with")
        }
    }
}
