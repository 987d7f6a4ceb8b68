//! The built-in fonts. Each covers Latin, Greek and Cyrillic.

/// The family for text.
pub const TEXT_FAMILY: &str = "Inter";
/// The family for headings.
pub const HEADING_FAMILY: &str = "Libertinus Serif";

/// The font files.
pub fn built_in() -> impl Iterator<Item = &'static [u8]> {
    let files = crate::files::TEMPLATES
        .get_dir("fonts")
        .into_iter()
        .flat_map(|folder| folder.files());
    files
        .filter(|file| {
            file.path()
                .extension()
                .is_some_and(|extension| extension == "otf")
        })
        .map(|file| file.contents())
}
