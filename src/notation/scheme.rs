//! The ways in which people name holes.

use std::fmt::Write;

use crate::rules::{Board, Coord, Hole, Lattice, Step};

/// The English board's letters, as the holes lie, with the four that the European board adds.
const LETTERS: [&str; 7] = [
    "  abc", " ydefz", "ghijklm", "nopxPON", "MLKJIHG", " ZFEDY", "  CBA",
];

/// A way to name holes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Scheme {
    /// A column letter and a row number: d2-d4
    #[default]
    Coordinates,
    /// Numbers from 1, in reading order: 5-17
    #[cfg_attr(feature = "cli", value(alias = "numbers-from-1"))]
    Numbers,
    /// Numbers from 0, in reading order: 4-16
    #[cfg_attr(
        feature = "cli",
        value(name = "numbers-from-0", alias = "numbers-from-zero")
    )]
    NumbersFromZero,
    /// Two digits from 1, the column first: 42-44
    #[cfg_attr(feature = "cli", value(alias = "column-row"))]
    Digits,
    /// Two digits from 1, the row first: 24-44
    #[cfg_attr(feature = "cli", value(alias = "row-column"))]
    DigitsRowFirst,
    /// Two digits from 0, the column first: 31-33
    #[cfg_attr(feature = "cli", value(name = "digits-from-0"))]
    DigitsFromZero,
    /// Two digits from 0, the row first: 13-33
    #[cfg_attr(feature = "cli", value(name = "digits-from-0-row-first"))]
    DigitsFromZeroRowFirst,
    /// Pairs from 0, the column first: (3, 1)-(3, 3)
    Pairs,
    /// Pairs from 0, the row first: (1, 3)-(3, 3)
    PairsRowFirst,
    /// Pairs from 1, the column first: (4, 2)-(4, 4)
    #[cfg_attr(feature = "cli", value(name = "pairs-from-1"))]
    PairsFromOne,
    /// Pairs from 1, the row first: (2, 4)-(4, 4)
    #[cfg_attr(feature = "cli", value(name = "pairs-from-1-row-first"))]
    PairsFromOneRowFirst,
    /// A row and a column from 1, each with its letter or word: r2c4-r4c4
    RowsAndColumns,
    /// A row and a column from 0, each with its letter or word: r1c3-r3c3
    #[cfg_attr(feature = "cli", value(name = "rows-and-columns-from-0"))]
    RowsAndColumnsFromZero,
    /// Letters in reading order, on a board of 26 holes at most: D-A
    Alphabet,
    /// The English board's letters: e-x
    Letters,
    /// A hole and a direction: d2 down
    Directions,
    /// A row number and a column letter: 2d-4d
    CoordinatesRowFirst,
    /// On a triangle, a letter for the row and a number along it: C1-A1
    RowLetters,
    /// One hexadecimal digit from 1, in reading order: A-3
    Hexadecimal,
    /// One hexadecimal digit from 0, in reading order: 9-2
    #[cfg_attr(feature = "cli", value(name = "hexadecimal-from-0"))]
    HexadecimalFromZero,
    /// Numbers from 1 that count the corners without holes too: 11-25
    Grid,
    /// Numbers from 0 that count the corners without holes too: 10-24
    #[cfg_attr(feature = "cli", value(name = "grid-from-0"))]
    GridFromZero,
}

/// What a scheme's names are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spelling {
    Coordinate,
    RowThenColumn,
    RowLetter,
    Number { base: i32 },
    Hexadecimal { base: i32 },
    Grid { base: i32 },
    Digits { base: i32, row_first: bool },
    Pair { base: i32, row_first: bool },
    Labelled { base: i32 },
    Alphabet,
    Letter,
}

impl Scheme {
    /// Every scheme, in order of preference.
    pub const ALL: [Self; 22] = [
        Self::Coordinates,
        Self::Numbers,
        Self::NumbersFromZero,
        Self::Digits,
        Self::DigitsRowFirst,
        Self::DigitsFromZero,
        Self::DigitsFromZeroRowFirst,
        Self::Pairs,
        Self::PairsRowFirst,
        Self::PairsFromOne,
        Self::PairsFromOneRowFirst,
        Self::RowsAndColumns,
        Self::RowsAndColumnsFromZero,
        Self::Alphabet,
        Self::Letters,
        Self::Directions,
        Self::CoordinatesRowFirst,
        Self::RowLetters,
        Self::Hexadecimal,
        Self::HexadecimalFromZero,
        Self::Grid,
        Self::GridFromZero,
    ];

    pub(super) fn spelling(self) -> Spelling {
        match self {
            Self::Coordinates | Self::Directions => Spelling::Coordinate,
            Self::Numbers => Spelling::Number { base: 1 },
            Self::NumbersFromZero => Spelling::Number { base: 0 },
            Self::Digits => Spelling::Digits {
                base: 1,
                row_first: false,
            },
            Self::DigitsRowFirst => Spelling::Digits {
                base: 1,
                row_first: true,
            },
            Self::DigitsFromZero => Spelling::Digits {
                base: 0,
                row_first: false,
            },
            Self::DigitsFromZeroRowFirst => Spelling::Digits {
                base: 0,
                row_first: true,
            },
            Self::Pairs => Spelling::Pair {
                base: 0,
                row_first: false,
            },
            Self::PairsRowFirst => Spelling::Pair {
                base: 0,
                row_first: true,
            },
            Self::PairsFromOne => Spelling::Pair {
                base: 1,
                row_first: false,
            },
            Self::PairsFromOneRowFirst => Spelling::Pair {
                base: 1,
                row_first: true,
            },
            Self::RowsAndColumns => Spelling::Labelled { base: 1 },
            Self::RowsAndColumnsFromZero => Spelling::Labelled { base: 0 },
            Self::Alphabet => Spelling::Alphabet,
            Self::Letters => Spelling::Letter,
            Self::CoordinatesRowFirst => Spelling::RowThenColumn,
            Self::RowLetters => Spelling::RowLetter,
            Self::Hexadecimal => Spelling::Hexadecimal { base: 1 },
            Self::HexadecimalFromZero => Spelling::Hexadecimal { base: 0 },
            Self::Grid => Spelling::Grid { base: 1 },
            Self::GridFromZero => Spelling::Grid { base: 0 },
        }
    }

    /// The name that `--holes` takes.
    pub fn flag(self) -> &'static str {
        match self {
            Self::Coordinates => "coordinates",
            Self::Numbers => "numbers",
            Self::NumbersFromZero => "numbers-from-0",
            Self::Digits => "digits",
            Self::DigitsRowFirst => "digits-row-first",
            Self::DigitsFromZero => "digits-from-0",
            Self::DigitsFromZeroRowFirst => "digits-from-0-row-first",
            Self::Pairs => "pairs",
            Self::PairsRowFirst => "pairs-row-first",
            Self::PairsFromOne => "pairs-from-1",
            Self::PairsFromOneRowFirst => "pairs-from-1-row-first",
            Self::RowsAndColumns => "rows-and-columns",
            Self::RowsAndColumnsFromZero => "rows-and-columns-from-0",
            Self::Alphabet => "alphabet",
            Self::Letters => "letters",
            Self::Directions => "directions",
            Self::CoordinatesRowFirst => "coordinates-row-first",
            Self::RowLetters => "row-letters",
            Self::Hexadecimal => "hexadecimal",
            Self::HexadecimalFromZero => "hexadecimal-from-0",
            Self::Grid => "grid",
            Self::GridFromZero => "grid-from-0",
        }
    }

    /// Whether every hole of a board has a name in this scheme.
    pub fn fits(self, board: &Board) -> bool {
        match self.spelling() {
            Spelling::Digits { base, .. } => board.span().0.max(board.span().1) + base <= 10,
            Spelling::Alphabet => board.size() <= 26,
            Spelling::Letter => has_letters(board),
            Spelling::Hexadecimal { base } => board.size() as i32 + base <= 16,
            Spelling::RowLetter => board.lattice() == Lattice::Triangular && is_staircase(board),
            Spelling::Coordinate
            | Spelling::RowThenColumn
            | Spelling::Grid { .. }
            | Spelling::Number { .. }
            | Spelling::Pair { .. }
            | Spelling::Labelled { .. } => true,
        }
    }

    /// Whether a hole's name is two numbers with a comma between them.
    pub fn has_pairs(self) -> bool {
        matches!(self.spelling(), Spelling::Pair { .. })
    }

    /// Whether a move is written with blanks in it.
    pub(crate) fn has_blanks(self) -> bool {
        self == Self::Directions || self.has_pairs()
    }

    /// A hole's name.
    pub fn name(self, board: &Board, hole: Hole) -> String {
        let mut name = String::new();
        self.push_name(board, hole, &mut name);
        name
    }

    /// The hole with a name. Blanks and brackets do not count, nor does case where it means nothing.
    pub fn hole_named(self, board: &Board, name: &str) -> Option<Hole> {
        let bare = |name: &str| {
            let name = name.replace([' ', '(', ')'], "");
            match self {
                Self::Letters => name,
                _ => name.to_ascii_lowercase(),
            }
        };
        let wanted = bare(name);
        let mut holes = board.holes().iter();
        holes.find(|&hole| bare(&self.name(board, hole)) == wanted)
    }

    fn push_name(self, board: &Board, hole: Hole, text: &mut String) {
        let point = board.coord(hole);
        let ordered = |base: i32, row_first| {
            let row = point.row + base;
            let column = point.column + base;
            if row_first {
                (row, column)
            } else {
                (column, row)
            }
        };
        // Writing to a string cannot fail.
        let _ = match self.spelling() {
            Spelling::Coordinate => write!(text, "{point}"),
            Spelling::RowThenColumn => write!(text, "{}{}", point.row + 1, point.letter()),
            Spelling::RowLetter => {
                let letter = char::from(b'A' + point.row as u8);
                write!(text, "{letter}{}", point.column + 1)
            }
            Spelling::Number { base } => write!(text, "{}", hole.index() as i32 + base),
            Spelling::Hexadecimal { base } => write!(text, "{:X}", hole.index() as i32 + base),
            Spelling::Grid { base } => {
                write!(text, "{}", point.row * board.span().0 + point.column + base)
            }
            Spelling::Digits { base, row_first } => {
                let (first, second) = ordered(base, row_first);
                write!(text, "{first}{second}")
            }
            Spelling::Pair { base, row_first } => {
                let (first, second) = ordered(base, row_first);
                write!(text, "({first}, {second})")
            }
            Spelling::Labelled { base } => {
                write!(text, "r{}c{}", point.row + base, point.column + base)
            }
            Spelling::Alphabet => write!(text, "{}", char::from(b'A' + hole.index() as u8)),
            Spelling::Letter => write!(text, "{}", letter_at(point).unwrap_or('?')),
        };
    }

    /// A run of jumps by one peg.
    pub fn write_move(self, board: &Board, run: &[Step]) -> String {
        let mut text = run
            .first()
            .map(|step| self.name(board, step.from()))
            .unwrap_or_default();
        for step in run {
            if self == Self::Directions {
                text.push(' ');
                text.push_str(direction_name(board, *step));
            } else {
                text.push('-');
                self.push_name(board, step.to(), &mut text);
            }
        }
        text
    }
}

fn has_letters(board: &Board) -> bool {
    let has_letter = |&point: &Coord| letter_at(point).is_some();
    board.lattice() == Lattice::Square
        && matches!(board.size(), 33 | 37)
        && board.coords().iter().all(has_letter)
}

/// Whether each row starts in the first column, and is one hole longer than the last.
pub(super) fn is_staircase(board: &Board) -> bool {
    let (_, rows) = board.span();
    let is_inside = |point: &Coord| point.column <= point.row;
    board.size() as i32 == rows * (rows + 1) / 2 && board.coords().iter().all(is_inside)
}

fn letter_at(point: Coord) -> Option<char> {
    LETTERS
        .get(point.row as usize)?
        .chars()
        .nth(point.column as usize)
        .filter(|&letter| letter != ' ')
}

pub(super) fn letter_point(letter: char) -> Option<Coord> {
    (0..)
        .zip(LETTERS)
        .find_map(|(row, letters)| Some(Coord::new(letters.find(letter)? as i32, row)))
}

/// The lattice direction that goes this way on the page: each sign is −1, 0 or 1, and down is positive.
pub(super) fn direction_towards(lattice: Lattice, signs: (i32, i32)) -> Option<Coord> {
    lattice
        .directions()
        .find(|&direction| signs_of(lattice, direction) == signs)
}

/// The way that a step goes on the page.
pub(super) fn heading_of(board: &Board, step: Step) -> (i32, i32) {
    let direction = board.coord(step.over()).along(board.coord(step.from()), -1);
    signs_of(board.lattice(), direction)
}

fn signs_of(lattice: Lattice, direction: Coord) -> (i32, i32) {
    (
        ((2.0 * lattice.place(direction).0) as i32).signum(),
        direction.row,
    )
}

pub(super) fn direction_name(board: &Board, step: Step) -> &'static str {
    const NAMES: [[&str; 3]; 3] = [
        ["up-left", "up", "up-right"],
        ["left", "", "right"],
        ["down-left", "down", "down-right"],
    ];
    let (across, down) = heading_of(board, step);
    NAMES[(down + 1) as usize][(across + 1) as usize]
}
