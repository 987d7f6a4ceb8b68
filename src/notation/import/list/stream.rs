//! A text as one script sees it: mentions, and the gaps between them.

use std::hash::Hasher;

use rustc_hash::{FxHashMap, FxHashSet, FxHasher};

use super::mentions::{Mention, Script, Value};
use crate::notation::import::tokens::{Kind, Token, clauses};
use crate::notation::import::vocabulary::{FROM, OVER, STEP, THEN, TO};
use crate::notation::play::is_joiner;

/// A longer gap is never inside a jump, and is not looked into.
const LONGEST_GAP: usize = 80;
const MOST_JOINING_WORDS: usize = 5;

/// How firmly a gap parts two holes, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    Joiner,
    /// Words that are not known to join, and no punctuation.
    Words,
    Blank,
    Comma,
    Bracket,
    Stop,
}

/// The text before a mention.
#[derive(Clone, Copy, Debug)]
pub struct Gap {
    /// Gaps that read alike share this, which counts from 0.
    pub signature: usize,
    pub separator: Separator,
    /// Whether it has a word that is no habit of the list.
    pub has_prose: bool,
    /// Whether such a word is on the line of the mention after it, as a heading is.
    pub has_heading: bool,
    pub has_words: bool,
    pub says_over: bool,
    pub says_to: bool,
    /// Whether what follows it is where the jump starts, as in `4 ← 6`.
    pub says_from: bool,
    /// How many gaps like it come just before it.
    pub repeats: usize,
    /// How many mentions come before the next on its line.
    pub column: usize,
}

pub struct Stream<'a> {
    pub text: &'a str,
    pub tokens: &'a [Token<'a>],
    pub script: Script<'a>,
    pub mentions: Vec<Mention>,
    /// One before each mention, and one after the last.
    pub gaps: Vec<Gap>,
    /// For each mention, how many words of prose its clause has.
    pub prose: Vec<usize>,
    pub has_directions: bool,
}

impl<'a> Stream<'a> {
    /// The ways to cut some tokens into mentions.
    pub fn all(text: &'a str, tokens: &'a [Token<'a>]) -> Vec<Self> {
        let mut streams = Vec::new();
        for script in Script::all(text, tokens) {
            let holes = script.mentions(text, tokens, false);
            if holes.is_empty() {
                continue;
            }
            let all = script.mentions(text, tokens, true);
            let directions = all.len().saturating_sub(holes.len());
            if directions > holes.len() / 20 {
                streams.push(Self::new(text, tokens, script, all));
            }
            streams.push(Self::new(text, tokens, script, holes));
        }
        streams
    }

    fn new(
        text: &'a str,
        tokens: &'a [Token<'a>],
        script: Script<'a>,
        mentions: Vec<Mention>,
    ) -> Self {
        let is_direction = |mention: &Mention| matches!(mention.value, Value::Direction(_));
        let mut stream = Self {
            text,
            tokens,
            script,
            has_directions: mentions.iter().any(is_direction),
            mentions,
            gaps: Vec::new(),
            prose: Vec::new(),
        };
        let is_prose = stream.prose_tokens();
        stream.count_prose(&is_prose);
        stream.find_gaps(&is_prose);
        stream
    }

    /// A mention's first token.
    pub fn token(&self, mention: usize) -> &Token<'a> {
        &self.tokens[self.mentions[mention].tokens.start]
    }

    pub fn is_direction(&self, mention: usize) -> bool {
        matches!(self.mentions[mention].value, Value::Direction(_))
    }

    pub fn written(&self, mention: usize) -> &'a str {
        &self.text[self.mentions[mention].span.clone()]
    }

    /// The text between a mention and the one before it.
    pub fn before(&self, mention: usize) -> &'a str {
        &self.text[self.mentions[mention - 1].span.end..self.mentions[mention].span.start]
    }

    /// Whether a token is written as the 3 of `3.`, `3)` or `Move 3` is.
    pub fn is_step_number(&self, token: usize) -> bool {
        let span = self.tokens[token].span();
        let is_named = self.tokens[..token]
            .last()
            .is_some_and(|word| word.is(STEP));
        is_named
            || (self.text[span.end..].starts_with(['.', ')'])
                && !self.text[..span.start].ends_with('('))
    }

    /// For each token, whether it is prose. A word that comes with most jumps, in whatever language, is not.
    fn prose_tokens(&self) -> Vec<bool> {
        let mut is_prose: Vec<bool> = self
            .tokens
            .iter()
            .map(|token| token.kind == Kind::Prose)
            .collect();
        let mut lines = FxHashSet::default();
        for mention in &self.mentions {
            is_prose[mention.tokens.clone()].fill(false);
            lines.insert(self.tokens[mention.tokens.start].line);
        }
        let mut counts: FxHashMap<&str, usize> = FxHashMap::default();
        for token in self.tokens {
            if token.kind == Kind::Prose && lines.contains(&token.line) {
                *counts.entry(token.text).or_default() += 1;
            }
        }
        let by_lines = (lines.len() * 2 / 3).max(5);
        let habitual = by_lines.min(self.mentions.len() / 5).max(4);
        for (token, is_prose) in self.tokens.iter().zip(&mut is_prose) {
            *is_prose = *is_prose && counts.get(token.text).is_none_or(|&count| count < habitual);
        }
        is_prose
    }

    fn count_prose(&mut self, is_prose: &[bool]) {
        let mut by_token = Vec::with_capacity(is_prose.len());
        for clause in clauses(self.tokens) {
            let flags = &is_prose[by_token.len()..][..clause.len()];
            let count = flags.iter().filter(|&&is_prose| is_prose).count();
            by_token.extend(std::iter::repeat_n(count, clause.len()));
        }
        let count = |mention: &Mention| by_token[mention.tokens.start];
        self.prose = self.mentions.iter().map(count).collect();
    }

    fn find_gaps(&mut self, is_prose: &[bool]) {
        let mut signatures: FxHashMap<u64, usize> = FxHashMap::default();
        for index in 0..=self.mentions.len() {
            let before = self.mentions[..index].last();
            let after = self.mentions.get(index);
            let end = after.map_or(self.tokens.len(), |mention| mention.tokens.start);
            let start = before.map_or(0, |mention| mention.tokens.end.min(end));
            let words = &self.tokens[start..end];
            let text = match (before, after) {
                (Some(_), Some(_)) if self.before(index).len() <= LONGEST_GAP => self.before(index),
                _ => "\n",
            };
            let line = self.tokens.get(end).map(|token| token.line);
            let separator = Separator::of(text, words);
            let unused = signatures.len();
            let signature = *signatures
                .entry(signature(text, separator))
                .or_insert(unused);
            let last = self.gaps.last();
            let like = last.filter(|last| last.signature == signature);
            let on_line = last.filter(|_| !text.contains('\n'));
            self.gaps.push(Gap {
                signature,
                separator,
                has_prose: is_prose[start..end].contains(&true),
                has_heading: (start..end)
                    .any(|token| is_prose[token] && Some(self.tokens[token].line) == line),
                has_words: words
                    .iter()
                    .any(|word| word.text.len() > 1 && word.kind != Kind::Arrow),
                says_over: words.iter().any(|word| word.is(OVER)),
                says_to: words.iter().any(|word| word.is(TO)),
                says_from: text.trim().starts_with('←')
                    || text.trim().starts_with("<-")
                    || matches!(words, [word] if word.is(FROM)),
                repeats: like.map_or(0, |like| like.repeats + 1),
                column: on_line.map_or(0, |last| last.column + 1),
            });
        }
    }
}

impl Separator {
    fn of(text: &str, words: &[Token]) -> Self {
        let has_word = |among: &[&str]| words.iter().any(|word| word.is(among));
        let has_sign = |text: &str| text.contains(|c| is_joiner(c) || "*×:/_←".contains(c));
        let is_joined = has_sign(text) || has_word(TO) || has_word(OVER) || text.trim() == "x";
        if words.len() > MOST_JOINING_WORDS
            || text.contains(|c: char| c.is_ascii_digit() || ";|.!?".contains(c))
        {
            return Self::Stop;
        }
        if let Some((line_end, next_line)) = text.split_once('\n') {
            // Mail wraps a line wherever there is a blank, but a dash that starts a line is a bullet.
            let is_wrapped = match words {
                [] => line_end.trim_end().ends_with(is_joiner) || next_line.contains("->"),
                [word] => word.is(TO) || word.is(OVER) || word.kind == Kind::Arrow,
                _ => false,
            };
            let is_plain = !text.contains([',', ')', ']']) && !next_line.contains('\n');
            return if is_wrapped && is_plain {
                Self::Joiner
            } else {
                Self::Stop
            };
        }
        if has_word(THEN) {
            Self::Stop
        } else if text.is_empty() || (is_joined && !text.contains(',')) {
            Self::Joiner
        } else if text.contains([')', ']', '}']) {
            Self::Bracket
        } else if text.contains([',', '、']) {
            Self::Comma
        } else if words.is_empty() {
            Self::Blank
        } else {
            Self::Words
        }
    }
}

/// What gaps share if they differ only in blanks, case, digits, or the wrapping and quoting of a joiner.
fn signature(text: &str, separator: Separator) -> u64 {
    let mut hasher = FxHasher::default();
    hasher.write_u8(separator as u8);
    for (index, line) in text.split('\n').enumerate() {
        let mut line = line;
        if index > 0 {
            line = line.trim_start_matches(['>', ' ']);
        }
        if index == 1 && separator != Separator::Joiner {
            hasher.write_u8(b'\n');
        }
        for c in line
            .chars()
            .filter(|c| !c.is_whitespace() && !c.is_ascii_digit())
        {
            hasher.write_u32(c.to_ascii_lowercase().into());
        }
    }
    hasher.finish()
}
