//! What `guide.toml` says, checked.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use super::entries::line_at;
use super::{Languages, Shelf, Translatable, Translator, logo};
use crate::diagnostic::{Problem, Problems, SourceSpan, quoted, reorders_text};
use crate::document::Picture;
use crate::draw::{Fonts, MissingCharacter, Themes};
use crate::files::{At, GuideFile, Text, ThemeFile};
use crate::id::Id;
use crate::words::say;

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
    /// The picture beside its name.
    pub logo: Option<Picture>,
    /// Its languages.
    pub languages: Languages,
    /// Where its pages in this language are published. It ends in a slash.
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
    pub(super) fn read(
        shelf: &Shelf,
        file: &GuideFile,
        document: SourceSpan,
        languages: Languages,
        translator: &Translator,
        problems: &mut Problems,
    ) -> Self {
        let base_url = read_base_url(file.base_url.as_ref(), &document);
        let title = Translatable::line(&file.title, &document);
        let title = translator.line("guide-title", title.as_ref());
        let title = title.unwrap_or_else(|| say!(translator.words, "default-title"));
        let description = Translatable::line(&file.description, &document);
        let fonts = read_fonts(shelf, file.fonts.as_ref(), &document, problems);
        let logo = file.logo.as_ref().and_then(|path| {
            problems.ok_or_record(logo::read(
                shelf,
                path,
                &title,
                &fonts,
                &path.place(&document),
            ))
        });
        Self {
            title,
            logo,
            description: translator.line("guide-description", description.as_ref()),
            languages,
            author: line_at(&file.author),
            licence: line_at(&file.licence),
            base_url: problems.ok_or_record(base_url).flatten(),
            menu: file.menu.as_ref().map(|menu| read_menu(menu, &document)),
            fonts,
            themes: read_themes(file, &document, problems),
            place: document,
            downloads: OnceLock::new(),
        }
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
