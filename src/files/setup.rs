//! A puzzle's start and goal, however they are given: in a file, in a page's diagram, or as flags.

use std::sync::Arc;

use serde::Deserialize;

use super::{At, Text};
use crate::diagnostic::{Problem, Problems, SourceSpan, counted, quoted};
use crate::notation::play::Written;
use crate::notation::{Misread, layout, play};
use crate::rules::{Board, Coord, Goal, Holes, Position, Puzzle, Rules};

/// The keys of a puzzle file that make its start and its goal.
#[derive(Clone, Debug, Default, Deserialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// The game.
    pub rules: Option<At<Rules>>,
    /// The holes that start empty.
    pub empty: Option<At<Text>>,
    /// The holes that start with a peg.
    pub pegs: Option<At<Text>>,
    /// A drawing of the start.
    pub start: Option<At<Text>>,
    /// The finishing holes, or "any".
    pub finish: Option<At<Text>>,
    /// The number of pegs to leave.
    pub leave: Option<At<u32>>,
}

impl Misread {
    /// This as a problem, given the text that was read and where that was typed.
    pub fn into_problem(self, code: &'static str, text: &str, place: &SourceSpan) -> Problem {
        place
            .of_part(text, self.span)
            .error(code, self.message)
            .hint(self.hint)
    }
}

impl Setup {
    /// The game, if it can be played on the board.
    pub fn rules(&self, board: &Board, document: &SourceSpan) -> Result<Rules, Problem> {
        match &self.rules {
            Some(rules) if !rules.is_played_on(board.lattice()) => {
                let problem = rules.place(document).error(
                    "bad-rules",
                    "Port-and-Sweep cannot be played on a triangular board",
                );
                Err(problem
                    .hint("ports and sweeps go along rows and columns, so use a square board"))
            }
            rules => Ok(rules.as_deref().copied().unwrap_or_default()),
        }
    }

    /// The start, if one is given.
    pub fn start(
        &self,
        board: &Board,
        document: &SourceSpan,
    ) -> Result<Option<Position>, Problems> {
        let rules = self.rules(board, document)?;
        let given: Vec<&At<Text>> = [&self.empty, &self.pegs, &self.start]
            .into_iter()
            .flatten()
            .collect();
        let start = match (&self.empty, &self.pegs, &self.start) {
            (None, None, None) => return Ok(None),
            (Some(empty), None, None) => {
                Position::new(board.holes() - holes(empty, board, document)?)
            }
            (None, Some(pegs), None) => counters(pegs, board, rules.room(), document)?,
            (None, None, Some(drawing)) => layout::position_from_drawing(board, rules, &drawing.0)
                .map_err(|misread| {
                    misread.into_problem("bad-start", &drawing.0, &drawing.place(document))
                })?,
            _ => Err(given[1]
                .place(document)
                .error("conflict", "the start is given twice")
                .hint("keep one of `empty`, `pegs` and `start`"))?,
        };
        if start.count() == 0 {
            Err(given[0]
                .place(document)
                .error("bad-start", "the start has no pegs")
                .hint("a jump needs two pegs"))?;
        }
        Ok(Some(start))
    }

    /// The goal, if one is given.
    pub fn goal(&self, board: &Board, document: &SourceSpan) -> Result<Option<Goal>, Problems> {
        let (goal, place) = match (&self.finish, &self.leave) {
            (None, None) => return Ok(None),
            (Some(finish), None)
                if matches!(finish.0.trim().to_lowercase().as_str(), "any" | "anywhere") =>
            {
                return Ok(Some(Goal::Leave(1)));
            }
            (Some(finish), None) => (
                Goal::Holes(holes(finish, board, document)?),
                finish.place(document),
            ),
            (None, Some(leave)) => (Goal::Leave(**leave as usize), leave.place(document)),
            (Some(_), Some(leave)) => Err(leave
                .place(document)
                .error("conflict", "the goal is given twice")
                .hint("keep one of `finish` and `leave`"))?,
        };
        let most = self
            .rules
            .as_deref()
            .copied()
            .unwrap_or_default()
            .capacity(board);
        if !(1..=most).contains(&goal.count()) {
            Err(place
                .error(
                    "bad-goal",
                    format!("a game cannot end with {}", counted(goal.count(), "peg")),
                )
                .hint("at least one peg is always left, and never more than the start has"))?;
        }
        Ok(Some(goal))
    }

    /// The puzzle, for which both the start and the goal must be given.
    pub fn puzzle(&self, board: &Arc<Board>, document: &SourceSpan) -> Result<Puzzle, Problems> {
        let mut problems = Problems::default();
        let missing = |what: &str, hint: &str| {
            Problems::from(
                document
                    .error("missing-key", format!("the puzzle has no {what}"))
                    .hint(hint),
            )
        };
        let start = self.start(board, document).and_then(|start| {
            start.ok_or_else(|| missing("start", "give `empty`, `pegs` or `start`"))
        });
        let goal = self
            .goal(board, document)
            .and_then(|goal| goal.ok_or_else(|| missing("goal", "give `finish` or `leave`")));
        let parts = problems
            .ok_or_record(start)
            .zip(problems.ok_or_record(goal));
        let rules = self.rules.as_deref().copied().unwrap_or_default();
        problems
            .finish(parts.map(|(start, goal)| Puzzle::derived(board.clone(), rules, start, goal)))
    }
}

/// Reads a list of different holes.
pub fn holes(list: &At<Text>, board: &Board, document: &SourceSpan) -> Result<Holes, Problems> {
    counters(list, board, 1, document).map(Position::pegs)
}

fn counters(
    list: &At<Text>,
    board: &Board,
    room: i8,
    document: &SourceSpan,
) -> Result<Position, Problems> {
    let (mut position, mut problems) = (Position::default(), Problems::default());
    for (name, span) in list.words() {
        let place = || list.place(document).of_part(&list.0, span);
        match board
            .hole_named(name)
            .map(|hole| position.changed(hole, 1, room))
        {
            Some(Some(more)) => position = more,
            Some(None) if room == 1 => problems.push(
                place()
                    .error("repeated-hole", format!("{name} is named twice"))
                    .hint("was another hole meant?"),
            ),
            Some(None) => problems.push(
                place()
                    .error(
                        "third-counter",
                        format!("this is a third counter on {name}"),
                    )
                    .hint("a square holds two counters at most"),
            ),
            None => {
                let message = Coord::parse(name).map_or_else(
                    || format!("{} is not the name of a hole", quoted(name)),
                    |point| format!("the board has no hole at {point}"),
                );
                let hint = format!(
                    "a hole is a column letter and a row number; this board's run from {} to {}",
                    board.coords()[0],
                    board.coords()[board.size() - 1]
                );
                problems.push(place().error("no-such-hole", message).hint(hint));
            }
        }
        if problems.0.len() >= 12 {
            break;
        }
    }
    problems.finish(Some(position))
}

/// Reads a `play` without judging it.
pub fn read_hops(play: &At<Text>, document: &SourceSpan) -> Result<Vec<Written>, Problem> {
    play::parse(&play.0)
        .map_err(|misread| misread.into_problem("bad-notation", &play.0, &play.place(document)))
}
