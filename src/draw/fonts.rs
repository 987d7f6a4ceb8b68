//! The fonts that text is drawn in, in a PDF or a PNG.

use std::fmt;
use std::sync::Arc;

use parley::fontique::{Blob, Collection, CollectionOptions, FontInfoOverride};
use resvg::usvg::fontdb;

/// The built-in family for text.
pub const TEXT_FAMILY: &str = "Inter";
/// The built-in family for headings.
pub const HEADING_FAMILY: &str = "Libertinus Serif";

/// The built-in italic, which only prose is set in.
pub(crate) static ITALIC: &[u8] = include_bytes!("../../templates/fonts/Inter-Italic.otf");
static UPRIGHT: [&[u8]; 3] = [
    include_bytes!("../../templates/fonts/Inter-Regular.otf"),
    include_bytes!("../../templates/fonts/Inter-SemiBold.otf"),
    include_bytes!("../../templates/fonts/LibertinusSerif-Semibold.otf"),
];

/// Every face is tried for every character that the built-in fonts lack.
const MOST_FACES: u32 = 64;

type FontFile = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// The built-in fonts, which cover Latin, Greek and Cyrillic, and any others for what they lack.
#[derive(Clone)]
pub struct Fonts {
    italic: Option<FontFile>,
    extra: Vec<ExtraFont>,
}

impl Default for Fonts {
    fn default() -> Self {
        Self {
            italic: Some(Arc::new(ITALIC)),
            extra: Vec::new(),
        }
    }
}

#[derive(Clone)]
struct ExtraFont {
    file: FontFile,
    /// Whether it names a built-in family, whose faces would then always be picked before its own.
    is_namesake: bool,
}

impl fmt::Debug for Fonts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Fonts({} extra)", self.extra.len())
    }
}

/// Why a file cannot serve as a font.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FontError {
    /// It is not TrueType or OpenType.
    NotAFont,
    /// It is a collection of too many faces.
    TooManyFaces,
}

impl fmt::Display for FontError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAFont => f.write_str("this file is not a font that can be embedded"),
            Self::TooManyFaces => write!(f, "a font file is limited to {MOST_FACES} faces"),
        }
    }
}

impl std::error::Error for FontError {}

/// A character that no font has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissingCharacter(pub char);

impl fmt::Display for MissingCharacter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = u32::from(self.0);
        write!(f, "no font has the character `{}` (U+{number:04X})", self.0)
    }
}

impl std::error::Error for MissingCharacter {}

fn empty_collection() -> Collection {
    Collection::new(CollectionOptions {
        shared: false,
        system_fonts: false,
    })
}

/// Adds a file's faces, and gives the names of their families.
fn register(collection: &mut Collection, file: FontFile, family: Option<&str>) -> Vec<String> {
    let naming = FontInfoOverride {
        family_name: family,
        ..FontInfoOverride::default()
    };
    let mut names = Vec::new();
    for (id, _) in collection.register_fonts(Blob::new(file), Some(naming)) {
        names.extend(collection.family_name(id).map(String::from));
    }
    // They come in no fixed order.
    names.sort();
    names
}

impl Fonts {
    /// The built-in fonts but for the italic, which then stays out of a WebAssembly module.
    pub fn upright() -> Self {
        Self {
            italic: None,
            extra: Vec::new(),
        }
    }

    /// Gives [`Self::upright`] fonts their italic.
    pub fn set_italic(&mut self, file: Vec<u8>) {
        self.italic = Some(Arc::new(file));
    }

    /// Adds a `.ttf`, `.otf` or `.ttc` file. Earlier ones are tried first.
    pub fn add(&mut self, file: Vec<u8>) -> Result<(), FontError> {
        // A collection's header is its tag, its version and its number of faces.
        if let [b't', b't', b'c', b'f', _, _, _, _, a, b, c, d, ..] = file[..]
            && u32::from_be_bytes([a, b, c, d]) > MOST_FACES
        {
            return Err(FontError::TooManyFaces);
        }
        let file: FontFile = Arc::new(file);
        let families = register(&mut empty_collection(), file.clone(), None);
        if families.is_empty() {
            return Err(FontError::NotAFont);
        }
        let is_namesake = families.iter().any(|name| {
            name.eq_ignore_ascii_case(TEXT_FAMILY) || name.eq_ignore_ascii_case(HEADING_FAMILY)
        });
        self.extra.push(ExtraFont { file, is_namesake });
        Ok(())
    }

    /// Whether there are any besides the built-in ones.
    pub fn has_added(&self) -> bool {
        !self.extra.is_empty()
    }

    /// The files that were added, in order.
    pub fn added(&self) -> impl Iterator<Item = &[u8]> {
        self.extra.iter().map(|font| (*font.file).as_ref())
    }

    /// The fonts ready for drawing an SVG, the built-in ones first.
    pub(crate) fn database(&self) -> fontdb::Database {
        let mut database = fontdb::Database::new();
        let extra = self.extra.iter().map(|font| font.file.clone());
        for file in self.built_in().chain(extra) {
            database.load_font_source(fontdb::Source::Binary(file));
        }
        database.set_serif_family(HEADING_FAMILY);
        database.set_sans_serif_family(TEXT_FAMILY);
        database
    }

    fn built_in(&self) -> impl Iterator<Item = FontFile> {
        let upright = UPRIGHT.iter().map(|&font| Arc::new(font) as FontFile);
        self.italic.clone().into_iter().chain(upright)
    }

    /// The fonts ready for typesetting, and the names of the extra families in order.
    pub(crate) fn collection(&self) -> (Collection, Vec<String>) {
        let mut collection = empty_collection();
        for file in self.built_in() {
            register(&mut collection, file, None);
        }
        let mut families = Vec::new();
        for font in &self.extra {
            let name = if font.is_namesake {
                Some("Namesake")
            } else {
                None
            };
            families.extend(register(&mut collection, font.file.clone(), name));
        }
        (collection, families)
    }
}
