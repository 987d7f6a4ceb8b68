//! A puzzle's page.

use minijinja::value::Serde;
use minijinja::{Value, context};

use super::answer::replayed;
use super::blocks::Surroundings;
use super::puzzle_list::PUZZLES_PER_PART;
use super::solution::MOST_REPLAYS;
use super::{Head, Site, export, root_of};
use crate::browser::drawing::Drawing;
use crate::browser::game::Game;
use crate::collection::{Answer, GuidePuzzle, code_of, paths};
use crate::diagnostic::Problem;
use crate::document::{Block, explain_proof, set_up, summary};
use crate::notation::Scheme;
use crate::rules::{Puzzle, Solution};
use crate::words::say;

/// Practice for an ending has this many jumps at most, and is offered for puzzles that are clearly
/// longer.
const LONGEST_ENDING: usize = 7;
const MOST_ENDINGS: usize = 8;

fn is_ending_of(ending: &Puzzle, puzzle: &Puzzle) -> bool {
    ending.goal() == puzzle.goal()
        && ending.rules() == puzzle.rules()
        && ending.length() <= LONGEST_ENDING
        && ending.board() == puzzle.board()
}

impl Site<'_> {
    pub(super) fn preview_of(&self, puzzle: &GuidePuzzle) -> Option<String> {
        if self.has_own_preview() {
            return Some(paths::puzzle(&puzzle.entry.id, "preview.png"));
        }
        let board = self.guide.board_of(puzzle)?;
        Some(paths::board(&board.entry.id, "preview.png"))
    }

    /// What `game.html` needs. A puzzle without solutions is impossible.
    pub(super) fn game(
        &self,
        puzzle: &Puzzle,
        solutions: &[&Solution],
        title: &str,
        root: &str,
    ) -> Value {
        let game = Game::new(puzzle, code_of(puzzle), solutions.iter().copied());
        context! {
            goal => self.words().goal(puzzle, Scheme::Coordinates),
            stage => Value::from_safe_string(self.stencils.stage(puzzle, title, "data-hole", self.words())),
            data => export::embedded(&game),
            has_counters => puzzle.rules().stacks_counters(),
            is_impossible => solutions.is_empty(),
            // Only templates that were copied from 0.2.0 use this.
            hints => solutions.first().map(|_| format!("{root}assets/engine-hints.js")),
        }
    }

    fn endings(&self, shown: &GuidePuzzle) -> Vec<&GuidePuzzle> {
        let puzzle = &shown.entry.puzzle;
        if puzzle.length() <= LONGEST_ENDING + 4 || shown.answer.solution().is_none() {
            return Vec::new();
        }
        // Endings are easy, so they are near the start of even a huge collection.
        let easiest = self.order().puzzles.iter().copied().take(PUZZLES_PER_PART);
        easiest
            .filter(|other| other.answer.solution().is_some())
            .filter(|other| is_ending_of(&other.entry.puzzle, puzzle))
            .take(MOST_ENDINGS)
            .collect()
    }

    pub(super) fn solutions(&self, shown: &GuidePuzzle, root: &str) -> Result<Vec<Value>, Problem> {
        let mut solutions = Vec::new();
        for (index, solution) in shown.solutions.iter().enumerate() {
            let replay = if index < MOST_REPLAYS {
                Some(self.replay_of(solution))
            } else {
                None
            };
            solutions.push(self.about_solution(shown, index, root, replay)?);
        }
        Ok(solutions)
    }

    /// How close an impossible puzzle can get. Few pegs are no merit in a game that must end stuck.
    fn closest(&self, puzzle: &Puzzle) -> Vec<Block> {
        if puzzle.goal().is_stuck() {
            return Vec::new();
        }
        let words = self.words();
        let fewest = self.guide.collection.facts.fewest_pegs(puzzle);
        let left = words.pieces(puzzle.rules(), fewest.left());
        let claim = if fewest.is_proved() {
            "closest-proved"
        } else {
            "closest-found"
        };
        let mut blocks = vec![Block::text(say!(words, claim, left = left.clone()))];
        if fewest.game.jumps() > 0 {
            blocks.push(Block::Replay(
                fewest.game,
                say!(words, "closest-game", left = left),
            ));
        }
        blocks
    }

    pub(super) fn puzzle_page(&self, path: &str, shown: &GuidePuzzle) -> Result<String, Problem> {
        let entry = &shown.entry;
        let words = self.words();
        let root = &root_of(path);
        let around = Surroundings { root, level: 2 };
        let title = self.title_of(shown);
        let lead = self.lead_of(shown);
        let solutions = self.solutions(shown, root)?;
        let mut odds = None;
        let mut proof = None;
        let mut closest = None;
        match &shown.answer {
            Answer::Solved(_) => odds = self.guide.collection.facts.odds(&entry.puzzle),
            Answer::Impossible(impossibility) => {
                let blocks = explain_proof(impossibility, Scheme::Coordinates, words);
                proof = Some(self.html(&blocks, around)?);
                closest = Some(self.html(&self.closest(&entry.puzzle), around)?);
            }
        }
        let content = context! {
                    puzzle => self.about(shown),
                    folder => paths::encoded(&paths::puzzle(&entry.id, "")),
                    game => self.game(&entry.puzzle, &replayed(shown, lead.as_ref()), &title, root),
                    drawing => self.about_drawing(shown, Drawing::Puzzle(&entry.puzzle)),
                    setup => entry.wants_plan().then(|| set_up(&entry.puzzle, words)),
                    answer => lead.as_ref().map(|lead| self.answer(lead, &solutions)),
                    description => self.html(&shown.description, around)?,
                    credit => Value::from(Serde(&entry.credit)),
                    solution_count => odds.as_ref().map(|odds| words.number(&odds.solutions)),
                    chance => odds.map(|odds| words.chance(odds.win_chance)),
                    solutions,
        // The generator makes no games that must end stuck.
        has_more_like_it => lead.is_some() && !entry.puzzle.goal().is_stuck(),
                    endings => self.cards(&self.endings(shown), root)?,
                    idea => self.order().ideas.get(&entry.id).map(|&idea| words.idea_hint(idea)),
                    proof,
                    closest,
                    ..self.neighbours(shown)
                };
        let goal = || words.goal(&entry.puzzle, Scheme::Coordinates);
        let head = Head {
            path,
            title: &title,
            description: Some(summary(&shown.description).unwrap_or_else(goal)),
            section: "puzzles",
            preview: self.preview_of(shown),
        };
        self.page("puzzle.html", &head, content)
    }
}
