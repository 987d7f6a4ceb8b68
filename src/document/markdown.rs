//! Markdown as a tree. Raw HTML stays text, and links, counts and embeds are left for the caller to resolve.

use std::fmt;
use std::iter::Peekable;
use std::ops::Range;

use pulldown_cmark::{
    CodeBlockKind, Event, LinkType, OffsetIter, Options, Parser, Tag, TextMergeWithOffset,
};

use crate::diagnostic::reorders_text;

const DEEPEST: usize = 24;
const MOST_REFERENCES: usize = 1000;

/// A block of Markdown. Spans are bytes of the text that was parsed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    /// A heading, with its level from 1.
    Heading(usize, Vec<Inline>),
    /// Running text.
    Paragraph(Vec<Inline>),
    /// The first item's number, if the list is numbered, and the items.
    List(Option<u64>, Vec<Vec<Node>>),
    /// A quotation.
    Quote(Vec<Node>),
    /// Rows of cells.
    Table(Vec<Vec<Vec<Inline>>>),
    /// A break between sections.
    Rule,
    /// Indented code.
    Code(String),
    /// A fenced block, which may be an embed.
    Fence {
        /// The word after the fence.
        kind: String,
        /// What it holds.
        body: String,
        /// The body's first line.
        span: Range<usize>,
    },
    /// Settings at the top, as other site generators have them.
    FrontMatter(Range<usize>),
}

/// A part of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inline {
    /// Text, with any counts in it.
    Text(Vec<Piece>),
    /// Notation or code.
    Code(String),
    /// A forced line end.
    Break,
    /// Emphasis.
    Emphasis(Vec<Inline>),
    /// Strong emphasis.
    Strong(Vec<Inline>),
    /// A link, with its text.
    Link(Reference, Vec<Inline>),
    /// A picture, with its description.
    Picture(Reference, Vec<Inline>),
}

/// A part of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    /// Words as they stand.
    Literal(String),
    /// What is between `{{` and `}}`.
    Count(Reference),
}

/// Something that a text names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    /// The name.
    pub target: String,
    /// Where it is named.
    pub span: Range<usize>,
}

/// A text that is past a limit, and where it passes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PastLimit {
    /// Too many lists, quotations or emphases are inside each other.
    Nesting(Range<usize>),
    /// There are too many links, counts and embeds.
    References(Range<usize>),
}

impl PastLimit {
    /// Where the limit is passed.
    pub fn span(&self) -> Range<usize> {
        let (Self::Nesting(span) | Self::References(span)) = self;
        span.clone()
    }
}

impl fmt::Display for PastLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nesting(_) => write!(f, "this is past the limit of {DEEPEST} levels of nesting"),
            Self::References(_) => {
                write!(
                    f,
                    "this is past the limit of {MOST_REFERENCES} links, counts and embeds in one text"
                )
            }
        }
    }
}

impl std::error::Error for PastLimit {}

/// Parses Markdown.
pub fn parse(text: &str) -> Result<Vec<Node>, PastLimit> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS
        | Options::ENABLE_SMART_PUNCTUATION;
    let events =
        TextMergeWithOffset::new(Parser::new_ext(text, options).into_offset_iter()).peekable();
    Reader {
        text,
        events,
        references: 0,
    }
    .nodes(0)
}

/// Parts a text at each `{{WORDS}}`.
pub fn pieces(text: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut rest = text;
    while let Some((before, inside)) = rest.split_once("{{")
        && let Some((words, after)) = inside.split_once("}}")
    {
        let start = text.len() - rest.len() + before.len();
        let span = start..text.len() - after.len();
        pieces.push(Piece::Literal(before.to_owned()));
        pieces.push(Piece::Count(Reference {
            target: words.to_owned(),
            span,
        }));
        rest = after;
    }
    pieces.push(Piece::Literal(rest.to_owned()));
    pieces
}

/// A line without control codes, and without characters that would reorder what follows it.
fn tamed(text: &str) -> String {
    text.replace(char::is_control, " ")
        .replace(reorders_text, "")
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

fn is_comment(html: &str) -> bool {
    html.starts_with("<!--") && html.trim_end().ends_with("-->")
}

fn literal(text: &str) -> Inline {
    Inline::Text(vec![Piece::Literal(tamed(text))])
}

fn check_depth(depth: usize, span: &Range<usize>) -> Result<(), PastLimit> {
    if depth > DEEPEST {
        return Err(PastLimit::Nesting(span.clone()));
    }
    Ok(())
}

struct Reader<'a> {
    text: &'a str,
    events: Peekable<TextMergeWithOffset<'a, OffsetIter<'a>>>,
    references: usize,
}

impl Reader<'_> {
    fn count_reference(&mut self, span: &Range<usize>) -> Result<(), PastLimit> {
        self.references += 1;
        if self.references > MOST_REFERENCES {
            return Err(PastLimit::References(span.clone()));
        }
        Ok(())
    }

    /// Reads blocks up to the end of the one that holds them.
    fn nodes(&mut self, depth: usize) -> Result<Vec<Node>, PastLimit> {
        let mut nodes = Vec::new();
        loop {
            // The items of a tight list hold text without a paragraph around it.
            let text = self.inlines(depth)?;
            if !text.is_empty() {
                nodes.push(Node::Paragraph(text));
            }
            match self.events.next() {
                Some((Event::Start(tag), span)) => nodes.extend(self.block(tag, span, depth)?),
                Some((Event::Rule, _)) => nodes.push(Node::Rule),
                _ => return Ok(nodes),
            }
        }
    }

    fn block(
        &mut self,
        tag: Tag,
        span: Range<usize>,
        depth: usize,
    ) -> Result<Vec<Node>, PastLimit> {
        check_depth(depth, &span)?;
        let node = match tag {
            Tag::Heading { level, .. } => Node::Heading(level as usize, self.enclosed(depth)?),
            Tag::BlockQuote(_) => Node::Quote(self.nodes(depth + 1)?),
            Tag::List(first) => Node::List(first, self.children(|item| item.nodes(depth + 1))?),
            Tag::Table(_) => {
                Node::Table(self.children(|row| row.children(|cell| cell.enclosed(depth)))?)
            }
            Tag::CodeBlock(kind) => self.code(kind, &span)?,
            Tag::MetadataBlock(_) => {
                self.nodes(depth + 1)?;
                Node::FrontMatter(span)
            }
            _ => return self.nodes(depth + 1),
        };
        Ok(vec![node])
    }

    /// Reads each child of a list, table or row, and then its end.
    fn children<T>(
        &mut self,
        read: impl Fn(&mut Self) -> Result<T, PastLimit>,
    ) -> Result<Vec<T>, PastLimit> {
        let mut children = Vec::new();
        while let Some((Event::Start(_), _)) = self.events.next() {
            children.push(read(self)?);
        }
        Ok(children)
    }

    fn code(&mut self, kind: CodeBlockKind, span: &Range<usize>) -> Result<Node, PastLimit> {
        let mut body = String::new();
        let mut body_start = None;
        while let Some((Event::Text(text), at)) = self.events.next() {
            body_start.get_or_insert(at.start);
            body.push_str(&text);
        }
        let CodeBlockKind::Fenced(kind) = kind else {
            return Ok(Node::Code(body));
        };
        self.count_reference(span)?;
        let start = body_start.unwrap_or(span.start);
        let first_line = self.text[start..].lines().next().unwrap_or("");
        Ok(Node::Fence {
            kind: kind.trim().to_owned(),
            body,
            span: start..start + first_line.len(),
        })
    }

    /// Reads what a tag holds, and its end.
    fn enclosed(&mut self, depth: usize) -> Result<Vec<Inline>, PastLimit> {
        let inlines = self.inlines(depth + 1)?;
        self.events.next();
        Ok(inlines)
    }

    fn inlines(&mut self, depth: usize) -> Result<Vec<Inline>, PastLimit> {
        let mut inlines = Vec::new();
        while let Some((event, span)) = self.events.next_if(|(event, _)| is_inline(event)) {
            check_depth(depth, &span)?;
            let inline = match event {
                Event::Text(text) => Inline::Text(self.text_with_counts(&tamed(&text), span)?),
                Event::Code(text) => Inline::Code(tamed(&text)),
                Event::Html(html) | Event::InlineHtml(html) if !is_comment(&html) => literal(&html),
                Event::SoftBreak => literal(" "),
                Event::HardBreak => Inline::Break,
                Event::Start(Tag::Emphasis) => Inline::Emphasis(self.enclosed(depth)?),
                Event::Start(Tag::Strong) => Inline::Strong(self.enclosed(depth)?),
                Event::Start(Tag::Link {
                    dest_url,
                    link_type,
                    ..
                }) => {
                    self.count_reference(&span)?;
                    let scheme = if link_type == LinkType::Email {
                        "mailto:"
                    } else {
                        ""
                    };
                    Inline::Link(
                        Reference {
                            target: format!("{scheme}{dest_url}"),
                            span,
                        },
                        self.enclosed(depth)?,
                    )
                }
                Event::Start(Tag::Image { dest_url, .. }) => {
                    self.count_reference(&span)?;
                    Inline::Picture(
                        Reference {
                            target: dest_url.into_string(),
                            span,
                        },
                        self.enclosed(depth)?,
                    )
                }
                _ => continue,
            };
            inlines.push(inline);
        }
        Ok(inlines)
    }

    /// Escapes and smart quotes make a text differ from what was `typed`, so each count is looked for there.
    fn text_with_counts(
        &mut self,
        text: &str,
        mut typed: Range<usize>,
    ) -> Result<Vec<Piece>, PastLimit> {
        let mut pieces = pieces(text);
        for piece in &mut pieces {
            let Piece::Count(count) = piece else { continue };
            let start = typed.start + self.text[typed.clone()].find("{{").unwrap_or(0);
            typed.start = self
                .text
                .ceil_char_boundary(start + count.span.len())
                .min(typed.end);
            count.span = start..typed.start;
            self.count_reference(&count.span)?;
        }
        Ok(pieces)
    }
}
