//! A puzzle's page, and its solutions' step-by-step pages.

use minijinja::value::{Serde, merge_maps};
use minijinja::{Value, context};

use super::blocks::Setting;
use super::{Head, Site, export, root_of};
use crate::collection::{Answer, GuidePuzzle, GuideSolution, code_of, paths};
use crate::diagnostic::Problem;
use crate::document::{explain_proof, summary};
use crate::draw::{Figure, Labelling, Mark, svg};
use crate::notation::{Scheme, play};
use crate::rules::Rules;
use crate::words::say;

/// A puzzle with many solutions shows this many, and links to the rest, so that its page stays light.
const MOST_REPLAYS: usize = 4;
/// Practice for an ending has this many jumps at most, and is offered for puzzles that are clearly longer.
const LONGEST_ENDING: usize = 7;
const MOST_ENDINGS: usize = 8;

impl Site<'_> {
    pub(super) fn preview_of(&self, puzzle: &GuidePuzzle) -> Option<String> {
        let entry = &puzzle.entry;
        Some(if self.has_own_preview() {
            paths::puzzle(&entry.id, "preview.png")
        } else {
            paths::board(&entry.board.id, "preview.png")
        })
    }

    fn solution_title(&self, shown: &GuideSolution) -> String {
        let by_author = shown
            .credit
            .author
            .as_ref()
            .map(|author| say!(self.words(), "solution-by", author = author));
        shown
            .title
            .clone()
            .or(by_author)
            .unwrap_or_else(|| say!(self.words(), "solution"))
    }

    /// What the templates know of a solution.
    fn about_solution(
        &self,
        puzzle: &GuidePuzzle,
        index: usize,
        root: &str,
        has_replay: bool,
    ) -> Result<Value, Problem> {
        let (shown, words) = (&puzzle.solutions[index], self.words());
        let (solution, title) = (&shown.solution, self.solution_title(shown));
        let stage = |stage: &crate::collection::GuideStage| {
            let note = self.html(&stage.note, Setting { root, level: 2 })?;
            Ok(context! { first => stage.from, title => stage.title.clone(), note })
        };
        let puzzle_page = paths::encoded(&paths::puzzle(&puzzle.entry.id, "index.html"));
        Ok(context! {
            number => index + 1,
            folder => paths::encoded(&shown.folder),
            lengths => words.lengths(solution),
            credit => Value::from(Serde(&shown.credit)),
            moves => play::moves(solution.puzzle().board(), solution.steps(), Scheme::Coordinates),
            stages => shown.stages.iter().map(stage).collect::<Result<Vec<_>, Problem>>()?,
            replay => has_replay.then(|| export::replay(solution, &title, words)),
            play_on => (index < MOST_REPLAYS).then(|| format!("{root}{puzzle_page}#play-{}", index + 1)),
            title,
        })
    }

    pub(super) fn puzzle_page(&self, path: &str, shown: &GuidePuzzle) -> Result<String, Problem> {
        let (entry, words, root) = (&shown.entry, self.words(), root_of(path));
        let (puzzle, title, setting) = (
            &entry.puzzle,
            self.title_of(shown),
            Setting {
                root: &root,
                level: 2,
            },
        );
        let goal = words.goal(puzzle, Scheme::Coordinates);
        let lines = shown
            .solutions
            .iter()
            .take(MOST_REPLAYS)
            .map(|solution| export::line(&solution.solution))
            .collect();
        let odds = shown
            .answer
            .solution()
            .and_then(|_| self.guide.collection.facts.odds(puzzle));
        let proof = match &shown.answer {
            Answer::Impossible(impossibility) => Some(self.html(
                &explain_proof(impossibility, Scheme::Coordinates, words),
                setting,
            )?),
            Answer::Solved(_) => None,
        };

        let (order, places) = self.order();
        let is_ending = |other: &&GuidePuzzle| {
            let other = &other.entry.puzzle;
            other.goal() == puzzle.goal()
                && other.rules() == puzzle.rules()
                && other.length() <= LONGEST_ENDING
                && other.board() == puzzle.board()
        };
        let is_long = puzzle.length() > LONGEST_ENDING + 4 && proof.is_none();
        let endings = order
            .iter()
            .copied()
            .take(if is_long { super::PUZZLES_PER_LIST } else { 0 })
            .filter(is_ending)
            .take(MOST_ENDINGS);
        let neighbour = |offset: isize| {
            order
                .get(places[&entry.id].checked_add_signed(offset)?)
                .map(|other| self.about(other))
        };
        let solution =
            |index: usize| self.about_solution(shown, index, &root, index < MOST_REPLAYS);
        let content = context! {
            puzzle => self.about(shown),
            folder => paths::encoded(&paths::puzzle(&entry.id, "")),
            game => context! {
                goal => goal.clone(),
                stage => export::stage(puzzle, &title, "data-hole", words),
                data => export::embedded(&export::game(puzzle, &code_of(puzzle), lines)),
                has_counters => puzzle.rules() != Rules::Jumps,
                is_impossible => proof.is_some(),
                hints => proof.is_none().then_some("hints.js"),
            },
            description => self.html(&shown.description, setting)?,
            credit => Value::from(Serde(&entry.credit)),
            solution_count => odds.as_ref().map(|odds| words.number(&odds.solutions)),
            chance => odds.map(|odds| words.chance(odds.win_chance)),
            solutions => (0..shown.solutions.len()).map(solution).collect::<Result<Vec<_>, _>>()?,
            endings => self.cards(endings, &root)?,
            previous => neighbour(-1),
            next => neighbour(1),
            proof,
        };
        let description = summary(&shown.description).or(Some(goal));
        self.page(
            "puzzle.html",
            &Head {
                path,
                title: &title,
                description,
                section: "puzzles",
                preview: self.preview_of(shown),
            },
            content,
        )
    }

    pub(super) fn solution_page(
        &self,
        path: &str,
        puzzle: &GuidePuzzle,
        index: usize,
    ) -> Result<String, Problem> {
        let (shown, words) = (&puzzle.solutions[index], self.words());
        let step = |(index, figure): (usize, Figure)| {
            let (jump, caption) = match figure.mark {
                Mark::Step(step) => (
                    Some(play::jump(&figure.board, step)),
                    words.step(&figure.board, step, Scheme::Coordinates),
                ),
                _ => (None, say!(words, "solved")),
            };
            let diagram = Value::from_safe_string(svg::inline(&figure.scene(
                jump.as_ref().unwrap_or(&caption),
                Labelling::Coordinates,
                words,
            )));
            context! { number => index + 1, jump, caption, diagram }
        };
        let mut steps: Vec<Value> = Figure::steps(&shown.solution)
            .into_iter()
            .enumerate()
            .map(step)
            .collect();
        let solution = self.about_solution(puzzle, index, &root_of(path), true)?;
        let stages: Vec<Value> = solution
            .get_attr("stages")
            .and_then(|stages| stages.try_iter())
            .into_iter()
            .flatten()
            .collect();
        let mut parts: Vec<Value> = Vec::new();
        for (stage, about) in shown.stages.iter().zip(stages).rev() {
            parts.push(merge_maps([
                context! { steps => steps.split_off(stage.from - 1) },
                about,
            ]));
        }
        parts.extend(
            (!steps.is_empty()).then(|| context! { steps, first => 1, title => (), note => "" }),
        );
        parts.reverse();

        let title = say!(
            words,
            "solution-of",
            solution = self.solution_title(shown),
            puzzle = self.title_of(puzzle)
        );
        let description = Some(format!(
            "{} {}",
            words.goal(&puzzle.entry.puzzle, Scheme::Coordinates),
            words.lengths(&shown.solution)
        ));
        let content = context! { puzzle => self.about(puzzle), solution, parts };
        self.page(
            "solution.html",
            &Head {
                path,
                title: &title,
                description,
                section: "puzzles",
                preview: self.preview_of(puzzle),
            },
            content,
        )
    }
}
