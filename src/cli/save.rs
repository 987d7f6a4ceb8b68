//! `solve --save`: storing an answer in a collection, with its puzzle if that is not there yet.

use std::path::Path;

use super::plan::stages_toml;
use super::puzzle_args::Chosen;
use super::terminal::usage;
use crate::collection::{Answer, BoardEntry, Kind, PuzzleEntry, Shelf, SolutionEntry};
use crate::diagnostic::{Problems, Source};
use crate::files::{Changes, proof_toml, shown, top_level_keys};
use crate::id::Id;
use crate::notation::file_text::{Credit, answer_toml, solution_toml, unanswered_puzzle_toml};
use crate::rules::Solution;
use crate::search::Plan;

/// The files to write, and what to say once they are written.
#[derive(Default)]
pub struct Saved {
    pub changes: Changes,
    pub remarks: Vec<String>,
}

/// The folder that `--save` writes in.
fn collection_root(shelf: &Shelf) -> Result<&Path, Problems> {
    let folder = shelf.folder().ok_or_else(|| {
        usage(
            "--save needs a collection to save in",
            "run it inside one; `pegsmith init DIR` starts one",
        )
    })?;
    Ok(folder.root())
}

/// The folder in which `--save` writes a file that names a board.
pub fn root_for<'a>(board: &BoardEntry, shelf: &'a Shelf) -> Result<&'a Path, Problems> {
    let root = collection_root(shelf)?;
    if !shelf.has_filed_board(board) {
        return Err(usage(
            "the board is not in the collection",
            "copy its file into boards/ first",
        ));
    }
    Ok(root)
}

/// A file with one more key: at its end, unless a table such as `[title]` would take it there.
fn with_own_key(text: &str, key: &str) -> String {
    let count = |text: &str| top_level_keys(&Source::given("", text)).len();
    let appended = format!("{text}{key}");
    if count(&appended) > count(text) {
        appended
    } else {
        format!("{key}{text}")
    }
}

pub struct Saver<'a> {
    shelf: &'a Shelf,
    entry: &'a PuzzleEntry,
    /// The solution's file, if the puzzle was named by one.
    named_solution: Option<&'a SolutionEntry>,
    root: &'a Path,
    saved: Saved,
}

impl<'a> Saver<'a> {
    /// Refuses at once what could not be saved after the search.
    pub fn new(chosen: &'a Chosen) -> Result<Self, Problems> {
        let Chosen {
            shelf,
            entry,
            solution,
        } = chosen;
        let root = match shelf.has_filed(entry) {
            true => collection_root(shelf)?,
            false => root_for(&entry.board, shelf)?,
        };
        let saved = Saved {
            changes: Changes::within(root),
            remarks: Vec::new(),
        };
        Ok(Self {
            shelf,
            entry,
            named_solution: solution.as_deref(),
            root,
            saved,
        })
    }

    pub fn save(mut self, answer: &Answer, plan: Option<&Plan>) -> Result<Saved, Problems> {
        let entry = self.entry;
        let is_filed = self.shelf.has_filed(entry);
        if !is_filed {
            // Only a solution file has room for stages, so a plan stays out of the puzzle's.
            let answer_key = match plan {
                Some(_) => String::new(),
                None => answer_toml(answer.solution()),
            };
            self.write(
                Kind::Puzzle,
                &entry.id,
                self.puzzle_text(answer, &answer_key)?,
            );
        }
        match answer {
            Answer::Impossible(proof) => {
                self.write(Kind::Proof, &entry.id, proof_toml(proof)?);
                if is_filed && entry.impossible.is_none() {
                    self.saved.remarks.push("Add `impossible = true` to the puzzle's file to publish it with its proof.".into());
                }
            }
            Answer::Solved(solution) => match plan {
                Some(plan) => self.save_plan(plan),
                None => self.save_solution(solution, is_filed),
            },
        }
        if self.saved.remarks.is_empty() {
            self.saved
                .remarks
                .push("This solution is on file already.".into());
        }
        Ok(self.saved)
    }

    /// A loose file is copied whole, with its title, tags and comments, and gains the answer if it has none.
    fn puzzle_text(&self, answer: &Answer, answer_key: &str) -> Result<String, Problems> {
        let entry = self.entry;
        if !entry.has_file() {
            let board = entry.board.id.as_str();
            return Ok(
                unanswered_puzzle_toml(board, &entry.puzzle, &Credit::default()) + answer_key,
            );
        }
        let source = &entry.place.source;
        let text = format!("{}\n", source.text.trim_end());
        let has_key = |key: &str| top_level_keys(source).iter().any(|known| known == key);
        match (answer, &entry.impossible) {
            (Answer::Solved(solution), Some(claim)) => {
                Err(Answer::false_claim(claim, solution).into())
            }
            (Answer::Solved(_), None) if has_key("play") => Ok(text),
            (Answer::Impossible(_), Some(_)) => Ok(text),
            (Answer::Impossible(_), None) if has_key("impossible") => {
                let problem = entry.place.error(
                    "unsolvable",
                    "the puzzle has no solution, but its file says that it has",
                );
                Err(problem.hint("remove `impossible = false`").into())
            }
            (_, None) => Ok(with_own_key(&text, answer_key)),
        }
    }

    fn save_solution(&mut self, solution: &Solution, is_filed: bool) {
        let entry = self.entry;
        if self
            .shelf
            .solutions_of(entry)
            .iter()
            .any(|file| file.solution == *solution)
        {
            return;
        }
        // A loose solution file is copied whole, with its author and its stages.
        if let Some(file) = self
            .named_solution
            .filter(|file| file.solution == *solution)
        {
            self.write(Kind::Solution, &file.id, file.place.source.text.clone());
            return;
        }
        let is_in_puzzle_file = match &entry.play {
            Some(play) => play == solution,
            None => !is_filed,
        };
        if is_in_puzzle_file {
            return;
        }
        let id = self.solution_id(solution.moves(), "moves");
        self.write(
            Kind::Solution,
            &id,
            solution_toml(entry.id.as_str(), solution, &Credit::default()),
        );
    }

    fn save_plan(&mut self, plan: &Plan) {
        let entry = self.entry;
        let solution = plan.solution();
        let files = self.shelf.solutions_of(entry);
        if files
            .iter()
            .any(|file| file.solution == *solution && file.stages.len() == plan.stages().len())
        {
            return;
        }
        let id = self.solution_id(plan.stages().len(), "stages");
        let text = solution_toml(entry.id.as_str(), solution, &Credit::default());
        self.write(Kind::Solution, &id, text + &stages_toml(plan));
    }

    /// The puzzle's id, or if a solution has that, one such as `cross-5-moves`.
    fn solution_id(&self, count: usize, unit: &str) -> Id {
        let id = &self.entry.id;
        if self.shelf.has(Kind::Solution, id.as_str()) {
            return Id::new(&format!("{id}-{count}-{unit}"));
        }
        id.clone()
    }

    fn write(&mut self, kind: Kind, id: &Id, text: String) {
        let file = self
            .shelf
            .files(kind)
            .get(id)
            .cloned()
            .unwrap_or_else(|| kind.file(id));
        let path = self.root.join(file);
        self.saved.remarks.push(format!("Saved {}", shown(&path)));
        self.saved.changes.write(path, text);
    }
}
