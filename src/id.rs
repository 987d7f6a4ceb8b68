//! The names by which files refer to each other.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

/// A file's stem, made safe for a path or a link. Capitals, and how a system encodes accents, make no difference.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct Id(String);

impl Id {
    /// The id of a stem or a reference. Runs of blanks and punctuation become one hyphen.
    pub fn new(name: &str) -> Self {
        let lower: String = name.nfc().flat_map(char::to_lowercase).collect();
        let is_kept = |c: char| {
            c.is_alphanumeric() || c == '_' || unicode_normalization::char::is_combining_mark(c)
        };
        let words: Vec<&str> = lower
            .split(|c| !is_kept(c))
            .filter(|word| !word.is_empty())
            .collect();
        // GitHub Pages hides paths that begin with an underscore.
        Self(words.join("-").trim_start_matches(['_', '-']).to_owned())
    }

    /// Whether a name is a file's path rather than an id.
    pub fn is_path(name: &str) -> bool {
        name.contains(['/', '\\']) || name.to_lowercase().ends_with(".toml")
    }

    /// The id of a file.
    pub fn of_file(path: &std::path::Path) -> Self {
        Self::new(&path.file_stem().unwrap_or_default().to_string_lossy())
    }

    /// The id as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
