//! The guide's files that are not pages: styles, script, diagrams and the sitemap.

use serde_json::json;

use super::{Route, Site, templates};
use crate::collection::{GuideBoard, GuidePuzzle, paths};
use crate::diagnostic::Problem;
use crate::draw::{self, Figure, Labelling, Scene, svg};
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

    pub(super) fn puzzle_scene(&self, puzzle: &GuidePuzzle, labelling: Labelling) -> Scene {
        Figure::start(&puzzle.entry.puzzle).scene(self.title_of(puzzle), labelling, self.words())
    }

    pub(super) fn asset(&self, route: Route) -> Result<Vec<u8>, Problem> {
        let (collection, words) = (&self.guide.collection, self.words());
        let themes = &collection.settings.themes;
        let preview = |scene: Scene| {
            let fonts = &collection.settings.fonts;
            draw::to_png(&scene, &themes.colour, fonts, PREVIEW_SIZE)
                .map_err(|error| Problem::error("bad-picture", error.to_string()))
        };
        let text = match route {
            Route::BoardPreview(board) => return preview(self.board_scene(board, Labelling::None)),
            Route::PuzzlePreview(puzzle) => {
                return preview(self.puzzle_scene(puzzle, Labelling::None));
            }
            Route::Copy(name) => return templates::file(collection, name),
            Route::Icon => return templates::file(collection, "icon.svg"),
            Route::BoardDiagram(board) => svg::file(
                &self.board_scene(board, Labelling::Coordinates),
                &themes.colour,
            ),
            Route::PuzzleDiagram(puzzle) => svg::file(
                &self.puzzle_scene(puzzle, Labelling::Coordinates),
                &themes.colour,
            ),
            Route::Steps(puzzle, shown) => svg::file(
                &draw::steps_sheet(
                    &shown.solution,
                    &self.title_of(puzzle),
                    Labelling::Coordinates,
                    words,
                ),
                &themes.colour,
            ),
            Route::Animation(puzzle, shown) => draw::animated_svg(
                &shown.solution,
                &self.title_of(puzzle),
                draw::SECONDS_PER_STEP,
                &themes.colour,
                words,
            ),
            Route::Style => {
                let [colour, dark, print] =
                    [&themes.colour, &themes.dark, &themes.print].map(svg::style_rules);
                format!(
                    "{colour}@media (prefers-color-scheme: dark) {{\n{dark}}}\n@media print {{\n{print}}}\n{}",
                    self.joined("styles/")?
                )
            }
            Route::Script => format!(
                "(() => {{\n\"use strict\";\nconst WORDS = {};\n{}start();\n}})();\n",
                json!(words.for_script()),
                self.joined("scripts/")?
            ),
            _ => self.sitemap(),
        };
        Ok(text.into_bytes())
    }

    /// The files of a template folder, one after another, so that a page makes one request for them.
    fn joined(&self, folder: &str) -> Result<String, Problem> {
        let names = embedded_files(&TEMPLATES)
            .into_iter()
            .map(|(name, _)| name)
            .filter(|name| name.starts_with(folder));
        names
            .map(|name| {
                Ok(format!(
                    "{}\n",
                    String::from_utf8_lossy(&templates::file(&self.guide.collection, name)?)
                        .trim_start_matches('\u{feff}')
                ))
            })
            .collect()
    }

    fn sitemap(&self) -> String {
        let base = self.base_url().unwrap_or("").replace('&', "&amp;");
        let pages = self
            .routes()
            .into_iter()
            .filter(|(path, ..)| path.ends_with(".html"));
        let entries: String = pages
            .map(|(path, ..)| format!("<url><loc>{base}{}</loc></url>\n", paths::encoded(&path)))
            .collect();
        format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{entries}</urlset>\n"
        )
    }
}
