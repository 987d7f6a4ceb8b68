//! The colours that roles are painted in.

use std::fmt;

use super::Role;
use crate::diagnostic::{Problems, SourceSpan, did_you_mean, quoted};
use crate::files::ThemeFile;

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    const fn hex(value: u32) -> Self {
        Self([(value >> 16) as u8, (value >> 8) as u8, value as u8])
    }

    fn parse(text: &str) -> Option<Self> {
        let digits = text
            .trim()
            .strip_prefix('#')
            .filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()))?;
        let long: String = if digits.len() == 3 {
            digits.chars().flat_map(|digit| [digit; 2]).collect()
        } else {
            digits.into()
        };
        u32::from_str_radix(&long, 16)
            .ok()
            .filter(|_| long.len() == 6)
            .map(Self::hex)
    }

    fn mixed(self, other: Self, percent: u16) -> Self {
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
#[derive(Clone, Debug, PartialEq)]
pub struct Theme {
    /// Behind everything.
    pub paper: Colour,
    label: Colour,
    board: Colour,
    rim: Colour,
    groove: Colour,
    hole: Colour,
    peg: Colour,
    star: Colour,
    accent: Colour,
    /// Without light and shade, which photocopy badly.
    is_flat: bool,
}

impl Theme {
    const fn new(
        [paper, label, board, rim, groove, hole, peg, star, accent]: [u32; 9],
        is_flat: bool,
    ) -> Self {
        Self {
            paper: Colour::hex(paper),
            label: Colour::hex(label),
            board: Colour::hex(board),
            rim: Colour::hex(rim),
            groove: Colour::hex(groove),
            hole: Colour::hex(hole),
            peg: Colour::hex(peg),
            star: Colour::hex(star),
            accent: Colour::hex(accent),
            is_flat,
        }
    }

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
            Role::Face => both(self.board, self.rim, if self.is_flat { 1.2 } else { 2.5 }),
            Role::Groove => line(self.groove, if self.is_flat { 0.8 } else { 2.0 }),
            Role::Hole => both(self.hole, edge, 1.4),
            Role::Tile => both(self.paper, edge, 1.2),
            Role::MidTile => both(self.paper.mixed(self.peg, 27), edge, 1.2),
            Role::Shadow => fill(self.board.mixed(BLACK, 28)),
            Role::Peg if self.is_flat => fill(self.peg),
            Role::Peg => both(self.peg, self.peg.mixed(BLACK, 30), 1.0),
            Role::Mover => both(self.accent, self.accent.mixed(BLACK, 30), 1.0),
            Role::Taken => both(self.board.mixed(self.paper, 60), self.peg, 1.5),
            Role::Cross => line(self.peg, 2.2),
            Role::Shine => fill(self.peg.mixed(WHITE, 55)),
            Role::Star => both(
                self.star,
                if self.is_flat {
                    self.rim
                } else {
                    self.star.mixed(BLACK, 60)
                },
                1.2,
            ),
            Role::Halo => line(self.board, 6.5),
            Role::Arrow => line(self.accent, 3.0),
            Role::ArrowHead => both(self.accent, self.accent, 1.0),
            Role::Label => fill(self.label),
            Role::PegLabel => fill(self.paper),
        }
    }

    /// Applies a user's changes.
    pub fn adjust(&mut self, changes: &ThemeFile, document: &SourceSpan, problems: &mut Problems) {
        let ThemeFile {
            paper,
            label,
            board,
            rim,
            groove,
            hole,
            peg,
            star,
            accent,
            ..
        } = changes;
        let slots = [
            &mut self.paper,
            &mut self.label,
            &mut self.board,
            &mut self.rim,
            &mut self.groove,
            &mut self.hole,
            &mut self.peg,
            &mut self.star,
            &mut self.accent,
        ];
        for (slot, change) in slots
            .into_iter()
            .zip([paper, label, board, rim, groove, hole, peg, star, accent])
        {
            let Some(text) = change else { continue };
            match Colour::parse(text) {
                Some(colour) => *slot = colour,
                None => problems.push(
                    text.place(document)
                        .error("bad-value", format!("{} is not a colour", quoted(text)))
                        .hint("write a colour as \"#1f4e5f\""),
                ),
            }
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
            colour: Theme::new(
                [
                    0xffffff, 0x5a5245, 0xefdcb7, 0xcda86e, 0xe0c898, 0xb9955c, 0x1d5565, 0xffcb47,
                    0xc43e22,
                ],
                false,
            ),
            dark: Theme::new(
                [
                    0x15191c, 0xc2baab, 0x4d3d2d, 0x69533c, 0x5d4a37, 0x261c13, 0x86c9d3, 0xffcb47,
                    0xff8a66,
                ],
                false,
            ),
            print: Theme::new(
                [0xffffff, 0, 0xffffff, 0, 0xbbbbbb, 0xffffff, 0, 0xffffff, 0],
                true,
            ),
        }
    }
}

impl Themes {
    /// The theme with a name.
    pub fn named(&mut self, name: &str, place: &SourceSpan) -> Result<&mut Theme, Problems> {
        match name.to_lowercase().as_str() {
            "colour" | "color" => Ok(&mut self.colour),
            "dark" => Ok(&mut self.dark),
            "print" => Ok(&mut self.print),
            _ => {
                let problem = place
                    .error("bad-value", format!("there is no theme {}", quoted(name)))
                    .hint("the themes are colour, dark and print");
                Err(problem
                    .hint_if(did_you_mean(name, ["colour", "dark", "print"]))
                    .into())
            }
        }
    }
}
