//! Problems for a terminal, a script and a GitHub Actions log.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde_json::{Value, json};

use super::{Problem, Severity, SourceSpan, reorders_text};

/// How much of a long line is shown after where a problem starts.
const MOST_CONTEXT: usize = 400;

/// Users' text made harmless for one line of a terminal or a log.
pub fn printable(text: &str) -> String {
    let visible = text.chars().map(|c| match c {
        '\n' | '\t' => ' ',
        c if c.is_control() || reorders_text(c) => '\u{fffd}',
        c => c,
    });
    // GitHub's runner takes a line that starts with `::`, and `##[` anywhere, as a command.
    visible
        .collect::<String>()
        .replace("##[", "## [")
        .replace("::", ": :")
}

/// The printable line on which a place starts, and the bytes of it to underline.
fn underlined_line(place: &SourceSpan) -> (String, Range<usize>) {
    let text = &place.source.text;
    let at = place.span.start;
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    let end = text[at..]
        .find('\n')
        .map_or(text.len(), |length| at + length);
    let end = end.min(text.floor_char_boundary(at + MOST_CONTEXT));
    let line = printable(&text[start..end]);
    let offset = |at: usize| line.floor_char_boundary(printable(&text[start..at]).len());
    let underlined = offset(at)..offset(place.span.end.min(end));
    (line, underlined)
}

/// A problem with its source line underlined. The colours are for a stream that strips them as needed.
pub fn to_text(problem: &Problem) -> String {
    let level = if problem.severity == Severity::Note {
        Level::NOTE
    } else {
        Level::ERROR
    };
    let mut group = Group::with_title(
        level
            .primary_title(printable(&problem.message))
            .id(problem.code),
    );
    if let Some(place) = &problem.place {
        let name = printable(&place.source.name);
        if place.span == (0..0) {
            group = group.element(Origin::path(name));
        } else {
            let (line, underlined) = underlined_line(place);
            let (number, _) = place.line_and_column();
            let snippet = Snippet::source(line).line_start(number).path(name);
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(underlined)));
        }
    }
    if let Some(board) = &problem.board {
        group = group.element(Level::NOTE.message(format!("the board at that moment:\n{board}")));
    }
    for hint in &problem.hints {
        group = group.element(Level::HELP.message(printable(hint)));
    }
    Renderer::styled().render(&[group])
}

/// A problem as a JSON object.
pub fn to_json(problem: &Problem) -> Value {
    let (line, column) = problem
        .place
        .as_ref()
        .map(SourceSpan::line_and_column)
        .unzip();
    json!({
        "file": problem.file(),
        "line": line,
        "column": column,
        "code": problem.code,
        "jump": problem.jump,
        "message": problem.message,
        "hints": problem.hints,
        "board": problem.board,
        "repair": problem.repair,
    })
}

/// A problem as one GitHub Actions workflow command. `file` is its file's path from the repository's root.
pub fn to_github(problem: &Problem, file: Option<&str>) -> String {
    let data = |text: &str| printable(text).replace('%', "%25");
    let command = if problem.severity == Severity::Note {
        "notice"
    } else {
        "error"
    };
    let mut properties = String::new();
    if let Some(file) = file
        && let Some(place) = &problem.place
    {
        let file = data(file).replace(':', "%3A").replace(',', "%2C");
        let (line, column) = place.line_and_column();
        properties = format!("file={file},line={line},col={column},");
    }
    let mut lines = vec![data(&problem.message)];
    lines.extend(
        problem
            .board
            .iter()
            .flat_map(|board| board.lines())
            .map(data),
    );
    lines.extend(problem.hints.iter().map(|hint| data(hint)));
    format!(
        "::{command} {properties}title={}::{}",
        problem.code,
        lines.join("%0A")
    )
}
