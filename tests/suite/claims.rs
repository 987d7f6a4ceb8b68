//! Nothing is said of a file that is not so: no false error, and no unproved claim.

use crate::support::{SMALL_PUZZLE, Scratch};

#[test]
fn a_folders_name_does_not_make_its_files_built_in() {
    let scratch = Scratch::new();
    scratch.write("(built in)/guide.toml", "");
    scratch.write("(built in)/puzzles/cross.toml", SMALL_PUZZLE);
    scratch.write(
        "(built in)/pages/about.md",
        "# About\n\nIt takes {{jumps cross}} jumps.",
    );
    let mut build = scratch.command("build --out public");
    build.arg("(built in)");
    crate::support::finish(build, "").exits(0);
    assert!(
        scratch
            .read("public/about/index.html")
            .contains("It takes 2 jumps.")
    );
}
