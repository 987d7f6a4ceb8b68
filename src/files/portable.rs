//! File names as the strictest of the usual systems treats them.

use unicode_normalization::UnicodeNormalization;

/// What two paths share if they are one file on a disk that ignores capitals and how accents are encoded.
pub fn folded(path: &str) -> String {
    path.to_lowercase().nfc().collect()
}

/// Whether Windows keeps a name in lower case for a device, whatever extension follows it.
pub fn is_device_name(stem: &str) -> bool {
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    let is_port =
        port.is_some_and(|number| number.chars().count() == 1 && "0123456789¹²³".contains(number));
    is_port || ["con", "prn", "aux", "nul"].contains(&stem)
}
