//! File names as the strictest of the usual systems treats them.

use unicode_normalization::UnicodeNormalization;

/// What two paths share if they are one file on a disk that ignores capitals and how accents are encoded.
pub fn folded(path: &str) -> String {
    path.to_lowercase().nfc().collect()
}
