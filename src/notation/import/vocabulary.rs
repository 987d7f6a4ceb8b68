//! The few words that mean something in a list of jumps. Any other joiner is learnt from the text.

/// A way on the page: across and down, each −1, 0 or 1.
pub type Heading = (i32, i32);

pub const ROW: &[&str] = &["r", "row", "zeile", "reihe", "ligne", "fila"];
pub const COLUMN: &[&str] = &["c", "col", "column", "spalte", "colonne", "columna"];

/// Words before the hole that a jump lands in.
pub const TO: &[&str] = &[
    "to", "into", "onto", "x", "à", "vers", "en", "nach", "auf", "a", "al", "hasta", "naar",
];

/// Words before the hole that is jumped over.
pub const OVER: &[&str] = &[
    "over", "takes", "dessus", "saute", "über", "ueber", "sobre", "salta",
];

/// Words before the hole that a jump starts from.
pub const FROM: &[&str] = &["from", "depuis", "von", "desde"];

/// Words between one move and the next.
pub const THEN: &[&str] = &[
    "then", "and", "next", "finally", "puis", "et", "dann", "und", "luego", "y",
];

/// Words before the number of a step.
pub const STEP: &[&str] = &["step", "move", "jump", "zug", "coup", "paso"];

/// Other words that a plain list of jumps may have.
#[rustfmt::skip]
const FILLERS: &[&str] = &[
    "on", "in", "at", "of", "the", "jump", "jumps", "jumping", "hop", "hops", "move", "step", "peg",
    "marble", "hole", "position", "land", "lands", "landing", "via", "take", "taking", "remove",
    "removes", "removing", "capturing",
];

#[rustfmt::skip]
const HEADINGS: [(Heading, &[&str]); 8] = [
    ((0, -1), &["↑", "up", "u", "north", "n", "upward", "upwards", "haut", "oben", "hoch", "arriba"]),
    ((0, 1), &["↓", "down", "d", "south", "s", "downward", "downwards", "bas", "unten", "runter", "abajo"]),
    ((-1, 0), &["←", "left", "l", "west", "w", "gauche", "links", "izquierda"]),
    ((1, 0), &["→", "right", "r", "east", "e", "droite", "rechts", "derecha"]),
    ((-1, -1), &["↖", "upleft", "ul", "northwest", "nw"]),
    ((1, -1), &["↗", "upright", "ur", "northeast", "ne"]),
    ((-1, 1), &["↙", "downleft", "dl", "southwest", "sw"]),
    ((1, 1), &["↘", "downright", "dr", "southeast", "se"]),
];

/// Whether a word is one of some, whatever its case.
pub fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// The way that a word or an arrow points on the page. Down is positive.
pub fn heading(word: &str) -> Option<Heading> {
    let (heading, _) = HEADINGS.iter().find(|(_, words)| is_among(word, words))?;
    Some(*heading)
}

/// Whether a plain list of jumps has a use for a word.
pub fn is_listed(word: &str) -> bool {
    let lists = [TO, OVER, FROM, THEN, FILLERS, ROW, COLUMN];
    lists.iter().any(|words| is_among(word, words)) || heading(word).is_some()
}
