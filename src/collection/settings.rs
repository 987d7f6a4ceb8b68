//! What `guide.toml` says, checked.

use std::sync::Arc;

use super::Shelf;
use super::entries::line_at;
use crate::diagnostic::{Problem, Problems, Severity, SourceSpan, counted, did_you_mean, quoted};
use crate::draw::Themes;
use crate::files::{At, GuideFile, parse_toml};
use crate::id::Id;
use crate::notation::play;
use crate::words::{CatalogueFault, FaultKind, Language, Words, say};

const MOST_FONTS: usize = 32;

/// A collection's settings.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The guide's name.
    pub title: String,
    /// A sentence or two about it.
    pub description: Option<String>,
    /// Who made it.
    pub author: Option<String>,
    /// The terms of use.
    pub licence: Option<String>,
    /// Where it is published. It ends in a slash.
    pub base_url: Option<String>,
    /// The menu, if the publisher has ordered it.
    pub menu: Option<Vec<(Id, SourceSpan)>>,
    /// Extra fonts for print.
    pub fonts: Vec<(Arc<Vec<u8>>, SourceSpan)>,
    /// The diagrams' colours.
    pub themes: Themes,
    /// The file.
    pub place: SourceSpan,
}

/// Checks an address under which a guide is published, and gives it a final slash.
pub fn base_url(text: &str) -> Result<String, String> {
    let (text, is_odd) = (text.trim(), |c: char| {
        c.is_whitespace() || c.is_control() || "\"'<>\\?#`".contains(c)
    });
    match text.split_once("://") {
        Some(("http" | "https", rest))
            if !rest.trim_matches('/').is_empty()
                && !rest.contains(is_odd)
                && text.len() <= 500 =>
        {
            Ok(format!("{}/", text.trim_end_matches('/')))
        }
        _ => Err("write the whole address, as in https://example.org/pegs/".into()),
    }
}

impl Settings {
    pub(super) fn read(shelf: &Shelf, problems: &mut Problems) -> (Self, Arc<Words>) {
        let source = problems.ok_or_record(shelf.source("guide.toml"));
        let document = source
            .as_ref()
            .map_or_else(|| SourceSpan::unread("guide.toml"), SourceSpan::whole);
        let file: GuideFile = source
            .and_then(|source| parse_toml(&source, problems))
            .unwrap_or_default();
        let words = read_words(shelf, file.language.as_ref(), &document, problems);

        let url = file
            .base_url
            .as_ref()
            .filter(|url| !url.trim().is_empty())
            .and_then(|url| {
                problems.ok_or_record(base_url(url).map_err(|hint| {
                    url.place(&document)
                        .error("bad-value", format!("{} is not a web address", quoted(url)))
                        .hint(hint)
                }))
            });
        let menu = file.menu.as_ref().map(|menu| {
            menu.words()
                .map(|(id, span)| (Id::new(id), menu.place(&document).of_part(&menu.0, span)))
                .collect()
        });
        let mut fonts = Vec::new();
        if let Some(list) = &file.fonts {
            let too_many = || {
                list.place(&document).error(
                    "too-many",
                    format!("a guide is limited to {MOST_FONTS} fonts"),
                )
            };
            problems
                .0
                .extend((list.0.lines().count() > MOST_FONTS).then(too_many));
            for path in list.0.lines().take(MOST_FONTS) {
                let place = list.place(&document).of_part(path, 0..path.len());
                fonts.extend(
                    problems
                        .ok_or_record(read_font(shelf, path, &place))
                        .map(|font| (Arc::new(font), place)),
                );
            }
        }
        let mut themes = Themes::default();
        for (name, changes) in &file.themes {
            if let Some(theme) =
                problems.ok_or_record(themes.named(name, &changes.place(&document)))
            {
                theme.adjust(changes, &document, problems);
            }
        }
        let title = line_at(&file.title).unwrap_or_else(|| say!(words, "default-title"));
        let (description, author, licence) = (
            line_at(&file.description),
            line_at(&file.author),
            line_at(&file.licence),
        );
        (
            Self {
                title,
                description,
                author,
                licence,
                base_url: url,
                menu,
                fonts,
                themes,
                place: document,
            },
            words,
        )
    }
}

fn read_font(shelf: &Shelf, path: &str, place: &SourceSpan) -> Result<Vec<u8>, Problem> {
    let file = path.trim().trim_start_matches("./").replace('\\', "/");
    match shelf.folder().filter(|folder| folder.has(&file)) {
        Some(folder) => folder.bytes(&file),
        None => Err(place
            .error(
                "no-such-file",
                format!("the collection has no font {}", quoted(path)),
            )
            .hint("copy the font into fonts/, and name it as in \"fonts/NotoSansJP.otf\"")),
    }
}

fn read_words(
    shelf: &Shelf,
    tag: Option<&At<String>>,
    document: &SourceSpan,
    problems: &mut Problems,
) -> Arc<Words> {
    let place = tag.map_or_else(|| document.clone(), |tag| tag.place(document));
    let typed = tag.map_or("en", |tag| tag.trim());
    let Some(language) = Language::new(typed) else {
        let message = format!("{} is not a language tag", quoted(typed));
        let hint = "write a tag such as \"en\", \"fr\" or \"pt-BR\"";
        problems.push(place.error("bad-value", message).hint(hint));
        return Words::english().clone();
    };
    let words = match catalogue_for(shelf, &language) {
        Some(file) => read_catalogue(shelf, file, &language),
        None if language.to_string() == "en" => return Words::english().clone(),
        None => Ok(Words::built_in(language.clone())),
    };
    let Some(words) = problems.ok_or_record(words) else {
        return Arc::new(Words::built_in(language));
    };
    let missing = words.untranslated();
    if !missing.is_empty() {
        problems.push(untranslated(&language, &missing, &place));
    }
    Arc::new(words)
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

fn untranslated(language: &Language, missing: &[&str], setting: &SourceSpan) -> Problem {
    let count = counted(missing.len(), "message");
    let message = format!("`{language}` lacks {count}, so English stands in");
    let hint = format!(
        "`pegsmith eject words` writes the wording; translate these in words/{language}.ftl:"
    );
    let mut note = setting
        .error("untranslated", message)
        .hint(hint)
        .with_severity(Severity::Note);
    let ids = missing.iter().map(|id| format!("{id},"));
    note.hints.extend(play::wrap(ids, 100));
    note
}
