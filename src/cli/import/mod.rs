//! `import`.

mod output;
mod question;
mod remedies;
mod reply;

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::Outcome;
use super::language::{LanguageChoice, remark_on_untranslated};
use super::puzzle_args::{BoardArgs, SetupArgs};
use super::terminal::{Force, Format, Status, Terminal};
use crate::collection::Collection;
use crate::contribution::{Judged, Question, Repairs, judge};
use crate::diagnostic::{Problems, SourceSpan, printable};
use crate::files::{MOST_BYTES, is_standard_output, read_source, read_stdin, shown};
use crate::notation::Date;
use crate::notation::file_text::Credit;
use crate::notation::import::Notation;

const AFTER_HELP: &str = "\
A game makes a solution file, or a puzzle file with its `play` if no known puzzle matches.
A drawing makes a puzzle file, or a board file if it has no pegs or goes in boards/.

Example:
  pegsmith import sent.txt --puzzle triangle-classic --out solutions/sent.toml";

#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Import {
    /// The text, or - for standard input
    #[arg(value_name = "FILE|-")]
    file: PathBuf,

    /// The mark that a drawing has for a peg [default: the usual one, if there is no doubt]
    #[arg(long, value_name = "MARK", allow_hyphen_values = true)]
    peg: Option<String>,
    /// Which game to take from a text that has several, from 1
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    /// Print a message for the sender, in their notation
    #[arg(long)]
    reply: bool,
    #[command(flatten)]
    language: LanguageChoice,
    /// Apply the repair that is suggested for a solution with one slip
    #[arg(long)]
    repair: bool,
    /// Who found the solution
    #[arg(long, value_name = "A")]
    author: Option<String>,
    /// Where it was published
    #[arg(long, value_name = "S")]
    source: Option<String>,
    /// When it was found: 1912, 1912-04 or 1912-04-05
    #[arg(long, value_name = "D")]
    date: Option<Date>,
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
        question.scheme = self.setup.holes;
        if self.repair {
            question.repairs = Repairs::Applied;
        }
        question.peg = self.peg.clone();
        question.game = self.game;
        let document = SourceSpan::whole(&source);
        if self.reply {
            let collection = self.language.open(shelf, Default::default())?;
            return self.answer(&document, question, &collection, terminal);
        }
        let judged =
            judge(&document, &question, &*shelf).map_err(|refusal| remedies::problem(&refusal))?;

        let toml = self.write(&judged)?;
        if let Judged::Drawing(pictured) = &judged {
            pictured
                .drawing()
                .lines()
                .for_each(|line| terminal.remark(line));
        }
        let notes = remarks(&judged);
        for note in &notes {
            terminal.remark(note);
        }
        match &self.out {
            _ if terminal.format == Format::Json => {
                terminal.print_json(&output::json(&judged, &notes))
            }
            None => terminal.print(&toml),
            Some(out) if is_standard_output(out) => {}
            Some(out) => terminal.print(&printable(&format!("Wrote {}", shown(out)))),
        }
        Ok(Status::Yes)
    }

    /// Prints the reply. The exit code is as it would be without one.
    fn answer(
        &self,
        document: &SourceSpan,
        mut question: Question,
        collection: &Collection,
        terminal: &Terminal,
    ) -> Outcome {
        question.rename(
            |board| collection.named_board(board),
            |puzzle| collection.named_puzzle(puzzle),
        );
        let outcome = judge(document, &question, collection);
        // The reply is written first, so that a new file is not found to repeat itself.
        let text = reply::reply(outcome.as_ref().map_err(Box::as_ref), collection);
        let (status, mut json) = match &outcome {
            Ok(judged) => {
                self.write(judged)?;
                (Status::Yes, output::json(judged, &remarks(judged)))
            }
            Err(refusal) => (
                Status::of(&remedies::problem(refusal).into()),
                json!({ "ok": false }),
            ),
        };
        json["reply"] = text.as_str().into();
        // All the titles have been looked up, but a reply names few of them.
        if !collection.words.untranslated().is_empty() {
            remark_on_untranslated(collection, terminal);
        }
        terminal.result(|| json, || text);
        Ok(status)
    }

    /// Writes the file if it has a place to go, and gives its text.
    fn write(&self, judged: &Judged) -> Result<String, Problems> {
        let credit = Credit {
            author: self.author.clone(),
            source: self.source.clone(),
            licence: None,
            date: self.date,
        };
        let toml = output::file_text(judged, &credit, self.out.as_deref())?;
        if let Some(out) = &self.out {
            self.force.write(out, toml.as_str())?;
        }
        Ok(toml)
    }
}

fn remarks(judged: &Judged) -> Vec<String> {
    let (notes, notation) = match judged {
        Judged::Solution(accepted) => (&accepted.notes, &accepted.notation),
        Judged::Drawing(pictured) => (&pictured.notes, &Notation::default()),
    };
    notes
        .iter()
        .map(|note| remedies::remark(note, notation))
        .collect()
}
