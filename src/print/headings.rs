//! Headings, with their tags and bookmarks, and the pages that they open.

use super::PrintFault;
use super::flow::Flow;
use super::line::height;
use super::page::{Align, Anchor, Bookmark, Spot};
use super::tags::{Element, ROOT, Tag};
use super::text::Face;
use crate::document::{Run, plain_text};

/// The size of a heading of level 1, in sizes of running text.
pub const TITLE_SCALE: f64 = 2.3;

/// Where a section starts.
#[derive(Clone, Copy, PartialEq)]
pub enum Opening {
    /// Under what comes before, if that leaves much of its page empty.
    RunOn,
    NewPage,
    /// On a new page, which in a bound book is an odd one.
    Chapter,
}

impl Flow<'_> {
    /// Goes to where a section starts.
    pub fn open(&mut self, opening: Opening) {
        let has_room = !self.pages.is_empty() && self.room_left() > 0.4 * self.room();
        if opening == Opening::RunOn && has_room {
            self.skip(2.0);
            return;
        }
        self.new_page();
        if opening == Opening::Chapter && self.job.options.bound && self.is_on_even_page() {
            self.new_page();
        }
    }

    /// Opens a section, under a heading of level 1.
    pub fn section(
        &mut self,
        title: &str,
        anchor: Option<Anchor>,
        opening: Opening,
    ) -> Result<(), PrintFault> {
        self.open(opening);
        self.linked_heading(1, &[Run::plain(title)], anchor)
    }

    /// A tag for a heading. Levels may not be skipped in an accessible PDF.
    pub fn heading_element(&mut self, level: u16, text: &str) -> Element {
        self.heading_level = level.min(self.heading_level + 1);
        self.element(Tag::Heading(self.heading_level, text.into()), ROOT)
    }

    /// A heading of level 1 starts a page.
    pub fn heading(
        &mut self,
        level: u16,
        text: &str,
        anchor: Option<Anchor>,
    ) -> Result<(), PrintFault> {
        if level == 1 {
            self.new_page();
        }
        self.linked_heading(level, &[Run::plain(text)], anchor)
    }

    pub fn linked_heading(
        &mut self,
        level: u16,
        runs: &[Run],
        anchor: Option<Anchor>,
    ) -> Result<(), PrintFault> {
        let text = &plain_text(runs);
        let scale = match level {
            1 => TITLE_SCALE,
            2 => 1.55,
            _ => 1.25,
        };
        let lines = self.set_runs(runs, Face::Heading, scale * self.size, self.column.width)?;
        self.skip(1.0);
        self.need(height(&lines) + 8.0 * self.size);
        self.bookmark(level, text, anchor);
        let element = self.heading_element(level, text);
        self.flow_lines(&lines, self.column, Align::Start, element);
        if level == 1 {
            self.rule(self.column, self.y + 0.4 * self.size, 0.8);
            self.skip(1.5);
        } else {
            self.skip(0.45);
        }
        Ok(())
    }

    /// Makes the current place a bookmark, for levels 1 and 2, and perhaps an anchor.
    pub fn bookmark(&mut self, level: u16, title: &str, anchor: Option<Anchor>) {
        if level <= 2 {
            let spot = Spot {
                page: self.page,
                y: self.y,
            };
            let title = title.to_owned();
            self.bookmarks.push(Bookmark { level, title, spot });
        }
        if let Some(anchor) = anchor {
            self.anchor(anchor, self.y);
        }
    }
}
