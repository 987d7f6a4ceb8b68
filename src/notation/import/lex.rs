//! Cutting pasted text into words and numbers, and choosing the lines that hold the solution.

use std::ops::Range;

use crate::notation::play::is_joiner;

pub const ROW: &str = "r row";
pub const COLUMN: &str = "c col column";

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

    pub fn is(&self, words: &str) -> bool {
        words
            .split(' ')
            .any(|word| word.eq_ignore_ascii_case(self.text))
    }

    /// The way that this points on the page, if it is a direction. Down is positive.
    pub fn heading(&self) -> Option<(i32, i32)> {
        const HEADINGS: [(&str, (i32, i32)); 8] = [
            ("up u north n upward upwards haut ↑", (0, -1)),
            ("down d south s downward downwards bas ↓", (0, 1)),
            ("left l west w gauche ←", (-1, 0)),
            ("right r east e droite →", (1, 0)),
            ("upleft ul northwest nw ↖", (-1, -1)),
            ("upright ur northeast ne ↗", (1, -1)),
            ("downleft dl southwest sw ↙", (-1, 1)),
            ("downright dr southeast se ↘", (1, 1)),
        ];
        HEADINGS
            .iter()
            .find(|(words, _)| self.is(words))
            .map(|&(_, heading)| heading)
    }

    /// Whether this is a word that a list of jumps has no use for.
    fn is_prose(&self) -> bool {
        const FILLERS: &str = "to over into onto on in at from the then and next finally jump jumps jumping hop hops \
                               move moves step peg marble hole position land lands landing via take takes taking remove removing";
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

pub fn lines(text: &str) -> Vec<TokenLine<'_>> {
    let kind = |c: char| {
        if c.is_ascii_digit() {
            1
        } else {
            2 * u8::from(c.is_alphabetic())
        }
    };
    let mut lines = Vec::new();
    let mut is_in_remark = false;
    let is_prose_word =
        |text: &str| text.chars().all(char::is_alphabetic) && Token { text, span: 0..0 }.is_prose();
    let mut line = TokenLine {
        span: 0..0,
        tokens: Vec::new(),
        is_prose: false,
    };
    let mut chars = text.char_indices().chain([(text.len(), '\n')]).peekable();
    while let Some((start, c)) = chars.next() {
        let ahead = || {
            text.get(start + 1..)
                .unwrap_or("")
                .chars()
                .take(60)
                .take_while(|&c| c != '\n')
                .collect::<String>()
        };
        let is_heading = || {
            line.tokens
                .iter()
                .any(|token| token.is("solution moves jumps play"))
                || ahead().matches(is_joiner).count() > 2
        };
        let is_remark = || {
            ahead()
                .split_once(')')
                .is_some_and(|(inside, _)| inside.split(' ').any(is_prose_word))
        };
        let opens = c == '(' && is_remark();
        if c == '\n'
            || c == '\r'
            || opens
            || (c == ')' && is_in_remark)
            || (matches!(c, ':' | '.') && line.is_prose && !is_in_remark && is_heading())
        {
            is_in_remark = opens;
            line.span.end = start;
            let next = TokenLine {
                span: start + 1..start + 1,
                tokens: Vec::new(),
                is_prose: false,
            };
            lines.extend(
                Some(std::mem::replace(&mut line, next)).filter(|line| !line.tokens.is_empty()),
            );
        } else if kind(c) != 0 || "↑↓←→↖↗↙↘".contains(c) {
            while chars
                .next_if(|&(_, next)| kind(c) != 0 && kind(next) == kind(c))
                .is_some()
            {}
            let span = start..chars.peek().map_or(text.len(), |next| next.0);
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
    let could_name_holes = |line: &TokenLine| {
        line.tokens
            .iter()
            .any(|token| token.text.len() == 1 || token.number().is_some())
    };
    let all: Vec<usize> = (0..lines.len())
        .filter(|&index| could_name_holes(&lines[index]) || !lines[index].is_prose)
        .collect();
    let is_title = |line: &TokenLine| matches!(&line.tokens[..], [a, b, to, c, d] if to.is("to") && (a.text, b.text) == (c.text, d.text));
    let is_aside = |&index: &usize| {
        lines[index].is_prose
            || is_title(&lines[index])
            || lines[index]
                .tokens
                .iter()
                .any(|token| token.is("moves jumps"))
    };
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
