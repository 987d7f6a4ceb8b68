//! What a guide hands to its sheet maker.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use super::SentPages;
use crate::document::Picture;
use crate::draw::fonts::ITALIC;
use crate::draw::{Fonts, Theme};
use crate::print::{Imprint, ProsePage};
use crate::words::Words;

/// An [`Imprint`] without its wording, which every tool's page has, and without its fonts.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SentImprint {
    title: String,
    description: Option<String>,
    author: Option<String>,
    licence: Option<String>,
    solver_url: Option<String>,
    theme: Theme,
    colours: Theme,
    /// In base64.
    logo: Option<String>,
    pub(super) has_fonts: bool,
}

impl SentImprint {
    /// An imprint, to go into a page.
    pub fn of(imprint: Imprint) -> Self {
        Self {
            title: imprint.title,
            description: imprint.description,
            author: imprint.author,
            licence: imprint.licence,
            solver_url: imprint.solver_url,
            theme: imprint.theme,
            colours: imprint.colours,
            logo: imprint
                .logo
                .map(|logo| BASE64_STANDARD.encode(&*logo.for_print(&imprint.fonts).bytes)),
            has_fonts: imprint.fonts.has_added(),
        }
    }

    /// The imprint, with the fonts that a plain sheet needs.
    pub(super) fn imprint(self, words: Words) -> Imprint {
        let file = self.logo.as_deref().and_then(decoded);
        let logo = file.map(|file| Picture::new(String::new(), String::new(), file.into()));
        Imprint {
            title: self.title,
            description: self.description,
            author: self.author,
            licence: self.licence,
            solver_url: self.solver_url,
            words: words.into(),
            fonts: Fonts::upright(),
            theme: self.theme,
            colours: self.colours,
            logo,
        }
    }
}

/// Something that has a file of its own in the guide.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Supply {
    /// The collection's own fonts, in base64.
    Fonts(Vec<String>),
    /// What only a full booklet needs.
    Pages {
        /// The rules and the tips.
        pages: SentPages,
        /// The built-in italic font, in base64.
        italic: String,
    },
}

/// Which [`Supply`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SupplyName {
    /// [`Supply::Fonts`].
    Fonts,
    /// [`Supply::Pages`].
    Pages,
}

impl SupplyName {
    /// What the script calls it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Fonts => "fonts",
            Self::Pages => "pages",
        }
    }

    /// The name of its file among the guide's assets.
    pub fn file_name(self) -> String {
        format!("sheets-{}.js", self.id())
    }
}

impl Supply {
    /// The fonts that a collection adds.
    pub fn of_fonts(fonts: &Fonts) -> Self {
        Self::Fonts(
            fonts
                .added()
                .map(|file| BASE64_STANDARD.encode(file))
                .collect(),
        )
    }

    /// A guide's rules and tips.
    pub fn of_pages(pages: &[ProsePage]) -> Self {
        Self::Pages {
            pages: SentPages::of(pages),
            italic: BASE64_STANDARD.encode(ITALIC),
        }
    }
}

/// A file from its base64, unless that is damaged.
pub(super) fn decoded(text: &str) -> Option<Vec<u8>> {
    BASE64_STANDARD.decode(text).ok()
}
