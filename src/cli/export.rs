//! `export`.

use clap::Args;
use serde_json::json;

use super::Outcome;
use super::puzzle_args::PuzzleArgs;
use super::terminal::{Status, Terminal, usage};
use crate::diagnostic::Problems;
use crate::notation::{Scheme, play};
use crate::rules::{Board, Rules};

#[derive(Args)]
#[command(
    after_help = "PUZZLE may also be a solution's id or file.\n\nExample:\n  pegsmith export english-bergholt --holes letters"
)]
pub struct Export {
    /// How to name holes
    #[arg(long, value_enum, value_name = "SCHEME", default_value_t)]
    holes: Scheme,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

/// The scheme, if it has a name for every hole of the board.
pub fn fitting(scheme: Scheme, board: &Board) -> Result<Scheme, Problems> {
    if scheme.fits(board) {
        Ok(scheme)
    } else {
        Err(usage(
            format!(
                "this board's holes cannot be written as {}",
                scheme.description()
            ),
            "use coordinates, numbers or pairs",
        ))
    }
}

impl Export {
    pub fn run(self, terminal: &Terminal) -> Outcome {
        let solution = self.puzzle.choose()?.any_solution()?;
        let scheme = fitting(self.holes, solution.puzzle().board())?;
        if scheme == Scheme::Directions && solution.puzzle().rules() != Rules::Jumps {
            return Err(usage(
                "a direction does not tell a port from a sweep",
                "use coordinates, numbers or pairs",
            ));
        }
        let lines = play::lines(&solution, scheme);
        let (jumps, moves) = (solution.jumps(), solution.moves());
        let as_json = || json!({ "holes": scheme.flag(), "play": lines.join(" "), "jumps": jumps, "moves": moves });
        terminal.result(as_json, || lines.join("\n"));
        Ok(Status::Yes)
    }
}
