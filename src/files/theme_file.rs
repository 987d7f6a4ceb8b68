//! Changes to a theme's colours.

use schemars::JsonSchema;
use serde::Deserialize;

use super::At;
use crate::diagnostic::{Problem, Problems, SourceSpan, did_you_mean, quoted};
use crate::draw::{Colour, Theme, Themes};

/// Colours for diagrams, each written as "#rrggbb". Those left out stay as they are.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ThemeFile {
    /// The version of the file format.
    #[serde(rename = "format")]
    _format: Option<u32>,
    /// In a theme file of its own, the theme to start from: "colour", "dark" or "print".
    pub base: Option<At<String>>,
    /// Behind everything.
    pub paper: Option<At<String>>,
    /// Labels and captions.
    pub label: Option<At<String>>,
    /// The board's face.
    pub board: Option<At<String>>,
    /// The board's rim.
    pub rim: Option<At<String>>,
    /// The lines between holes.
    pub groove: Option<At<String>>,
    /// Empty holes.
    pub hole: Option<At<String>>,
    /// Pegs.
    pub peg: Option<At<String>>,
    /// The finish.
    pub star: Option<At<String>>,
    /// The jumping peg and its arrow.
    pub accent: Option<At<String>>,
}

impl ThemeFile {
    /// The theme with a name, which was typed at a place.
    pub fn theme_named<'a>(
        themes: &'a mut Themes,
        name: &str,
        place: &SourceSpan,
    ) -> Result<&'a mut Theme, Problem> {
        match name.to_lowercase().as_str() {
            "colour" | "color" => Ok(&mut themes.colour),
            "dark" => Ok(&mut themes.dark),
            "print" => Ok(&mut themes.print),
            _ => Err(place
                .error("bad-value", format!("there is no theme {}", quoted(name)))
                .hint("the themes are colour, dark and print")
                .hint_if(did_you_mean(name, ["colour", "dark", "print"]))),
        }
    }

    /// Gives a theme this file's colours.
    pub fn apply(&self, theme: &mut Theme, document: &SourceSpan, problems: &mut Problems) {
        let changes = [
            (&self.paper, &mut theme.paper),
            (&self.label, &mut theme.label),
            (&self.board, &mut theme.board),
            (&self.rim, &mut theme.rim),
            (&self.groove, &mut theme.groove),
            (&self.hole, &mut theme.hole),
            (&self.peg, &mut theme.peg),
            (&self.star, &mut theme.star),
            (&self.accent, &mut theme.accent),
        ];
        for (text, slot) in changes {
            let Some(text) = text else { continue };
            match Colour::parse(text) {
                Some(colour) => *slot = colour,
                None => {
                    let message = format!("{} is not a colour", quoted(text));
                    let problem = text.place(document).error("bad-value", message);
                    problems.push(problem.hint("write a colour as \"#1f4e5f\""));
                }
            }
        }
    }
}
