//! Hint tables, as classic scripts, since `file://` allows neither `fetch` nor modules.
//!
//! `templates/scripts/hints.js` decodes them.

use serde_json::{Map, json};

use super::export::permutation;
use crate::rules::Puzzle;
use crate::search::Outlook;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Rising numbers as the gaps between them, five bits to a character, lowest first. The sixth bit says that more follow.
/// A gap starts on a character, so a web server's compression sees the repeats.
fn encode(keys: &[u128]) -> String {
    let (mut text, mut previous) = (String::with_capacity(2 * keys.len()), 0);
    for &key in keys {
        let mut gap = key - std::mem::replace(&mut previous, key);
        while gap >= 32 {
            text.push(DIGITS[32 + (gap % 32) as usize].into());
            gap /= 32;
        }
        text.push(DIGITS[gap as usize].into());
    }
    text
}

/// The script that hands a puzzle's table to its page.
pub fn script(puzzle: &Puzzle) -> String {
    let outlook = Outlook::of(puzzle);
    let pagodas = outlook.pagodas.iter().map(
        |weights| json!({ "weights": weights.0, "needed": weights.needed_for(puzzle.goal()) }),
    );
    let table = json!({
        "symmetries": outlook.symmetries.iter().map(|symmetry| permutation(puzzle, symmetry)).collect::<Vec<_>>(),
        "mirror": outlook.mirror.as_ref().map(|mirror| permutation(puzzle, mirror)),
        "pagodas": pagodas.collect::<Vec<_>>(),
        "layers": outlook.layers.iter().map(|(pegs, keys)| (pegs.to_string(), json!(encode(keys)))).collect::<Map<_, _>>(),
    });
    format!("document.dispatchEvent(new CustomEvent(\"pegsmith-hints\", {{ detail: {table} }}));\n")
}

#[cfg(test)]
mod tests {
    /// The browser's tests decode the same vectors.
    #[test]
    fn encodes_the_shared_vectors() {
        let vectors: Vec<(Vec<String>, String)> =
            serde_json::from_str(include_str!("../../tests/data/hint-vectors.json")).unwrap();
        assert!(!vectors.is_empty());
        for (keys, text) in vectors {
            assert_eq!(
                super::encode(
                    &keys
                        .iter()
                        .map(|key| key.parse().unwrap())
                        .collect::<Vec<_>>()
                ),
                text
            );
        }
    }
}
