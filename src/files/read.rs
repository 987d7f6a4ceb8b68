//! The one way in: size limits and text decoding.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use crate::diagnostic::{Problem, Source, SourceSpan};

/// The limit on a TOML, Markdown or imported file.
pub const MOST_BYTES: usize = 1 << 20;

/// A path as messages show it.
pub fn shown(path: &Path) -> String {
    match path.strip_prefix(".") {
        Ok(rest) if !rest.as_os_str().is_empty() => rest.display().to_string(),
        _ => path.display().to_string(),
    }
}

pub(super) fn unreadable(name: &str, error: &io::Error) -> Problem {
    Problem::failure("unreadable", format!("cannot read {name}: {error}"))
        .at(&SourceSpan::unread(name))
}

pub(super) fn limited(
    name: &str,
    reader: io::Result<impl Read>,
    most: usize,
) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::with_capacity(2048);
    reader
        .and_then(|reader| reader.take(most as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(name, &error))?;
    if bytes.len() > most {
        return Err(SourceSpan::unread(name).error(
            "too-large",
            format!("{name} is past the limit of {} MiB", most >> 20),
        ));
    }
    Ok(bytes)
}

pub(super) fn decoded<'a>(name: &str, bytes: &'a [u8]) -> Result<&'a str, Problem> {
    str::from_utf8(bytes).map_err(|error| {
        let readable = Source::new(
            name,
            &String::from_utf8_lossy(&bytes[..error.valid_up_to()]),
        );
        let end = readable.text.len();
        let problem = SourceSpan::whole(&readable)
            .inner(end..end)
            .error("not-utf8", format!("{name} is not UTF-8 text"));
        problem.hint("save it again with the encoding UTF-8")
    })
}

/// Reads a text file that the user named.
pub fn read_source(path: &Path) -> Result<Arc<Source>, Problem> {
    let name = shown(path);
    let bytes = limited(&name, File::open(path), MOST_BYTES)?;
    Ok(Source::new(&name, decoded(&name, &bytes)?))
}

/// Reads standard input, up to a number of bytes.
pub fn read_stdin(most: usize) -> Result<Arc<Source>, Problem> {
    let name = "standard input";
    let bytes = limited(name, Ok(io::stdin()), most)?;
    Ok(Source::given(name, decoded(name, &bytes)?))
}
