//! Markdown into blocks that are ready to paint, with all that it names resolved and checked.

mod counts;
mod embeds;
mod links;
mod puzzles;
mod records;
mod scene;

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::allowance::Allowance;
use super::findings::Findings;
use super::translatable::Version;
use super::{Collection, PuzzleEntry, Shelf, Translatable};
use crate::diagnostic::{Problems, Source, SourceSpan, reorders_text};
use crate::document::markdown::{self, Inline, Node, Piece};
use crate::document::{Block, Picture, Run, plain_text};
use crate::id::Id;

/// The work of looking up one link, count or embed.
const REFERENCE_WORK: u64 = 1_000;
/// The work of putting one problem into words, which may compare a name with every known one.
const PROBLEM_WORK: u64 = 100_000;

/// Resolves the prose of one file.
pub struct Resolver<'a> {
    collection: &'a Collection,
    /// The shelf as the file sees it.
    shelf: &'a Shelf,
    /// The page that the file is, if it is one.
    page: Option<&'a Id>,
    pub(super) allowance: Allowance<'a>,
    findings: &'a mut Findings,
}

impl<'a> Resolver<'a> {
    pub fn new(collection: &'a Collection, file: &Source, findings: &'a mut Findings) -> Self {
        Self {
            collection,
            shelf: collection.shelf.seen_by(file),
            page: None,
            allowance: Allowance::new(&collection.facts),
            findings,
        }
    }

    /// A description or a note. `key` names its translation, if it is built in.
    pub fn prose(&mut self, key: &str, prose: Option<&Translatable>) -> Vec<Block> {
        let Some(picked) = self.collection.translator.optional(key, prose) else {
            return Vec::new();
        };
        let Version { text, place, .. } = picked.version;
        self.text(&text, &|span| place.of_part(&text, span))
            .unwrap_or_default()
    }

    /// A whole page, unless it is past a limit.
    pub fn page(&mut self, id: &'a Id, file: &SourceSpan) -> Option<Vec<Block>> {
        self.page = Some(id);
        self.text(&file.source.text, &|span| file.inner(span))
    }

    /// `locate` tells where a part of the text was typed.
    fn text(
        &mut self,
        text: &str,
        locate: &dyn Fn(Range<usize>) -> SourceSpan,
    ) -> Option<Vec<Block>> {
        let parsed = markdown::parse(text)
            .map_err(|limit| locate(limit.span()).error("too-many", limit.to_string()));
        let nodes = self.findings.problems.ok_or_record(parsed)?;
        let mut builder = BlockBuilder {
            resolver: self,
            locate,
            anchors: BTreeSet::new(),
            pictures: Vec::new(),
        };
        Some(builder.blocks(&nodes))
    }

    /// Resolves one link, count or embed within the file's allowance, and records its problems.
    fn resolve<T>(
        &mut self,
        place: &SourceSpan,
        resolve: impl FnOnce(&mut Self) -> Result<T, Problems>,
    ) -> Option<T> {
        if self.allowance.has_refused() {
            return None;
        }
        let result = match self.allowance.spend(REFERENCE_WORK) {
            Ok(()) => resolve(self),
            Err(refusal) => Err(refusal.into()),
        };
        if let Err(problems) = &result {
            self.allowance
                .charge(problems.iter().len() as u64 * PROBLEM_WORK);
        }
        self.findings
            .problems
            .ok_or_record(result.map_err(|problems| problems.or_at(place)))
    }

    /// Marks a puzzle for publishing.
    fn refer_to(&mut self, puzzle: &Arc<PuzzleEntry>) -> Result<(), Problems> {
        self.allowance.admit(puzzle)?;
        self.findings.add_puzzle(puzzle);
        Ok(())
    }
}

/// Walks one text's tree.
struct BlockBuilder<'a, 'r> {
    resolver: &'a mut Resolver<'r>,
    locate: &'a dyn Fn(Range<usize>) -> SourceSpan,
    anchors: BTreeSet<Id>,
    /// Pictures met inside the current paragraph. They become blocks after it.
    pictures: Vec<Picture>,
}

impl BlockBuilder<'_, '_> {
    fn blocks(&mut self, nodes: &[Node]) -> Vec<Block> {
        let mut blocks = Vec::new();
        for node in nodes {
            for block in self.blocks_of(node) {
                match (blocks.last_mut(), block) {
                    (Some(Block::Figures(row)), Block::Figures(more)) => row.extend(more),
                    (_, block) => blocks.push(block),
                }
            }
            blocks.extend(self.pictures.drain(..).map(Block::Picture));
        }
        blocks
    }

    fn blocks_of(&mut self, node: &Node) -> Vec<Block> {
        match node {
            Node::Heading(level, inlines) => {
                let runs = self.runs(inlines);
                let anchor = self.anchor(&plain_text(&runs));
                if runs.is_empty() {
                    return Vec::new();
                }
                vec![Block::Heading(*level, runs, anchor)]
            }
            Node::Paragraph(inlines) => {
                let runs = self.runs(inlines);
                if plain_text(&runs).trim().is_empty() {
                    return Vec::new();
                }
                vec![Block::Paragraph(runs)]
            }
            Node::List(first, items) => vec![Block::List(
                *first,
                items.iter().map(|item| self.blocks(item)).collect(),
            )],
            Node::Quote(nodes) => vec![Block::Quote(self.blocks(nodes))],
            Node::Table(rows) => vec![Block::Table(
                rows.iter().map(|cells| self.row(cells)).collect(),
            )],
            Node::Rule => vec![Block::Rule],
            Node::Code(body) => vec![code(body)],
            Node::Fence { kind, body, span } => {
                let place = (self.locate)(span.clone());
                let embed = self
                    .resolver
                    .resolve(&place, |resolver| resolver.embed(kind, body, &place));
                embed.unwrap_or_default()
            }
            Node::FrontMatter(span) => {
                let problem =
                    (self.locate)(span.clone()).error("syntax", "front matter is not read");
                self.resolver
                    .findings
                    .problems
                    .push(problem.hint("remove it; a page's title is its first heading"));
                Vec::new()
            }
        }
    }

    fn anchor(&mut self, heading: &str) -> Id {
        let mut anchor = Id::new(heading);
        if anchor.as_str().is_empty() || self.anchors.contains(&anchor) {
            anchor = Id::new(&format!("{anchor}-section-{}", self.anchors.len() + 1));
        }
        self.anchors.insert(anchor.clone());
        anchor
    }

    fn row(&mut self, cells: &[Vec<Inline>]) -> Vec<Vec<Run>> {
        cells.iter().map(|cell| self.runs(cell)).collect()
    }

    fn runs(&mut self, inlines: &[Inline]) -> Vec<Run> {
        let mut runs = Vec::new();
        self.add_runs(inlines, &Run::default(), &mut runs);
        runs
    }

    fn add_runs(&mut self, inlines: &[Inline], style: &Run, runs: &mut Vec<Run>) {
        for inline in inlines {
            match inline {
                Inline::Text(pieces) => runs.push(Run {
                    text: self.filled_in(pieces),
                    ..style.clone()
                }),
                Inline::Code(text) => runs.push(Run {
                    text: text.clone(),
                    is_code: true,
                    ..style.clone()
                }),
                Inline::Break => runs.push(Run::plain("\n")),
                Inline::Emphasis(inner) => self.add_runs(
                    inner,
                    &Run {
                        is_italic: true,
                        ..style.clone()
                    },
                    runs,
                ),
                Inline::Strong(inner) => self.add_runs(
                    inner,
                    &Run {
                        is_bold: true,
                        ..style.clone()
                    },
                    runs,
                ),
                Inline::Link(reference, inner) => {
                    let place = (self.locate)(reference.span.clone());
                    let link = self
                        .resolver
                        .resolve(&place, |resolver| resolver.link(&reference.target, &place));
                    self.add_runs(
                        inner,
                        &Run {
                            link,
                            ..style.clone()
                        },
                        runs,
                    );
                }
                Inline::Picture(reference, inner) => {
                    let place = (self.locate)(reference.span.clone());
                    let description = plain_text(&self.runs(inner));
                    let picture = self.resolver.resolve(&place, |resolver| {
                        resolver.picture(&reference.target, description)
                    });
                    self.pictures.extend(picture);
                }
            }
        }
    }

    fn filled_in(&mut self, pieces: &[Piece]) -> String {
        let mut text = String::new();
        for piece in pieces {
            match piece {
                Piece::Literal(literal) => text.push_str(literal),
                Piece::Count(count) => {
                    let place = (self.locate)(count.span.clone());
                    text.extend(
                        self.resolver
                            .resolve(&place, |resolver| resolver.count(&count.target)),
                    );
                }
            }
        }
        text
    }
}

fn code(body: &str) -> Block {
    Block::Code(body.replace(reorders_text, ""))
}
