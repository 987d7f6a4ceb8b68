//! What to tell someone whose jumps do not solve their puzzle.

use super::{Repair, layout, play};
use crate::diagnostic::{Problem, counted};
use crate::rules::{Board, Fault, Goal, Hop, Illegal, Position, Puzzle, Rules, Solution, StepKind};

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
    let is_jumps = rules == Rules::Jumps;
    let (code, what, hint) = match rule {
        Illegal::NoSuchHole(point) => (
            "no-such-hole",
            format!("the board has no hole at {point}"),
            "a hole is a column letter from the left and a row number from the top",
        ),
        Illegal::Diagonal => (
            "diagonal",
            "it is a diagonal".into(),
            "on a square lattice, play goes along rows and columns only",
        ),
        Illegal::NotAJump if is_jumps => (
            "not-a-jump",
            format!("{from} and {to} are not two apart in a line of holes"),
            "a peg hops over exactly one neighbour; name only where it starts and lands",
        ),
        Illegal::NotAJump => (
            "not-a-jump",
            format!("{from} and {to} are not two or three apart in a line"),
            "a port goes two squares along a row or column, and a sweep three",
        ),
        Illegal::NoPeg(step) => match step.kind() {
            StepKind::Jump => (
                "no-peg",
                format!("there is no peg on {from}"),
                "a jump starts from a peg",
            ),
            StepKind::Port => (
                "no-peg",
                format!("{from} does not hold two counters"),
                "a port takes two counters from its first square",
            ),
            StepKind::Sweep => (
                "no-peg",
                format!("there is no counter on {from}"),
                "a sweep takes a counter from each of its first three squares",
            ),
        },
        Illegal::LandingOccupied(step) => match step.kind() {
            StepKind::Jump => (
                "landing-occupied",
                format!("{to} already holds a peg"),
                "a peg must land in an empty hole",
            ),
            StepKind::Port => (
                "landing-occupied",
                format!("{to} already holds two counters"),
                "a port adds one counter, and a square holds two at most",
            ),
            StepKind::Sweep => (
                "landing-occupied",
                format!("{to} is not empty"),
                "a sweep adds two counters, and a square holds two at most",
            ),
        },
        Illegal::NothingToJump(_, hole) if is_jumps => (
            "nothing-to-jump",
            format!("there is no peg on {} to hop over", board.coord(hole)),
            "every jump takes the peg between its two holes",
        ),
        Illegal::NothingToJump(_, hole) => (
            "nothing-to-jump",
            format!("there is no counter on {} to sweep up", board.coord(hole)),
            "a sweep takes a counter from each of its first three squares",
        ),
    };
    let noun = if is_jumps { "jump" } else { "step" };
    let mut problem = Problem::error(
        code,
        format!("{noun} {}, {from}-{to}, is illegal: {what}", index + 1),
    )
    .hint(hint);
    problem.jump = Some(index + 1);
    problem.board = Some(layout::draw_position(board, rules, position));
    problem
}

/// The problem with a failed replay, with a repair or the likely misunderstanding if there is one.
pub fn explain_fault(puzzle: &Puzzle, hops: &[Hop], fault: Fault) -> Problem {
    let board = puzzle.board();
    let rules = &puzzle.rules();
    let goal = &puzzle.goal();
    let noun = if *rules == Rules::Jumps {
        "peg"
    } else {
        "counter"
    };
    let at_end = |code, position, message: String, hint: String| {
        let mut problem = Problem::error(code, message).hint(hint);
        problem.board = Some(layout::draw_position(board, *rules, position));
        problem
    };
    let length = format!(
        "every solution has {}, and this has {}",
        counted(puzzle.length(), "jump"),
        hops.len()
    );
    let mut problem = match fault {
        Fault::Illegal {
            index,
            rule,
            position,
        } => explain_illegal(board, *rules, position, index, hops[index], rule),
        Fault::Unfinished(end) => at_end(
            "unfinished",
            end,
            format!(
                "the play stops with {} left, and the goal is {}",
                counted(end.count(), noun),
                goal.count()
            ),
            length,
        ),
        Fault::WrongFinish(end) if end.count() < goal.count() => at_end(
            "wrong-finish",
            end,
            format!(
                "the play goes on past the end of the game, at {}",
                counted(goal.count(), noun)
            ),
            length,
        ),
        Fault::WrongFinish(end) => {
            let message = format!(
                "the play ends on {}, not on {}",
                board.names(end.pegs()).join(" "),
                board.names(goal.stars()).join(" ")
            );
            at_end(
                "wrong-finish",
                end,
                message,
                "ending on another hole does not solve the puzzle".into(),
            )
        }
    };
    if let Some(repair) = Repair::find(puzzle, hops) {
        problem.repair = Some(play::write(&repair.solution));
        problem = problem.hint(format!("{}, and the solution is right", repair.advice()));
    }
    let ends_early = problem.repair.is_none()
        && Solution::replay(puzzle, hops.iter().copied().take(puzzle.length())).is_ok();
    let surplus = || {
        format!(
            "the puzzle is solved after {}; remove the rest",
            counted(puzzle.length(), "jump")
        )
    };
    problem
        .hint_if(ends_early.then(surplus))
        .hint_if(turned_advice(puzzle, hops))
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
