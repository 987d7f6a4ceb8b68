//! The files that are built into the program.

use include_dir::{Dir, include_dir};

/// The built-in collection.
pub static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");
/// The built-in templates, styles, scripts and fonts.
pub static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
/// What `init` writes.
pub static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/starter");

/// Every file in a built-in folder, with its path, in order.
pub fn embedded_files(folder: &'static Dir) -> Vec<(&'static str, &'static [u8])> {
    let own = folder
        .files()
        .filter_map(|file| Some((file.path().to_str()?, file.contents())));
    own.chain(folder.dirs().flat_map(embedded_files)).collect()
}
