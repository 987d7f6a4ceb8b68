//! Text and figures as HTML, for the guide's pages and for what a tool adds to them.

use svg::node::Text;

use crate::document::Run;
use crate::draw::{Figure, Labelling, svg::inline};
use crate::words::{Words, say};

/// Text that is safe between tags.
fn escaped(text: &str) -> String {
    Text::new(text).to_string()
}

/// A run in its style, without its link.
pub fn styled(run: &Run) -> String {
    let mut html = escaped(&run.text).replace('\n', "<br>");
    if run.is_code {
        html = format!("<code>{html}</code>");
    }
    if run.is_italic {
        html = format!("<em>{html}</em>");
    }
    if run.is_bold {
        html = format!("<strong>{html}</strong>");
    }
    html
}

/// Diagrams side by side.
pub fn figures(row: &[(Figure, String)], words: &Words) -> String {
    let figures: String = row
        .iter()
        .map(|(shown, caption)| figure(shown, caption, words))
        .collect();
    format!("<div class=\"figures\">{figures}</div>")
}

/// A diagram, over its caption if it has one.
pub fn figure(figure: &Figure, caption: &str, words: &Words) -> String {
    let (title, caption) = if caption.is_empty() {
        (say!(words, "diagram"), String::new())
    } else {
        let element = format!("<figcaption>{}</figcaption>", escaped(caption));
        (caption.into(), element)
    };
    let class = if figure.is_dense() {
        " class=\"dense\""
    } else {
        ""
    };
    let diagram = inline(&figure.scene(title, Labelling::Coordinates, words));
    format!("<figure{class}>{diagram}{caption}</figure>")
}
