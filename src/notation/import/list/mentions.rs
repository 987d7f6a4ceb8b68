//! From tokens to the names of holes and directions, before any board gives them a meaning.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::notation::import::tokens::{Kind, Token};
use crate::notation::import::vocabulary::{self, COLUMN, Heading, ROW};
use crate::notation::scheme::{Spelling, letter_point};

/// How many kinds of punctuation are tried between the two numbers of a pair.
const MOST_PAIRINGS: usize = 3;
/// No jumps name so many holes in a row in their order.
const LEAST_COUNT: usize = 10;
const MINUS: [char; 3] = ['-', '−', '–'];

/// What names are made of. Each script cuts a text in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script<'a> {
    /// `d4`.
    Coordinates,
    /// `4d`.
    RowThenColumn,
    /// `17`.
    Numbers,
    /// `4244`: two numbers of two digits each, with no joiner.
    FusedNumbers,
    /// `3,3`: two numbers with this between them, and any blanks.
    Pairs(&'a str),
    /// `(0, -2)`.
    SignedPairs,
    /// `row 4, column 4`.
    Labelled,
    /// `x`. Where they are fused, `ex` is two.
    Letters { are_fused: bool },
    /// `A`, or `7`.
    Hexadecimal { are_fused: bool },
}

/// What a mention says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Number(i32),
    Letter(u8),
    /// Two numbers in the order written. A letter is its place in the alphabet and comes first, as does a labelled row.
    Pair(i32, i32),
    Direction(Heading),
}

/// The name of a hole or of a direction.
#[derive(Clone, Debug)]
pub struct Mention {
    pub value: Value,
    pub span: Range<usize>,
    /// The indices of its tokens.
    pub tokens: Range<usize>,
}

impl<'a> Script<'a> {
    /// The scripts that some tokens could be in.
    pub fn all(text: &'a str, tokens: &[Token]) -> Vec<Self> {
        let mut scripts = vec![Self::Coordinates, Self::Numbers];
        scripts.extend(pairings(text, tokens).into_iter().map(Self::Pairs));
        scripts.extend([Self::Labelled, Self::RowThenColumn, Self::FusedNumbers]);
        let has_sign = |pair: &[Token]| {
            between(text, &pair[0], &pair[1])
                .is_some_and(|gap| gap.starts_with(',') && gap.ends_with(MINUS))
        };
        scripts.extend(tokens.windows(2).any(has_sign).then_some(Self::SignedPairs));
        for are_fused in [false, true] {
            scripts.extend([Self::Letters { are_fused }, Self::Hexadecimal { are_fused }]);
        }
        scripts
    }

    /// Whether a scheme's names are in this script.
    pub fn serves(self, spelling: Spelling) -> bool {
        match spelling {
            Spelling::Coordinate | Spelling::RowLetter => self == Self::Coordinates,
            Spelling::RowThenColumn => self == Self::RowThenColumn,
            Spelling::Number { .. } | Spelling::Digits { .. } | Spelling::Grid { .. } => {
                matches!(self, Self::Numbers | Self::FusedNumbers)
            }
            Spelling::Pair { .. } => matches!(self, Self::Pairs(_)),
            Spelling::Labelled { .. } => self == Self::Labelled,
            Spelling::Alphabet | Spelling::Letter => matches!(self, Self::Letters { .. }),
            Spelling::Hexadecimal { .. } => matches!(self, Self::Hexadecimal { .. }),
        }
    }

    /// The holes that some tokens name, and the directions if those are wanted.
    pub fn mentions(self, text: &str, tokens: &[Token], with_directions: bool) -> Vec<Mention> {
        let cutter = Cutter { text, tokens };
        let mut mentions = Vec::new();
        let mut index = 0;
        while index < tokens.len() {
            let found = mentions.len();
            match self {
                Self::Coordinates => mentions.extend(cutter.coordinate(index)),
                Self::RowThenColumn => mentions.extend(cutter.row_then_column(index)),
                Self::Numbers => mentions.extend(cutter.number(index)),
                Self::FusedNumbers => mentions.extend(cutter.fused_numbers(index)),
                Self::Pairs(between) => mentions.extend(cutter.pair(index, between)),
                Self::SignedPairs => mentions.extend(cutter.signed_pair(index)),
                Self::Labelled => mentions.extend(cutter.labelled(index)),
                Self::Letters { are_fused } => mentions.extend(cutter.letters(index, are_fused)),
                Self::Hexadecimal { are_fused } => mentions.extend(cutter.digits(index, are_fused)),
            }
            if with_directions && mentions.len() == found {
                mentions.extend(cutter.direction(index));
            }
            let end = mentions.last().map_or(0, |last| last.tokens.end);
            index = end.max(index + 1);
        }
        without_counting(mentions)
    }
}

/// `Number the holes 1, 2, 3, 4, 5, 6, 7 and so on` is a key, and no jumps.
fn without_counting(mentions: Vec<Mention>) -> Vec<Mention> {
    let counts_on = |a: &Mention, b: &Mention| matches!((a.value, b.value), (Value::Number(a), Value::Number(b)) if b == a + 1);
    let runs = mentions.chunk_by(counts_on);
    runs.filter(|run| run.len() < LEAST_COUNT)
        .flatten()
        .cloned()
        .collect()
}

/// What stands between two numbers that could be a pair.
fn between<'a>(text: &'a str, first: &Token, second: &Token) -> Option<&'a str> {
    let gap = &text[first.end()..second.start];
    let are_numbers = first.number().is_some() && second.number().is_some();
    if !are_numbers || gap.len() >= 40 {
        return None;
    }
    if first.line == second.line {
        return Some(gap.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\'')));
    }
    // Mail wraps a line after the comma of `(3, 1)`.
    is_in_brackets(text, first.start..second.end()).then(|| gap.trim_matches([' ', '\n', '>']))
}

fn is_in_brackets(text: &str, span: Range<usize>) -> bool {
    text[..span.start].ends_with(['(', '[', '{']) && text[span.end..].starts_with([')', ']', '}'])
}

/// The commonest punctuation between numbers.
fn pairings<'a>(text: &'a str, tokens: &[Token]) -> Vec<&'a str> {
    let mut counts: FxHashMap<&str, usize> = FxHashMap::default();
    for pair in tokens.windows(2) {
        if let Some(gap) = between(text, &pair[0], &pair[1]).filter(|gap| gap.len() <= 2) {
            *counts.entry(gap).or_default() += 1;
        }
    }
    let mut gaps: Vec<&str> = counts.keys().copied().collect();
    gaps.sort_by_cached_key(|&gap| (gap != ",", Reverse(counts[gap]), gap));
    gaps.truncate(MOST_PAIRINGS);
    if gaps.is_empty() {
        // `x=3, y=1` needs no punctuation of its own.
        gaps.push(",");
    }
    gaps
}

/// Each method gives what is named from the token at an index on.
struct Cutter<'a> {
    text: &'a str,
    tokens: &'a [Token<'a>],
}

impl Cutter<'_> {
    fn mention(&self, value: Value, tokens: Range<usize>) -> Mention {
        let span = self.tokens[tokens.start].start..self.tokens[tokens.end - 1].end();
        Mention {
            value,
            span,
            tokens,
        }
    }

    /// A letter and the number that touches it. The letter may follow the `x` of a capture, as in `d2xd4`.
    fn coordinate(&self, index: usize) -> Option<Mention> {
        let [word, row] = self.tokens[index..].first_chunk()?;
        let ([letter] | [b'x' | b'X', letter]) = *word.text.as_bytes() else {
            return None;
        };
        if !word.touches(row) {
            return None;
        }
        let value = Value::Pair(place_in_alphabet(letter)?, row.number()?);
        let mut mention = self.mention(value, index..index + 2);
        mention.span.start = word.end() - 1;
        Some(mention)
    }

    fn row_then_column(&self, index: usize) -> Option<Mention> {
        let [row, word] = self.tokens[index..].first_chunk()?;
        let ([letter] | [letter, b'x' | b'X']) = *word.text.as_bytes() else {
            return None;
        };
        if !row.touches(word) {
            return None;
        }
        let value = Value::Pair(place_in_alphabet(letter)?, row.number()?);
        let mut mention = self.mention(value, index..index + 2);
        mention.span.end = word.start + 1;
        Some(mention)
    }

    /// The 4 of `d4` is no number, though that of `6x4` and of `p4` is.
    fn number(&self, index: usize) -> Option<Mention> {
        let token = &self.tokens[index];
        let is_column = |before: &Token| {
            before.touches(token) && before.letter().is_some() && !before.is(&["x", "p", "h"])
        };
        if self.tokens[..index].last().is_some_and(is_column) {
            return None;
        }
        Some(self.mention(Value::Number(token.number()?), index..index + 1))
    }

    fn fused_numbers(&self, index: usize) -> Vec<Mention> {
        let token = &self.tokens[index];
        if token.kind != Kind::Number || !matches!(token.text.len(), 4 | 6) {
            return Vec::new();
        }
        self.pieces(index, 2, |digits| Some(Value::Number(digits.parse().ok()?)))
    }

    fn pair(&self, index: usize, punctuation: &str) -> Option<Mention> {
        if let Some((x, y, end)) = self.labelled_pair(index, &["x"], &["y"]) {
            return Some(self.mention(Value::Pair(x, y), index..end));
        }
        let is_paired =
            |pair: &&[Token]| between(self.text, &pair[0], &pair[1]) == Some(punctuation);
        let row = self.tokens[index..].windows(2).take(12);
        // Of an odd number of numbers in a short row, the first counts the steps.
        if matches!(row.take_while(is_paired).count(), 0 | 2 | 4 | 6) {
            return None;
        }
        let value = Value::Pair(
            self.tokens[index].number()?,
            self.tokens[index + 1].number()?,
        );
        Some(self.with_brackets(self.mention(value, index..index + 2)))
    }

    fn signed_pair(&self, index: usize) -> Option<Mention> {
        let [first, second] = self.tokens[index..].first_chunk()?;
        let gap = between(self.text, first, second)?;
        if gap.trim_end_matches(MINUS).trim_end() != "," {
            return None;
        }
        // The dash of `0,2-0,0` is a joiner.
        let before_sign = |token: &Token| {
            let before = self.text[..token.start].strip_suffix(MINUS)?;
            (!before.ends_with(|c: char| c.is_alphanumeric())).then_some(before.len())
        };
        let signed = |token: &Token| Some(token.number()? * before_sign(token).map_or(1, |_| -1));
        let mut mention = self.mention(
            Value::Pair(signed(first)?, signed(second)?),
            index..index + 2,
        );
        mention.span.start = before_sign(first).unwrap_or(first.start);
        Some(self.with_brackets(mention))
    }

    fn with_brackets(&self, mut mention: Mention) -> Mention {
        if is_in_brackets(self.text, mention.span.clone()) {
            mention.span = mention.span.start - 1..mention.span.end + 1;
        }
        mention
    }

    fn labelled(&self, index: usize) -> Option<Mention> {
        let column_first = || {
            let (column, row, end) = self.labelled_pair(index, COLUMN, ROW)?;
            Some((row, column, end))
        };
        let (row, column, end) = self
            .labelled_pair(index, ROW, COLUMN)
            .or_else(column_first)?;
        Some(self.mention(Value::Pair(row, column), index..end))
    }

    /// Two numbers with their labels, and the token after them. The second label may have a prefix, as in `from_col`.
    fn labelled_pair(
        &self,
        index: usize,
        one: &[&str],
        other: &[&str],
    ) -> Option<(i32, i32, usize)> {
        let (first, next) = self.labelled_number(index, one)?;
        let after_prefix = || {
            let prefix = self.tokens.get(next)?;
            self.text[prefix.end()..]
                .starts_with('_')
                .then(|| self.labelled_number(next + 1, other))?
        };
        let (second, end) = self.labelled_number(next, other).or_else(after_prefix)?;
        Some((first, second, end))
    }

    /// The 3 of `row 3`, `fromRow: 3` or `row1=3`, and the token after it.
    fn labelled_number(&self, index: usize, labels: &[&str]) -> Option<(i32, usize)> {
        let [label, number] = self.tokens[index..].first_chunk()?;
        let last_capital = label
            .text
            .rfind(|c: char| c.is_ascii_uppercase())
            .unwrap_or(0);
        let is_camel_case = label.text.starts_with(|c: char| c.is_ascii_lowercase());
        let is_label = label.is(labels)
            || (is_camel_case && vocabulary::is_among(&label.text[last_capital..], labels));
        if !is_label {
            return None;
        }
        let is_suffix = label.touches(number)
            && self.text[number.end()..]
                .trim_start_matches([' ', '"'])
                .starts_with(['=', ':']);
        let after_suffix = self.tokens.get(index + 2).and_then(Token::number);
        match after_suffix.filter(|_| is_suffix) {
            Some(value) => Some((value, index + 3)),
            None => Some((number.number()?, index + 2)),
        }
    }

    fn letters(&self, index: usize, are_fused: bool) -> Vec<Mention> {
        let token = &self.tokens[index];
        let word = token.text.as_bytes();
        let is_jump = |pair: &[u8]| {
            let [from, to] = [pair[0], pair[1]].map(|letter| letter_point(letter.into()));
            from.zip(to).is_some_and(|(from, to)| {
                let way = to.along(from, -1);
                matches!((way.column.abs(), way.row.abs()), (0, 2) | (2, 0))
            })
        };
        let is_named = match word.len() {
            1 => !self.text[..token.start].ends_with(['\'', '’']) || self.is_quoted(token),
            2 => are_fused && (token.kind == Kind::Prose || word[1].is_ascii_uppercase()),
            3..=12 => {
                are_fused
                    && (word.iter().all(u8::is_ascii_uppercase) || word.windows(2).all(is_jump))
            }
            _ => false,
        };
        if !is_named || !word.iter().all(u8::is_ascii_alphabetic) {
            return Vec::new();
        }
        self.pieces(index, 1, |letter| letter.bytes().next().map(Value::Letter))
    }

    /// Whether a letter after an apostrophe is `'s'`, and not the end of `it's`.
    fn is_quoted(&self, token: &Token) -> bool {
        self.text[token.end()..].starts_with(['\'', '’'])
    }

    fn digits(&self, index: usize, are_fused: bool) -> Vec<Mention> {
        let token = &self.tokens[index];
        let word = token.text;
        let is_alphanumeric = |c: char| c.is_ascii_alphanumeric();
        let goes_on = self.text[..token.start].ends_with(is_alphanumeric)
            || self.text[token.end()..].starts_with(is_alphanumeric);
        // A whole game may be one word, but a year or `face` is no list.
        let most = match (are_fused, goes_on) {
            (false, _) => 1,
            (true, false) => 3,
            (true, true) => 40,
        };
        if word.len() > most || !word.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Vec::new();
        }
        self.pieces(index, 1, |digit| {
            i32::from_str_radix(digit, 16).ok().map(Value::Number)
        })
    }

    /// A mention for each piece of a token that is all ASCII.
    fn pieces(
        &self,
        index: usize,
        length: usize,
        value: impl Fn(&str) -> Option<Value>,
    ) -> Vec<Mention> {
        let mention = |start: usize| {
            let span = start..start + length;
            Some(Mention {
                value: value(&self.text[span.clone()])?,
                span,
                tokens: index..index + 1,
            })
        };
        self.tokens[index]
            .span()
            .step_by(length)
            .filter_map(mention)
            .collect()
    }

    fn direction(&self, index: usize) -> Option<Mention> {
        let token = &self.tokens[index];
        if token.kind == Kind::Prose || token.has_digits() {
            return None;
        }
        let heading = vocabulary::heading(token.text)?;
        Some(self.mention(Value::Direction(heading), index..index + 1))
    }
}

fn place_in_alphabet(letter: u8) -> Option<i32> {
    let place = i32::from(letter.to_ascii_lowercase()) - i32::from(b'a');
    letter.is_ascii_alphabetic().then_some(place)
}
