//! Markdown into blocks. Raw HTML stays text, and every link and embed goes through a resolver.

use std::collections::BTreeSet;
use std::iter::Peekable;
use std::ops::Range;

use pulldown_cmark::{
    CodeBlockKind, Event, LinkType, OffsetIter, Options, Parser, Tag, TextMergeWithOffset,
};

use super::{Block, Link, Picture, Run, plain_text};
use crate::diagnostic::{Problems, SourceSpan};
use crate::id::Id;

const DEEPEST: usize = 24;
/// Each embed may cost a search, so their number is limited.
const MOST_EMBEDS: usize = 1000;

/// Gives meaning to what a text names.
pub trait Resolver {
    /// The blocks for a fenced block, or nothing if `kind` is no kind of embed. `place` is where `body` starts.
    fn embed(
        &self,
        kind: &str,
        body: &str,
        place: &SourceSpan,
    ) -> Option<Result<Vec<Block>, Problems>>;
    /// The text for `{{words}}`.
    fn count(&self, words: &str, place: &SourceSpan) -> Result<String, Problems>;
    /// Where a link leads.
    fn link(&self, target: &str, place: &SourceSpan) -> Result<Link, Problems>;
    /// A picture.
    fn picture(
        &self,
        target: &str,
        description: String,
        place: &SourceSpan,
    ) -> Result<Picture, Problems>;
}

/// Parses Markdown. `locate` tells where a part of the text was typed.
pub fn parse(
    text: &str,
    locate: &dyn Fn(Range<usize>) -> SourceSpan,
    resolver: &dyn Resolver,
    problems: &mut Problems,
) -> Vec<Block> {
    let events = Parser::new_ext(
        text,
        Options::ENABLE_TABLES
            | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS
            | Options::ENABLE_SMART_PUNCTUATION,
    )
    .into_offset_iter();
    let events = TextMergeWithOffset::new(events).peekable();
    Reader {
        text,
        events,
        locate,
        resolver,
        problems,
        anchors: BTreeSet::new(),
        pictures: Vec::new(),
        embeds: 0,
    }
    .blocks(0)
}

struct Reader<'a> {
    text: &'a str,
    events: Peekable<TextMergeWithOffset<'a, OffsetIter<'a>>>,
    locate: &'a dyn Fn(Range<usize>) -> SourceSpan,
    resolver: &'a dyn Resolver,
    problems: &'a mut Problems,
    anchors: BTreeSet<Id>,
    /// Pictures met inside the current paragraph. They become blocks after it.
    pictures: Vec<Picture>,
    embeds: usize,
}

fn is_inline(event: &Event) -> bool {
    match event {
        Event::Start(tag) => matches!(
            tag,
            Tag::Emphasis | Tag::Strong | Tag::Link { .. } | Tag::Image { .. }
        ),
        Event::End(_) | Event::Rule => false,
        _ => true,
    }
}

impl Reader<'_> {
    /// Says whether a limit has been passed, and if so reports it and drops the rest of the text.
    fn is_past_limit(&mut self, depth: usize, span: &Range<usize>) -> bool {
        let message = match (depth > DEEPEST, self.embeds > MOST_EMBEDS) {
            (true, _) => format!("this is past the limit of {DEEPEST} levels of nesting"),
            (_, true) => format!(
                "this is past the limit of {MOST_EMBEDS} links, counts and embeds in one text"
            ),
            _ => return false,
        };
        self.problems
            .push((self.locate)(span.clone()).error("too-many", message));
        self.events.by_ref().for_each(drop);
        true
    }

    /// Reads blocks up to the end of the one that holds them.
    fn blocks(&mut self, depth: usize) -> Vec<Block> {
        let mut blocks = Vec::new();
        loop {
            // The items of a tight list hold text without a paragraph around it.
            let mut runs = Vec::new();
            self.inlines(&Run::default(), depth, &mut runs);
            blocks.extend(
                runs.iter()
                    .any(|run| !run.text.trim().is_empty())
                    .then_some(Block::Paragraph(runs)),
            );
            blocks.extend(self.pictures.drain(..).map(Block::Picture));
            match self.events.next() {
                Some((Event::Start(tag), span)) if !self.is_past_limit(depth, &span) => {
                    self.block(tag, span, depth, &mut blocks)
                }
                Some((Event::Rule, _)) => blocks.push(Block::Rule),
                _ => return blocks,
            }
        }
    }

    fn block(&mut self, tag: Tag, span: Range<usize>, depth: usize, blocks: &mut Vec<Block>) {
        match tag {
            Tag::Heading { level, .. } => {
                let runs = self.line(depth);
                let anchor = self.anchor(&plain_text(&runs));
                blocks.extend((!runs.is_empty()).then_some(Block::Heading(
                    level as usize,
                    runs,
                    anchor,
                )));
            }
            Tag::BlockQuote(_) => blocks.push(Block::Quote(self.blocks(depth + 1))),
            Tag::List(first) => blocks.push(Block::List(
                first,
                self.children(|reader| reader.blocks(depth + 1)),
            )),
            Tag::Table(_) => blocks.push(Block::Table(
                self.children(|row| row.children(|cell| cell.line(depth))),
            )),
            Tag::MetadataBlock(_) => {
                self.blocks(depth + 1);
                self.problems.push(
                    (self.locate)(span)
                        .error("syntax", "front matter is not read")
                        .hint("remove it; a page's title is its first heading"),
                );
            }
            Tag::CodeBlock(kind) => self.fence(kind, span, blocks),
            _ => blocks.extend(self.blocks(depth + 1)),
        }
    }

    /// Reads each child of a list, table or row, and then its end.
    fn children<T>(&mut self, mut read: impl FnMut(&mut Self) -> T) -> Vec<T> {
        std::iter::from_fn(|| {
            matches!(self.events.next(), Some((Event::Start(_), _))).then(|| read(self))
        })
        .collect()
    }

    fn anchor(&mut self, heading: &str) -> Id {
        let plain = Id::new(heading);
        let is_free = !plain.as_str().is_empty() && !self.anchors.contains(&plain);
        let anchor = if is_free {
            plain
        } else {
            Id::new(&format!("{plain}-section-{}", self.anchors.len() + 1))
        };
        self.anchors.insert(anchor.clone());
        anchor
    }

    fn fence(&mut self, kind: CodeBlockKind, span: Range<usize>, blocks: &mut Vec<Block>) {
        let (mut body, mut start) = (String::new(), None);
        while let Some((Event::Text(text), at)) = self.events.next() {
            start.get_or_insert(at.start);
            body.push_str(&text);
        }
        let CodeBlockKind::Fenced(kind) = kind else {
            return blocks.push(Block::Code(body));
        };
        let start = start.unwrap_or(span.start);
        let first_line = self.text[start..].lines().next().map_or(0, str::len);
        self.embeds += 1;
        let Some(resolved) = self.resolver.embed(
            kind.trim(),
            &body,
            &(self.locate)(start..start + first_line),
        ) else {
            return blocks.push(Block::Code(body));
        };
        for block in self.problems.ok_or_record(resolved).into_iter().flatten() {
            match (blocks.last_mut(), block) {
                (Some(Block::Figures(row)), Block::Figures(more)) => row.extend(more),
                (_, block) => blocks.push(block),
            }
        }
    }

    /// Reads the text of a heading or cell, and its end.
    fn line(&mut self, depth: usize) -> Vec<Run> {
        let mut runs = Vec::new();
        self.styled(&Run::default(), depth, &mut runs);
        runs
    }

    fn styled(&mut self, style: &Run, depth: usize, runs: &mut Vec<Run>) {
        self.inlines(style, depth + 1, runs);
        self.events.next();
    }

    fn inlines(&mut self, style: &Run, depth: usize, runs: &mut Vec<Run>) {
        while let Some((event, span)) = self.events.next_if(|(event, _)| is_inline(event)) {
            if self.is_past_limit(depth, &span) {
                return;
            }
            let run = |text: &str| Run {
                text: text.replace(|c: char| c.is_control(), " "),
                ..style.clone()
            };
            match event {
                Event::Text(text) => runs.push(run(&self.fill_counts(&text, span))),
                Event::Code(text) => runs.push(Run {
                    is_code: true,
                    ..run(&text)
                }),
                Event::Html(text) | Event::InlineHtml(text)
                    if !text.starts_with("<!--") || !text.trim_end().ends_with("-->") =>
                {
                    runs.push(run(&text))
                }
                Event::SoftBreak => runs.push(run(" ")),
                Event::HardBreak => runs.push(Run::plain("\n")),
                Event::Start(Tag::Emphasis) => self.styled(
                    &Run {
                        is_italic: true,
                        ..style.clone()
                    },
                    depth,
                    runs,
                ),
                Event::Start(Tag::Strong) => self.styled(
                    &Run {
                        is_bold: true,
                        ..style.clone()
                    },
                    depth,
                    runs,
                ),
                Event::Start(Tag::Link {
                    dest_url,
                    link_type,
                    ..
                }) => {
                    let target = if link_type == LinkType::Email {
                        format!("mailto:{dest_url}")
                    } else {
                        dest_url.into_string()
                    };
                    self.embeds += 1;
                    let link = self
                        .problems
                        .ok_or_record(self.resolver.link(&target, &(self.locate)(span)));
                    self.styled(
                        &Run {
                            link,
                            ..style.clone()
                        },
                        depth,
                        runs,
                    );
                }
                Event::Start(Tag::Image { dest_url, .. }) => {
                    let description = plain_text(&self.line(depth));
                    self.embeds += 1;
                    self.pictures
                        .extend(self.problems.ok_or_record(self.resolver.picture(
                            &dest_url,
                            description,
                            &(self.locate)(span),
                        )));
                }
                _ => {}
            }
        }
    }

    fn fill_counts(&mut self, text: &str, mut span: Range<usize>) -> String {
        let mut has_stopped = false;
        with_counts(text, |words| {
            let typed = self.text[span.clone()]
                .find("{{")
                .map_or(span.start, |offset| span.start + offset);
            span.start = self
                .text
                .ceil_char_boundary(typed + words.len() + 4)
                .min(span.end);
            self.embeds += 1;
            has_stopped = has_stopped || self.is_past_limit(0, &span);
            let count = (!has_stopped).then(|| {
                self.resolver
                    .count(words, &(self.locate)(typed..span.start))
            });
            self.problems.ok_or_record(count?)
        })
    }
}

/// Replaces each `{{WORDS}}` with what `count` makes of the words.
pub fn with_counts(mut text: &str, mut count: impl FnMut(&str) -> Option<String>) -> String {
    let mut filled = String::new();
    while let Some((before, rest)) = text.split_once("{{")
        && let Some((words, after)) = rest.split_once("}}")
    {
        filled.push_str(before);
        filled.extend(count(words));
        text = after;
    }
    filled + text
}
