//! What `guide.toml` says, checked.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use super::Shelf;
use super::entries::line_at;
use crate::diagnostic::{
    Problem, Problems, Severity, SourceSpan, counted, did_you_mean, quoted, reorders_text,
};
use crate::draw::{Fonts, MissingCharacter, Themes};
use crate::files::{At, GuideFile, Text, ThemeFile, parse_toml};
use crate::id::Id;
use crate::notation::play;
use crate::words::{CatalogueFault, FaultKind, Language, Words, say};

const MOST_FONTS: usize = 32;
const LONGEST_URL: usize = 500;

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
    /// The fonts for PDF and PNG.
    pub fonts: Fonts,
    /// The diagrams' colours.
    pub themes: Themes,
    /// The file.
    pub place: SourceSpan,
    /// The paths of the booklets' files, once a link has needed them.
    pub(super) downloads: OnceLock<BTreeSet<String>>,
}

/// Checks an address under which a guide is published, and gives it a final slash.
pub fn base_url(text: &str) -> Result<String, String> {
    let text = text.trim();
    let is_odd = |c: char| {
        c.is_whitespace() || c.is_control() || reorders_text(c) || "\"'<>\\?#`".contains(c)
    };
    if let Some(("http" | "https", rest)) = text.split_once("://")
        && !rest.trim_matches('/').is_empty()
        && !rest.contains(is_odd)
        && text.len() <= LONGEST_URL
    {
        return Ok(format!("{}/", text.trim_end_matches('/')));
    }
    Err("write the whole address, as in https://example.org/pegs/".into())
}

impl Settings {
    pub(super) fn read(shelf: &Shelf, problems: &mut Problems) -> (Self, Arc<Words>) {
        let source = problems.ok_or_record(shelf.source("guide.toml"));
        let document = match &source {
            Some(source) => SourceSpan::whole(source),
            None => SourceSpan::unread("guide.toml"),
        };
        let file: GuideFile = source
            .and_then(|source| parse_toml(&source, problems))
            .unwrap_or_default();
        let words = read_words(shelf, file.language.as_ref(), &document, problems);
        let base_url = read_base_url(file.base_url.as_ref(), &document);
        let settings = Self {
            title: line_at(&file.title).unwrap_or_else(|| say!(words, "default-title")),
            description: line_at(&file.description),
            author: line_at(&file.author),
            licence: line_at(&file.licence),
            base_url: problems.ok_or_record(base_url).flatten(),
            menu: file.menu.as_ref().map(|menu| read_menu(menu, &document)),
            fonts: read_fonts(shelf, file.fonts.as_ref(), &document, problems),
            themes: read_themes(&file, &document, problems),
            place: document,
            downloads: OnceLock::new(),
        };
        (settings, words)
    }
}

impl From<MissingCharacter> for Problem {
    fn from(missing: MissingCharacter) -> Self {
        Self::error("no-font", format!("{missing}, so it cannot be printed")).hint(
            "put a font that has it in fonts/, and name it in guide.toml, \
             as in fonts = [\"fonts/NotoSansJP.otf\"]",
        )
    }
}

fn read_base_url(
    url: Option<&At<String>>,
    document: &SourceSpan,
) -> Result<Option<String>, Problem> {
    let Some(url) = url else { return Ok(None) };
    if url.trim().is_empty() {
        return Ok(None);
    }
    base_url(url).map(Some).map_err(|hint| {
        let message = format!("{} is not a web address", quoted(url));
        url.place(document).error("bad-value", message).hint(hint)
    })
}

fn read_menu(menu: &At<Text>, document: &SourceSpan) -> Vec<(Id, SourceSpan)> {
    let mut seen = BTreeSet::new();
    let mut items = Vec::new();
    for (word, place) in menu.located_words(document) {
        // Every page repeats the menu, so an item that is named many times would be multiplied.
        let id = Id::new(word);
        if seen.insert(id.clone()) {
            items.push((id, place));
        }
    }
    items
}

fn read_themes(file: &GuideFile, document: &SourceSpan, problems: &mut Problems) -> Themes {
    let mut themes = Themes::default();
    for (name, changes) in &file.themes {
        let theme = ThemeFile::theme_named(&mut themes, name, &changes.place(document));
        if let Some(theme) = problems.ok_or_record(theme) {
            changes.apply(theme, document, problems);
        }
    }
    themes
}

fn read_fonts(
    shelf: &Shelf,
    list: Option<&At<Text>>,
    document: &SourceSpan,
    problems: &mut Problems,
) -> Fonts {
    let mut fonts = Fonts::default();
    let Some(list) = list else { return fonts };
    let whole = list.place(document);
    if list.0.lines().count() > MOST_FONTS {
        let message = format!("a guide is limited to {MOST_FONTS} fonts");
        problems.push(whole.error("too-many", message));
        return fonts;
    }
    for path in list.0.lines() {
        let place = whole.of_part(path, 0..path.len());
        problems.ok_or_record(add_font(&mut fonts, shelf, path, &place));
    }
    fonts
}

fn add_font(
    fonts: &mut Fonts,
    shelf: &Shelf,
    path: &str,
    place: &SourceSpan,
) -> Result<(), Problem> {
    let file = path.trim().trim_start_matches("./").replace('\\', "/");
    let Some(folder) = shelf.folder().filter(|folder| folder.has(&file)) else {
        let message = format!("the collection has no font {}", quoted(path));
        return Err(place
            .error("no-such-file", message)
            .hint("copy the font into fonts/, and name it as in \"fonts/NotoSansJP.otf\""));
    };
    fonts.add(folder.bytes(&file)?).map_err(|error| {
        place
            .error("bad-font", error.to_string())
            .hint("use a .ttf, .otf or .ttc file")
    })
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
