//! Fenced blocks in prose that become diagrams, replays, proofs and lists. They are checked like any file.

use std::sync::Arc;

use rayon::prelude::*;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::entries::{line, replayed};
use super::prose::Scope;
use super::{Answer, BoardEntry, SolutionEntry};
use crate::budget::Budget;
use crate::diagnostic::{Problem, Problems, Severity, SourceSpan, quoted};
use crate::document::{Block, Link, Run, explain_proof, with_counts};
use crate::draw::{Figure, Mark};
use crate::files::booklet_file::Selection;
use crate::files::{At, Text, holes, parse_toml_in, read_hops, with_setup_keys};
use crate::notation::{Scheme, explain_illegal};
use crate::relatives::{duotaire::Duotaire, parse_row};
use crate::rules::{Goal, Position, Puzzle, Solution, Step};
use crate::search::Verdict;
use crate::words::say;

const KINDS: [&str; 6] = [
    "diagram", "replay", "proof", "puzzles", "boards", "duotaire",
];
const LONGEST_DUOTAIRE_ROW: usize = 16;
const MOST_DUOTAIRE_ROWS: usize = 24;
const MOST_COUNTS_IN_CAPTION: usize = 4;

with_setup_keys! {
    /// A `diagram`, `replay` or `proof` block.
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Scene {
        puzzle: Option<At<String>>,
        solution: Option<At<String>>,
        board: Option<At<String>>,
        /// Jumps from the start. A diagram shows the position after them.
        play: Option<At<Text>>,
        /// Shows this jump of `play` or of the solution, with its arrow.
        step: Option<At<usize>>,
        /// Shows the position after so many jumps.
        after: Option<At<usize>>,
        /// Holes to ring.
        mark: Option<At<Text>>,
        /// A claim about the position shown, which the solver checks.
        can_win: Option<At<bool>>,
        #[serde(default)]
        caption: String,
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Boards {
    boards: Option<At<Text>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rows {
    rows: At<Text>,
    #[serde(default)]
    multihop: bool,
}

fn parsed<T: DeserializeOwned>(body: &str, place: &SourceSpan) -> Result<T, Problems> {
    let mut problems = Problems::default();
    let value = parse_toml_in(body, place, &mut problems);
    problems.finish(value)
}

/// What a block shows: a puzzle, whose goal may be only a stand-in, and some legal steps from its start.
struct Subject {
    puzzle: Puzzle,
    has_goal: bool,
    steps: Vec<Step>,
}

impl Subject {
    fn position_after(&self, played: usize) -> Position {
        self.steps[..played]
            .iter()
            .fold(self.puzzle.start(), |position, &step| {
                position.after(step).unwrap_or(position)
            })
    }
}

impl Scope<'_> {
    pub(super) fn resolve_embed(
        &self,
        kind: &str,
        body: &str,
        place: &SourceSpan,
    ) -> Option<Result<Vec<Block>, Problems>> {
        Some(match kind.to_lowercase().as_str() {
            "diagram" => parsed(body, place).and_then(|scene| self.diagram(&scene, place)),
            "replay" => parsed(body, place).and_then(|scene| self.replay(&scene, place)),
            "proof" => parsed(body, place).and_then(|scene| self.proof(&scene, place)),
            "puzzles" => parsed(body, place).and_then(|selection| self.puzzles(&selection, place)),
            "boards" => parsed(body, place).and_then(|boards| self.boards(&boards, place)),
            "duotaire" => parsed(body, place).and_then(|rows| self.duotaire(&rows, place)),
            other => {
                // A slip in the name would publish the block's text unchecked.
                let meant = KINDS
                    .iter()
                    .find(|known| strsim::damerau_levenshtein(known, other) <= 1)?;
                Err(place
                    .error(
                        "unknown-key",
                        format!("there is no embed {}", quoted(other)),
                    )
                    .hint(format!("did you mean `{meant}`?"))
                    .into())
            }
        })
    }

    fn subject(
        &self,
        scene: &Scene,
        needs_steps: bool,
        place: &SourceSpan,
    ) -> Result<Subject, Problems> {
        let setup = scene.setup();
        let is_set_up = setup.is_given();
        let mut subject = match (&scene.puzzle, &scene.solution, &scene.board) {
            (Some(id), None, None) if !is_set_up => {
                let entry = self.shelf.puzzle_at(id, &id.place(place))?;
                self.refer_to(&entry);
                let steps = if needs_steps && scene.play.is_none() {
                    self.answer_of(&entry, place)?.steps().to_vec()
                } else {
                    Vec::new()
                };
                Subject {
                    puzzle: entry.puzzle.clone(),
                    has_goal: true,
                    steps,
                }
            }
            (None, Some(id), None) if !is_set_up && scene.play.is_none() => {
                let entry = self.shelf.find_at::<SolutionEntry>(id, &id.place(place))?;
                self.refer_to(&entry.puzzle);
                Subject {
                    puzzle: entry.solution.puzzle().clone(),
                    has_goal: true,
                    steps: entry.solution.steps().to_vec(),
                }
            }
            (None, None, Some(id)) => {
                let board = self
                    .shelf
                    .find_at::<BoardEntry>(id, &id.place(place))?
                    .board
                    .clone();
                let (rules, start, goal) = (
                    setup.rules(&board, place)?,
                    setup.start(&board, place)?,
                    setup.goal(&board, place)?,
                );
                Subject {
                    puzzle: Puzzle::derived(
                        board,
                        rules,
                        start.unwrap_or_default(),
                        goal.unwrap_or(Goal::Leave(1)),
                    ),
                    has_goal: goal.is_some(),
                    steps: Vec::new(),
                }
            }
            _ => Err(place
                .error("conflict", "the block must name one thing to show")
                .hint("give `puzzle`, or `solution`, or `board` with a start such as `pegs`"))?,
        };
        if let Some(play) = &scene.play {
            let board = subject.puzzle.board().clone();
            let rules = subject.puzzle.rules();
            let mut start = subject.puzzle.start();
            for (index, (hop, span)) in read_hops(play, place)?.into_iter().enumerate() {
                let illegal = |rule| {
                    explain_illegal(&board, rules, start, index, hop, rule)
                        .at(&play.place(place).of_part(&play.0, span))
                };
                let (step, next) = hop.play(&board, rules, start).map_err(illegal)?;
                subject.steps.push(step);
                start = next;
            }
        }
        Ok(subject)
    }

    fn diagram(&self, scene: &Scene, place: &SourceSpan) -> Result<Vec<Block>, Problems> {
        let subject = self.subject(scene, scene.step.is_some() || scene.after.is_some(), place)?;
        let jumps = subject.steps.len();
        let out_of_range = |at: &At<usize>| {
            at.place(place)
                .error("bad-value", format!("there is no jump {} to show", **at))
                .hint(format!("there are {jumps}, counted from 1"))
        };
        let (played, mark) = match (&scene.step, &scene.after, &scene.mark) {
            (Some(step), None, None) => step
                .checked_sub(1)
                .and_then(|index| Some((index, Mark::Step(*subject.steps.get(index)?))))
                .ok_or_else(|| out_of_range(step))?,
            (Some(step), ..) => Err(step
                .place(place)
                .error("conflict", "`step` cannot go with `after` or `mark`")
                .hint("make two diagrams"))?,
            (None, Some(after), _) if **after > jumps => Err(out_of_range(after))?,
            (None, after, mark) => {
                let rings = mark
                    .as_ref()
                    .map(|list| holes(list, subject.puzzle.board(), place))
                    .transpose()?;
                (
                    after
                        .as_deref()
                        .copied()
                        .unwrap_or(if scene.play.is_some() { jumps } else { 0 }),
                    rings.map_or(Mark::Nothing, Mark::Rings),
                )
            }
        };
        let shown = subject.puzzle.starting_from(subject.position_after(played));
        if let Some(claim) = &scene.can_win {
            check_claim(&self.collection.facts.verdict(&shown), **claim)
                .map_err(|problem| problem.at(&claim.place(place)))?;
        }
        Ok(vec![Block::Figures(vec![(
            Figure::start(&shown).marked(mark),
            self.caption(scene, place)?,
        )])])
    }

    /// The caption on one line, with its counts filled in.
    fn caption(&self, scene: &Scene, place: &SourceSpan) -> Result<String, Problems> {
        if scene.caption.matches("{{").count() > MOST_COUNTS_IN_CAPTION {
            Err(place.error(
                "too-many",
                format!("a caption is limited to {MOST_COUNTS_IN_CAPTION} counts"),
            ))?;
        }
        let mut problems = Problems::default();
        let filled = with_counts(&scene.caption, |words| {
            problems.ok_or_record(self.resolve_count(words, place))
        });
        problems.finish(Some(line(Some(&filled)).unwrap_or_default()))
    }

    fn replay(&self, scene: &Scene, place: &SourceSpan) -> Result<Vec<Block>, Problems> {
        let subject = self.subject(scene, true, place)?;
        let solution = match &scene.play {
            Some(play) if subject.has_goal => replayed(&subject.puzzle, play, place, &|_| None)?,
            _ if subject.steps.is_empty() => Err(place
                .error("missing-key", "the replay has no jumps")
                .hint("add `play`"))?,
            _ if subject.has_goal => Solution::found(&subject.puzzle, subject.steps),
            _ => Solution::found(
                &subject.puzzle.with_goal(Goal::Leave(
                    subject.position_after(subject.steps.len()).count(),
                )),
                subject.steps,
            ),
        };
        Ok(vec![Block::Replay(solution, self.caption(scene, place)?)])
    }

    fn proof(&self, scene: &Scene, place: &SourceSpan) -> Result<Vec<Block>, Problems> {
        let subject = self.subject(scene, false, place)?;
        let puzzle = subject
            .puzzle
            .starting_from(subject.position_after(subject.steps.len()));
        let named = scene
            .puzzle
            .as_ref()
            .and_then(|id| self.shelf.puzzle(id).ok())
            .filter(|entry| entry.puzzle == puzzle);
        let facts = &self.collection.facts;
        let stored = named
            .map(|entry| self.shelf.stored_verdict(&entry, &facts.proof_budget()))
            .transpose()?
            .flatten();
        let verdict = stored.unwrap_or_else(|| facts.verdict(&puzzle));
        check_claim(&verdict, false).map_err(|problem| problem.at(place))?;
        let Verdict::Impossible(impossibility) = verdict else {
            return Ok(Vec::new());
        };
        Ok(explain_proof(
            &impossibility,
            Scheme::Coordinates,
            &self.collection.words,
        ))
    }

    fn puzzles(&self, selection: &Selection, place: &SourceSpan) -> Result<Vec<Block>, Problems> {
        let chosen = self
            .shelf
            .select(selection, &self.collection.facts, place)?;
        Ok(vec![Block::Puzzles(
            chosen.iter().map(|entry| self.refer_to(entry)).collect(),
        )])
    }

    fn boards(&self, list: &Boards, place: &SourceSpan) -> Result<Vec<Block>, Problems> {
        let (collection, words) = (self.collection, &self.collection.words);
        let boards: Vec<Arc<BoardEntry>> = match &list.boards {
            Some(ids) => ids
                .words()
                .map(|(id, span)| {
                    self.shelf
                        .find_at(id, &ids.place(place).of_part(&ids.0, span))
                })
                .collect::<Result<_, _>>()?,
            None => self.shelf.all(&mut Problems::default()),
        };
        let row = |entry: &Arc<BoardEntry>| {
            let (board, link) = (
                &entry.board,
                Link::Guide(self.refer_to_board(entry.clone()), None),
            );
            let solvable = self
                .solvable(board)
                .map_or_else(|| say!(words, "not-known"), |count| count.to_string());
            let figures = [
                board.size(),
                board.jumps().len(),
                board.symmetries().len(),
                collection.facts.atlas(board).len(),
            ]
            .map(|n| n.to_string());
            let name = Run {
                link: Some(link),
                ..Run::plain(collection.board_name(entry))
            };
            [name]
                .into_iter()
                .chain(figures.into_iter().chain([solvable]).map(Run::plain))
                .map(|run| vec![run])
                .collect()
        };
        let headings = [
            "board",
            "holes-heading",
            "possible-jumps",
            "symmetries",
            "class-allows",
            "solvable-problems",
        ]
        .map(|id| vec![Run::plain(say!(words, id))]);
        Ok(vec![Block::Table(
            [
                vec![headings.to_vec()],
                boards.par_iter().map(row).collect(),
            ]
            .concat(),
        )])
    }

    fn duotaire(&self, block: &Rows, place: &SourceSpan) -> Result<Vec<Block>, Problems> {
        let budget = Budget::of_work(10_000_000);
        let mut game = Duotaire::new(block.multihop, &budget);
        let graph = |(text, span): (&str, _)| {
            let place = block.rows.place(place).of_part(&block.rows.0, span);
            let row =
                parse_row(text).map_err(|misread| misread.into_problem("bad-row", text, &place))?;
            let nodes = (row.len() <= LONGEST_DUOTAIRE_ROW)
                .then(|| game.game_graph(&row).ok())
                .flatten();
            Ok(Arc::new(nodes.ok_or_else(|| {
                place.error(
                    "too-large",
                    format!(
                        "a row to play in the guide is limited to {LONGEST_DUOTAIRE_ROW} holes"
                    ),
                )
            })?))
        };
        if block.rows.words().count() > MOST_DUOTAIRE_ROWS {
            let problem = block.rows.place(place).error(
                "too-many",
                format!("a block is limited to {MOST_DUOTAIRE_ROWS} rows"),
            );
            Err(problem.hint("put the others in another block"))?;
        }
        let graphs = block
            .rows
            .words()
            .map(graph)
            .collect::<Result<Vec<_>, Problems>>()?;
        if graphs.is_empty() {
            Err(block
                .rows
                .place(place)
                .error("bad-row", "there is no row to play")
                .hint("list rows such as \"110111\""))?;
        }
        Ok(vec![Block::Duotaire(
            graphs,
            say!(
                self.collection.words,
                if block.multihop {
                    "duotaire-multihop"
                } else {
                    "duotaire-single"
                }
            ),
        )])
    }
}

fn check_claim(verdict: &Verdict, can_win: bool) -> Result<(), Problem> {
    match (verdict, can_win) {
        (Verdict::Solved(_), true) | (Verdict::Impossible(_), false) => Ok(()),
        (Verdict::Solved(_), false) => Err(Problem::error(
            "false-claim",
            "this position can still be won",
        )
        .hint("correct the position, or the claim")),
        (Verdict::Impossible(proof), true) => {
            Err(Problem::error("unsolvable", "this position cannot be won")
                .hint(Answer::reason(proof)))
        }
        (Verdict::Unknown(_), _) => Err(Problem::error(
            "undecided",
            "the solver did not settle this claim within the limit on work",
        )
        .with_severity(Severity::Undecided)),
    }
}
