//! The guide's files that are not pages: styles, script and diagrams.

use serde_json::json;

use super::modules::Module;
use super::{Site, accent, templates};
use crate::collection::{GuideBoard, GuidePuzzle};
use crate::diagnostic::Problem;
use crate::draw::{self, Figure, Labelling, Scene, Theme, svg};
use crate::files::{TEMPLATES, embedded_files};

const PREVIEW_SIZE: (u32, u32) = (600, 315);

impl Site<'_> {
    pub(super) fn board_scene(&self, board: &GuideBoard, labelling: Labelling) -> Scene {
        Figure::bare(&board.entry.board).scene(
            self.guide.collection.board_name(&board.entry),
            labelling,
            self.words(),
        )
    }

    pub(super) fn puzzle_scene(&self, puzzle: &GuidePuzzle) -> Scene {
        Figure::start(&puzzle.entry.puzzle).scene(
            self.title_of(puzzle),
            Labelling::None,
            self.words(),
        )
    }

    pub(super) fn theme(&self) -> &Theme {
        &self.guide.collection.settings.themes.colour
    }

    pub(super) fn diagram(&self, scene: &Scene) -> String {
        svg::file(scene, self.theme())
    }

    pub(super) fn preview(&self, scene: &Scene) -> Result<Vec<u8>, Problem> {
        let fonts = &self.guide.collection.settings.fonts;
        draw::to_png(scene, self.theme(), fonts, PREVIEW_SIZE)
            .map_err(|error| Problem::error("bad-picture", error.to_string()))
    }

    pub(super) fn style_sheet(&self) -> Result<String, Problem> {
        let themes = &self.guide.collection.settings.themes;
        let colour = svg::style_rules(&themes.colour);
        let dark = svg::style_rules(&themes.dark);
        let print = svg::style_rules(&themes.print);
        let accent = accent::style_rules(themes);
        let rest = self.joined("styles")?;
        Ok(format!(
            "{colour}@media (prefers-color-scheme: dark) {{\n{dark}}}\n@media print {{\n{print}}}\n{accent}{rest}"
        ))
    }

    /// It goes without the messages that only the tools name, so that a puzzle's page stays light.
    pub(super) fn guide_script(&self) -> Result<String, Problem> {
        let scripts = self.joined("scripts")?;
        let tools = self.joined("scripts/tools")?;
        let is_needed = |id: &str| scripts.contains(id) || !tools.contains(&format!("\"{id}\""));
        Ok(self.script(&scripts, "start", &is_needed))
    }

    pub(super) fn tools_script(&self) -> Result<String, Problem> {
        let scripts = self.joined("scripts")? + &self.joined("scripts/tools")?;
        Ok(self.script(&scripts, "startTools", &|_| true))
    }

    fn script(&self, scripts: &str, entry: &str, has_message: &dyn Fn(&str) -> bool) -> String {
        let mut words = self.words().for_script();
        words.retain(|id, _| has_message(id));
        let words = json!(words);
        let modules = Module::addresses(self.guide.collection.way_to_top());
        let spot = json!(svg::spot_parts());
        format!(
            "(() => {{\n\"use strict\";\nconst WORDS = {words};\nconst MODULES = {modules};\nconst SPOT = {spot};\n{scripts}{entry}();\n}})();\n"
        )
    }

    /// The files of a template folder, one after another, so that a page makes one request for them.
    pub(super) fn joined(&self, folder: &str) -> Result<String, Problem> {
        let mut joined = String::new();
        for (name, built_in) in embedded_files(&TEMPLATES) {
            if name.rsplit_once('/').is_some_and(|(own, _)| own == folder) {
                let bytes = templates::file(&self.guide.collection, name)?;
                let text = String::from_utf8_lossy(&bytes);
                if bytes == built_in {
                    joined += &stripped(&text);
                } else {
                    joined += text.trim_start_matches('\u{feff}');
                }
                joined.push('\n');
            }
        }
        Ok(joined)
    }
}

/// Drops indentation, and the lines that are blank or hold only a comment. They are a third of a script's download.
///
/// It does not parse, so it serves only the built-in files, which have no string of several lines.
fn stripped(source: &str) -> String {
    let mut kept = String::new();
    let mut is_in_comment = false;
    for line in source.lines() {
        let text = line.trim();
        if is_in_comment || text.starts_with("/*") {
            let after = text.split_once("*/").map(|(_, after)| after);
            is_in_comment = after.is_none();
            if after.is_none_or(str::is_empty) {
                continue;
            }
        }
        if !text.is_empty() && !text.starts_with("//") {
            kept.extend([text, "\n"]);
        }
    }
    kept
}
