//! A checked proof as the text of a [proof file](super::ProofFile).

use super::MOST_BYTES;
use crate::diagnostic::Problem;
use crate::notation::file_text::{FORMAT, board_toml, setup_toml};
use crate::notation::play;
use crate::proof::{Case, FarkasCertificate, Impossibility, Proof};
use crate::rules::Board;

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
pub fn proof_toml(impossibility: &Impossibility) -> Result<String, Problem> {
    let puzzle = impossibility.puzzle();
    let proof = impossibility.proof();
    let mut text = format!("format = {FORMAT}\nmethod = \"{}\"\n", method_name(proof));
    if let Proof::Exhaustion(pagodas) = proof
        && !pagodas.is_empty()
    {
        text += "pagodas = [\n";
        for weights in pagodas {
            text += &format!("  {:?},\n", weights.0);
        }
        text += "]\n";
    }
    text += &format!(
        "\n[board]\n{}\n[puzzle]\n{}",
        board_toml(puzzle.board()),
        setup_toml(puzzle)
    );
    if let Proof::Cases(case) = proof {
        write_case(case, 0, None, puzzle.board(), &mut text);
    }
    if text.len() > MOST_BYTES {
        return Err(Problem::failure(
            "too-large",
            "the puzzle is impossible, but its proof is past the limit of 1 MiB for a file",
        ));
    }
    Ok(text)
}

fn write_case(case: &Case, depth: usize, given: Option<String>, board: &Board, text: &mut String) {
    *text += &format!("\n[[cases]]\ndepth = {depth}\n");
    if let Some(given) = given {
        *text += &format!("given = \"{given}\"\n");
    }
    *text += &own_keys(case, board);
    for (given, child) in children(case, board) {
        write_case(child, depth + 1, given, board, text);
    }
}

/// The cases under one, each after what it takes as given.
fn children<'a>(case: &'a Case, board: &Board) -> Vec<(Option<String>, &'a Case)> {
    match case {
        Case::Weights(_) => Vec::new(),
        Case::LastHole(cases) => cases
            .iter()
            .map(|(hole, child)| (Some(board.coord(*hole).to_string()), child))
            .collect(),
        Case::FirstJump(cases) | Case::LastJump(cases) => cases
            .iter()
            .map(|(jump, child)| (Some(play::jump(board, *jump)), child))
            .collect(),
        Case::Times { cases, .. } => cases.iter().map(|child| (None, child)).collect(),
    }
}

fn own_keys(case: &Case, board: &Board) -> String {
    match case {
        Case::Weights(certificate) => leaf_keys(certificate, board),
        Case::LastHole(_) => "split = \"last-hole\"\n".into(),
        Case::FirstJump(_) => "split = \"first-jump\"\n".into(),
        Case::LastJump(_) => "split = \"last-jump\"\n".into(),
        Case::Times { jump, at_most, .. } => {
            format!(
                "split = \"times\"\njump = \"{}\"\nat_most = {at_most}\n",
                play::jump(board, *jump)
            )
        }
    }
}

fn leaf_keys(certificate: &FarkasCertificate, board: &Board) -> String {
    let mut text = format!("weights = {:?}\n", certificate.weights.0);
    if !certificate.exits.is_empty() {
        text += "exits = [\n";
        for exit in &certificate.exits {
            text += &format!(
                "  {{ region = \"{}\", charge = {} }},\n",
                board.names(exit.region).join(" "),
                exit.charge
            );
        }
        text += "]\n";
    }
    text
}
