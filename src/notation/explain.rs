//! What to tell someone whose jumps do not solve their puzzle.

use std::cmp::Ordering;

use super::{Repair, layout, play};
use crate::diagnostic::{Problem, counted};
use crate::rules::{
    Board, Coord, Fault, Goal, Hop, Illegal, Position, Puzzle, Rules, Solution, StepKind,
};

/// The problem with one jump. `index` counts from 0.
pub fn explain_illegal(
    board: &Board,
    rules: Rules,
    position: Position,
    index: usize,
    hop: Hop,
    rule: Illegal,
) -> Problem {
    let Hop { from, to } = hop;
    let noun = match rules {
        Rules::Jumps => "jump",
        Rules::PortAndSweep => "step",
    };
    let (what, hint) = breach(board, rules, hop, rule);
    let message = format!("{noun} {}, {from}-{to}, is illegal: {what}", index + 1);
    let mut problem = Problem::error(code_of(rule), message).hint(hint);
    problem.jump = Some(index + 1);
    problem.board = Some(layout::draw_position(board, rules, position));
    problem
}

fn code_of(rule: Illegal) -> &'static str {
    match rule {
        Illegal::NoSuchHole(_) => "no-such-hole",
        Illegal::Diagonal => "diagonal",
        Illegal::NotAJump => "not-a-jump",
        Illegal::NoPeg(_) => "no-peg",
        Illegal::LandingOccupied(_) => "landing-occupied",
        Illegal::NothingToJump(..) => "nothing-to-jump",
    }
}

/// What is wrong with a jump, and the rule as a hint.
fn breach(board: &Board, rules: Rules, hop: Hop, rule: Illegal) -> (String, &'static str) {
    let Hop { from, to } = hop;
    match (rule, rules) {
        (Illegal::NoSuchHole(_), _) => (
            rule.to_string(),
            "a hole is a column letter from the left and a row number from the top",
        ),
        (Illegal::Diagonal, _) => (
            rule.to_string(),
            "on a square lattice, play goes along rows and columns only",
        ),
        (Illegal::NotAJump, Rules::Jumps) => (
            format!("{from} and {to} are not two apart in a line of holes"),
            "a peg hops over exactly one neighbour; name only where it starts and lands",
        ),
        (Illegal::NotAJump, Rules::PortAndSweep) => (
            format!("{from} and {to} are not two or three apart in a line"),
            "a port goes two squares along a row or column, and a sweep three",
        ),
        (Illegal::NoPeg(step), _) => too_few(step.kind(), from),
        (Illegal::LandingOccupied(step), _) => no_room(step.kind(), to),
        (Illegal::NothingToJump(_, hole), Rules::Jumps) => (
            format!("there is no peg on {} to hop over", board.coord(hole)),
            "every jump takes the peg between its two holes",
        ),
        (Illegal::NothingToJump(_, hole), Rules::PortAndSweep) => (
            format!("there is no counter on {} to sweep up", board.coord(hole)),
            SWEEP_TAKES,
        ),
    }
}

const SWEEP_TAKES: &str = "a sweep takes a counter from each of its first three squares";

fn too_few(kind: StepKind, from: Coord) -> (String, &'static str) {
    match kind {
        StepKind::Jump => (
            format!("there is no peg on {from}"),
            "a jump starts from a peg",
        ),
        StepKind::Port => (
            format!("{from} does not hold two counters"),
            "a port takes two counters from its first square",
        ),
        StepKind::Sweep => (format!("there is no counter on {from}"), SWEEP_TAKES),
    }
}

fn no_room(kind: StepKind, to: Coord) -> (String, &'static str) {
    match kind {
        StepKind::Jump => (
            format!("{to} already holds a peg"),
            "a peg must land in an empty hole",
        ),
        StepKind::Port => (
            format!("{to} already holds two counters"),
            "a port adds one counter, and a square holds two at most",
        ),
        StepKind::Sweep => (
            format!("{to} is not empty"),
            "a sweep adds two counters, and a square holds two at most",
        ),
    }
}

/// The problem with a failed replay, with a repair or the likely misunderstanding if there is one.
pub fn explain_fault(puzzle: &Puzzle, hops: &[Hop], fault: Fault) -> Problem {
    let mut problem = match fault {
        Fault::Illegal {
            index,
            rule,
            position,
        } => explain_illegal(
            puzzle.board(),
            puzzle.rules(),
            position,
            index,
            hops[index],
            rule,
        ),
        Fault::Unfinished(end) | Fault::WrongFinish(end) => explain_end(puzzle, hops.len(), end),
    };
    if let Some(repair) = Repair::find(puzzle, hops) {
        problem.repair = Some(play::write(&repair.solution));
        problem = problem.hint(format!("{}, and the solution is right", repair.advice()));
    } else if Solution::replay(puzzle, hops.iter().copied().take(puzzle.length())).is_ok() {
        let length = counted(puzzle.length(), "jump");
        problem = problem.hint(format!(
            "the puzzle is solved after {length}; remove the rest"
        ));
    }
    problem.hint_if(turned_advice(puzzle, hops))
}

/// The problem with legal jumps that end somewhere other than the goal.
fn explain_end(puzzle: &Puzzle, jumps: usize, end: Position) -> Problem {
    let board = puzzle.board();
    let wanted = puzzle.goal().count();
    let noun = match puzzle.rules() {
        Rules::Jumps => "peg",
        Rules::PortAndSweep => "counter",
    };
    let length = counted(puzzle.length(), "jump");
    let wrong_length = format!("every solution has {length}, and this has {jumps}");
    let mut problem = match (end.count().cmp(&wanted), puzzle.goal()) {
        (Ordering::Greater, _) => {
            let left = counted(end.count(), noun);
            let message = format!("the play stops with {left} left, and the goal is {wanted}");
            Problem::error("unfinished", message).hint(wrong_length)
        }
        (Ordering::Less, _) => {
            let left = counted(wanted, noun);
            let message = format!("the play goes on past the end of the game, at {left}");
            Problem::error("wrong-finish", message).hint(wrong_length)
        }
        (Ordering::Equal, Goal::Holes(finish)) => {
            let names = |holes| board.names(holes).join(" ");
            let message = format!(
                "the play ends on {}, not on {}",
                names(end.pegs()),
                names(finish)
            );
            Problem::error("wrong-finish", message)
                .hint("ending on another hole does not solve the puzzle")
        }
        (Ordering::Equal, Goal::Leave(_)) => unreachable!("so many pegs win wherever they stand"),
    };
    problem.board = Some(layout::draw_position(board, puzzle.rules(), end));
    problem
}

fn turned_advice(puzzle: &Puzzle, hops: &[Hop]) -> Option<String> {
    let solves = |symmetry| {
        Some((
            symmetry,
            Solution::replay(&puzzle.turned(symmetry), hops.iter().copied()).ok()?,
        ))
    };
    let (symmetry, solution) = puzzle.board().symmetries()[1..].iter().find_map(solves)?;
    let how = if symmetry.is_reflection() {
        "mirrored"
    } else {
        "turned"
    };
    let finish = match solution.puzzle().goal() {
        Goal::Holes(holes) => format!(", finishing on {}", puzzle.board().names(holes).join(" ")),
        Goal::Leave(_) => String::new(),
    };
    let back = play::write(&solution.turned(&symmetry.inverse()));
    Some(format!(
        "this solves the puzzle {how}{finish}; {how} back, it reads: {back}"
    ))
}
