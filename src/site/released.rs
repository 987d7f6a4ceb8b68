//! Copies of an earlier release's templates.
//!
//! `eject templates` copies every file, and people keep those that they never change. Such a copy
//! says nothing that its owner meant, and would not fit today's other files, so it is passed over.
//! A script that was changed cannot be passed over, and is refused if the others no longer fit it.

use xxhash_rust::xxh3::xxh3_64;

use crate::collection::Shelf;
use crate::diagnostic::Problem;
use crate::files::TEMPLATES;

/// Begins a line of each script whose earlier copies would break the others. Its number rises when that happens again.
const EDITION: &str = "// Edition ";

/// The name and the XXH3 hash of each file that pegsmith 0.2.0 ejected.
const RELEASED: &[(&str, u64)] = &[
    ("base.html", 0x977ffa7194bb8a88),
    ("board.html", 0x48ef18a3d7d94c8d),
    ("boards.html", 0x667be65de931505c),
    ("cards.html", 0x8e20aa3d5473e4df),
    ("credit.html", 0xf8d854be8e660389),
    ("downloads.html", 0x16733e9d66342bf2),
    ("duotaire.html", 0xe9ea4847669a24f0),
    ("game.html", 0x10c7c7ccdc8778c3),
    ("home.html", 0x3ff539e7d9b8edad),
    ("icon.svg", 0x519326718800c4f7),
    ("page.html", 0x43bf95ef165761c4),
    ("puzzle.html", 0xba3621eaa93feea8),
    ("puzzles.html", 0xbb16f2b8777822c3),
    ("replay.html", 0x3764f98561cc5cae),
    ("scripts/atlas.js", 0xedde7f2af13d9e0d),
    ("scripts/common.js", 0x1e6cc206292945fd),
    ("scripts/duotaire.js", 0x5949700acdee15c8),
    ("scripts/game.js", 0xd3ad9705439a0764),
    ("scripts/hints.js", 0x9e2c8de0bfad36c8),
    ("scripts/input.js", 0xf54702d253501f3d),
    ("scripts/lists.js", 0x3ffbcf97576273fd),
    ("scripts/main.js", 0x4cf37970114c96f7),
    ("scripts/replay.js", 0xebe5dde77651da63),
    ("scripts/rules.js", 0x9ee3c6cb321c9e93),
    ("scripts/stage.js", 0x7e4df72af1cdc3f9),
    ("solution.html", 0x20eae59e36f5a1a0),
    ("styles/1-page.css", 0xbe963141cf64cfc0),
    ("styles/2-content.css", 0x673bcb6822cc5159),
    ("styles/3-play.css", 0x0b8476c39c19b514),
    ("styles/4-print.css", 0x1d2ff242a1f7f8ee),
    ("table.html", 0x93cc98a2d499e5b9),
];

/// Whether a collection's file under `templates/` is an earlier release's, unchanged but for its line ends.
pub fn is_unchanged_copy(shelf: &Shelf, name: &str) -> bool {
    let Ok(source) = shelf.source(&format!("templates/{name}")) else {
        return false;
    };
    RELEASED.contains(&(name, xxh3_64(source.text.as_bytes())))
}

/// Refuses a collection's changed copy of a script, if it was made from an earlier edition.
pub fn check_edition(shelf: &Shelf, name: &str) -> Result<(), Problem> {
    let built_in = TEMPLATES
        .get_file(name)
        .and_then(|file| file.contents_utf8());
    let Some(edition) = built_in.and_then(edition_of) else {
        return Ok(());
    };
    let path = format!("templates/{name}");
    if edition_of(&shelf.source(&path)?.text) == Some(edition) {
        return Ok(());
    }
    let message = format!(
        "this is a changed copy of an earlier {name}, and does not fit this release's other scripts"
    );
    Err(shelf
        .place_of(&path)
        .error("outdated-template", message)
        .hint("delete it, and the built-in script is used")
        .hint(
            "or move templates/ aside, run `pegsmith eject templates`, and make your changes again",
        ))
}

fn edition_of(script: &str) -> Option<&str> {
    let rest = script.lines().find_map(|line| line.strip_prefix(EDITION))?;
    rest.split('.').next()
}
