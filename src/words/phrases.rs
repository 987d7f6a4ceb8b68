//! The phrases that several outputs build from the engine's values.

use super::{Words, say};
use crate::notation::Scheme;
use crate::rules::{
    Board, Colouring, Goal, Hole, Holes, Position, Puzzle, Rules, Solution, Step, StepKind,
};

impl Words {
    /// A whole number with its thousands grouped.
    pub fn number(&self, number: impl ToString) -> String {
        let digits = number.to_string();
        let groups: Vec<&str> = digits
            .as_bytes()
            .rchunks(3)
            .rev()
            .filter_map(|group| str::from_utf8(group).ok())
            .collect();
        groups.join(&say!(self, "thousands-separator"))
    }

    /// "1 in 3,929".
    pub fn chance(&self, chance: f64) -> String {
        match 1.0 / chance {
            one_in if one_in < 9.5 => say!(
                self,
                "chance-percent",
                percent = format!("{:.0}", 100.0 * chance)
            ),
            one_in => say!(
                self,
                "chance-one-in",
                number = self.number(format!("{one_in:.0}"))
            ),
        }
    }

    /// "a1, b1 and c1".
    pub fn list(&self, items: &[String]) -> String {
        match items {
            [rest @ .., last] if !rest.is_empty() => {
                say!(self, "list-and", rest = rest.join(", "), last = last)
            }
            _ => items.concat(),
        }
    }

    /// Some holes as a list.
    pub fn holes(&self, board: &Board, holes: Holes, scheme: Scheme) -> String {
        self.list(
            &holes
                .iter()
                .map(|hole| scheme.name(board, hole))
                .collect::<Vec<_>>(),
        )
    }

    /// "31 jumps", or in Port-and-Sweep "6 steps".
    pub fn length(&self, puzzle: &Puzzle) -> String {
        say!(
            self,
            if puzzle.rules() == Rules::Jumps {
                "jumps"
            } else {
                "steps"
            },
            count = puzzle.length()
        )
    }

    /// "31 jumps in 18 moves".
    pub fn lengths(&self, solution: &Solution) -> String {
        match solution.puzzle().rules() {
            Rules::Jumps => say!(
                self,
                "jumps-in-moves",
                jumps = self.length(solution.puzzle()),
                moves = say!(self, "moves", count = solution.moves())
            ),
            Rules::PortAndSweep => self.length(solution.puzzle()),
        }
    }

    /// What the player must do, as a sentence.
    pub fn goal(&self, puzzle: &Puzzle, scheme: Scheme) -> String {
        let piece = piece(puzzle.rules());
        match (puzzle.goal(), puzzle.goal().stars().single()) {
            (_, Some(hole)) => say!(
                self,
                "goal-hole",
                piece = piece,
                hole = scheme.name(puzzle.board(), hole)
            ),
            (Goal::Holes(holes), _) => {
                say!(self, "goal-pattern", piece = piece, count = holes.len())
            }
            (Goal::Leave(count), _) => say!(self, "goal-leave", piece = piece, count = count),
        }
    }

    /// A name for a puzzle that has no title: "d4 to d4", "10 pegs to d4".
    pub fn title(&self, puzzle: &Puzzle) -> String {
        let name = |hole: Hole| puzzle.board().coord(hole).to_string();
        let start = match puzzle
            .empty()
            .single()
            .filter(|_| puzzle.rules() == Rules::Jumps)
        {
            Some(hole) => name(hole),
            None => say!(
                self,
                "pieces",
                piece = piece(puzzle.rules()),
                count = puzzle.start().count()
            ),
        };
        match (puzzle.goal(), puzzle.goal().stars().single()) {
            (_, Some(hole)) => say!(self, "title-hole", start = start, hole = name(hole)),
            (Goal::Holes(holes), _) => {
                say!(self, "title-pattern", start = start, count = holes.len())
            }
            (Goal::Leave(count), _) => say!(self, "title-leave", start = start, count = count),
        }
    }

    /// Where the pegs are, as sentences.
    pub fn position(
        &self,
        board: &Board,
        rules: Rules,
        position: Position,
        scheme: Scheme,
    ) -> String {
        let (empty, singles) = (
            board.holes() - position.pegs(),
            position.pegs() - position.doubles(),
        );
        let about = |id, holes: Holes| {
            (!holes.is_empty()).then(|| {
                say!(
                    self,
                    id,
                    count = holes.len(),
                    holes = self.holes(board, holes, scheme)
                )
            })
        };
        let sentences = match rules {
            _ if position.count() == 0 => [
                Some(say!(self, "position-bare", count = board.size())),
                None,
            ],
            Rules::PortAndSweep => [
                about("position-singles", singles),
                about("position-doubles", position.doubles()),
            ],
            Rules::Jumps if (1..singles.len()).contains(&empty.len()) => {
                [about("position-empty", empty), None]
            }
            Rules::Jumps => [about("position-pegs", singles), None],
        };
        sentences
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// What a colouring says about a puzzle's start, and so about any end that it can have.
    pub fn class_start(&self, puzzle: &Puzzle, colouring: Colouring) -> String {
        let [a, b, c] = colouring.tally(puzzle.board(), puzzle.start().pegs());
        let [x, y, z] = colouring
            .last_parities(puzzle)
            .map(|parity| say!(self, ["even", "odd"][parity]));
        say!(
            self,
            "proof-class-start",
            a = a,
            b = b,
            c = c,
            jumps = self.length(puzzle),
            x = x,
            y = y,
            z = z
        )
    }

    /// That a finish disagrees with [`Self::class_start`].
    pub fn class_finish(&self, board: &Board, finish: Holes, colouring: Colouring) -> String {
        let [a, b, c] = colouring.tally(board, finish);
        say!(self, "proof-class-finish", a = a, b = b, c = c)
    }

    /// What one step does, as a sentence.
    pub fn step(&self, board: &Board, step: Step, scheme: Scheme) -> String {
        let [from, over, to] =
            [step.from(), step.over(), step.to()].map(|hole| scheme.name(board, hole));
        match step.kind() {
            StepKind::Jump => say!(self, "step-jump", from = from, over = over, to = to),
            StepKind::Port => say!(self, "step-port", from = from, to = to),
            StepKind::Sweep => say!(self, "step-sweep", from = from, to = to),
        }
    }
}

/// The selector by which messages tell pegs from counters.
fn piece(rules: Rules) -> &'static str {
    if rules == Rules::Jumps {
        "peg"
    } else {
        "counter"
    }
}
