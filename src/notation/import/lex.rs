//! Cutting pasted text into words and numbers, and choosing the lines that hold the solution.

use std::ops::Range;

use crate::notation::play::is_joiner;

pub const ROW: &[&str] = &["r", "row"];
pub const COLUMN: &[&str] = &["c", "col", "column"];

/// A way on the page: across and down, each −1, 0 or 1.
pub type Heading = (i32, i32);

/// A run of letters, a run of digits, or an arrow that can name a direction.
#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
}

impl Token<'_> {
    pub fn number(&self) -> Option<i32> {
        self.text.parse().ok()
    }

    pub fn is(&self, words: &[&str]) -> bool {
        words
            .iter()
            .any(|word| word.eq_ignore_ascii_case(self.text))
    }

    /// The way that this points on the page, if it is a direction. Down is positive.
    pub fn heading(&self) -> Option<Heading> {
        const HEADINGS: [(&[&str], Heading); 8] = [
            (
                &["up", "u", "north", "n", "upward", "upwards", "haut", "↑"],
                (0, -1),
            ),
            (
                &[
                    "down",
                    "d",
                    "south",
                    "s",
                    "downward",
                    "downwards",
                    "bas",
                    "↓",
                ],
                (0, 1),
            ),
            (&["left", "l", "west", "w", "gauche", "←"], (-1, 0)),
            (&["right", "r", "east", "e", "droite", "→"], (1, 0)),
            (&["upleft", "ul", "northwest", "nw", "↖"], (-1, -1)),
            (&["upright", "ur", "northeast", "ne", "↗"], (1, -1)),
            (&["downleft", "dl", "southwest", "sw", "↙"], (-1, 1)),
            (&["downright", "dr", "southeast", "se", "↘"], (1, 1)),
        ];
        HEADINGS
            .iter()
            .find(|(words, _)| self.is(words))
            .map(|&(_, heading)| heading)
    }

    /// Whether this is a word that a list of jumps has no use for.
    fn is_prose(&self) -> bool {
        const FILLERS: &[&str] = &[
            "to", "over", "into", "onto", "on", "in", "at", "from", "the", "then", "and", "next",
            "finally", "jump", "jumps", "jumping", "hop", "hops", "move", "moves", "step", "peg",
            "marble", "hole", "position", "land", "lands", "landing", "via", "take", "takes",
            "taking", "remove", "removing",
        ];
        self.text.len() > 2
            && self.text.starts_with(char::is_alphabetic)
            && ![FILLERS, ROW, COLUMN].iter().any(|words| self.is(words))
            && self.heading().is_none()
    }
}

/// A line that has tokens. A heading before the jumps, and a remark in brackets, count as lines of their own.
pub struct TokenLine<'a> {
    pub span: Range<usize>,
    pub tokens: Vec<Token<'a>>,
    is_prose: bool,
}

impl TokenLine<'_> {
    fn starting_at(start: usize) -> Self {
        Self {
            span: start..start,
            tokens: Vec::new(),
            is_prose: false,
        }
    }

    /// Whether what has been read of this line introduces the jumps that follow it.
    fn is_heading(&self, ahead: &str) -> bool {
        let names_a_solution = |token: &Token| token.is(&["solution", "moves", "jumps", "play"]);
        self.tokens.iter().any(names_a_solution) || ahead.matches(is_joiner).count() > 2
    }

    fn could_name_holes(&self) -> bool {
        let is_short = |token: &Token| token.text.len() == 1 || token.number().is_some();
        !self.is_prose || self.tokens.iter().any(is_short)
    }

    /// Whether this reads like a title or a signature: prose, "d4 to d4", or "18 moves".
    fn is_aside(&self) -> bool {
        let is_title = matches!(&self.tokens[..], [a, b, to, c, d] if to.is(&["to"]) && a.text == c.text && b.text == d.text);
        self.is_prose
            || is_title
            || self
                .tokens
                .iter()
                .any(|token| token.is(&["moves", "jumps"]))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum CharKind {
    Digit,
    Letter,
    Arrow,
    Other,
}

impl CharKind {
    fn of(c: char) -> Self {
        match c {
            '0'..='9' => Self::Digit,
            '↑' | '↓' | '←' | '→' | '↖' | '↗' | '↙' | '↘' => Self::Arrow,
            _ if c.is_alphabetic() => Self::Letter,
            _ => Self::Other,
        }
    }
}

/// The next few characters of a line.
fn ahead(text: &str, start: usize) -> String {
    let rest = text.get(start..).unwrap_or("");
    rest.chars().take(60).take_while(|&c| c != '\n').collect()
}

/// Whether the text after an opening bracket is a remark, and not a pair of numbers or a jump.
fn is_remark(ahead: &str) -> bool {
    let is_prose =
        |text: &str| text.chars().all(char::is_alphabetic) && Token { text, span: 0..0 }.is_prose();
    ahead
        .split_once(')')
        .is_some_and(|(inside, _)| inside.split(' ').any(is_prose))
}

pub fn lines(text: &str) -> Vec<TokenLine<'_>> {
    let mut lines = Vec::new();
    let mut is_in_remark = false;
    let mut line = TokenLine::starting_at(0);
    let mut chars = text.char_indices().chain([(text.len(), '\n')]).peekable();
    while let Some((start, c)) = chars.next() {
        let ends_line = match c {
            '\n' | '\r' => true,
            '(' => is_remark(&ahead(text, start + 1)),
            ')' => is_in_remark,
            ':' | '.' => line.is_prose && !is_in_remark && line.is_heading(&ahead(text, start + 1)),
            _ => false,
        };
        let kind = CharKind::of(c);
        if ends_line {
            is_in_remark = c == '(';
            line.span.end = start;
            if !line.tokens.is_empty() {
                lines.push(line);
            }
            line = TokenLine::starting_at(start + 1);
        } else if kind != CharKind::Other {
            let mut span = start..start + c.len_utf8();
            let goes_on =
                |&(_, next): &(usize, char)| kind != CharKind::Arrow && CharKind::of(next) == kind;
            while let Some((at, next)) = chars.next_if(goes_on) {
                span.end = at + next.len_utf8();
            }
            let token = Token {
                text: &text[span.clone()],
                span,
            };
            line.is_prose = line.is_prose || token.is_prose();
            line.tokens.push(token);
        }
    }
    lines
}

/// The sets of lines that might be the solution, fullest first: a title or a signature may name holes or numbers too.
pub fn selections(lines: &[TokenLine]) -> Vec<Vec<usize>> {
    let all: Vec<usize> = (0..lines.len())
        .filter(|&index| lines[index].could_name_holes())
        .collect();
    let is_aside = |&index: &usize| lines[index].is_aside();
    let mut selections = Vec::new();
    for (head, tail) in [(0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (2, 1)] {
        let kept = all
            .get(head..all.len().saturating_sub(tail))
            .unwrap_or_default();
        if !kept.is_empty()
            && all[..head]
                .iter()
                .chain(&all[all.len() - tail..])
                .all(is_aside)
        {
            selections.push(kept.to_vec());
        }
    }
    let plain: Vec<usize> = all
        .iter()
        .copied()
        .filter(|&index| !lines[index].is_prose)
        .collect();
    let plainer = plain
        .iter()
        .copied()
        .filter(|index| !is_aside(index))
        .collect();
    for selection in [plain, plainer] {
        if !selections.contains(&selection) {
            selections.push(selection);
        }
    }
    selections
}
