//! Problems for a terminal, a script and a GitHub Actions log.

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use serde_json::{Value, json};

use super::{Problem, Severity};

/// Users' text made harmless for one line of a terminal or a log.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let visible = text.chars().map(|c| match c {
        '\n' | '\t' => ' ',
        c if c.is_control() || reorders(c) => '\u{fffd}',
        c => c,
    });
    // GitHub's runner takes a line that starts with `::`, and `##[` anywhere, as a command.
    visible
        .collect::<String>()
        .replace("##[", "## [")
        .replace("::", ": :")
}

/// A problem with its source line underlined. The colours are for a stream that strips them as needed.
pub fn to_text(problem: &Problem) -> String {
    let level = if problem.severity == Severity::Note {
        Level::NOTE
    } else {
        Level::ERROR
    };
    let mut group = annotate_snippets::Group::with_title(
        level
            .primary_title(printable(&problem.message))
            .id(problem.code),
    );
    let line;
    if let Some(place) = &problem.place {
        let name = printable(&place.source.name);
        if place.span == (0..0) {
            group = group.element(Origin::path(name));
        } else {
            let text = &place.source.text;
            let start = text[..place.span.start]
                .rfind('\n')
                .map_or(0, |end| end + 1);
            let end = text[place.span.start..]
                .find('\n')
                .map_or(text.len(), |end| place.span.start + end);
            let until = place.span.end.min(end);
            line = printable(&text[start..end]);
            let offset = |at: usize| line.floor_char_boundary(printable(&text[start..at]).len());
            let marked = AnnotationKind::Primary.span(offset(place.span.start)..offset(until));
            group = group.element(
                Snippet::source(&line)
                    .line_start(place.line_and_column().0)
                    .path(name)
                    .annotation(marked),
            );
        }
    }
    group = group.elements(
        problem
            .board
            .iter()
            .map(|board| Level::NOTE.message(format!("the board at that moment:\n{board}"))),
    );
    group = group.elements(
        problem
            .hints
            .iter()
            .map(|hint| Level::HELP.message(printable(hint))),
    );
    Renderer::styled().render(&[group])
}

/// A problem as a JSON object.
pub fn to_json(problem: &Problem) -> Value {
    let place = problem.place.as_ref();
    let (line, column) = place.map(|place| place.line_and_column()).unzip();
    json!({
        "file": place.map(|place| &place.source.name),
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

/// A problem as one GitHub Actions workflow command.
pub fn to_github(problem: &Problem) -> String {
    let data = |text: &str| printable(text).replace('%', "%25");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let command = if problem.severity == Severity::Note {
        "notice"
    } else {
        "error"
    };
    let place = problem.place.as_ref().map_or_else(String::new, |place| {
        let (line, column) = place.line_and_column();
        format!(
            "file={},line={line},col={column},",
            property(&place.source.name)
        )
    });
    let board = problem.board.iter().flat_map(|board| board.lines());
    let lines = [problem.message.as_str()]
        .into_iter()
        .chain(board)
        .chain(problem.hints.iter().map(String::as_str));
    format!(
        "::{command} {place}title={}::{}",
        problem.code,
        lines.map(data).collect::<Vec<_>>().join("%0A")
    )
}
