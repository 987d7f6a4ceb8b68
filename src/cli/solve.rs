//! `solve`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::Outcome;
use super::export::check_scheme;
use super::limits::Limits;
use super::plan::{no_purges, plan_text, stages_json};
use super::puzzle_args::{Chosen, PuzzleArgs};
use super::results::{lengths, merged, show_puzzle, show_start, solution_json, unknown};
use super::save::{Saved, Saver};
use super::terminal::{Force, Status, Terminal, wrapped};
use crate::budget::Budget;
use crate::collection::{Answer, PuzzleEntry};
use crate::diagnostic::{Problems, counted};
use crate::document::{Block, explain_proof, plain_text};
use crate::draw::{Figure, Mark};
use crate::files::{Changes, method_name, proof_toml, shown};
use crate::notation::{Scheme, layout, play};
use crate::proof::Impossibility;
use crate::rules::{Goal, Hole, Rules, Solution};
use crate::search::{
    LongestFinish, Plan, Shortest, Verdict, fewest_pegs, lengthen_finish, plan, settle, shorten,
};
use crate::words::Words;

#[derive(Args)]
#[command(after_help = "Example:\n  pegsmith solve --board european --empty d4 --finish any")]
pub struct Solve {
    /// Look for the fewest moves until they are proved or the time is up
    #[arg(long, group = "question")]
    shortest: bool,
    /// Look for the solution whose last move has the most jumps
    #[arg(long, group = "question")]
    longest_finish: bool,
    /// Leave as few pegs as possible, anywhere; this needs no goal
    #[arg(long, group = "question")]
    fewest_pegs: bool,
    /// Look for a solution to learn: few stages, each one purge or one jump
    #[arg(long, group = "question")]
    plan: bool,
    /// If the puzzle is impossible, write the proof to a file that `check` can verify
    #[arg(long, value_name = "F.toml")]
    proof: Option<PathBuf>,
    /// Store the solution or the proof in the collection, so that it is only verified from then on
    #[arg(long)]
    save: bool,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    limits: Limits,
}

/// What the options found out about a solution.
#[derive(PartialEq, Eq)]
enum Extra {
    NotAsked,
    FewestMoves { is_proved: bool },
    LongestFinish { is_proved: bool },
    Plan(Plan),
}

impl Extra {
    fn plan(&self) -> Option<&Plan> {
        match self {
            Self::Plan(plan) => Some(plan),
            _ => None,
        }
    }
}

impl Solve {
    pub fn run(self, terminal: &Terminal) -> Outcome {
        let usual_goal = self.fewest_pegs.then_some(Goal::Leave(1));
        let chosen = self.puzzle.choose_or(usual_goal)?;
        let puzzle = &chosen.entry.puzzle;
        check_scheme(self.puzzle.scheme(), puzzle.board(), puzzle.rules())?;
        if self.plan && puzzle.rules() != Rules::Jumps {
            return Err(no_purges());
        }
        if self.fewest_pegs {
            return self.leave_fewest(&chosen, terminal);
        }
        let saver = self.save.then(|| Saver::new(&chosen)).transpose()?;
        show_puzzle(terminal, puzzle);
        let (verdict, extra) = self
            .limits
            .run("Solving", |budget| self.search(&chosen, budget))?;
        let answer = match verdict {
            Verdict::Solved(solution) => Answer::Solved(solution),
            Verdict::Impossible(proof) => Answer::Impossible(proof),
            Verdict::Unknown(stop) => return Ok(unknown(terminal, &self.limits.reason(stop))),
        };
        let saved = match saver {
            Some(saver) => saver.save(&answer, extra.plan())?,
            None => Saved::default(),
        };
        let proof = match &answer {
            Answer::Solved(_) => None,
            Answer::Impossible(proof) => Some(proof),
        };
        self.write_files(proof, saved, terminal)?;
        match &answer {
            Answer::Solved(solution) => {
                self.show_solution(solution, &extra, terminal);
                Ok(Status::Yes)
            }
            Answer::Impossible(proof) => {
                let method = method_name(proof.proof());
                terminal.result(
                    || json!({ "verdict": "impossible", "reason": Answer::reason(proof), "method": method }),
                    || proof_text(proof, self.puzzle.scheme()),
                );
                Ok(Status::No)
            }
        }
    }

    fn search(&self, chosen: &Chosen, budget: &Budget) -> Result<(Verdict, Extra), Problems> {
        let verdict = match self.stored_answer(chosen, budget)? {
            Some(answer) => answer.into(),
            None => settle(&chosen.entry.puzzle, budget),
        };
        let Verdict::Solved(known) = verdict else {
            return Ok((verdict, Extra::NotAsked));
        };
        let (solution, extra) = self.improve(known, chosen, budget);
        Ok((Verdict::Solved(solution), extra))
    }

    /// Answers the question that was asked, starting from the best solution that is known.
    fn improve(&self, known: Solution, chosen: &Chosen, budget: &Budget) -> (Solution, Extra) {
        if self.shortest {
            let start = best_known(known, chosen, |one, other| one.moves() < other.moves());
            let Shortest {
                solution,
                is_proved,
            } = shorten(start, budget);
            (solution, Extra::FewestMoves { is_proved })
        } else if self.longest_finish {
            let start = best_known(known, chosen, |one, other| {
                one.last_move() > other.last_move()
            });
            let LongestFinish {
                solution,
                is_proved,
            } = lengthen_finish(start, budget);
            (solution, Extra::LongestFinish { is_proved })
        } else if self.plan
            && let Some(plan) = plan(&chosen.best_start_for_plan(&known), budget)
        {
            (plan.solution().clone(), Extra::Plan(plan))
        } else {
            (known, Extra::NotAsked)
        }
    }

    /// `--save` keeps the game, as a puzzle to leave that many, and `--proof` shows that no fewer can be left.
    fn leave_fewest(&self, chosen: &Chosen, terminal: &Terminal) -> Outcome {
        let puzzle = &chosen.entry.puzzle;
        if self.save {
            // What could not be saved is refused before the search.
            Saver::new(chosen)?;
        }
        show_start(terminal, puzzle, "Leave as few as possible.");
        let fewest = self
            .limits
            .run("Solving", |budget| fewest_pegs(puzzle, budget));
        let game = &fewest.game;
        let mut saved = Saved::default();
        if self.save && game.jumps() > 0 {
            let entry = PuzzleEntry::unfiled(chosen.entry.board.clone(), game.puzzle().clone());
            let reached = Chosen::of_puzzle(chosen.shelf.clone(), entry.into());
            saved = Saver::new(&reached)?.save(&Answer::Solved(game.clone()), None)?;
        }
        self.write_files(fewest.proof.as_ref(), saved, terminal)?;

        let as_json = || {
            let found =
                json!({ "verdict": "solved", "left": fewest.left(), "fewest": fewest.is_proved() });
            merged(found, solution_json(game))
        };
        let as_text = || {
            let piece = match puzzle.rules() {
                Rules::Jumps => "peg",
                Rules::PortAndSweep => "counter",
            };
            let heading = format!(
                "Left: {} after {}{}.",
                counted(fewest.left(), piece),
                lengths(game),
                standing("fewest", fewest.is_proved())
            );
            [vec![heading], play::lines(game, self.puzzle.scheme())]
                .concat()
                .join("\n")
        };
        terminal.result(as_json, as_text);
        Ok(Status::Yes)
    }

    fn stored_answer(&self, chosen: &Chosen, budget: &Budget) -> Result<Option<Answer>, Problems> {
        if let Some(file) = &chosen.solution {
            return Ok(Some(Answer::Solved(file.solution.clone())));
        }
        match chosen
            .shelf
            .stored_answer(&chosen.entry, |source| Answer::read_proof(source, budget))
        {
            // A stored proof that no longer holds is what the user means to replace.
            Err(_) if self.save => Ok(None),
            stored => stored,
        }
    }

    /// Writes what `--proof` and `--save` ask for, together.
    fn write_files(
        &self,
        proof: Option<&Impossibility>,
        saved: Saved,
        terminal: &Terminal,
    ) -> Result<(), Problems> {
        let mut changes = Changes::default();
        let mut remarks = Vec::new();
        match (&self.proof, proof) {
            (None, _) => {}
            (Some(_), None) if self.fewest_pegs => {
                remarks.push("No proof was written, since none was needed or found.".into())
            }
            (Some(_), None) => {
                remarks.push("No proof was written, since the puzzle has a solution.".into())
            }
            (Some(path), Some(proof)) => {
                changes.write(path, proof_toml(proof)?);
                remarks.push(format!("Wrote the proof to {}", shown(path)));
            }
        }
        changes.append(saved.changes);
        remarks.extend(saved.remarks);
        changes.apply(self.force.overwrite())?;
        for remark in remarks {
            terminal.remark(&remark);
        }
        Ok(())
    }

    fn show_solution(&self, solution: &Solution, extra: &Extra, terminal: &Terminal) {
        let as_json = || {
            let mut json = merged(json!({ "verdict": "solved" }), solution_json(solution));
            json["shortest"] = (*extra == Extra::FewestMoves { is_proved: true }).into();
            if let Extra::LongestFinish { is_proved } = *extra {
                json["last_move"] = solution.last_move().into();
                json["longest"] = is_proved.into();
            }
            if let Some(plan) = extra.plan() {
                json["stages"] = stages_json(plan);
            }
            json
        };
        let as_text = || {
            let claim = match extra {
                Extra::NotAsked => String::new(),
                Extra::FewestMoves { is_proved } => standing("fewest", *is_proved),
                Extra::LongestFinish { is_proved } => {
                    let jumps = counted(solution.last_move(), "jump");
                    format!(". The last has {jumps}{}", standing("most", *is_proved))
                }
                Extra::Plan(plan) => return plan_text(plan, self.puzzle.scheme()),
            };
            let lengths = lengths(solution);
            format!(
                "Solved: {lengths}{claim}.\n{}",
                play::lines(solution, self.puzzle.scheme()).join("\n")
            )
        };
        terminal.result(as_json, as_text);
    }
}

/// A solution, unless its puzzle has a better one on file.
fn best_known(
    mut best: Solution,
    chosen: &Chosen,
    is_better: fn(&Solution, &Solution) -> bool,
) -> Solution {
    for file in chosen.shelf.solutions_of(&chosen.entry) {
        if is_better(&file.solution, &best) {
            best = file.solution.clone();
        }
    }
    best
}

/// Whether a figure is the fewest or the most for certain, as the end of a sentence.
fn standing(extreme: &str, is_proved: bool) -> String {
    if is_proved {
        format!(", which is the {extreme} possible")
    } else {
        format!(", the {extreme} found within the limits")
    }
}

fn proof_text(proof: &Impossibility, scheme: Scheme) -> String {
    let mut parts = vec!["Impossible.".to_owned()];
    for block in explain_proof(proof, scheme, Words::english()) {
        match block {
            Block::Paragraph(runs) => parts.push(wrapped(&plain_text(&runs))),
            Block::Figures(row) => {
                for (figure, caption) in row {
                    parts.push(format!("{}\n{}", figure_text(&figure), wrapped(&caption)));
                }
            }
            _ => {}
        }
    }
    parts.join("\n\n")
}

fn figure_text(figure: &Figure) -> String {
    let text_on = |hole: Hole| match &figure.mark {
        Mark::Rings(region) if region.contains(hole) => "@".into(),
        Mark::Rings(_) => "o".into(),
        _ => {
            let text = figure.text_on(hole).unwrap_or_default();
            let pegs = figure.position.on(hole) as usize;
            format!("{}{text}{}", "(".repeat(pegs), ")".repeat(pegs))
        }
    };
    let drawing = layout::draw(&figure.board, text_on);
    match (&figure.mark, figure.rules) {
        (Mark::Rings(_), _) => drawing,
        (_, Rules::Jumps) => format!("{drawing}\nBrackets mark the pegs."),
        (_, Rules::PortAndSweep) => format!("{drawing}\nEach pair of brackets is a counter."),
    }
}
