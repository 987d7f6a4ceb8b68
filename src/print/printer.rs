//! What a PDF asks of the printer.

use super::deck::Deck;
use super::{BookletPart, PrintOptions, impose};
use crate::draw::Point;
use crate::words::{Words, say};

/// The edge of the paper that it is flipped on, to print its other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duplex {
    /// As for an upright book.
    LongEdge,
    /// As for a folded booklet.
    ShortEdge,
}

impl Duplex {
    /// How one of a layout's files is printed on both sides, if it must be.
    pub fn of(options: &PrintOptions, part: BookletPart) -> Option<Self> {
        let side = match Deck::of(options, part) {
            Some(deck) => deck.side_size(),
            None if options.fold || options.bound => {
                impose::side_size(options, impose::page_size(options))
            }
            None => return None,
        };
        Some(Self::for_side(side))
    }

    /// Sides always turn about their upright edge.
    pub(super) fn for_side(size: Point) -> Self {
        if size.x > size.y {
            Self::ShortEdge
        } else {
            Self::LongEdge
        }
    }

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::LongEdge => "long-edge",
            Self::ShortEdge => "short-edge",
        }
    }

    /// The sentence that says so to a reader.
    pub fn instruction(self, words: &Words) -> String {
        match self {
            Self::LongEdge => say!(words, "print-duplex-long"),
            Self::ShortEdge => say!(words, "print-duplex-short"),
        }
    }
}

/// Sets the viewer's print dialog to actual size, and perhaps to both sides.
///
/// krilla has no call for these entries. It writes the catalogue as the last object, so they can go
/// in there without moving any other. Only the offset of the cross-reference table changes.
pub(super) fn set_preferences(file: &mut Vec<u8>, duplex: Option<Duplex>) -> Option<()> {
    let mut entries = String::from("/PrintScaling/None");
    entries += match duplex {
        Some(Duplex::LongEdge) => "/Duplex/DuplexFlipLongEdge",
        Some(Duplex::ShortEdge) => "/Duplex/DuplexFlipShortEdge",
        None => "",
    };
    let offset_at = after_last(file, b"startxref\n")?;
    let offset = file[offset_at..].split(|&byte| byte == b'\n').next()?;
    let table: usize = str::from_utf8(offset).ok()?.parse().ok()?;
    let catalogue = after_last(&file[..table], b"/Type/Catalog")?;
    let place = match after_last(&file[catalogue..table], b"/ViewerPreferences<<") {
        Some(within) => catalogue + within,
        None => {
            entries = format!("/ViewerPreferences<<{entries}>>");
            catalogue
        }
    };
    file.truncate(offset_at);
    file.extend(format!("{}\n%%EOF", table + entries.len()).bytes());
    file.splice(place..place, entries.bytes());
    Some(())
}

fn after_last(bytes: &[u8], mark: &[u8]) -> Option<usize> {
    let start = bytes.windows(mark.len()).rposition(|part| part == mark)?;
    Some(start + mark.len())
}
