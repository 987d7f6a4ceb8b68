//! Puzzle codes, such as `english-7KQ2-M9XF4`. A code describes its puzzle, so it outlives any seed or version.
//!
//! The prefix names a built-in board, or is `own`, and the board's shape is then in the code too. The rest is
//! one number in Crockford's base 32, whose last two digits catch slips of the pen.

use std::sync::Arc;

use num_bigint::BigUint;

use crate::rules::{Board, Coord, Goal, Holes, Lattice, MAX_SPAN, Position, Puzzle, Rules};

const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const OWN: &str = "own";
/// A prime below 32², so that any one wrong digit, or two exchanged neighbours, changes the remainder.
const CHECK: u32 = 1021;
const LONGEST: usize = 400;

/// Values in mixed radix. The first pushed is the first pulled.
#[derive(Default)]
struct FieldWriter(Vec<(u32, u32)>);

impl FieldWriter {
    fn push(&mut self, value: usize, radix: usize) {
        self.0.push((value as u32, radix as u32));
    }

    /// Packs flags sixteen to a field, which saves arithmetic on the long number.
    fn push_flags(&mut self, flags: impl Iterator<Item = bool>) {
        for group in flags.collect::<Vec<_>>().chunks(16) {
            self.push(
                group
                    .iter()
                    .rev()
                    .fold(0, |bits, &flag| bits << 1 | usize::from(flag)),
                1 << group.len(),
            );
        }
    }
}

/// A puzzle's code. `built_in` is the id of the built-in board with the puzzle's shape, if there is one.
pub fn write(puzzle: &Puzzle, built_in: Option<&str>) -> String {
    let (board, mut fields) = (puzzle.board(), FieldWriter::default());
    let push_holes = |fields: &mut FieldWriter, holes: Holes| {
        fields.push_flags(board.holes().iter().map(|hole| holes.contains(hole)))
    };
    if built_in.is_none() {
        let (columns, rows) = board.span();
        fields.push(usize::from(board.lattice() == Lattice::Triangular), 2);
        fields.push(columns as usize - 1, MAX_SPAN);
        fields.push(rows as usize - 1, MAX_SPAN);
        fields.push_flags(grid(columns, rows).map(|point| board.hole_at(point).is_some()));
    }
    fields.push(usize::from(puzzle.rules() == Rules::PortAndSweep), 2);
    push_holes(&mut fields, puzzle.start().pegs());
    if puzzle.rules() == Rules::PortAndSweep {
        push_holes(&mut fields, puzzle.start().doubles());
    }
    // A single finishing hole is the usual goal, so it takes the least room.
    match (puzzle.goal(), puzzle.goal().stars().single()) {
        (_, Some(hole)) => fields.push(hole.index(), board.size() + 2),
        (Goal::Leave(count), _) => {
            fields.push(board.size(), board.size() + 2);
            fields.push(count, 2 * board.size() + 1);
        }
        (Goal::Holes(holes), _) => {
            fields.push(board.size() + 1, board.size() + 2);
            push_holes(&mut fields, holes);
        }
    }
    let number = fields
        .0
        .iter()
        .rev()
        .fold(BigUint::ZERO, |number, &(value, radix)| {
            number * radix + value
        });
    let prefix = built_in.unwrap_or(OWN);
    let check = check_of(prefix, &number);
    let digits = (number * 1024u32 + check).to_radix_be(32);
    let groups = digits.chunks(digits.len().div_ceil(digits.len().div_ceil(6)));
    groups.fold(prefix.to_owned(), |mut code, group| {
        code.push('-');
        code.extend(
            group
                .iter()
                .map(|&digit| char::from(DIGITS[usize::from(digit)])),
        );
        code
    })
}

fn check_of(prefix: &str, number: &BigUint) -> u32 {
    let remainder = (number % CHECK).iter_u32_digits().next().unwrap_or(0);
    prefix.bytes().fold(remainder, |check, byte| {
        (check * 31 + u32::from(byte)) % CHECK
    })
}

fn grid(columns: i32, rows: i32) -> impl Iterator<Item = Coord> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Coord::new(column, row)))
}

struct FieldReader(BigUint);

impl FieldReader {
    fn pull(&mut self, radix: usize) -> usize {
        let value = (&self.0 % radix).iter_u32_digits().next().unwrap_or(0);
        self.0 /= radix;
        value as usize
    }

    fn pull_holes(&mut self, board: &Board) -> Holes {
        board.holes().iter().filter(|_| self.pull(2) == 1).collect()
    }
}

/// Reads a code, in either case and however its digits are grouped.
pub fn parse(code: &str, built_in: impl Fn(&str) -> Option<Arc<Board>>) -> Option<Puzzle> {
    let (prefix, digits) = code
        .trim()
        .split_once(['-', ' '])
        .filter(|_| code.len() <= LONGEST)?;
    let prefix = prefix.to_ascii_lowercase();
    let value = |digit: u8| match digit.to_ascii_uppercase() {
        b'O' => Some(0),
        b'I' | b'L' => Some(1),
        digit => DIGITS
            .iter()
            .position(|&known| known == digit)
            .map(|value| value as u8),
    };
    let digits: Vec<u8> = digits
        .bytes()
        .filter(|byte| !b"- ".contains(byte))
        .map(value)
        .collect::<Option<_>>()?;
    let mut reader = FieldReader(BigUint::from_radix_be(&digits, 32)?);
    if reader.pull(1024) as u32 != check_of(&prefix, &reader.0) {
        return None;
    }
    let board = if prefix == OWN {
        let lattice = [Lattice::Square, Lattice::Triangular][reader.pull(2)];
        let (columns, rows) = (
            reader.pull(MAX_SPAN) as i32 + 1,
            reader.pull(MAX_SPAN) as i32 + 1,
        );
        Arc::new(Board::new(lattice, grid(columns, rows).filter(|_| reader.pull(2) == 1)).ok()?)
    } else {
        built_in(&prefix)?
    };
    let rules = [Rules::Jumps, Rules::PortAndSweep][reader.pull(2)];
    let pegs = reader.pull_holes(&board);
    let doubles = if rules == Rules::PortAndSweep {
        reader.pull_holes(&board)
    } else {
        Holes::NONE
    };
    let goal = match reader.pull(board.size() + 2) {
        kind if kind == board.size() => Goal::Leave(reader.pull(2 * board.size() + 1)),
        kind => Goal::Holes(
            board
                .hole(kind)
                .map_or_else(|| reader.pull_holes(&board), Holes::only),
        ),
    };
    if reader.0 != BigUint::ZERO || pegs.is_empty() || goal.count() == 0 {
        return None;
    }
    Puzzle::new(board, rules, Position::with_doubles(pegs, doubles), goal).ok()
}
