//! Where each thing lies in the built guide.

use crate::id::Id;

/// The home page.
pub const HOME: &str = "index.html";
/// The pages that every guide has, besides its home and its Markdown pages.
pub const SECTIONS: [&str; 3] = ["puzzles", "boards", "downloads"];

/// A Markdown page, or one of the [`SECTIONS`].
pub fn page(id: &str) -> String {
    if id == "index" {
        HOME.into()
    } else {
        format!("{id}/index.html")
    }
}

/// A file in a board's folder.
pub fn board(id: &Id, file: &str) -> String {
    format!("boards/{id}/{file}")
}

/// A file in a puzzle's folder.
pub fn puzzle(id: &Id, file: &str) -> String {
    format!("puzzles/{id}/{file}")
}

/// A file in the folder of a solution that has a file of its own.
pub fn solution(id: &Id, file: &str) -> String {
    format!("solutions/{id}/{file}")
}

/// A path as it stands in a URL.
pub fn encoded(path: &str) -> String {
    const UNSAFE: &percent_encoding::AsciiSet = &percent_encoding::NON_ALPHANUMERIC
        .remove(b'/')
        .remove(b'-')
        .remove(b'.')
        .remove(b'_');
    percent_encoding::utf8_percent_encode(path, UNSAFE).to_string()
}

/// The address of a puzzle's page in a published guide.
pub fn puzzle_url(base_url: &str, id: &Id) -> String {
    format!("{base_url}{}", encoded(&puzzle(id, "index.html")))
}
