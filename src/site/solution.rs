//! A solution's step-by-step page.

use minijinja::value::{Serde, merge_maps};
use minijinja::{Value, context};

use super::blocks::Setting;
use super::{Head, Site, export, root_of};
use crate::collection::{GuidePuzzle, GuideSolution, GuideStage, paths};
use crate::diagnostic::Problem;
use crate::draw::{Figure, Labelling, Mark, svg};
use crate::notation::{Scheme, play};
use crate::words::say;

/// A puzzle with many solutions shows this many, and links to the rest, so that its page stays light.
pub const MOST_REPLAYS: usize = 4;

impl Site<'_> {
    fn solution_title(&self, shown: &GuideSolution) -> String {
        match (&shown.title, &shown.credit.author) {
            (Some(title), _) => title.clone(),
            (None, Some(author)) => say!(self.words(), "solution-by", author = author),
            (None, None) => say!(self.words(), "solution"),
        }
    }

    pub(super) fn replay_of(&self, shown: &GuideSolution) -> Value {
        export::replay(&shown.solution, &self.solution_title(shown), self.words())
    }

    fn about_stage(&self, stage: &GuideStage, root: &str) -> Result<Value, Problem> {
        let note = self.html(&stage.note, Setting { root, level: 2 })?;
        Ok(context! { first => stage.from, title => stage.title.clone(), note })
    }

    /// What the templates know of a solution.
    pub(super) fn about_solution(
        &self,
        puzzle: &GuidePuzzle,
        index: usize,
        root: &str,
        replay: Option<Value>,
    ) -> Result<Value, Problem> {
        let shown = &puzzle.solutions[index];
        let solution = &shown.solution;
        let number = index + 1;
        let mut stages = Vec::new();
        for stage in &shown.stages {
            stages.push(self.about_stage(stage, root)?);
        }
        // The puzzle's page knows only the solutions that it replays.
        let play_on = if index < MOST_REPLAYS {
            let page = paths::encoded(&paths::puzzle(&puzzle.entry.id, "index.html"));
            Some(format!("{root}{page}#play-{number}"))
        } else {
            None
        };
        Ok(context! {
            number,
            title => self.solution_title(shown),
            folder => paths::encoded(&shown.folder),
            lengths => self.words().lengths(solution),
            credit => Value::from(Serde(&shown.credit)),
            moves => play::moves(solution.puzzle().board(), solution.steps(), Scheme::Coordinates),
            stages,
            replay,
            play_on,
        })
    }

    fn about_step(&self, number: usize, figure: &Figure) -> Value {
        let words = self.words();
        let mut jump = None;
        let mut caption = say!(words, "solved");
        if let Mark::Step(step) = figure.mark {
            jump = Some(play::jump(&figure.board, step));
            caption = words.step(&figure.board, step, Scheme::Coordinates);
        }
        let scene = figure.scene(
            jump.as_ref().unwrap_or(&caption),
            Labelling::Coordinates,
            words,
        );
        let diagram = Value::from_safe_string(svg::inline(&scene));
        context! { number, jump, caption, diagram }
    }

    /// The steps under their stages. Those before the first stage make a part without a title.
    fn parts(&self, shown: &GuideSolution, root: &str) -> Result<Vec<Value>, Problem> {
        let mut steps = Vec::new();
        for (number, figure) in (1..).zip(Figure::steps(&shown.solution)) {
            steps.push(self.about_step(number, &figure));
        }
        let mut parts = Vec::new();
        for stage in shown.stages.iter().rev() {
            let own = context! { steps => steps.split_off(stage.from - 1) };
            parts.push(merge_maps([own, self.about_stage(stage, root)?]));
        }
        if !steps.is_empty() {
            parts.push(context! { steps, first => 1, title => (), note => "" });
        }
        parts.reverse();
        Ok(parts)
    }

    pub(super) fn solution_page(
        &self,
        path: &str,
        puzzle: &GuidePuzzle,
        index: usize,
    ) -> Result<String, Problem> {
        let shown = &puzzle.solutions[index];
        let words = self.words();
        let root = root_of(path);
        let title = say!(
            words,
            "solution-of",
            solution = self.solution_title(shown),
            puzzle = self.title_of(puzzle)
        );
        let goal = words.goal(&puzzle.entry.puzzle, Scheme::Coordinates);
        let head = Head {
            path,
            title: &title,
            description: Some(format!("{goal} {}", words.lengths(&shown.solution))),
            section: "puzzles",
            preview: self.preview_of(puzzle),
        };
        let content = context! {
            puzzle => self.about(puzzle),
            solution => self.about_solution(puzzle, index, &root, Some(self.replay_of(shown)))?,
            parts => self.parts(shown, &root)?,
        };
        self.page("solution.html", &head, content)
    }
}
