//! Text into lines of glyphs: shaping, font fallback and wrapping.

use std::borrow::Cow;
use std::rc::Rc;

use parley::style::{
    FontFamily, FontFamilyName, FontStyle, FontWeight, OverflowWrap, TextStyle, TextWrapMode,
};
use parley::{BaseDirection, FontContext, LayoutContext};
use rustc_hash::FxHashMap;

use super::PrintFault;
use super::line::{Line, Lines, glyph_runs};
use super::paragraph::{Paragraph, Style};
use super::typeface::{FaceId, Typeface};
use crate::document::Run;
use crate::draw::Fonts;
use crate::draw::fonts::{HEADING_FAMILY, TEXT_FAMILY};
use crate::words::Direction;

/// A width at which nothing wraps.
pub const UNLIMITED: f64 = 1e6;
/// The texts that recur are few, and are soon set again once they are forgotten.
const MOST_KNOWN: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Text,
    Bold,
    Heading,
}

impl Face {
    /// The family that is tried first, and the one that is tried last.
    fn families(self) -> [&'static str; 2] {
        match self {
            Self::Text | Self::Bold => [TEXT_FAMILY, HEADING_FAMILY],
            Self::Heading => [HEADING_FAMILY, TEXT_FAMILY],
        }
    }

    fn weight(self) -> FontWeight {
        match self {
            Self::Text => FontWeight::NORMAL,
            Self::Bold | Self::Heading => FontWeight::SEMI_BOLD,
        }
    }

    /// A line's height, in sizes of type.
    pub fn leading(self) -> f64 {
        match self {
            Self::Text | Self::Bold => 1.36,
            Self::Heading => 1.14,
        }
    }
}

/// A text with how it was set. Lengths are by their bits.
#[derive(PartialEq, Eq, Hash)]
struct Setting {
    text: String,
    face: Face,
    size: u64,
    width: u64,
}

pub struct Typesetter {
    fonts: FontContext,
    layouts: LayoutContext<()>,
    extra_families: Vec<String>,
    direction: Direction,
    typefaces: FxHashMap<FaceId, Option<Rc<Typeface>>>,
    /// Labels and stock phrases recur on every page.
    known: FxHashMap<Setting, Lines>,
}

impl Typesetter {
    pub fn new(fonts: &Fonts, direction: Direction) -> Self {
        let (collection, extra_families) = fonts.collection();
        Self {
            fonts: FontContext {
                collection,
                source_cache: Default::default(),
            },
            layouts: LayoutContext::new(),
            extra_families,
            direction,
            typefaces: FxHashMap::default(),
            known: FxHashMap::default(),
        }
    }

    /// Sets text in one style.
    pub fn plain(
        &mut self,
        text: &str,
        face: Face,
        size: f64,
        width: f64,
    ) -> Result<Lines, PrintFault> {
        let setting = Setting {
            text: text.to_owned(),
            face,
            size: size.to_bits(),
            width: width.to_bits(),
        };
        if let Some(lines) = self.known.get(&setting) {
            return Ok(lines.clone());
        }
        let lines = self.set(&[Run::plain(text)], face, size, width)?;
        if self.known.len() == MOST_KNOWN {
            self.known.clear();
        }
        self.known.insert(setting, lines.clone());
        Ok(lines)
    }

    pub fn set(
        &mut self,
        runs: &[Run],
        face: Face,
        size: f64,
        width: f64,
    ) -> Result<Lines, PrintFault> {
        let paragraph = Paragraph::new(runs);
        let mut layout = self.shape(&paragraph, face, size);
        layout.break_all_lines(Some(width as f32));
        let is_among_links = paragraph.has_links();
        let mut lines = Vec::new();
        for line in layout.lines() {
            let metrics = line.metrics();
            let mut x = 0.0;
            // The blank at the end of a line is on its left here.
            if layout.is_rtl() {
                x -= metrics.hanging_advance;
            }
            let mut runs = Vec::new();
            for run in line.runs() {
                let typeface = self.typeface(&run).ok_or(PrintFault::Font)?;
                runs.extend(glyph_runs(&run, &typeface, &paragraph, &mut x)?);
            }
            runs.shrink_to_fit();
            lines.push(Rc::new(Line {
                text: paragraph.text.clone(),
                is_among_links,
                runs,
                size,
                width: f64::from(metrics.advance - metrics.hanging_advance),
                height: size * face.leading(),
            }));
        }
        Ok(lines.into())
    }

    fn shape(&mut self, paragraph: &Paragraph, face: Face, size: f64) -> parley::Layout<()> {
        let [first, last] = face.families();
        let extra = self.extra_families.iter().map(String::as_str);
        let families: Vec<_> = [first]
            .into_iter()
            .chain(extra)
            .chain([last])
            .map(|name| FontFamilyName::Named(Cow::Borrowed(name)))
            .collect();
        let text = &paragraph.text;
        let mut builder = self
            .layouts
            .style_run_builder(&mut self.fonts, text, 1.0, false);
        builder.set_base_direction(match self.direction {
            Direction::LeftToRight => BaseDirection::Auto,
            Direction::RightToLeft if paragraph.has_right_to_left => BaseDirection::Rtl,
            // Bare notation, or text that is not translated.
            Direction::RightToLeft => BaseDirection::Ltr,
        });
        // Each style is added once, since a layout holds only 65,536 of them.
        let mut indices = FxHashMap::default();
        for spans in paragraph.spans.chunk_by(|a, b| a.style == b.style) {
            let style = spans[0].style;
            let index = *indices
                .entry(style)
                .or_insert_with(|| builder.push_style(text_style(style, face, size, &families)));
            builder.push_style_run(
                index,
                spans[0].range.start..spans[spans.len() - 1].range.end,
            );
        }
        builder.build(text)
    }

    fn typeface(&mut self, run: &parley::Run<'_, ()>) -> Option<Rc<Typeface>> {
        let known = self.typefaces.entry(FaceId::of(run));
        known
            .or_insert_with(|| Typeface::of(run).map(Rc::new))
            .clone()
    }
}

fn text_style<'a>(
    style: Style,
    face: Face,
    size: f64,
    families: &'a [FontFamilyName<'a>],
) -> TextStyle<'a, 'a, ()> {
    let mut text_style = TextStyle {
        font_family: FontFamily::List(Cow::Borrowed(families)),
        font_size: size as f32,
        font_weight: face.weight(),
        overflow_wrap: OverflowWrap::Anywhere,
        ..TextStyle::default()
    };
    if style.is_bold {
        text_style.font_weight = Face::Bold.weight();
    }
    if style.is_italic {
        text_style.font_style = FontStyle::Italic;
    }
    if style.is_unbroken {
        text_style.text_wrap_mode = TextWrapMode::NoWrap;
    }
    text_style
}

/// Tells whether texts can be printed, without laying out a booklet.
pub struct CharacterCheck(Typesetter);

impl CharacterCheck {
    /// A check against these fonts.
    pub fn new(fonts: &Fonts) -> Self {
        Self(Typesetter::new(fonts, Direction::LeftToRight))
    }

    /// Fails as printing the text would.
    pub fn check(&mut self, text: &str) -> Result<(), PrintFault> {
        if !text.is_ascii() {
            self.0.plain(text, Face::Text, 10.0, UNLIMITED)?;
        }
        Ok(())
    }
}
