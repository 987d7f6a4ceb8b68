//! The command line: one small file a command, and the only place that prints or exits.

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
mod limits;
mod list;
mod puzzle_args;
mod recipe;
mod render;
mod rows;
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

#[derive(Subcommand)]
enum Command {
    Build(build::Build),
    Serve(build::Serve),
    Init(init::Init),
    List(list::List),
    Check(check::Check),
    Import(import::Import),
    Export(export::Export),
    Solve(solve::Solve),
    Count(count::Count),
    Atlas(atlas::Atlas),
    Generate(generate::Generate),
    Render(render::Render),
    Booklet(booklet::Booklet),
    Line(rows::Line),
    Duotaire(rows::Duotaire),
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
    ExitCode::from(outcome.unwrap_or_else(|problems| terminal.fail(&problems)) as u8)
}
