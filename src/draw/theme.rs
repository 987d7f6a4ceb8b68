//! The colours that roles are painted in.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Role;

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub(crate) const BLACK: Self = BLACK;
    pub(crate) const WHITE: Self = WHITE;

    const fn hex(value: u32) -> Self {
        Self([(value >> 16) as u8, (value >> 8) as u8, value as u8])
    }

    /// Reads `#1f4e5f` or `#abc`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.trim().strip_prefix('#')?;
        if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return None;
        }
        let long: String = match digits.len() {
            3 => digits.chars().flat_map(|digit| [digit; 2]).collect(),
            6 => digits.into(),
            _ => return None,
        };
        u32::from_str_radix(&long, 16).ok().map(Self::hex)
    }

    pub(crate) fn mixed(self, other: Self, percent: u16) -> Self {
        Self(std::array::from_fn(|n| {
            ((u16::from(self.0[n]) * (100 - percent) + u16::from(other.0[n]) * percent) / 100) as u8
        }))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

const BLACK: Colour = Colour::hex(0);
const WHITE: Colour = Colour::hex(0xffffff);

/// How to paint a shape. Lines have round ends and corners.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Paint {
    /// The inside.
    pub fill: Option<Colour>,
    /// The outline, with its width.
    pub stroke: Option<(Colour, f64)>,
}

/// A palette for diagrams.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Theme {
    /// Behind everything.
    pub paper: Colour,
    /// Labels and captions.
    pub label: Colour,
    /// The board's face.
    pub board: Colour,
    /// The board's rim.
    pub rim: Colour,
    /// The lines between holes.
    pub groove: Colour,
    /// Empty holes.
    pub hole: Colour,
    /// Pegs.
    pub peg: Colour,
    /// The finish.
    pub star: Colour,
    /// The jumping peg and its arrow.
    pub accent: Colour,
    /// Without light and shade, which photocopy badly.
    pub is_flat: bool,
}

impl Theme {
    /// How a role is painted.
    pub fn paint(&self, role: Role) -> Paint {
        let fill = |colour| Paint {
            fill: Some(colour),
            stroke: None,
        };
        let line = |colour, width| Paint {
            fill: None,
            stroke: Some((colour, width)),
        };
        let both = |inside, outline, width| Paint {
            fill: Some(inside),
            stroke: Some((outline, width)),
        };
        let edge = if self.is_flat {
            self.rim
        } else {
            self.hole.mixed(BLACK, 25)
        };
        match role {
            Role::Shadow | Role::Shine if self.is_flat => Paint::default(),
            // Unseen, but it keeps a PDF viewer from clipping the outline, which would otherwise be the outermost ink.
            Role::Side if self.is_flat => line(self.paper, 4.0),
            Role::Side => both(self.rim.mixed(BLACK, 18), self.rim.mixed(BLACK, 18), 2.5),
            Role::Face if self.is_flat => both(self.board, self.rim, 1.2),
            Role::Face => both(self.board, self.rim, 2.5),
            Role::Window if self.is_flat => both(self.board, self.groove, 2.4),
            Role::Window => both(self.board, self.rim, 2.0),
            Role::Pointer => line(self.label, 1.3),
            Role::Groove if self.is_flat => line(self.groove, 0.8),
            Role::Groove => line(self.groove, 2.0),
            Role::Hole => both(self.hole, edge, 1.4),
            Role::Block if self.is_flat => both(self.paper.mixed(self.peg, 12), self.peg, 1.4),
            Role::Block => both(self.paper.mixed(self.peg, 24), self.peg, 1.4),
            Role::OtherBlock if self.is_flat => both(self.paper.mixed(self.peg, 32), self.peg, 1.4),
            Role::OtherBlock => both(self.paper.mixed(self.star, 42), self.peg, 1.4),
            Role::Blank => fill(self.board),
            Role::Tile => both(self.paper, edge, 1.2),
            Role::MidTile => both(self.paper.mixed(self.peg, 27), edge, 1.2),
            Role::Shadow => fill(self.board.mixed(BLACK, 28)),
            Role::Peg if self.is_flat => fill(self.peg),
            Role::Peg => both(self.peg, self.peg.mixed(BLACK, 30), 1.0),
            Role::Mover => both(self.accent, self.accent.mixed(BLACK, 30), 1.0),
            Role::Taken => both(self.board.mixed(self.paper, 60), self.peg, 1.5),
            Role::Cross => line(self.peg, 2.2),
            Role::Shine => fill(self.peg.mixed(WHITE, 55)),
            Role::Star if self.is_flat => both(self.star, self.rim, 1.2),
            Role::Star => both(self.star, self.star.mixed(BLACK, 60), 1.2),
            Role::Halo => line(self.board, 6.5),
            Role::Arrow => line(self.accent, 3.0),
            Role::Trail => line(self.accent, 2.0),
            Role::ArrowHead => both(self.accent, self.accent, 1.0),
            Role::Label => fill(self.label),
            Role::PegLabel => fill(self.paper),
        }
    }
}

/// The three themes.
#[derive(Clone, Debug, PartialEq)]
pub struct Themes {
    /// For screens.
    pub colour: Theme,
    /// For screens in dark mode.
    pub dark: Theme,
    /// Black on white.
    pub print: Theme,
}

impl Default for Themes {
    fn default() -> Self {
        Self {
            colour: Theme {
                paper: WHITE,
                label: Colour::hex(0x5a5245),
                board: Colour::hex(0xefdcb7),
                rim: Colour::hex(0xcda86e),
                groove: Colour::hex(0xe0c898),
                hole: Colour::hex(0xb9955c),
                peg: Colour::hex(0x1d5565),
                star: Colour::hex(0xffcb47),
                accent: Colour::hex(0xc43e22),
                is_flat: false,
            },
            dark: Theme {
                paper: Colour::hex(0x15191c),
                label: Colour::hex(0xc2baab),
                board: Colour::hex(0x4d3d2d),
                rim: Colour::hex(0x69533c),
                groove: Colour::hex(0x5d4a37),
                hole: Colour::hex(0x261c13),
                peg: Colour::hex(0x86c9d3),
                star: Colour::hex(0xffcb47),
                accent: Colour::hex(0xff8a66),
                is_flat: false,
            },
            print: Theme {
                paper: WHITE,
                label: BLACK,
                board: WHITE,
                rim: BLACK,
                groove: Colour::hex(0xbbbbbb),
                hole: WHITE,
                peg: BLACK,
                star: WHITE,
                accent: BLACK,
                is_flat: true,
            },
        }
    }
}
