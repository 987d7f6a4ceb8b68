//! `import`.

mod question;
mod remedies;

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::Outcome;
use super::puzzle_args::{BoardArgs, SetupArgs};
use super::results::{merged, solution_json};
use super::terminal::{Force, Format, Status, Terminal, usage};
use crate::collection::Kind;
use crate::contribution::{Accepted, Note, Repairs, judge};
use crate::diagnostic::{Problems, SourceSpan, printable};
use crate::files::{MOST_BYTES, is_standard_output, read_source, read_stdin, shown};
use crate::notation::Scheme;
use crate::notation::file_text::Credit;

const MOST_OMISSIONS_NOTED: usize = 10;
const AFTER_HELP: &str = "\
If no known puzzle matches, the result is a puzzle file with its `play`.

Example:
  pegsmith import sent.txt --puzzle triangle-classic --out solutions/sent.toml";

#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Import {
    /// The text, or - for standard input
    #[arg(value_name = "FILE|-")]
    file: PathBuf,
    /// How the text names holes [default: whichever way replays]
    #[arg(long, value_enum, value_name = "SCHEME")]
    holes: Option<Scheme>,
    /// Apply the repair that is suggested for a solution with one slip
    #[arg(long)]
    repair: bool,
    /// Who found the solution
    #[arg(long, value_name = "A")]
    author: Option<String>,
    /// Where it was published
    #[arg(long, value_name = "S")]
    source: Option<String>,
    /// The file to write [default: standard output]
    #[arg(long, value_name = "F")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    /// The puzzle's id, code or file; or use the flags below
    #[arg(
        long,
        value_name = "ID",
        conflicts_with = "board",
        help_heading = "Puzzle"
    )]
    puzzle: Option<String>,
    #[command(flatten, next_help_heading = "Puzzle")]
    board: BoardArgs,
    #[command(flatten)]
    setup: SetupArgs,
}

impl Import {
    pub fn run(self, terminal: &Terminal) -> Outcome {
        let source = if self.file == Path::new("-") {
            read_stdin(MOST_BYTES)?
        } else {
            read_source(&self.file)?
        };
        let (shelf, mut question) = match &self.puzzle {
            Some(name) => question::of_puzzle(name)?,
            None => question::of_flags(&self.board, &self.setup)?,
        };
        question.scheme = self.holes;
        if self.repair {
            question.repairs = Repairs::Applied;
        }
        let accepted = judge(&SourceSpan::whole(&source), &question, &*shelf)
            .map_err(|refusal| remedies::problem(&refusal))?;

        let toml = self.file_text(&accepted)?;
        let noted = Note::shortened(&accepted.notes, MOST_OMISSIONS_NOTED);
        let notes: Vec<String> = noted.into_iter().map(remedies::remark).collect();
        for note in &notes {
            terminal.remark(note);
        }
        if let Some(out) = &self.out {
            self.force.write(out, toml.as_str())?;
        }
        match &self.out {
            _ if terminal.format == Format::Json => {
                terminal.print_json(&as_json(&accepted, &notes))
            }
            None => terminal.print(&toml),
            Some(out) if is_standard_output(out) => {}
            Some(out) => terminal.print(&printable(&format!("Wrote {}", shown(out)))),
        }
        Ok(Status::Yes)
    }

    fn file_text(&self, accepted: &Accepted) -> Result<String, Problems> {
        let folder = self.out.as_deref().and_then(Path::parent);
        let is_for_solutions =
            folder.is_some_and(|folder| folder.ends_with(Kind::Solution.folder()));
        if is_for_solutions && accepted.filed_as.is_none() {
            let message = "no known puzzle matches, so this makes a puzzle file, which cannot go in solutions/";
            return Err(usage(message, "write it to puzzles/"));
        }
        Ok(accepted.file_text(&Credit {
            author: self.author.clone(),
            source: self.source.clone(),
            licence: None,
        }))
    }
}

fn as_json(accepted: &Accepted, notes: &[String]) -> serde_json::Value {
    let solution = &accepted.solution;
    let puzzle = solution.puzzle();
    let about = json!({
        "empty": puzzle.board().names(puzzle.empty()),
        "finish": puzzle.board().names(solution.positions()[solution.jumps()].pegs()),
        "board": accepted.board.id,
        "puzzle": accepted.filed_as.as_ref().map(|name| &name.id),
    });
    let mut json = merged(about, solution_json(solution));
    json["holes"] = accepted.scheme.flag().into();
    json["notes"] = notes.into();
    json
}
