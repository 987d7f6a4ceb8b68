//! Documents as HTML.

use std::sync::Arc;

use minijinja::{HtmlEscape, Value, context};
use serde_json::json;

use super::{Site, export};
use crate::browser::html::{figures, plan, styled};
use crate::browser::replay::moves_of;
use crate::collection::paths;
use crate::diagnostic::Problem;
use crate::document::{Block, Link, Run, plain_text};
use crate::id::Id;
use crate::relatives::duotaire::Node;
use crate::rules::{Board, Coord, Goal, Lattice, Position, Puzzle, Rules, Solution};
use crate::search::Plan;
use crate::words::say;

fn address(link: &Link, root: &str) -> String {
    match link {
        Link::Web(address) => address.clone(),
        Link::Guide(path, None) => format!("{root}{}", paths::encoded(path)),
        Link::Guide(path, Some(anchor)) => format!("{root}{}#{anchor}", paths::encoded(path)),
    }
}

fn inline(runs: &[Run], root: &str) -> String {
    let mut html = String::new();
    for group in runs.chunk_by(|a, b| a.link == b.link) {
        let text: String = group.iter().map(styled).collect();
        html += &match &group[0].link {
            None => text,
            Some(link) => format!(
                "<a href=\"{}\">{text}</a>",
                HtmlEscape(&address(link, root))
            ),
        };
    }
    html
}

fn heading(level: usize, runs: &[Run], anchor: &Id, around: Surroundings) -> String {
    let text = inline(runs, around.root);
    if around.level == 1 {
        format!("<h{level} id=\"{anchor}\">{text}</h{level}>")
    } else {
        format!("<h{level}>{text}</h{level}>")
    }
}

fn code(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), " ");
    format!("<pre><code>{}</code></pre>", HtmlEscape(&text))
}

/// Where in a page some blocks stand.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub root: &'a str,
    /// The level of the heading above them. Only a page's own headings, under level 1, get anchors.
    pub level: usize,
}

impl Site<'_> {
    pub(super) fn html(&self, blocks: &[Block], around: Surroundings) -> Result<Value, Problem> {
        self.markup(blocks, around).map(Value::from_safe_string)
    }

    fn markup(&self, blocks: &[Block], around: Surroundings) -> Result<String, Problem> {
        let root = around.root;
        let mut level = around.level;
        let mut html = String::new();
        for block in blocks {
            html += &match block {
                Block::Heading(depth, runs, anchor) => {
                    // Screen readers navigate by levels, so none is skipped.
                    level = (*depth).clamp(around.level + 1, level + 1).min(6);
                    heading(level, runs, anchor, around)
                }
                Block::Paragraph(runs) => format!("<p>{}</p>", inline(runs, root)),
                Block::Code(text) => code(text),
                Block::Quote(inner) => {
                    format!("<blockquote>{}</blockquote>", self.markup(inner, around)?)
                }
                Block::Rule => "<hr>".into(),
                Block::List(first, items) => match self.courses.listed_by(block) {
                    Some(course) => self.course(course, items, around)?,
                    None => self.list(*first, items, around)?,
                },
                Block::Table(rows) => self.table(rows, root)?,
                Block::Picture(picture) => format!(
                    "<p><img src=\"{root}{}\" alt=\"{}\"></p>",
                    paths::encoded(&picture.path),
                    HtmlEscape(&picture.description)
                ),
                Block::Figures(row) => figures(row, self.words()),
                Block::Replay(solution, caption) => self.replay(solution, caption, root)?,
                Block::Plan(plan, caption) => self.plan(plan, caption, root)?,
                Block::Puzzles(ids) => {
                    let puzzles: Vec<_> = ids
                        .iter()
                        .filter_map(|id| self.guide.puzzles.get(id))
                        .collect();
                    self.cards(&puzzles, root)?.to_string()
                }
                Block::Duotaire(graphs, title) => self.duotaire(graphs, title, root)?,
            };
            html.push('\n');
        }
        Ok(html)
    }

    fn list(
        &self,
        first: Option<u64>,
        items: &[Vec<Block>],
        around: Surroundings,
    ) -> Result<String, Problem> {
        let mut html = String::new();
        for item in items {
            html += &format!("<li>{}</li>", self.markup(item, around)?);
        }
        Ok(match first {
            Some(first) => format!("<ol start=\"{first}\">{html}</ol>"),
            None => format!("<ul>{html}</ul>"),
        })
    }

    fn table(&self, rows: &[Vec<Vec<Run>>], root: &str) -> Result<String, Problem> {
        let headings = rows.first().into_iter().flatten();
        let labels: Vec<String> = headings.map(|runs| plain_text(runs)).collect();
        let cell = |runs: &Vec<Run>| Value::from_safe_string(inline(runs, root));
        let rows: Vec<Vec<Value>> = rows
            .iter()
            .map(|row| row.iter().map(cell).collect())
            .collect();
        self.fill("table.html", root, context! { rows, labels })
    }

    fn replay(&self, solution: &Solution, caption: &str, root: &str) -> Result<String, Problem> {
        let puzzle = solution.puzzle();
        let title = if caption.is_empty() {
            self.words().title(puzzle)
        } else {
            caption.into()
        };
        let moves = moves_of(solution);
        let replay = self.solution_replay(solution, &title);
        self.fill("replay.html", root, context! { replay, caption, moves })
    }

    fn plan(&self, shown: &Plan, caption: &str, root: &str) -> Result<String, Problem> {
        let words = self.words();
        let solution = shown.solution();
        let title = if caption.is_empty() {
            say!(words, "plan-watch")
        } else {
            caption.into()
        };
        let content = context! {
            replay => self.plan_replay(shown, &title),
            moves => moves_of(solution),
            caption => title,
        };
        Ok(plan(shown, words) + &self.fill("replay.html", root, content)?)
    }

    fn duotaire(
        &self,
        graphs: &[Arc<Vec<Node>>],
        title: &str,
        root: &str,
    ) -> Result<String, Problem> {
        let rows: Vec<Value> = graphs
            .iter()
            .filter_map(|graph| self.duotaire_row(graph, title))
            .collect();
        self.fill("duotaire.html", root, context! { rows, title })
    }

    fn duotaire_row(&self, graph: &[Node], title: &str) -> Option<Value> {
        let row = &graph.first()?.row;
        let points = (0..row.len() as i32).map(|column| Coord::new(column, 0));
        let board = Board::new(Lattice::Square, points).ok()?;
        let pegs = board.holes().iter().filter(|hole| row[hole.index()]);
        let start = Position::new(pegs.collect());
        let puzzle = Puzzle::derived(board.into(), Rules::Jumps, start, Goal::Leave(1));
        let node = |node: &Node| {
            let row: Vec<u8> = node.row.iter().copied().map(u8::from).collect();
            json!({ "row": row, "isWon": node.is_won, "turns": node.turns })
        };
        let data = export::embedded(&graph.iter().map(node).collect::<Vec<_>>());
        // The row has a spare hole at each end, which its name leaves out.
        let name: String = row[1..row.len() - 1]
            .iter()
            .map(|&peg| if peg { '1' } else { '0' })
            .collect();
        let stage = self.stage(&puzzle, &format!("{title}: {name}"));
        Some(context! { name, stage, data })
    }
}
