//! Text into lines of glyphs: shaping, font fallback and wrapping.

use std::borrow::Cow;
use std::rc::Rc;

use krilla::text::{Font, GlyphId, KrillaGlyph};
use parley::style::{
    FontFamily, FontFamilyName, FontStyle, FontWeight, OverflowWrap, StyleProperty, TextWrapMode,
};
use parley::{FontContext, LayoutContext};
use rustc_hash::FxHashMap;

use crate::collection::Settings;
use crate::diagnostic::{Problem, Problems, SourceSpan};
use crate::document::{Run, plain_text};
use crate::draw::{Geometry, fonts};

const LEADING: f64 = 1.36;
/// Notation up to this long is never broken at its hyphens.
const LONGEST_UNBROKEN: usize = 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Text,
    Bold,
    Heading,
}

pub struct GlyphRun {
    pub font: Font,
    pub x: f32,
    pub glyphs: Vec<KrillaGlyph>,
}

pub struct Line {
    /// The whole paragraph, which the glyphs point into.
    pub text: Rc<str>,
    pub runs: Vec<GlyphRun>,
    pub size: f64,
    pub width: f64,
    pub height: f64,
}

impl Line {
    /// From the top of the line. This centres capital letters in it.
    pub fn baseline(&self) -> f64 {
        self.height / 2.0 + Geometry::BASELINE * self.size
    }
}

pub type Lines = Rc<[Rc<Line>]>;

pub fn height(lines: &[Rc<Line>]) -> f64 {
    lines.iter().map(|line| line.height).sum()
}

pub struct Typesetter {
    fonts: FontContext,
    layouts: LayoutContext<()>,
    extra_families: Vec<String>,
    embedded: FxHashMap<(u64, u32), Option<Font>>,
    /// Labels and stock phrases recur on every page.
    known: FxHashMap<(String, Face, u64, u64), Lines>,
}

impl Typesetter {
    pub fn new(settings: &Settings) -> Result<Self, Problem> {
        let mut context = FontContext::new();
        let (collection, extra_families) = settings.fonts.collection();
        context.collection = collection;
        Ok(Self {
            fonts: context,
            layouts: LayoutContext::new(),
            extra_families,
            embedded: FxHashMap::default(),
            known: FxHashMap::default(),
        })
    }

    /// Sets text in one style.
    pub fn plain(
        &mut self,
        text: &str,
        face: Face,
        size: f64,
        width: f64,
    ) -> Result<Lines, Problem> {
        let key = (text.to_owned(), face, size.to_bits(), width.to_bits());
        if let Some(lines) = self.known.get(&key) {
            return Ok(lines.clone());
        }
        let lines = self.set(&[Run::plain(text)], face, size, width)?;
        self.known.insert(key, lines.clone());
        Ok(lines)
    }

    pub fn set(
        &mut self,
        runs: &[Run],
        face: Face,
        size: f64,
        width: f64,
    ) -> Result<Lines, Problem> {
        let text: Rc<str> = plain_text(runs)
            .replace(|c: char| c.is_control() && c != '\n', " ")
            .into();
        let (first, last) = if face == Face::Heading {
            (fonts::HEADING_FAMILY, fonts::TEXT_FAMILY)
        } else {
            (fonts::TEXT_FAMILY, fonts::HEADING_FAMILY)
        };
        let families = [first]
            .into_iter()
            .chain(self.extra_families.iter().map(String::as_str))
            .chain([last]);
        let families: Vec<_> = families
            .map(|name| FontFamilyName::Named(Cow::Borrowed(name)))
            .collect();
        let bold = StyleProperty::FontWeight(FontWeight::SEMI_BOLD);

        let mut builder = self
            .layouts
            .ranged_builder(&mut self.fonts, &text, 1.0, false);
        builder.push_default(StyleProperty::FontFamily(FontFamily::List(Cow::Borrowed(
            &families,
        ))));
        builder.push_default(StyleProperty::FontSize(size as f32));
        builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::Anywhere));
        if face != Face::Text {
            builder.push_default(bold.clone());
        }
        let mut start = 0;
        for run in runs {
            let range = start..text.floor_char_boundary(start + run.text.len());
            let is_unbroken = run.is_code && run.text.len() <= LONGEST_UNBROKEN;
            let styles = [
                (run.is_bold, bold.clone()),
                (run.is_italic, StyleProperty::FontStyle(FontStyle::Italic)),
                (
                    is_unbroken,
                    StyleProperty::TextWrapMode(TextWrapMode::NoWrap),
                ),
            ];
            styles
                .into_iter()
                .filter(|style| style.0)
                .for_each(|(_, style)| builder.push(style, range.clone()));
            start = range.end;
        }
        let mut layout = builder.build(&text);
        layout.break_all_lines(Some(width as f32));

        let height = size * if face == Face::Heading { 1.14 } else { LEADING };
        let line = |line: parley::Line<'_, ()>| {
            let mut x = 0.0;
            let runs = line
                .runs()
                .map(|run| glyph_run(&run, &text, &mut x, &mut self.embedded))
                .collect::<Result<_, _>>()?;
            let width = f64::from(line.metrics().advance - line.metrics().hanging_advance);
            Ok(Rc::new(Line {
                text: text.clone(),
                runs,
                size,
                width,
                height,
            }))
        };
        layout.lines().map(line).collect()
    }
}

fn glyph_run(
    run: &parley::Run<'_, ()>,
    text: &str,
    x: &mut f32,
    embedded: &mut FxHashMap<(u64, u32), Option<Font>>,
) -> Result<GlyphRun, Problem> {
    let (data, size) = (run.font(), run.font_size());
    let font = embedded
        .entry((data.data.id(), data.index))
        .or_insert_with(|| Font::new(data.data.clone().into_raw_parts().0.into(), data.index));
    let font = font.clone().ok_or_else(|| {
        Problem::error("bad-font", "a font named in guide.toml cannot be embedded")
    })?;
    let (start, mut glyphs) = (*x, Vec::<KrillaGlyph>::new());
    for cluster in run
        .visual_clusters()
        .filter(|cluster| !cluster.is_hard_line_break())
    {
        let range = cluster.text_range();
        if let Some(glyph) = glyphs
            .last_mut()
            .filter(|_| cluster.is_ligature_continuation())
        {
            glyph.text_range =
                glyph.text_range.start.min(range.start)..glyph.text_range.end.max(range.end);
        }
        for glyph in cluster.glyphs() {
            if glyph.id == 0 {
                let missing = text[range].chars().next_back().unwrap_or('?');
                let problem = Problem::error(
                    "no-font",
                    format!(
                        "no font has the character `{missing}` (U+{:04X}), so it cannot be printed",
                        u32::from(missing)
                    ),
                );
                return Err(problem.hint("put a font that has it in fonts/, and name it in guide.toml, as in fonts = [\"fonts/NotoSansJP.otf\"]"));
            }
            glyphs.push(KrillaGlyph::new(
                GlyphId::new(glyph.id),
                glyph.advance / size,
                glyph.x / size,
                -glyph.y / size,
                0.0,
                range.clone(),
                None,
            ));
            *x += glyph.advance;
        }
    }
    Ok(GlyphRun {
        font,
        x: start,
        glyphs,
    })
}

/// Reports the texts that have a character which no font has, without laying out a booklet.
pub fn check_characters<'a>(
    settings: &Settings,
    texts: impl Iterator<Item = (String, &'a SourceSpan)>,
    problems: &mut Problems,
) {
    let mut unusual = texts.filter(|(text, _)| !text.is_ascii()).peekable();
    if unusual.peek().is_some() {
        let Some(mut typesetter) = problems.ok_or_record(Typesetter::new(settings)) else {
            return;
        };
        for (text, place) in unusual {
            problems.ok_or_record(
                typesetter
                    .plain(&text, Face::Text, 10.0, 1e6)
                    .map_err(|problem| problem.at(&SourceSpan::whole(&place.source))),
            );
        }
    }
}
