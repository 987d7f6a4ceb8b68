//! The games on one row. Port-and-Sweep, which needs a board, lives with the main rules.

pub mod duotaire;
pub mod line;

use crate::diagnostic::quoted;
use crate::notation::Misread;

/// The most holes in a row.
pub const LONGEST_ROW: usize = 1_000_000;

/// Reads a row of `1` for a peg and `0` for a hole. Blanks and line ends are ignored.
pub fn parse_row(text: &str) -> Result<Vec<bool>, Misread> {
    const HINT: &str = "write 1 for a peg and 0 for an empty hole, as in 110111";
    let mut row = Vec::with_capacity(text.len());
    for (at, sign) in text
        .char_indices()
        .filter(|(_, sign)| !sign.is_whitespace())
    {
        if !matches!(sign, '0' | '1') {
            let message = format!(
                "hole {} of the row, counting from 0, is {}, not 0 or 1",
                row.len(),
                quoted(&sign.to_string())
            );
            return Err(Misread::new(at..at + sign.len_utf8(), message, HINT));
        }
        row.push(sign == '1');
    }
    match row.len() {
        0 => Err(Misread::new(0..0, "the row has no holes", HINT)),
        1..=LONGEST_ROW => Ok(row),
        _ => Err(Misread::new(
            0..0,
            "the row is past the limit of 1,000,000 holes",
            "use a shorter row",
        )),
    }
}
