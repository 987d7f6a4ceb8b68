//! The tree of tags that gives a booklet's content its reading order.

use std::num::NonZeroU16;

use krilla::tagging::{
    self, Identifier, ListNumbering, Node, TableHeaderScope, TagGroup, TagKind, TagTree,
};

use crate::words::without_bidi_controls;

#[derive(Clone, Debug)]
pub enum Tag {
    Root,
    Heading(u16, String),
    Paragraph,
    /// A picture, with the same in words.
    Figure(String),
    Link,
    /// Text beside a link.
    Span,
    List(ListNumbering),
    Item,
    Label,
    Body,
    Quote,
    Contents,
    ContentsItem,
    Table,
    Row,
    HeaderCell,
    Cell,
}

/// An index into [`Tags`].
pub type Element = usize;
pub const ROOT: Element = 0;

/// Each element's tag and parent. A parent's children are read in the order that they were added.
pub struct Tags(Vec<(Tag, Element)>);

/// What was painted for one element, each piece with its page.
pub type Content = Vec<(usize, Identifier)>;

impl Tags {
    pub fn new() -> Self {
        Self(vec![(Tag::Root, ROOT)])
    }

    pub fn add(&mut self, tag: Tag, parent: Element) -> Element {
        self.0.push((tag, parent));
        self.0.len() - 1
    }

    /// A list for each element.
    pub fn blank_contents(&self) -> Vec<Content> {
        vec![Vec::new(); self.0.len()]
    }

    pub fn into_tree(self, contents: Vec<Content>) -> TagTree {
        let mut children: Vec<Vec<Node>> = self.0.iter().map(|_| Vec::new()).collect();
        let mut tree = TagTree::new();
        // A child is made after its parent, so going backwards finishes each before it is needed.
        let elements = self.0.into_iter().zip(contents).rev();
        for ((tag, parent), mut content) in elements {
            // Folding paints pages out of reading order.
            content.sort_by_cached_key(|&(page, _)| page);
            let groups = children.pop().expect("each element has a list");
            // A node is large, and most elements have just one, so no room is left over.
            let mut nodes = Vec::with_capacity(groups.len() + content.len());
            nodes.extend(groups.into_iter().rev());
            nodes.extend(content.into_iter().map(|(_, leaf)| Node::from(leaf)));
            match tag {
                Tag::Root => {
                    for node in nodes {
                        tree.push(node);
                    }
                }
                Tag::Paragraph if nodes.is_empty() => {}
                tag => children[parent].push(TagGroup::with_children(kind(tag), nodes).into()),
            }
        }
        tree
    }
}

fn kind(tag: Tag) -> TagKind {
    use tagging::Tag as Pdf;
    match tag {
        Tag::Root => Pdf::Section.into(),
        Tag::Heading(level, text) => {
            let level = NonZeroU16::new(level).unwrap_or(NonZeroU16::MIN);
            Pdf::Hn(level, Some(without_bidi_controls(&text).into())).into()
        }
        Tag::Paragraph => Pdf::P.into(),
        Tag::Figure(description) => {
            Pdf::Figure(Some(without_bidi_controls(&description).into())).into()
        }
        Tag::Span => Pdf::Span.into(),
        Tag::Link => Pdf::Link.into(),
        Tag::List(numbering) => Pdf::L(numbering).into(),
        Tag::Item => Pdf::LI.into(),
        Tag::Label => Pdf::Lbl.into(),
        Tag::Body => Pdf::LBody.into(),
        Tag::Quote => Pdf::BlockQuote.into(),
        Tag::Contents => Pdf::TOC.into(),
        Tag::ContentsItem => Pdf::TOCI.into(),
        Tag::Table => Pdf::Table.into(),
        Tag::Row => Pdf::TR.into(),
        Tag::HeaderCell => Pdf::TH(TableHeaderScope::Column).into(),
        Tag::Cell => Pdf::TD.into(),
    }
}
