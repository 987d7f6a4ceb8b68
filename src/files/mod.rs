//! The file formats, and all reading and writing.

mod build_lock;
mod build_record;
mod changes;
mod formats;
mod portable;
mod proof_file;
mod read;
mod real_path;
mod schemas;
mod setup;
mod site_folder;
mod theme_file;
mod toml_fault;
mod toml_text;
mod transaction;
mod values;
mod write;

pub use build_record::Origin;
pub use changes::{Changes, Overwrite, is_standard_output, write_files};
pub use formats::{BoardFile, GuideFile, PuzzleFile, SolutionFile};
pub use portable::{folded, is_device_name};
pub use proof_file::ProofFile;
pub use read::{Folder, MOST_BYTES, read_source, read_stdin, shown};
pub use real_path::real_path;
pub use schemas::schemas;
pub(crate) use setup::with_setup_keys;
pub use setup::{Setup, holes, read_hops};
pub use site_folder::SiteFolder;
pub use theme_file::ThemeFile;
pub use toml_text::{parse_toml, parse_toml_in, top_level_keys, top_level_string};
pub use values::{At, LONGEST_LINE, Line, Text};
pub use write::{Credit, board_toml, puzzle_toml, solution_toml};

pub mod booklet_file;

/// The version of the file formats that this program reads and writes.
pub const FORMAT: u32 = 1;

/// The built-in collection.
pub static DATA: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/data");
/// The built-in templates, styles, scripts and fonts.
pub static TEMPLATES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/templates");

/// Every file in a built-in folder, with its path, in order.
pub fn embedded_files(folder: &'static include_dir::Dir) -> Vec<(&'static str, &'static [u8])> {
    let own = folder
        .files()
        .filter_map(|file| Some((file.path().to_str()?, file.contents())));
    own.chain(folder.dirs().flat_map(embedded_files)).collect()
}
/// What `init` writes.
pub static STARTER: include_dir::Dir =
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/templates/starter");
