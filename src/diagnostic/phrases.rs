//! Parts of messages.

/// The known word that a mistyped one is nearest to, if any is near.
pub fn nearest_word<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LEAST_LIKENESS: f64 = 0.75;
    let typed: String = typed.to_lowercase().chars().take(64).collect();
    let scored = known
        .into_iter()
        .map(|word| (strsim::jaro_winkler(&typed, word), word));
    let near = scored.filter(|&(likeness, _)| likeness > LEAST_LIKENESS);
    let (_, nearest) = near.max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(a.1)))?;
    Some(nearest)
}

/// A hint that names the [`nearest_word`].
pub fn did_you_mean<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    nearest_word(typed, known).map(|word| format!("did you mean `{word}`?"))
}

/// A user's text, cut short if it is long.
pub fn excerpt(text: &str) -> String {
    let end = text.floor_char_boundary(60);
    let ellipsis = if end < text.len() { "…" } else { "" };
    format!("{}{ellipsis}", &text[..end])
}

/// An [`excerpt`] in backticks.
pub fn quoted(text: &str) -> String {
    format!("`{}`", excerpt(text))
}

/// A number with its noun: "1 jump", "2 jumps".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// A text with a capital for its first letter.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// Whether a character changes the direction of the text after it, and so could disguise what is not its own.
pub fn reorders_text(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
