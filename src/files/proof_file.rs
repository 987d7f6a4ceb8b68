//! A proof with its board and puzzle, so that the file can be checked anywhere.

use std::iter::Peekable;
use std::slice::Iter;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{At, BoardFile, Setup, Text, holes};
use crate::budget::{Budget, Stop};
use crate::diagnostic::{Problem, Problems, SourceSpan};
use crate::notation::play;
use crate::proof::{Case, Exit, FarkasCertificate, Flaw, Impossibility, Proof, Weights};
use crate::rules::{Board, Rules, Step};
use crate::search::MAX_DEPTH;

/// A proof that a peg solitaire puzzle is impossible.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ProofFile {
    /// The version of the file format.
    #[serde(rename = "format")]
    _format: Option<u32>,
    /// The kind of argument.
    method: At<Method>,
    /// For exhaustion: pagoda functions that cut the search short, each a weight for every hole in reading order.
    #[serde(default)]
    pagodas: Vec<Vec<i32>>,
    /// The board.
    board: BoardFile,
    /// The start and the goal.
    puzzle: Setup,
    /// For weights: the tree of cases, each before those under it.
    #[serde(default)]
    cases: Vec<CaseEntry>,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Method {
    TooFewPegs,
    PositionClass,
    ModuloThree,
    Weights,
    Exhaustion,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Split {
    LastHole,
    FirstJump,
    LastJump,
    Times,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct CaseEntry {
    /// How many splits lie above this case.
    depth: At<usize>,
    /// The hole or jump that this case takes as given.
    given: Option<String>,
    /// How the case splits, unless it has weights.
    split: Option<Split>,
    /// For a split on times: the jump.
    jump: Option<String>,
    /// For a split on times: the first case has the jump played this often at most, and the second more often.
    at_most: Option<u32>,
    /// A weight for every hole, in reading order.
    weights: Option<Vec<i32>>,
    /// Uses of the exit rule.
    #[serde(default)]
    exits: Vec<ExitEntry>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ExitEntry {
    /// Holes that hold a peg at the start, and must end empty.
    region: At<Text>,
    /// What each exit from them is charged.
    charge: u32,
}

impl ProofFile {
    /// Reads the proof and has the checker judge it.
    pub fn check(&self, document: &SourceSpan, budget: &Budget) -> Result<Impossibility, Problems> {
        let board = Arc::new(self.board.board(document)?);
        let puzzle = self.puzzle.setup().puzzle(&board, document)?;
        let place = self.method.place(document);
        let mut reader = CaseReader {
            entries: self.cases.iter().peekable(),
            board: &board,
            document,
        };
        let proof = match *self.method {
            Method::TooFewPegs => Proof::TooFewPegs,
            Method::PositionClass => Proof::Class,
            Method::ModuloThree => Proof::ModuloThree,
            Method::Exhaustion => {
                Proof::Exhaustion(self.pagodas.iter().cloned().map(Weights).collect())
            }
            Method::Weights => {
                let first = reader
                    .entries
                    .next()
                    .ok_or_else(|| malformed(&place, "there are no cases"))?;
                Proof::Cases(reader.case(first, 0)?)
            }
        };
        if let Some(stray) = reader.entries.next() {
            return Err(malformed(
                &stray.depth.place(document),
                "this case belongs to no split",
            )
            .into());
        }
        Ok(Impossibility::check(&puzzle, proof, budget).map_err(|flaw| explain(flaw, &place))?)
    }
}

const REMAKE: &str = "`pegsmith solve PUZZLE --proof FILE` writes a proof, if there is one";

fn malformed(place: &SourceSpan, what: &str) -> Problem {
    place
        .error("bad-proof", format!("the proof is malformed: {what}"))
        .hint(REMAKE)
}

fn explain(flaw: Flaw, place: &SourceSpan) -> Problem {
    let why = match flaw {
        Flaw::DoesNotApply => "one of its steps does not apply to this puzzle",
        Flaw::NoDifference => "the start and the goal do not differ as it claims",
        Flaw::WeightsFallShort => "its weights lead to no contradiction",
        Flaw::NotAPagoda => "one of its pagoda functions can be raised by a jump",
        Flaw::BadRegion => "one of its regions starts with no peg, or need not end empty",
        Flaw::MissingCase => "it leaves out a case",
        Flaw::Solvable => "the puzzle has a solution",
        Flaw::Stopped(stop) => return unchecked(stop).at(place),
    };
    place
        .error("bad-proof", format!("the proof does not hold: {why}"))
        .hint(REMAKE)
}

fn unchecked(stop: Stop) -> Problem {
    let problem = |why: &str| Problem::undecided(format!("the proof could not be checked {why}"));
    match stop {
        Stop::Work => {
            problem("within the limit on work").hint("`check --effort N` allows N times the work")
        }
        Stop::Time => problem("within the time limit").hint("raise it with --time-limit"),
        Stop::Memory => problem("within the limit on memory")
            .hint("`check --effort 2` or `solve --memory-limit MIB` allows more"),
        Stop::Cancelled => problem("before the interruption"),
    }
}

/// Reads the list of cases back into a tree.
struct CaseReader<'a> {
    entries: Peekable<Iter<'a, CaseEntry>>,
    board: &'a Board,
    document: &'a SourceSpan,
}

impl CaseReader<'_> {
    /// Reads a case and all that are under it.
    fn case(&mut self, entry: &CaseEntry, depth: usize) -> Result<Case, Problems> {
        let place = entry.depth.place(self.document);
        if *entry.depth != depth || depth > MAX_DEPTH {
            return Err(malformed(&place, "this case is at the wrong depth").into());
        }
        let case = match (entry.split, &entry.weights) {
            (None, Some(weights)) => Some(self.leaf(entry, weights)?),
            (Some(split), None) => {
                let mut children = Vec::new();
                while let Some(child) = self.entries.next_if(|child| *child.depth > depth) {
                    children.push((
                        child.given.as_deref().unwrap_or(""),
                        self.case(child, depth + 1)?,
                    ));
                }
                self.split(split, entry, children)
            }
            _ => None,
        };
        case.ok_or_else(|| {
            malformed(&place, "this case is neither weights nor a complete split").into()
        })
    }

    fn leaf(&self, entry: &CaseEntry, weights: &[i32]) -> Result<Case, Problems> {
        let mut exits = Vec::new();
        for exit in &entry.exits {
            exits.push(Exit {
                region: holes(&exit.region, self.board, self.document)?,
                charge: exit.charge,
            });
        }
        Ok(Case::Weights(FarkasCertificate {
            weights: Weights(weights.to_vec()),
            exits,
        }))
    }

    /// Each child comes with what it takes as given.
    fn split(&self, split: Split, entry: &CaseEntry, children: Vec<(&str, Case)>) -> Option<Case> {
        Some(match split {
            Split::LastHole => Case::LastHole(keyed(children, |name| self.board.hole_named(name))?),
            Split::FirstJump => Case::FirstJump(keyed(children, |text| self.jump(text))?),
            Split::LastJump => Case::LastJump(keyed(children, |text| self.jump(text))?),
            Split::Times => {
                let cases: Vec<Case> = children.into_iter().map(|(_, case)| case).collect();
                Case::Times {
                    jump: self.jump(entry.jump.as_deref()?)?,
                    at_most: entry.at_most?,
                    cases: cases.try_into().ok()?,
                }
            }
        })
    }

    fn jump(&self, text: &str) -> Option<Step> {
        match play::parse(text).ok()?[..] {
            [(hop, _)] => hop.step(self.board, Rules::Jumps).ok(),
            _ => None,
        }
    }
}

fn keyed<K>(
    children: Vec<(&str, Case)>,
    key: impl Fn(&str) -> Option<K>,
) -> Option<Vec<(K, Case)>> {
    children
        .into_iter()
        .map(|(given, case)| Some((key(given)?, case)))
        .collect()
}
