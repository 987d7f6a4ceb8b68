//! A solution's step-by-step page.

use minijinja::value::Serde;
use minijinja::{Value, context};

use super::blocks::Surroundings;
use super::{Head, Site, root_of};
use crate::browser::drawing::Drawing;
use crate::browser::replay::moves_of;
use crate::collection::{GuidePuzzle, GuideSolution, GuideStage, paths};
use crate::diagnostic::Problem;
use crate::notation::Scheme;
use crate::words::say;

/// A puzzle with many solutions shows this many, and links to the rest, so that its page stays light.
pub const MOST_REPLAYS: usize = 4;

impl Site<'_> {
    fn solution_title(&self, shown: &GuideSolution) -> String {
        match (&shown.title, &shown.credit.author) {
            (Some(title), _) => title.clone(),
            (None, Some(author)) => say!(self.words(), "solution-by", author = author),
            (None, None) if shown.plan().is_some() => say!(self.words(), "plan"),
            (None, None) => say!(self.words(), "solution"),
        }
    }

    pub(super) fn replay_of(&self, shown: &GuideSolution) -> Value {
        let title = self.solution_title(shown);
        match shown.plan() {
            Some(plan) => self.plan_replay(&plan, &title),
            None => self.solution_replay(&shown.solution, &title),
        }
    }

    pub(super) fn about_stage(&self, stage: &GuideStage, root: &str) -> Result<Value, Problem> {
        let note = self.html(&stage.note, Surroundings { root, level: 2 })?;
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
            credit => context! {
                date => shown.credit.date.map(|date| self.words().date(date)),
                repeats => shown.repeats.clone(),
                ..Value::from(Serde(&shown.credit))
            },
            moves => moves_of(solution),
            stages,
            replay,
            play_on,
        })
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
            plan => shown.plan().map(|plan| self.plan_html(&plan)),
            parts => self.parts(shown, &root)?,
            sheet => self.about_drawing(puzzle, Drawing::Steps(&shown.solution)),
            animation => self.about_drawing(puzzle, Drawing::Animation(&shown.solution)),
        };
        self.page("solution.html", &head, content)
    }
}
