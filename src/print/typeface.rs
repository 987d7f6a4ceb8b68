//! One face of a font, as a PDF embeds it and as a preview draws it.

use krilla::text::{Font, Tag};
use parley::FontData;
use skrifa::instance::{LocationRef, NormalizedCoord, Size};
use skrifa::outline::DrawSettings;
use skrifa::outline::pen::SvgPen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

/// The size of type that [`Typeface::outline`] draws in.
pub const OUTLINE_SIZE: f32 = 1000.0;

/// One face of one font file, at one setting of its axes if it is variable.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct FaceId {
    file: u64,
    index: u32,
    axes: Vec<i16>,
}

impl FaceId {
    pub fn of(run: &parley::Run<'_, ()>) -> Self {
        let axes = run.normalized_coords().iter().map(|axis| axis.to_bits());
        Self {
            file: run.font().data.id(),
            index: run.font().index,
            axes: axes.collect(),
        }
    }
}

pub struct Typeface {
    pub id: FaceId,
    pub embedded: Font,
    file: FontData,
}

impl Typeface {
    /// The face that a run was shaped in, if it can be embedded.
    pub fn of(run: &parley::Run<'_, ()>) -> Option<Self> {
        let font = run.font();
        let (bytes, _) = font.data.clone().into_raw_parts();
        let mut axes = Vec::new();
        for &(axis, value) in run.synthesis().variation_settings() {
            axes.push((Tag::new(&axis.to_be_bytes()), value));
        }
        Some(Self {
            id: FaceId::of(run),
            embedded: Font::new_variable(bytes.into(), font.index, &axes)?,
            file: font.clone(),
        })
    }

    /// A glyph's path data, with `y` growing upwards. A glyph that is a bitmap has none.
    pub fn outline(&self, glyph: u32) -> Option<String> {
        let font = FontRef::from_index(self.file.data.data(), self.file.index).ok()?;
        let axes = self.id.axes.iter().copied().map(NormalizedCoord::from_bits);
        let axes: Vec<_> = axes.collect();
        let settings = DrawSettings::unhinted(Size::new(OUTLINE_SIZE), LocationRef::new(&axes));
        let mut pen = SvgPen::with_precision(0);
        let outline = font.outline_glyphs().get(GlyphId::new(glyph))?;
        outline.draw(settings, &mut pen).ok()?;
        Some(pen.to_string())
    }
}
