//! Cutting a line into words, and telling which of them could be cells of a picture.

use std::ops::Range;

use super::stencil::distinct;
use crate::rules::Coord;

/// So many blanks set a remark off from the picture beside it.
const WIDE_GAP: i32 = 3;
const TAB_STOP: i32 = 8;
/// Words that are one mark each, even where they stand alone.
pub const LONG_MARKS: [&str; 8] = [RING, "-1", "None", "null", "True", "False", "true", "false"];
const BARS: [char; 3] = ['|', '│', '║'];
/// Two brackets that draw one round mark.
pub const RING: &str = "()";
/// A bar is part of a frame, unless it is known to be a mark.
pub const BAR: &str = "|";
/// What stands for `( )`, `[ ]` and a blank cell of a table.
pub const BLANK: &str = "_";

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub start: usize,
    /// The column of characters in which it starts.
    pub x: i32,
}

impl Word<'_> {
    fn end_x(&self) -> i32 {
        self.x + self.text.chars().map(width).sum::<i32>()
    }

    /// How much it looks like a cell. A log's time has more numbers than a picture's first row has marks.
    fn weight(&self) -> usize {
        match self.text.as_bytes() {
            [b'0'..=b'9'] => 8,
            [b'0'..=b'9', ..] => 1,
            _ => 9,
        }
    }

    /// Whether it could be marks with no blanks between them, a number, or a label such as `d4`.
    fn could_be_cells(&self) -> bool {
        let mut distinct: Vec<char> = Vec::new();
        let mut length = 0;
        for c in self.text.chars().filter(|&c| width(c) > 0) {
            length += 1;
            if distinct.len() <= 4 && !distinct.contains(&c) {
                distinct.push(c);
            }
        }
        let has_digit = distinct.iter().any(char::is_ascii_digit);
        let is_alphanumeric = distinct.iter().all(|c| c.is_alphanumeric());
        let are_usual = distinct
            .iter()
            .all(|&c| !c.is_alphanumeric() || "oOxX012".contains(c));
        let is_label =
            has_digit && length <= 3 && (is_alphanumeric || ordinal(self.text).is_some());
        let is_counting = self.text.len() >= 4
            && self
                .text
                .as_bytes()
                .windows(2)
                .all(|pair| pair[1] == pair[0].wrapping_add(1));
        length == 1
            || is_label
            || is_counting
            || LONG_MARKS.contains(&self.text)
            || (are_usual && distinct.len() <= if has_digit { 3 } else { 4 })
            || (distinct.len() <= 3 && length > distinct.len() && (is_alphanumeric || !has_digit))
    }
}

/// The number that a row's or a column's label stands for. Letters count from 101.
pub fn ordinal(label: &str) -> Option<i32> {
    match *label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(i32::from(letter.to_ascii_lowercase() - b'a') + 101)
        }
        [b'0'..=b'9', ..] if label.len() <= 3 => label.trim_end_matches('.').parse().ok(),
        _ => None,
    }
}

fn is_frame(c: char) -> bool {
    c.is_whitespace()
        || "|[](){},;:'\"`/\\<>→⇒".contains(c)
        || ('\u{2500}'..='\u{257f}').contains(&c)
}

pub fn width(c: char) -> i32 {
    match c {
        '\u{fe0e}' | '\u{fe0f}' => 0,
        '⚪' | '⚫' | '⬛' | '⬜' | '⭕' | '❌' | '\u{3000}'..='\u{9fff}' | '\u{1f300}'.. => {
            2
        }
        _ => 1,
    }
}

/// Whether a line only rules off the rows of a table, or frames a picture.
/// Bars alone join the rows of a picture, unless they follow a table's rule, and so are a row of blank cells.
pub fn is_rule(line: &str, follows_rule: bool) -> bool {
    let line = line.trim_start_matches(['>', ' ']).trim_end();
    let is_grid = line.contains("--")
        && line.starts_with(['+', '|'])
        && line.ends_with(['+', '|'])
        && line.chars().all(|c| is_frame(c) || "+-".contains(c));
    let is_bare = line.chars().all(is_frame)
        && line.contains(|c| "|/\\".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c));
    is_grid || (is_bare && !(follows_rule && is_table(line)))
}

/// What a text means by the signs that could part its cells.
#[derive(Clone, Copy)]
pub struct Signs {
    /// Commas part the cells of a spreadsheet, some of them empty.
    pub has_blank_cells: bool,
    pub are_bars_marks: bool,
}

pub fn words(line: &str, offset: usize, signs: Signs) -> Vec<Word<'_>> {
    let is_table = !signs.are_bars_marks && is_table(line);
    let is_frame = |c: char| is_frame(c) && !(signs.are_bars_marks && c == '|');
    let mut words = Vec::new();
    let mut x = 0;
    let mut at = 0;
    while let Some(c) = line[at..].chars().next() {
        let rest = &line[at..];
        let start = offset + at;
        let mut length = c.len_utf8();
        if rest.starts_with("( )") || rest.starts_with("[ ]") {
            words.push(Word {
                text: BLANK,
                start,
                x: x + 1,
            });
            length = 3;
        } else if rest.starts_with(RING) && !line[..at].ends_with(char::is_alphanumeric) {
            length = RING.len();
            words.push(Word {
                text: &rest[..length],
                start,
                x,
            });
        } else if is_table && let Some(blanks) = blank_cell(rest) {
            words.push(Word {
                text: BLANK,
                start,
                x: x + 1 + blanks as i32 / 2,
            });
            length += blanks;
        } else if let Some(arrow) = ["-->", "->", "==>", "=>"]
            .iter()
            .find(|arrow| rest.starts_with(*arrow))
        {
            length = arrow.len();
        } else if !is_frame(c) {
            length = rest.find(is_frame).unwrap_or(rest.len());
            // The first words of `Cell::Peg` and `array([1, 0])` are no marks.
            if !rest[length..].starts_with("::") && !rest[length..].starts_with("([") {
                words.push(Word {
                    text: &rest[..length],
                    start,
                    x,
                });
            }
        }
        x += rest[..length].chars().map(width).sum::<i32>();
        if c == '\t' || (signs.has_blank_cells && matches!(c, ',' | ';')) {
            x = (x + TAB_STOP - 1) / TAB_STOP * TAB_STOP;
        }
        at += length;
    }
    words
}

fn is_table(line: &str) -> bool {
    line.matches(BARS).count() > 3
}

/// How many blanks lie between the two bars that a text starts with.
fn blank_cell(text: &str) -> Option<usize> {
    let inside = text.strip_prefix(BARS)?;
    let rest = inside.trim_start_matches(' ');
    let blanks = inside.len() - rest.len();
    (rest.starts_with(BARS) && (1..=5).contains(&blanks)).then_some(blanks)
}

/// The names in a row such as `none none peg hole peg none none`, which may have a heading before it.
fn repeated_words<'a>(words: &[Word<'a>]) -> Vec<&'a str> {
    let gap = |index: usize| words[index + 1].x - words[index].end_x();
    let has_heading = words.len() > 2 && gap(0) > gap(1);
    let rest = || {
        words[usize::from(has_heading)..]
            .iter()
            .map(|word| word.text)
    };
    let names = distinct(rest(), 3);
    let are_names = names.iter().all(|name| name.len() > 1);
    if are_names && names.len() <= 3 && rest().count() >= names.len() + 2 {
        names
    } else {
        Vec::new()
    }
}

/// The longest run of words that could be cells, without the start of a remark beside it.
pub fn marks_among(words: &[Word]) -> Range<usize> {
    let repeated = repeated_words(words);
    let mut best = 0..0;
    let mut start = 0;
    for run in words.split(|word| !word.could_be_cells() && !repeated.contains(&word.text)) {
        let size = |run: &[Word]| run.iter().map(Word::weight).sum::<usize>();
        if size(run) > size(&words[best.clone()]) {
            best = start..start + run.len();
        }
        start += run.len() + 1;
    }
    // As in `board = 0 1 1`.
    if best.start > 0 && words[best.start].text == "=" {
        best.start += 1;
    }
    let is_set_off = |&index: &usize| words[index].x - words[index - 1].end_x() >= WIDE_GAP;
    let is_name = |word: &Word| Coord::parse(word.text).is_some();
    let has_remark = best.end < words.len()
        || (words[best.clone()]
            .iter()
            .filter(|word| is_name(word))
            .count()
            == 1
            && is_name(&words[best.end - 1]));
    if has_remark
        && let Some(cut) = (best.start + 1..(best.end + 1).min(words.len())).rfind(is_set_off)
    {
        best.end = cut;
    }
    best
}

/// The rows of a matrix or of a program's strings that are written on one line, or else the line.
pub fn unfolded(line: &str) -> Vec<&str> {
    let strings = || line.split('"').skip(1).step_by(2);
    let rows = || strings().flat_map(|string| string.split_terminator("\\n"));
    let marks = distinct(rows().flat_map(|row| row.matches(|c| c != ' ')), 3);
    let are_drawn = (1..=3).contains(&marks.len()) && !marks.contains(&",");
    if are_drawn && strings().all(|string| string.len() >= 3) {
        return rows().collect();
    }
    let has = |open, close| line.contains(open) && line.contains(close);
    if has("[[", "]]") || has("{{", "}}") {
        let rows = line.split_inclusive([']', '}']);
        return rows
            .filter_map(|row| row.rsplit(['[', '{']).next())
            .collect();
    }
    vec![line]
}
