//! The command line: a module for each command, and the only place that prints or exits.

mod atlas;
mod booklet;
mod build;
mod check;
mod count;
mod eject;
mod export;
mod generate;
mod import;
mod init;
mod language;
mod limits;
mod list;
mod plan;
mod puzzle_args;
mod recipe;
mod remake;
mod render;
mod repository;
mod results;
mod rows;
mod save;
mod solve;
mod terminal;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::terminal::{Format, Status, Terminal};
use crate::diagnostic::Problems;

/// How a command ends: with a status, or with problems that have yet to be reported.
type Outcome = Result<Status, Problems>;

const AFTER_HELP: &str = "\
A PUZZLE is an id, a code, a file, or --board with a start and a goal.
Exit codes: 0 yes, 1 a definite no, 2 could not run, 3 undecided within the limits.

Example:
  pegsmith build";

/// Peg solitaire from checked TOML: solve and generate puzzles, print booklets, publish a guide
#[derive(Parser)]
#[command(name = "pegsmith", version, after_help = AFTER_HELP, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// How to report; github is for problems in a GitHub Actions log
    #[arg(long, global = true, value_enum, default_value_t, display_order = 100)]
    format: Format,
}

// Deferred, so that a run builds only its own command's arguments.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Check a collection, then write its guide, diagrams and booklets
    Build(build::Build),
    /// Preview a guide on this computer, reloading whenever a file is saved
    Serve(build::Serve),
    /// Start a collection, with commented examples and a workflow for GitHub
    Init(init::Init),
    /// Show the boards, puzzles and solutions that can be named here
    List(list::List),
    /// Validate collections, folders or files, and report every problem; writes nothing
    Check(check::Check),
    /// Turn a game in any common notation, or a drawing of a board, into a file
    Import(import::Import),
    /// Write a solution in another notation
    Export(export::Export),
    /// Find a solution, or a proof that there is none
    Solve(solve::Solve),
    /// Count a puzzle's solutions and positions exactly
    Count(count::Count),
    /// Settle every first empty hole against every finishing hole
    Atlas(atlas::AtlasCommand),
    /// Make new graded puzzles, in rising order
    Generate(generate::Generate),
    /// Draw a position, one step, all the steps, or a solution that plays itself
    Render(render::Render),
    /// Print puzzles, known or new, as sheets or as a booklet
    Booklet(Box<booklet::Booklet>),
    /// Solitaire on one row: whether it reduces to one peg, the fewest pegs, and the jumps
    Line(rows::LineCommand),
    /// The two-player game on an unbounded row: its nim-value and a winning move
    Duotaire(rows::DuotaireCommand),
    /// Copy built-in templates, pages, wording or schemas into a collection, to change them there
    Eject(eject::Eject),
    /// Print a script that gives a shell completion for pegsmith
    #[command(after_help = "Example:\n  pegsmith completions bash")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let Cli { command, format } = Cli::parse();
    let terminal = &Terminal::new(format);
    let outcome = match command {
        Command::Build(command) => command.run(terminal),
        Command::Serve(command) => command.run(terminal),
        Command::Init(command) => command.run(terminal),
        Command::List(command) => command.run(terminal),
        Command::Check(command) => command.run(terminal),
        Command::Import(command) => command.run(terminal),
        Command::Export(command) => command.run(terminal),
        Command::Solve(command) => command.run(terminal),
        Command::Count(command) => command.run(terminal),
        Command::Atlas(command) => command.run(terminal),
        Command::Generate(command) => command.run(terminal),
        Command::Render(command) => command.run(terminal),
        Command::Booklet(command) => command.run(terminal),
        Command::Line(command) => command.run(terminal),
        Command::Duotaire(command) => command.run(terminal),
        Command::Eject(command) => command.run(terminal),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "pegsmith", &mut script);
            terminal.print(&String::from_utf8_lossy(&script));
            Ok(Status::Yes)
        }
    };
    let status = match outcome {
        Ok(status) => status,
        Err(problems) => terminal.fail(&problems),
    };
    ExitCode::from(status as u8)
}
