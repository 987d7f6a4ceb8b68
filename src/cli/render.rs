//! `render`.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::Outcome;
use super::puzzle_args::{self, Chosen, PuzzleArgs, as_usage};
use super::terminal::{Force, Status, Terminal, usage};
use crate::collection::Collection;
use crate::diagnostic::{Problems, SourceSpan, printable};
use crate::draw::{self, Figure, Labelling, MOST_PIXELS, Scene, Theme, svg};
use crate::files::booklet_file::Labels;
use crate::files::{ThemeFile, parse_toml, read_source, shown};
use crate::notation::play;

#[derive(Args)]
#[command(
    after_help = "PUZZLE may also be a solution's id or file. With --board alone, the bare board is drawn.\n\nExample:\n  pegsmith render english-classic --step 1 --out first.png"
)]
pub struct Render {
    /// The file to write: .svg or .png
    #[arg(long, value_name = "F.svg|F.png")]
    out: PathBuf,
    /// Show this jump with its arrow, counting from 1; 0 is the start
    #[arg(long, value_name = "N", conflicts_with_all = ["steps", "animate"])]
    step: Option<usize>,
    /// Show every step on one sheet
    #[arg(long, conflicts_with = "animate")]
    steps: bool,
    /// Make an SVG that plays the solution, also inside <img>
    #[arg(long, conflicts_with = "labels")]
    animate: bool,
    /// How long each step of an animation takes
    #[arg(long, value_name = "S", default_value_t = draw::SECONDS_PER_STEP, requires = "animate")]
    seconds: f64,
    /// colour, dark, print, or a theme file
    #[arg(long, default_value = "colour")]
    theme: String,
    /// How holes are named
    #[arg(long, value_enum, default_value_t)]
    labels: Labels,
    /// A PNG's width in pixels [default: 1200]
    #[arg(long, visible_alias = "size", value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(16..=i64::from(MOST_PIXELS)))]
    width: Option<u32>,
    /// A PNG's height in pixels [default: in proportion]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(16..=i64::from(MOST_PIXELS)))]
    height: Option<u32>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Render {
    pub fn run(self, terminal: &Terminal) -> Outcome {
        let is_png = match self
            .out
            .extension()
            .map(|extension| extension.to_string_lossy().to_lowercase())
            .as_deref()
        {
            Some("svg") if self.width.or(self.height).is_some() => {
                return Err(usage(
                    "an SVG has no size in pixels",
                    "write a .png, or leave out --width and --height",
                ));
            }
            Some("svg") => false,
            Some("png") if self.animate => {
                return Err(usage("a PNG cannot play itself", "write a .svg"));
            }
            Some("png") => true,
            _ => {
                return Err(usage(
                    format!("{} is not a name for a diagram", shown(&self.out)),
                    "end it in .svg or .png",
                ));
            }
        };
        if !(0.05..=60.0).contains(&self.seconds) {
            return Err(usage(
                "a step cannot take that long",
                "give from 0.05 to 60 seconds",
            ));
        }
        let is_bare = !self.puzzle.setup.has_start()
            && self.puzzle.board.finish.is_none()
            && self.step.is_none()
            && !self.steps
            && !self.animate;
        let bare = self
            .puzzle
            .board
            .board
            .as_deref()
            .filter(|_| is_bare)
            .map(puzzle_args::board)
            .transpose()?;
        let (collection, scene, chosen) = if let Some((shelf, board)) = bare {
            let collection = Collection::open_whole(shelf, Default::default())?;
            let scene = Figure::bare(&board.board).scene(
                collection.board_name(&board),
                self.labels.into(),
                &collection.words,
            );
            (collection, scene, None)
        } else {
            let chosen = self.puzzle.choose()?;
            let collection = Collection::open_whole(chosen.shelf.clone(), Default::default())?;
            let scene = self.scene(&chosen, &collection)?;
            (collection, scene, Some(chosen))
        };
        let theme = self.theme(&collection)?;
        let bytes = match chosen.filter(|_| self.animate) {
            Some(chosen) => draw::animated_svg(
                &chosen.any_solution()?,
                &scene.title,
                self.seconds,
                &theme,
                &collection.words,
            )
            .into_bytes(),
            None if is_png => self.png(&scene, &theme)?,
            None => svg::file(&scene, &theme).into_bytes(),
        };
        self.force.write(&self.out, bytes)?;
        terminal.result(
            || json!({ "ok": true, "files": [shown(&self.out)] }),
            || printable(&format!("Wrote {}", shown(&self.out))),
        );
        Ok(Status::Yes)
    }

    fn scene(&self, chosen: &Chosen, collection: &Collection) -> Result<Scene, Problems> {
        let (puzzle, words, labelling) = (
            &chosen.entry.puzzle,
            &collection.words,
            Labelling::from(self.labels),
        );
        let title = collection
            .puzzle_title(&chosen.entry)
            .unwrap_or_else(|| words.title(puzzle));
        match self.step {
            _ if self.steps => Ok(draw::steps_sheet(
                &chosen.any_solution()?,
                &title,
                labelling,
                words,
            )),
            None | Some(0) => Ok(Figure::start(puzzle).scene(title, labelling, words)),
            Some(number) if number > puzzle.length() => Err(usage(
                format!("there is no step {number}"),
                format!("the solution has {}", puzzle.length()),
            )),
            Some(number) => {
                let solution = chosen.any_solution()?;
                let title = format!(
                    "{title} · {number}. {}",
                    play::jump(puzzle.board(), solution.steps()[number - 1])
                );
                Ok(Figure::steps(&solution)[number - 1].scene(title, labelling, words))
            }
        }
    }

    fn theme(&self, collection: &Collection) -> Result<Theme, Problems> {
        let (mut themes, mut problems) = (collection.settings.themes.clone(), Problems::default());
        if !self.theme.to_lowercase().ends_with(".toml") {
            return themes
                .named(&self.theme, &SourceSpan::flags())
                .cloned()
                .map_err(as_usage);
        }
        let source = read_source(Path::new(&self.theme))?;
        let (document, Some(file)) = (
            SourceSpan::whole(&source),
            parse_toml::<ThemeFile>(&source, &mut problems),
        ) else {
            return Err(problems);
        };
        let mut theme = file
            .base
            .as_ref()
            .map_or(Ok(themes.colour.clone()), |base| {
                themes.named(base, &base.place(&document)).cloned()
            })?;
        theme.adjust(&file, &document, &mut problems);
        problems.finish(Some(theme))
    }

    fn png(&self, scene: &Scene, theme: &Theme) -> Result<Vec<u8>, Problems> {
        let shape = svg::file_size(scene);
        let scaled = |length: u32, ratio: f64| ((f64::from(length) * ratio).round() as u32).max(1);
        let width = self
            .width
            .or(self.height.map(|height| scaled(height, shape.x / shape.y)))
            .unwrap_or(1200);
        let size = (
            width,
            self.height.unwrap_or(scaled(width, shape.y / shape.x)),
        );
        draw::to_png(scene, theme, size).ok_or_else(|| {
            usage(
                format!(
                    "{} by {} is past the limit of {MOST_PIXELS} pixels a side",
                    size.0, size.1
                ),
                "choose a smaller size",
            )
        })
    }
}
