//! `solve`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::Outcome;
use super::export::check_scheme;
use super::limits::Limits;
use super::puzzle_args::{Chosen, PuzzleArgs};
use super::results::{merged, show_puzzle, solution_json, unknown};
use super::terminal::{Force, Status, Terminal, usage, wrapped};
use crate::budget::Budget;
use crate::collection::{Answer, BoardEntry, Kind};
use crate::diagnostic::Problems;
use crate::document::{Block, explain_proof, plain_text};
use crate::draw::Mark;
use crate::files::{Changes, Credit, method_name, proof_toml, puzzle_toml, shown, solution_toml};
use crate::id::Id;
use crate::notation::{Scheme, layout, play};
use crate::proof::Impossibility;
use crate::search::{Verdict, settle, shorten};
use crate::words::Words;

#[derive(Args)]
#[command(after_help = "Example:\n  pegsmith solve --board european --empty d4 --finish any")]
pub struct Solve {
    /// Look for the fewest moves until they are proved or the time is up
    #[arg(long)]
    shortest: bool,
    /// If the puzzle is impossible, write the proof to a file that `check` can verify
    #[arg(long, value_name = "F.toml")]
    proof: Option<PathBuf>,
    /// Store the solution or the proof in the collection, so that it is only verified from then on
    #[arg(long)]
    save: bool,
    /// How to name holes in the text
    #[arg(
        long,
        value_enum,
        value_name = "SCHEME",
        default_value_t,
        hide_possible_values = true
    )]
    holes: Scheme,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    limits: Limits,
}

impl Solve {
    pub fn run(self, terminal: &Terminal) -> Outcome {
        let chosen = self.puzzle.choose()?;
        let scheme = self.holes;
        check_scheme(
            scheme,
            chosen.entry.puzzle.board(),
            chosen.entry.puzzle.rules(),
        )?;
        if self.save && chosen.shelf.is_built_in() {
            return Err(usage(
                "--save needs a collection to save in",
                "run it inside one; `pegsmith init DIR` starts one",
            ));
        }
        show_puzzle(terminal, &chosen.entry.puzzle);
        let (verdict, is_shortest) = self
            .limits
            .run("Solving", |budget| self.search(&chosen, budget))?;
        match &verdict {
            Verdict::Solved(solution) => {
                self.store(&chosen, Answer::Solved(solution.clone()), terminal)?;
                self.proof.iter().for_each(|_| {
                    terminal.remark("No proof was written, since the puzzle has a solution.")
                });
                let claim = match (self.shortest, is_shortest) {
                    (false, _) => "",
                    (true, false) => ", the fewest found within the limits",
                    (true, true) => ", which is the fewest possible",
                };
                let text = || {
                    format!(
                        "Solved: {}{claim}.\n{}",
                        Words::english().lengths(solution),
                        play::lines(solution, scheme).join("\n")
                    )
                };
                terminal.result(
                    || {
                        merged(
                            merged(json!({ "verdict": "solved" }), solution_json(solution)),
                            json!({ "shortest": is_shortest }),
                        )
                    },
                    text,
                );
                Ok(Status::Yes)
            }
            Verdict::Impossible(proof) => {
                if let Some(path) = &self.proof {
                    self.force.write(path, proof_toml(proof)?)?;
                    terminal.remark(&format!("Wrote the proof to {}", shown(path)));
                }
                self.store(&chosen, Answer::Impossible(proof.clone()), terminal)?;
                let as_json = || {
                    let (reason, method) = (Answer::reason(proof), method_name(proof.proof()));
                    json!({ "verdict": "impossible", "reason": reason, "method": method })
                };
                terminal.result(as_json, || proof_text(proof, scheme));
                Ok(Status::No)
            }
            Verdict::Unknown(stop) => Ok(unknown(terminal, &self.limits.reason(*stop))),
        }
    }

    fn search(&self, chosen: &Chosen, budget: &Budget) -> Result<(Verdict, bool), Problems> {
        let stored = match &chosen.solution {
            Some(solution) => Some(Verdict::Solved(solution.clone())),
            // With --save, a stored proof that no longer holds is what the user means to replace.
            None => chosen
                .shelf
                .stored_answer(&chosen.entry, |source| Answer::read_proof(source, budget))
                .map(|answer| answer.map(Verdict::from))
                .or_else(|problems| if self.save { Ok(None) } else { Err(problems) })?,
        };
        Ok(
            match stored.unwrap_or_else(|| settle(&chosen.entry.puzzle, budget)) {
                Verdict::Solved(solution) if self.shortest => {
                    let on_file = chosen
                        .shelf
                        .solutions_of(&chosen.entry)
                        .into_iter()
                        .map(|file| file.solution.clone());
                    let best = shorten(
                        on_file.fold(solution, |best, other| {
                            if other.moves() < best.moves() {
                                other
                            } else {
                                best
                            }
                        }),
                        budget,
                    );
                    (Verdict::Solved(best.solution), best.is_proved)
                }
                verdict => (verdict, false),
            },
        )
    }

    fn store(
        &self,
        Chosen { shelf, entry, .. }: &Chosen,
        answer: Answer,
        terminal: &Terminal,
    ) -> Result<(), Problems> {
        let Some(folder) = shelf.folder().filter(|_| self.save) else {
            return Ok(());
        };
        let path = |kind: Kind, id: &Id| {
            folder.root().join(
                shelf
                    .files(kind)
                    .get(id)
                    .cloned()
                    .unwrap_or_else(|| format!("{}/{id}.toml", kind.folder())),
            )
        };
        let is_filed = shelf.has_filed(entry);
        let mut files = Vec::new();
        if !is_filed {
            if !shelf
                .find::<BoardEntry>(entry.board.id.as_str())
                .is_ok_and(|filed| filed.board == *entry.puzzle.board())
            {
                return Err(usage(
                    "the puzzle's board is not in the collection",
                    "copy its file into boards/ first",
                ));
            }
            files.push((
                path(Kind::Puzzle, &entry.id),
                puzzle_toml(
                    entry.board.id.as_str(),
                    &entry.puzzle,
                    answer.solution(),
                    &entry.credit,
                ),
            ));
        }
        match &answer {
            Answer::Impossible(proof) => {
                files.push((path(Kind::Proof, &entry.id), proof_toml(proof)?))
            }
            Answer::Solved(solution)
                if !is_filed
                    || entry.play.as_ref() == Some(solution)
                    || shelf
                        .solutions_of(entry)
                        .iter()
                        .any(|file| file.solution == *solution) => {}
            Answer::Solved(solution) => {
                let is_taken = shelf
                    .layers()
                    .any(|layer| layer.files(Kind::Solution).contains_key(&entry.id));
                let id = if is_taken {
                    Id::new(&format!("{}-{}-moves", entry.id, solution.moves()))
                } else {
                    entry.id.clone()
                };
                files.push((
                    path(Kind::Solution, &id),
                    solution_toml(entry.id.as_str(), solution, &Credit::default()),
                ));
            }
        }
        let mut changes = Changes::within(folder.root());
        for (path, text) in &files {
            changes.write(path, text.as_str());
        }
        changes.apply(self.force.overwrite())?;
        files
            .iter()
            .for_each(|(path, _)| terminal.remark(&format!("Saved {}", shown(path))));
        if files.is_empty() {
            terminal.remark("This solution is on file already.");
        } else if is_filed && answer.solution().is_none() && entry.impossible.is_none() {
            terminal.remark(
                "Add `impossible = true` to the puzzle's file to publish it with its proof.",
            );
        }
        Ok(())
    }
}

fn proof_text(proof: &Impossibility, scheme: Scheme) -> String {
    let picture = |(figure, caption): &(crate::draw::Figure, String)| {
        let text_of = |hole: crate::rules::Hole| match &figure.mark {
            Mark::Rings(region) => if region.contains(hole) { "@" } else { "o" }.into(),
            _ => figure.text_on(hole).unwrap_or_default(),
        };
        format!(
            "{}\n{}",
            layout::draw(&figure.board, text_of),
            wrapped(caption)
        )
    };
    let parts = explain_proof(proof, scheme, Words::english())
        .into_iter()
        .flat_map(|block| match block {
            Block::Paragraph(runs) => vec![wrapped(&plain_text(&runs))],
            Block::Figures(row) => row.iter().map(picture).collect(),
            _ => Vec::new(),
        });
    format!("Impossible.\n\n{}", parts.collect::<Vec<_>>().join("\n\n"))
}
