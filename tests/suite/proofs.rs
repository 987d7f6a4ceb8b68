//! The checker accepts real proofs, and nothing else.

use pegsmith::budget::Budget;
use pegsmith::proof::{Case, Flaw, Impossibility, Proof};
use pegsmith::rules::Puzzle;
use pegsmith::search::{Verdict, settle};

use crate::support::Scratch;

fn check(puzzle: &Puzzle, proof: Proof) -> Result<(), Flaw> {
    Impossibility::check(puzzle, proof, &Budget::of_work(1 << 30)).map(drop)
}

fn proof_of(puzzle: &Puzzle) -> Proof {
    let Verdict::Impossible(found) = settle(puzzle, &Budget::of_work(1 << 30)) else {
        panic!("it is impossible")
    };
    found.proof().clone()
}

#[test]
fn the_five_proofs_are_saved_and_verified() {
    let scratch = Scratch::new();
    for (id, method) in [
        ("european-centre", "position-class"),
        ("diamond-centre", "position-class"),
        ("triangle-inside", "exhaustion"),
        ("triangle-corner-inside", "exhaustion"),
        ("wiegleb-tip", "weights"),
    ] {
        assert_eq!(
            scratch
                .run(&format!("solve {id} --proof {id}.toml --format json"))
                .exits(1)
                .json()["method"],
            method
        );
        scratch.run(&format!("check {id}.toml")).exits(0);
    }
}

#[test]
fn tampered_files_are_rejected() {
    let scratch = Scratch::new();
    scratch.run("solve wiegleb-tip --proof tip.toml").exits(1);
    scratch
        .run("solve triangle-inside --proof inside.toml")
        .exits(1);
    let tip = scratch.read("tip.toml");
    let inside = scratch.read("inside.toml");
    let tampered = [
        tip.replace("finish = [\"e1\"]", "finish = [\"e4\"]"),
        tip[..tip.rfind("[[cases]]").unwrap()].to_owned(),
        tip.replace("charge = ", "charge = 9"),
        tip.replace("at_most = ", "at_most = 1"),
        tip.replace("method = \"weights\"", "method = \"position-class\""),
        inside.replace("finish = [\"b3\"]", "finish = [\"c5\"]"),
        inside.replace(
            "\"exhaustion\"",
            "\"exhaustion\"\npagodas = [[9, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]]",
        ),
    ];
    for text in tampered {
        assert!(text != tip && text != inside);
        scratch.write("bad.toml", text);
        assert_eq!(scratch.problems("bad.toml"), ["bad-proof"]);
    }
}

#[test]
fn a_split_must_have_every_case() {
    let board = pegsmith::built_in_board("diamond").unwrap();
    let puzzle = Puzzle::single_vacancy(
        board.clone(),
        board.hole_named("d2").unwrap(),
        board.hole_named("f5").unwrap(),
    );
    let Proof::Cases(Case::FirstJump(mut cases) | Case::LastJump(mut cases)) = proof_of(&puzzle)
    else {
        panic!("this needs a split")
    };
    cases.pop();
    assert!(check(&puzzle, Proof::Cases(Case::FirstJump(cases.clone()))).is_err());
    assert!(check(&puzzle, Proof::Cases(Case::LastJump(cases))).is_err());
    assert_eq!(
        check(&puzzle, Proof::Cases(Case::FirstJump(Vec::new()))),
        Err(Flaw::MissingCase)
    );
}

#[test]
fn a_proof_does_not_serve_for_a_solvable_puzzle() {
    for (impossible, solvable) in [
        ("wiegleb-tip", "wiegleb-classic"),
        ("european-centre", "european-classic"),
        ("triangle-inside", "triangle-classic"),
    ] {
        let proof = proof_of(&pegsmith::built_in_puzzle(impossible).unwrap());
        assert!(check(&pegsmith::built_in_puzzle(solvable).unwrap(), proof).is_err());
    }
}
