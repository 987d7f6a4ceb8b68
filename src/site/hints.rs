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
    let mut text = String::with_capacity(2 * keys.len());
    let mut previous = 0;
    for &key in keys {
        let mut gap = key - previous;
        previous = key;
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
    let permute = |symmetry| permutation(puzzle, symmetry);
    let mut layers = Map::new();
    for (pegs, keys) in &outlook.layers {
        layers.insert(pegs.to_string(), json!(encode(keys)));
    }
    let table = json!({
        "symmetries": outlook.symmetries.iter().map(permute).collect::<Vec<_>>(),
        "mirror": outlook.mirror.as_ref().map(permute),
        "pagodas": pagodas.collect::<Vec<_>>(),
        "layers": layers,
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
            let keys: Vec<u128> = keys.iter().map(|key| key.parse().unwrap()).collect();
            assert_eq!(super::encode(&keys), text);
        }
    }
}
