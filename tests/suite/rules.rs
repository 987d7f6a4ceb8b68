//! What the rules engine refuses to construct.

use pegsmith::built_in_board;
use pegsmith::rules::{Goal, Holes, Position, Puzzle, PuzzleError, Rules, Solution};

fn only(board: &str, hole: &str) -> Holes {
    Holes::only(built_in_board(board).unwrap().hole_named(hole).unwrap())
}

/// The invariants modulo 3 hold only on the square lattice. Here they would "prove" that `a1-c3` does not win.
#[test]
fn port_and_sweep_is_refused_on_the_triangle() {
    let start = Position::with_doubles(Holes::NONE, only("triangle", "a1"));
    let goal = Goal::Holes(only("triangle", "c3"));
    let made = Puzzle::new(
        built_in_board("triangle").unwrap(),
        Rules::PortAndSweep,
        start,
        goal,
    );
    assert_eq!(made, Err(PuzzleError::WrongLattice));
}

#[test]
fn a_start_and_a_goal_must_fit_their_board_and_rules() {
    let make = |start, goal| {
        Puzzle::new(
            built_in_board("triangle").unwrap(),
            Rules::Jumps,
            start,
            goal,
        )
    };
    let top = only("triangle", "a1");
    let foreign = only("english", "e7");
    assert_eq!(
        make(Position::new(foreign), Goal::Leave(1)),
        Err(PuzzleError::OffTheBoard)
    );
    assert_eq!(
        make(Position::new(top), Goal::Holes(foreign)),
        Err(PuzzleError::OffTheBoard)
    );
    assert_eq!(
        make(Position::with_doubles(top, top), Goal::Leave(1)),
        Err(PuzzleError::OverfullHole)
    );
    assert_eq!(
        make(Position::new(top), Goal::Leave(16)),
        Err(PuzzleError::OverfullBoard)
    );
    assert!(make(Position::new(top), Goal::Leave(15)).is_ok());
}

#[test]
fn errors_pass_through_the_question_mark() {
    fn replay(play: &str) -> Result<Solution, Box<dyn std::error::Error>> {
        let puzzle = pegsmith::built_in_puzzle("english-classic").unwrap();
        let hops = pegsmith::notation::play::parse(play)?;
        Ok(Solution::replay(
            &puzzle,
            hops.into_iter().map(|(hop, _)| hop),
        )?)
    }
    let message = |play| replay(play).unwrap_err().to_string();
    assert_eq!(
        message("d2-d4 b5-d3"),
        "jump 2 is illegal: it is a diagonal"
    );
    assert!(message("d2-").starts_with("the last jump has no landing hole"));
}
