//! From lines of text to rows of marks, without their frames, rulers and remarks.

use std::ops::Range;

use super::row_labels::remove_labels;
use super::words::{
    BAR, BLANK, RING, Signs, Word, is_rule, marks_among, ordinal, unfolded, width, words,
};

/// More than the longest game has, with a picture after each jump.
const MOST_ROWS: usize = 3500;
const MOST_CELLS: usize = 60_000;
const LONGEST_LINE: usize = 1000;

/// A mark, or the label of a key.
#[derive(Clone, Copy, Debug)]
pub struct Cell<'a> {
    pub mark: &'a str,
    /// The column of characters in which it ends.
    pub x: i32,
}

/// Whether `110` is one cell or three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grain {
    Characters,
    Words,
}

/// A line, or the part of it, that could be a row of a picture.
#[derive(Debug)]
pub struct Row<'a> {
    characters: Vec<Cell<'a>>,
    words: Vec<Cell<'a>>,
    pub span: Range<usize>,
    /// Its line, not counting those that only rule off others.
    pub line: usize,
    /// Whether the line also has other text.
    pub has_text: bool,
}

impl<'a> Row<'a> {
    pub fn cells(&self, grain: Grain) -> &[Cell<'a>] {
        match grain {
            Grain::Characters => &self.characters,
            Grain::Words => &self.words,
        }
    }

    /// Whether it counts or spells its way along, as the heading of some columns does.
    pub fn is_ruler(&self) -> bool {
        [&self.words, &self.characters].iter().any(|cells| {
            let cells = &cells[cells.iter().take_while(|cell| cell.mark == BLANK).count()..];
            let ordinals: Option<Vec<i32>> = cells.iter().map(|cell| ordinal(cell.mark)).collect();
            let goes_on =
                |pair: &[i32]| pair[1] == pair[0] + 1 || Some(pair[1]) == ordinal(cells[0].mark);
            let counts = |ordinals: Vec<i32>| {
                ordinals.len() >= 3
                    && ordinals[0] != ordinals[1]
                    && ordinals[0] != ordinals[2]
                    && ordinals.windows(2).all(goes_on)
            };
            ordinals.is_some_and(counts)
        })
    }
}

/// A row that may still have its label.
pub struct Line<'a> {
    pub words: Vec<Word<'a>>,
    span: Range<usize>,
    pub number: usize,
    has_text: bool,
}

/// The lines that could be rows of pictures, and whether those are all of them.
pub fn rows(text: &str, are_bars_marks: bool) -> (Vec<Row<'_>>, bool) {
    let mut are_all = true;
    let signs = Signs {
        has_blank_cells: text.contains(",,") || text.contains(";;"),
        are_bars_marks,
    };
    let mut lines = Vec::new();
    let mut size = 0;
    let mut follows_rule = false;
    let is_kept = |line: &&str| {
        let has_marks = are_bars_marks && line.contains(BAR);
        follows_rule = line.len() <= LONGEST_LINE && !has_marks && is_rule(line, follows_rule);
        !follows_rule
    };
    for (number, line) in text
        .split('\n')
        .flat_map(unfolded)
        .filter(is_kept)
        .enumerate()
    {
        if line.len() > LONGEST_LINE {
            continue;
        }
        let start = line.as_ptr().addr() - text.as_ptr().addr();
        if let Some(line) = Line::of(text, line, number, &words(line, start, signs)) {
            size += line.span.len();
            lines.push(line);
        }
        if lines.len() > MOST_ROWS || size > 2 * MOST_CELLS {
            are_all = false;
            break;
        }
    }
    remove_labels(&mut lines);
    lines.retain(|line| !line.words.is_empty());
    (lines.into_iter().map(Line::into_row).collect(), are_all)
}

impl<'a> Line<'a> {
    /// The marks among the words of a line of a text, unless they are a jump, a step number, a time or part of a sentence.
    fn of(text: &str, line: &str, number: usize, words: &[Word<'a>]) -> Option<Self> {
        let kept = &words[marks_among(words)];
        let (first, last) = (kept.first()?, kept.last()?);
        let has_text = kept.len() < words.len();
        let is_number = |word: &Word| word.text.bytes().all(|byte| byte.is_ascii_digit());
        let is_word = |word: &Word| {
            word.text
                .chars()
                .all(|c| c.is_alphabetic() && !"oOxX".contains(c))
        };

        let has_arrow = line.contains('→') || line.contains("->");
        let is_jump = has_arrow && kept.len() <= 4 && kept.iter().all(is_number);
        let is_step = has_text
            && kept.len() <= 3
            && first.text.ends_with('.')
            && ordinal(first.text).is_some();
        let is_time = text[first.start..last.start].contains(':')
            && kept
                .iter()
                .all(|word| is_number(word) && word.text.len() > 1);
        let is_prose = has_text && kept.len() <= 2 && kept.iter().all(is_word);
        (!is_jump && !is_step && !is_time && !is_prose).then(|| Self {
            words: kept.to_vec(),
            span: first.start..last.start + last.text.len(),
            number,
            has_text,
        })
    }

    fn into_row(self) -> Row<'a> {
        let mut row = Row {
            characters: Vec::new(),
            words: Vec::new(),
            span: self.span,
            line: self.number,
            has_text: self.has_text,
        };
        for word in self.words {
            let mut x = word.x;
            for (at, c) in word.text.char_indices().filter(|&(_, c)| width(c) > 0) {
                x += width(c);
                let mark = &word.text[at..at + c.len_utf8()];
                match (word.text, at) {
                    (RING, 0) => {}
                    (RING, _) => row.characters.push(Cell { mark: RING, x }),
                    _ => row.characters.push(Cell { mark, x }),
                }
            }
            let mark = word.text.trim_end_matches(|c| width(c) == 0);
            row.words.push(Cell { mark, x });
        }
        row
    }
}
