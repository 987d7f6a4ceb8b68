//! A line of glyphs.

use std::ops::Range;
use std::rc::Rc;

use krilla::surface::Location;
use krilla::text::GlyphId;

use super::PrintFault;
use super::paragraph::Paragraph;
use super::typeface::Typeface;
use crate::diagnostic::reorders_text;
use crate::draw::{Geometry, MissingCharacter};

/// No script needs more. A font that makes more could swell a short text without end.
const MOST_GLYPHS_PER_BYTE: usize = 8;

/// Half the size of the PDF writer's own, since a booklet holds millions. Lengths are in sizes of type.
#[derive(Clone)]
pub struct Glyph {
    pub glyph_id: GlyphId,
    pub x_advance: f32,
    pub x_offset: f32,
    pub y_offset: f32,
    /// The bytes of the paragraph that it stands for.
    text_range: Range<u32>,
}

impl krilla::text::Glyph for Glyph {
    fn glyph_id(&self) -> GlyphId {
        self.glyph_id
    }

    fn text_range(&self) -> Range<usize> {
        self.text_range.start as usize..self.text_range.end as usize
    }

    fn x_advance(&self, size: f32) -> f32 {
        self.x_advance * size
    }

    fn x_offset(&self, size: f32) -> f32 {
        self.x_offset * size
    }

    fn y_offset(&self, size: f32) -> f32 {
        self.y_offset * size
    }

    fn y_advance(&self, _size: f32) -> f32 {
        0.0
    }

    fn location(&self) -> Option<Location> {
        None
    }
}

/// Glyphs of one font that lead to one place.
#[derive(Clone)]
pub struct GlyphRun {
    pub typeface: Rc<Typeface>,
    /// Its edges, from the left of the line.
    pub left: f32,
    right: f32,
    pub glyphs: Vec<Glyph>,
    address: Option<Rc<str>>,
}

pub struct Line {
    /// The whole paragraph, which the glyphs point into.
    pub text: Rc<str>,
    /// Whether any line of the paragraph has a web link.
    pub is_among_links: bool,
    pub runs: Vec<GlyphRun>,
    pub size: f64,
    pub width: f64,
    pub height: f64,
}

/// A part of a line that is all one link, or has none.
pub struct Piece {
    /// It starts where the whole line does.
    pub line: Line,
    pub left: f64,
    pub right: f64,
    pub address: Option<Rc<str>>,
}

impl Line {
    /// From the top of the line. This centres capital letters in it.
    pub fn baseline(&self) -> f64 {
        self.height / 2.0 + Geometry::BASELINE * self.size
    }

    /// The line cut at the edges of its links, in reading order.
    pub fn pieces(&self) -> Vec<Piece> {
        let piece = |runs: &[GlyphRun]| Piece {
            line: Self {
                text: self.text.clone(),
                runs: runs.to_vec(),
                ..*self
            },
            left: runs[0].left.into(),
            right: runs[runs.len() - 1].right.into(),
            address: runs[0].address.clone(),
        };
        let groups = self.runs.chunk_by(|a, b| a.address == b.address);
        let mut pieces: Vec<Piece> = groups.map(piece).collect();
        pieces.sort_by_cached_key(|piece| piece.line.runs[0].glyphs[0].text_range.start);
        pieces
    }
}

pub type Lines = Rc<[Rc<Line>]>;

pub fn height(lines: &[Rc<Line>]) -> f64 {
    lines.iter().map(|line| line.height).sum()
}

pub fn first_width(lines: &[Rc<Line>]) -> f64 {
    lines.first().map_or(0.0, |line| line.width)
}

/// Whether a character only steers the direction of text. It has no glyph, and is not to be copied.
fn is_invisible(c: char) -> bool {
    reorders_text(c) || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')
}

/// The glyphs of a shaped run, cut at the edges of links. `x` is moved past them.
pub fn glyph_runs(
    shaped: &parley::Run<'_, ()>,
    typeface: &Rc<Typeface>,
    paragraph: &Paragraph,
    x: &mut f32,
) -> Result<Vec<GlyphRun>, PrintFault> {
    let size = shaped.font_size();
    let mut runs: Vec<GlyphRun> = Vec::new();
    for cluster in shaped.visual_clusters() {
        let range = cluster.text_range();
        let text = &paragraph.text[range.clone()];
        if cluster.is_hard_line_break() || text.chars().all(is_invisible) {
            continue;
        }
        let bytes = range.start as u32..range.end as u32;
        if cluster.is_ligature_continuation()
            && let Some(ligature) = runs.last_mut().and_then(|run| run.glyphs.last_mut())
        {
            let known = &ligature.text_range;
            ligature.text_range = known.start.min(bytes.start)..known.end.max(bytes.end);
        }
        let address = paragraph.address_at(range.start);
        for glyph in cluster.glyphs() {
            if glyph.id == 0 {
                let missing = text.chars().next_back().unwrap_or('?');
                return Err(PrintFault::Character(MissingCharacter(missing)));
            }
            let run = match runs.last_mut() {
                Some(run) if run.address.as_ref() == address => run,
                _ => runs.push_mut(GlyphRun {
                    typeface: typeface.clone(),
                    left: *x,
                    right: *x,
                    glyphs: Vec::new(),
                    address: address.cloned(),
                }),
            };
            run.glyphs.push(Glyph {
                glyph_id: GlyphId::new(glyph.id),
                x_advance: glyph.advance / size,
                x_offset: glyph.x / size,
                y_offset: -glyph.y / size,
                text_range: bytes.clone(),
            });
            *x += glyph.advance;
            run.right = *x;
        }
    }
    let glyphs: usize = runs.iter().map(|run| run.glyphs.len()).sum();
    if glyphs > MOST_GLYPHS_PER_BYTE * shaped.text_range().len() {
        return Err(PrintFault::Font);
    }
    for run in &mut runs {
        run.glyphs.shrink_to_fit();
    }
    Ok(runs)
}
