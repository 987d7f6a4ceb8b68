//! A proof with its board and puzzle, so that the file can be checked anywhere.

use std::fmt::Write;
use std::iter::Peekable;
use std::slice::Iter;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::write::{board_toml, setup_toml};
use super::{At, BoardFile, FORMAT, MOST_BYTES, Setup, Text, holes};
use crate::budget::{Budget, Stop};
use crate::diagnostic::{Problem, Problems, Severity, SourceSpan};
use crate::notation::play;
use crate::proof::{Case, Certificate, Exit, Flaw, Impossibility, Proof, Weights};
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
    /// Three or more holes that go from full to empty.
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
        let mut entries = self.cases.iter().peekable();
        let proof = match *self.method {
            Method::TooFewPegs => Proof::TooFewPegs,
            Method::PositionClass => Proof::Class,
            Method::ModuloThree => Proof::ModuloThree,
            Method::Exhaustion => {
                Proof::Exhaustion(self.pagodas.iter().cloned().map(Weights).collect())
            }
            Method::Weights => {
                let first = entries
                    .next()
                    .ok_or_else(|| malformed(&place, "there are no cases"))?;
                Proof::Cases(read_case(first, 0, &mut entries, &board, document)?)
            }
        };
        if let Some(stray) = entries.next() {
            Err(malformed(
                &stray.depth.place(document),
                "this case belongs to no split",
            ))?;
        }
        Ok(Impossibility::check(&puzzle, proof, budget).map_err(|flaw| explain(flaw, &place))?)
    }

    /// What a file's `method` calls a proof.
    pub fn method_name(proof: &Proof) -> &'static str {
        match proof {
            Proof::TooFewPegs => "too-few-pegs",
            Proof::Class => "position-class",
            Proof::ModuloThree => "modulo-three",
            Proof::Cases(_) => "weights",
            Proof::Exhaustion(_) => "exhaustion",
        }
    }

    /// The file for a checked proof, unless it would be too large to read again.
    pub fn write(impossibility: &Impossibility) -> Result<String, Problem> {
        let (puzzle, proof) = (impossibility.puzzle(), impossibility.proof());
        let mut text = format!(
            "format = {FORMAT}\nmethod = \"{}\"\n",
            Self::method_name(proof)
        );
        if let Proof::Exhaustion(pagodas) = proof
            && !pagodas.is_empty()
        {
            text += &format!(
                "pagodas = [\n{}]\n",
                pagodas
                    .iter()
                    .map(|weights| format!("  {:?},\n", weights.0))
                    .collect::<String>()
            );
        }
        text += &format!(
            "\n[board]\n{}\n[puzzle]\n{}",
            board_toml(puzzle.board()),
            setup_toml(puzzle)
        );
        if let Proof::Cases(case) = proof {
            write_case(case, 0, None, puzzle.board(), &mut text);
        }
        let too_large = || {
            Problem::failure(
                "too-large",
                "the puzzle is impossible, but its proof is past the limit of 1 MiB for a file",
            )
        };
        (text.len() <= MOST_BYTES)
            .then_some(text)
            .ok_or_else(too_large)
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
        Flaw::BadRegion => {
            "one of its regions is not three or more holes that go from full to empty"
        }
        Flaw::MissingCase => "it leaves out a case",
        Flaw::Solvable => "the puzzle has a solution",
        Flaw::Stopped(stop) => {
            let (why, hint) = match stop {
                Stop::Work => (
                    " within the limit on work",
                    Some("`check --effort N` allows N times the work"),
                ),
                Stop::Time => (" within the time limit", Some("raise it with --time-limit")),
                Stop::Memory => (
                    " within the limit on memory",
                    Some("`solve --memory-limit MIB` allows more"),
                ),
                Stop::Cancelled => (" before the interruption", None),
            };
            let problem = place.error("undecided", format!("the proof could not be checked{why}"));
            return problem
                .with_severity(Severity::Undecided)
                .hint_if(hint.map(String::from));
        }
    };
    place
        .error("bad-proof", format!("the proof does not hold: {why}"))
        .hint(REMAKE)
}

fn read_case(
    entry: &CaseEntry,
    depth: usize,
    rest: &mut Peekable<Iter<CaseEntry>>,
    board: &Board,
    document: &SourceSpan,
) -> Result<Case, Problems> {
    let bad = |what| malformed(&entry.depth.place(document), what);
    if *entry.depth != depth || depth > MAX_DEPTH {
        Err(bad("this case is at the wrong depth"))?;
    }
    let mut children = Vec::new();
    while let Some(child) = rest.next_if(|child| entry.split.is_some() && *child.depth > depth) {
        children.push((
            child.given.as_deref().unwrap_or(""),
            read_case(child, depth + 1, rest, board, document)?,
        ));
    }
    let jump = |text: &str| match play::parse(text).ok()?[..] {
        [(hop, _)] => hop.step(board, Rules::Jumps).ok(),
        _ => None,
    };
    fn keyed<K>(
        children: Vec<(&str, Case)>,
        key: impl Fn(&str) -> Option<K>,
    ) -> Option<Vec<(K, Case)>> {
        children
            .into_iter()
            .map(|(given, case)| Some((key(given)?, case)))
            .collect()
    }
    let case = match (entry.split, &entry.weights) {
        (None, Some(weights)) => {
            let exit = |exit: &ExitEntry| {
                Ok(Exit {
                    region: holes(&exit.region, board, document)?,
                    charge: exit.charge,
                })
            };
            let exits = entry
                .exits
                .iter()
                .map(exit)
                .collect::<Result<_, Problems>>()?;
            Some(Case::Weights(Certificate {
                weights: Weights(weights.clone()),
                exits,
            }))
        }
        (Some(Split::LastHole), None) => {
            keyed(children, |name| board.hole_named(name)).map(Case::LastHole)
        }
        (Some(Split::FirstJump), None) => keyed(children, jump).map(Case::FirstJump),
        (Some(Split::LastJump), None) => keyed(children, jump).map(Case::LastJump),
        (Some(Split::Times), None) => {
            let cases = children
                .into_iter()
                .map(|child| child.1)
                .collect::<Vec<_>>()
                .try_into()
                .ok();
            let parts = entry
                .jump
                .as_deref()
                .and_then(jump)
                .zip(entry.at_most)
                .zip(cases);
            parts.map(|((jump, at_most), cases)| Case::Times {
                jump,
                at_most,
                cases,
            })
        }
        _ => None,
    };
    Ok(case.ok_or_else(|| bad("this case is neither weights nor a complete split"))?)
}

fn write_case(case: &Case, depth: usize, given: Option<String>, board: &Board, text: &mut String) {
    let jumps = |cases: &[(Step, Case)]| {
        cases
            .iter()
            .map(|(jump, _)| play::jump(board, *jump))
            .collect()
    };
    let (body, givens): (String, Vec<String>) = match case {
        Case::LastHole(cases) => (
            "split = \"last-hole\"".into(),
            cases
                .iter()
                .map(|(hole, _)| board.coord(*hole).to_string())
                .collect(),
        ),
        Case::FirstJump(cases) => ("split = \"first-jump\"".into(), jumps(cases)),
        Case::LastJump(cases) => ("split = \"last-jump\"".into(), jumps(cases)),
        Case::Times { jump, at_most, .. } => (
            format!(
                "split = \"times\"\njump = \"{}\"\nat_most = {at_most}",
                play::jump(board, *jump)
            ),
            vec![],
        ),
        Case::Weights(Certificate { weights, exits }) => {
            let exit = |exit: &Exit| {
                format!(
                    "  {{ region = \"{}\", charge = {} }},\n",
                    board.names(exit.region).join(" "),
                    exit.charge
                )
            };
            let exits = if exits.is_empty() {
                String::new()
            } else {
                format!(
                    "\nexits = [\n{}]",
                    exits.iter().map(exit).collect::<String>()
                )
            };
            (format!("weights = {:?}{exits}", weights.0), vec![])
        }
    };
    let given = given.map_or_else(String::new, |given| format!("given = \"{given}\"\n"));
    // Writing to a string cannot fail.
    let _ = write!(text, "\n[[cases]]\ndepth = {depth}\n{given}{body}\n");
    let mut givens = givens.into_iter();
    case.children()
        .into_iter()
        .for_each(|child| write_case(child, depth + 1, givens.next(), board, text));
}
