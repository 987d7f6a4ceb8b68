//! `import`.

mod choice;
mod explain;
mod question;

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use self::choice::{Choice, Repairs};
use self::question::Question;
use super::Outcome;
use super::puzzle_args::{BoardArgs, SetupArgs};
use super::results::{merged, solution_json};
use super::terminal::{Force, Format, Status, Terminal, usage};
use crate::collection::{Kind, PuzzleEntry};
use crate::diagnostic::{Problems, SourceSpan, printable, quoted};
use crate::files::{MOST_BYTES, is_standard_output, read_source, read_stdin, shown};
use crate::notation::Scheme;
use crate::notation::file_text::{Credit, puzzle_toml, solution_toml};
use crate::notation::import::read;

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
        let document = SourceSpan::whole(&source);
        let question = match &self.puzzle {
            Some(name) => Question::of_puzzle(name)?,
            None => Question::of_flags(&self.board, &self.setup)?,
        };
        let readings = read(&source.text, &question.contexts, self.holes).map_err(|misread| {
            document
                .error("bad-notation", misread.message)
                .hint(misread.hint)
        })?;
        let repairs = if self.repair {
            Repairs::Applied
        } else {
            Repairs::Suggested
        };
        let Some(choice) = Choice::among(&readings, &question, repairs)? else {
            return Err(explain::failure(&readings[0], &question, self.holes, &document).into());
        };

        let known = question.known_puzzle(choice.solution.puzzle());
        let toml = self.file_text(&choice, &question, known.as_deref())?;
        let mut notes = notes(&choice, &question, &document);
        if known.is_none() {
            notes.push("No known puzzle matches, so this is a puzzle file with its `play`; it belongs in puzzles/.".into());
        }
        for note in &notes {
            terminal.remark(note);
        }
        if let Some(out) = &self.out {
            self.force.write(out, toml.as_str())?;
        }
        match &self.out {
            _ if terminal.format == Format::Json => {
                terminal.print_json(&as_json(&choice, &question, known.as_deref(), &notes))
            }
            None => terminal.print(&toml),
            Some(out) if is_standard_output(out) => {}
            Some(out) => terminal.print(&printable(&format!("Wrote {}", shown(out)))),
        }
        Ok(Status::Yes)
    }

    /// A solution file for a known puzzle, or else a puzzle file.
    fn file_text(
        &self,
        choice: &Choice,
        question: &Question,
        known: Option<&PuzzleEntry>,
    ) -> Result<String, Problems> {
        let solution = &choice.solution;
        let credit = Credit {
            author: self.author.clone(),
            source: self.source.clone(),
            licence: None,
        };
        if let Some(entry) = known {
            return Ok(solution_toml(entry.id.as_str(), solution, &credit));
        }
        let folder = self.out.as_deref().and_then(Path::parent);
        if folder.is_some_and(|folder| folder.ends_with(Kind::Solution.folder())) {
            let message = "no known puzzle matches, so this makes a puzzle file, which cannot go in solutions/";
            return Err(usage(message, "write it to puzzles/"));
        }
        let board = question.board_id(solution.puzzle());
        Ok(puzzle_toml(
            board.as_str(),
            solution.puzzle(),
            Some(solution),
            &credit,
        ))
    }
}

/// How the text was read: all that was assumed, and all that was left out.
fn notes(choice: &Choice, question: &Question, document: &SourceSpan) -> Vec<String> {
    let reading = choice.reading;
    let puzzle = choice.solution.puzzle();
    let mut notes = vec![format!(
        "Read the holes as {}.",
        reading.scheme.description()
    )];
    notes.extend(choice.notes.iter().cloned());
    for span in reading
        .skipped
        .iter()
        .chain(&reading.strays)
        .take(MOST_OMISSIONS_NOTED)
    {
        let place = document.inner(span.clone());
        let (line, _) = place.line_and_column();
        notes.push(format!(
            "Left out {} on line {line}, as no part of a jump.",
            quoted(place.text().trim())
        ));
    }
    if question.contexts.len() > 1 {
        notes.push(format!(
            "No board was given; it fits `{}`.",
            question.board_id(puzzle)
        ));
    }
    if !question.has_start() {
        let empty = puzzle.board().names(puzzle.empty()).concat();
        notes.push(format!("No start was given, so assumed a full board with {empty} empty, where the first jump lands."));
    }
    if question.goal().is_none() {
        let finish = puzzle.board().names(puzzle.goal().stars()).concat();
        notes.push(format!("No finish was given; it ends on {finish}."));
    }
    notes
}

fn as_json(
    choice: &Choice,
    question: &Question,
    known: Option<&PuzzleEntry>,
    notes: &[String],
) -> serde_json::Value {
    let solution = &choice.solution;
    let puzzle = solution.puzzle();
    let about = json!({
        "empty": puzzle.board().names(puzzle.empty()),
        "finish": puzzle.board().names(solution.positions()[solution.jumps()].pegs()),
        "board": question.board_id(puzzle),
        "puzzle": known.map(|entry| &entry.id),
    });
    let mut json = merged(about, solution_json(solution));
    json["holes"] = choice.reading.scheme.flag().into();
    json["notes"] = notes.into();
    json
}
