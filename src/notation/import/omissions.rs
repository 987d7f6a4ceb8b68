//! Naming what a reading leaves out.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::damage::damaged_lines;
use super::tokens::{Kind, Token, clauses};
use super::{Omission, Omitted};
use crate::notation::play::is_joiner;

/// So many omissions that read alike are named once.
const LEAST_REPEATS: usize = 4;
/// People skip a step number now and then, and some count jumps while listing moves.
const MOST_STEPS_SKIPPED: i32 = 6;

/// The parts of a text that a reading accounts for, or knows to matter. Each list is in order.
#[derive(Default)]
pub struct Account {
    pub used: Vec<Range<usize>>,
    /// Names with no digit, which would otherwise pass for words.
    pub unused_names: Vec<Range<usize>>,
}

/// Tokens of one clause with no jump among them.
struct Stretch<'a> {
    tokens: &'a [Token<'a>],
    /// From the first that matters to the last.
    core: Range<usize>,
    is_whole_clause: bool,
}

fn overlaps(spans: &[Range<usize>], token: &Token) -> bool {
    let next = spans.partition_point(|span| span.end <= token.start);
    spans.get(next).is_some_and(|span| span.start < token.end())
}

/// Whatever has digits or names holes, and is neither used nor a step number.
pub fn omissions(text: &str, tokens: &[Token], account: &Account) -> Vec<Omission> {
    let is_used = |token: &Token| overlaps(&account.used, token);
    let steps = step_numbers(tokens, &is_used);
    let matters = |token: &Token| {
        (token.has_digits() || overlaps(&account.unused_names, token)) && !overlaps(&steps, token)
    };
    let line = |token: Option<&Token>| token.map(|token| token.line);
    let first_line = line(tokens.iter().find(|token| is_used(token)));
    let last_line = line(tokens.iter().rfind(|token| is_used(token)));
    let body = first_line.zip(last_line);

    let damaged = damaged_lines(text, tokens, &is_used);

    let mut omissions = Vec::new();
    for clause in clauses(tokens) {
        for part in clause.split(|token| is_used(token) || overlaps(&damaged, token)) {
            let (Some(first), Some(last)) = (
                part.iter().position(matters),
                part.iter().rposition(matters),
            ) else {
                continue;
            };
            let stretch = Stretch {
                tokens: part,
                core: whole_words(part, first..last + 1),
                is_whole_clause: part.len() == clause.len(),
            };
            omissions.push(stretch.omission(text, body));
        }
    }
    omissions.extend(damaged.into_iter().map(|span| Omission {
        span,
        kind: Omitted::Stray,
    }));
    omissions.sort_by_cached_key(|omission| omission.span.start);
    with_repeats_once(text, omissions)
}

/// Takes in the letter of `d4` and of `4d`.
fn whole_words(tokens: &[Token], mut range: Range<usize>) -> Range<usize> {
    if range.start > 0 && tokens[range.start - 1].touches(&tokens[range.start]) {
        range.start -= 1;
    }
    if range.end < tokens.len() && tokens[range.end - 1].touches(&tokens[range.end]) {
        range.end += 1;
    }
    range
}

fn span_of(tokens: &[Token]) -> Range<usize> {
    tokens[0].start..tokens[tokens.len() - 1].end()
}

impl Stretch<'_> {
    /// `body` is the first and the last line of the game.
    fn omission(&self, text: &str, body: Option<(u32, u32)>) -> Omission {
        let core = &self.tokens[self.core.clone()];
        let span = span_of(core);
        let has_prose = self.tokens.iter().any(|token| token.kind == Kind::Prose);
        let is_within = |lines: u32| {
            body.is_some_and(|(first, last)| {
                (first.saturating_sub(lines)..=last + lines).contains(&core[0].line)
            })
        };
        let could_be_names = core.len() <= 4
            && core
                .iter()
                .all(|token| !token.has_digits() || token.text.len() <= 2);
        let has_dash = text[span.clone()].contains(is_joiner);
        let is_stray = if has_prose {
            !self.is_whole_clause && text[span.end..].starts_with(is_joiner) && core.len() <= 2
        } else {
            is_within(u32::from(has_dash))
        };
        if is_stray && could_be_names {
            return Omission {
                span,
                kind: Omitted::Stray,
            };
        }
        Omission {
            span: span_of(self.tokens),
            kind: Omitted::Remark,
        }
    }
}

/// The numbers that count up from 0 or 1, each before a jump on its line.
fn step_numbers(tokens: &[Token], is_used: &dyn Fn(&Token) -> bool) -> Vec<Range<usize>> {
    let mut steps = Vec::new();
    let mut expected = 0..=1;

    for (index, token) in tokens.iter().enumerate() {
        let Some(number) = token.number().filter(|number| expected.contains(number)) else {
            continue;
        };
        let mut ahead = tokens[index + 1..]
            .iter()
            .take(6)
            .take_while(|next| next.kind != Kind::Prose || !steps.is_empty());
        if !is_used(token) && ahead.any(|next| next.line == token.line && is_used(next)) {
            steps.push(token.span());
            expected = number..=number + MOST_STEPS_SKIPPED;
        }
    }
    steps
}

fn with_repeats_once(text: &str, omissions: Vec<Omission>) -> Vec<Omission> {
    let shape = |omission: &Omission| {
        let bytes = text[omission.span.clone()].bytes().take(60);
        let shape: Vec<u8> = bytes
            .filter(|byte| !byte.is_ascii_digit() && *byte != b' ')
            .collect();
        xxhash_rust::xxh3::xxh3_64(&shape)
    };
    let shapes: Vec<u64> = omissions.iter().map(shape).collect();
    let mut counts: FxHashMap<u64, usize> = FxHashMap::default();
    for &shape in &shapes {
        *counts.entry(shape).or_default() += 1;
    }
    let mut kept = Vec::new();
    for (mut omission, shape) in omissions.into_iter().zip(shapes) {
        match counts.get(&shape) {
            None => continue,
            Some(&count) if count >= LEAST_REPEATS => {
                omission.kind = Omitted::Repeated(count);
                // A prefix is best known by its start.
                let before = text[..omission.span.start].bytes().rev().take(20);
                let words =
                    before.take_while(|&byte| byte.is_ascii_alphabetic() || b" :".contains(&byte));
                omission.span.start -= words.count();
                counts.remove(&shape);
            }
            Some(_) => {}
        }
        kept.push(omission);
    }
    kept
}
