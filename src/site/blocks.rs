//! Documents as HTML.

use minijinja::{HtmlEscape, Value, context};
use serde_json::json;

use super::{Site, export};
use crate::collection::paths;
use crate::diagnostic::Problem;
use crate::document::{Block, Link, Run};
use crate::draw::{Figure, Labelling, svg};
use crate::notation::{Scheme, play};
use crate::relatives::duotaire::Node;
use crate::rules::{Board, Coord, Goal, Lattice, Puzzle};

fn inline(runs: &[Run], root: &str) -> String {
    let styled = |run: &Run| {
        let tags = [
            (run.is_code, "code"),
            (run.is_italic, "em"),
            (run.is_bold, "strong"),
        ]
        .into_iter()
        .filter(|tag| tag.0);
        tags.fold(
            HtmlEscape(&run.text).to_string().replace('\n', "<br>"),
            |html, (_, tag)| format!("<{tag}>{html}</{tag}>"),
        )
    };
    let linked = |group: &[Run]| {
        let html: String = group.iter().map(styled).collect();
        let target = match &group[0].link {
            None => return html,
            Some(Link::Web(address)) => address.clone(),
            Some(Link::Guide(path, anchor)) => format!(
                "{root}{}{}",
                paths::encoded(path),
                anchor
                    .as_ref()
                    .map_or_else(String::new, |anchor| format!("#{anchor}"))
            ),
        };
        format!("<a href=\"{}\">{html}</a>", HtmlEscape(&target))
    };
    runs.chunk_by(|a, b| a.link == b.link).map(linked).collect()
}

/// Where in a page some blocks stand.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub root: &'a str,
    /// The level of the heading above them. Only a page's own headings, under level 1, get anchors.
    pub level: usize,
}

impl Site<'_> {
    pub(super) fn html(&self, blocks: &[Block], setting: Setting) -> Result<Value, Problem> {
        self.markup(blocks, setting).map(Value::from_safe_string)
    }

    fn markup(&self, blocks: &[Block], setting: Setting) -> Result<String, Problem> {
        let (root, mut level) = (setting.root, setting.level);
        let mut block = |block: &Block| -> Result<String, Problem> {
            Ok(match block {
                Block::Heading(depth, runs, anchor) => {
                    // Screen readers navigate by levels, so none is skipped.
                    level = (*depth).clamp(setting.level + 1, level + 1).min(6);
                    let id = if setting.level == 1 {
                        format!(" id=\"{anchor}\"")
                    } else {
                        String::new()
                    };
                    format!("<h{level}{id}>{}</h{level}>", inline(runs, root))
                }
                Block::Paragraph(runs) => format!("<p>{}</p>", inline(runs, root)),
                Block::Code(text) => format!(
                    "<pre><code>{}</code></pre>",
                    HtmlEscape(&text.replace(|c: char| c.is_control() && !"\n\t".contains(c), " "))
                ),
                Block::Quote(inner) => {
                    format!("<blockquote>{}</blockquote>", self.markup(inner, setting)?)
                }
                Block::Rule => "<hr>".into(),
                Block::List(first, items) => {
                    let items: String = items
                        .iter()
                        .map(|item| Ok(format!("<li>{}</li>", self.markup(item, setting)?)))
                        .collect::<Result<_, Problem>>()?;
                    first.map_or_else(
                        || format!("<ul>{items}</ul>"),
                        |first| format!("<ol start=\"{first}\">{items}</ol>"),
                    )
                }
                Block::Table(rows) => {
                    let rows: Vec<Vec<Value>> = rows
                        .iter()
                        .map(|row| {
                            row.iter()
                                .map(|cell| Value::from_safe_string(inline(cell, root)))
                                .collect()
                        })
                        .collect();
                    self.fill("table.html", root, context! { rows })?
                }
                Block::Picture(picture) => format!(
                    "<p><img src=\"{root}{}\" alt=\"{}\"></p>",
                    paths::encoded(&picture.path),
                    HtmlEscape(&picture.description)
                ),
                Block::Figures(row) => format!(
                    "<div class=\"figures\">{}</div>",
                    row.iter()
                        .map(|(figure, caption)| self.figure(figure, caption))
                        .collect::<String>()
                ),
                Block::Replay(solution, caption) => {
                    let title = if caption.is_empty() {
                        self.words().title(solution.puzzle())
                    } else {
                        caption.clone()
                    };
                    let moves = play::moves(
                        solution.puzzle().board(),
                        solution.steps(),
                        Scheme::Coordinates,
                    );
                    let replay = export::replay(solution, &title, self.words());
                    self.fill(
                        "replay.html",
                        root,
                        context! { replay, caption => caption.clone(), moves },
                    )?
                }
                Block::Puzzles(ids) => self
                    .cards(ids.iter().filter_map(|id| self.guide.puzzles.get(id)), root)?
                    .to_string(),
                Block::Duotaire(graphs, title) => {
                    let rows: Vec<Value> = graphs
                        .iter()
                        .filter_map(|graph| self.duotaire(graph, title))
                        .collect();
                    self.fill(
                        "duotaire.html",
                        root,
                        context! { rows, title => title.clone() },
                    )?
                }
            } + "\n")
        };
        blocks.iter().map(&mut block).collect()
    }

    pub(super) fn figure(&self, figure: &Figure, caption: &str) -> String {
        let title = if caption.is_empty() {
            crate::words::say!(self.words(), "diagram")
        } else {
            caption.into()
        };
        let class = if figure.is_dense() {
            " class=\"dense\""
        } else {
            ""
        };
        let caption = if caption.is_empty() {
            String::new()
        } else {
            format!("<figcaption>{}</figcaption>", HtmlEscape(caption))
        };
        format!(
            "<figure{class}>{}{caption}</figure>",
            svg::inline(&figure.scene(title, Labelling::Coordinates, self.words()))
        )
    }

    fn duotaire(&self, graph: &[Node], title: &str) -> Option<Value> {
        let row = &graph.first()?.row;
        let board = Board::new(
            Lattice::Square,
            (0..row.len() as i32).map(|column| Coord::new(column, 0)),
        )
        .ok()?;
        let pegs = board
            .holes()
            .iter()
            .filter(|hole| row[hole.index()])
            .collect();
        let node = |node: &Node| {
            let row: Vec<u8> = node.row.iter().map(|&peg| peg.into()).collect();
            json!({ "row": row, "isWon": node.is_won, "turns": node.turns })
        };
        let nodes: Vec<_> = graph.iter().map(node).collect();
        let name: String = row[1..row.len() - 1]
            .iter()
            .map(|&peg| if peg { '1' } else { '0' })
            .collect();
        let stage = export::stage(
            &Puzzle::derived(
                board.into(),
                crate::rules::Rules::Jumps,
                crate::rules::Position::new(pegs),
                Goal::Leave(1),
            ),
            &format!("{title}: {name}"),
            "data-at",
            self.words(),
        );
        Some(context! { name, stage, data => export::embedded(&json!(nodes)) })
    }
}
