//! Where links lead, and the pictures that prose shows.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::Resolver;
use crate::collection::findings::AnchorLink;
use crate::collection::paths::Tool;
use crate::collection::{BoardEntry, Kind, SolutionEntry, paths};
use crate::diagnostic::{Problem, Problems, SourceSpan, did_you_mean, quoted};
use crate::document::{Link, Picture};
use crate::id::Id;

/// What may not stand as it is in a web address.
const UNSAFE: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'\\');
/// Each styled word of a link repeats its address, so a long one could be multiplied without bound.
const LONGEST_TARGET: usize = 2000;

fn is_web_address(target: &str) -> bool {
    let Some((scheme, _)) = target.split_once(':') else {
        return false;
    };
    ["http", "https", "mailto"]
        .iter()
        .any(|known| scheme.eq_ignore_ascii_case(known))
}

impl Resolver<'_> {
    pub(super) fn link(&mut self, target: &str, place: &SourceSpan) -> Result<Link, Problems> {
        if target.len() > LONGEST_TARGET {
            return Err(Problem::error(
                "too-large",
                "this address is past the limit of 2,000 characters",
            )
            .into());
        }
        if is_web_address(target) {
            return Ok(Link::Web(utf8_percent_encode(target, UNSAFE).to_string()));
        }
        let (target, anchor) = match target.split_once('#') {
            Some((target, anchor)) => (target, Some(anchor)),
            None => (target, None),
        };
        if let Some(file) = self.static_file(target) {
            let path = format!("{}{file}", self.collection.way_to_top());
            return Ok(Link::Guide(path, anchor.map(paths::encoded)));
        }
        let path = match self.page {
            Some(page) if target.is_empty() => paths::page(page.as_str()),
            _ => self.guide_path(target, place)?,
        };
        let Some(anchor) = anchor else {
            return Ok(Link::Guide(path, None));
        };
        // A tool's anchor is its choices, such as a puzzle's code, and not a heading.
        if Tool::ALL.iter().any(|tool| tool.path() == path) {
            return Ok(Link::Guide(
                path,
                Some(utf8_percent_encode(anchor, UNSAFE).to_string()),
            ));
        }
        let anchor = Id::new(&percent_decode_str(anchor).decode_utf8_lossy());
        let Some(anchor) = self.collection.translated_anchor(&path, anchor) else {
            return Ok(Link::Guide(path, None));
        };
        let link = Link::Guide(path.clone(), Some(anchor.to_string()));
        self.findings.anchors.push(AnchorLink {
            page: path,
            anchor,
            place: place.clone(),
        });
        Ok(link)
    }

    pub(super) fn picture(&self, target: &str, description: String) -> Result<Picture, Problems> {
        let Some(path) = self.static_file(target) else {
            let problem = Problem::error(
                "broken-link",
                format!("there is no picture {} in static/", quoted(target)),
            );
            return Err(problem
                .hint("copy it into static/; a guide loads nothing from other sites")
                .into());
        };
        if description.trim().is_empty() {
            let problem = Problem::error("no-description", "the picture has no description");
            return Err(problem
                .hint("say what it shows, as in ![A wooden board](board.jpg)")
                .into());
        }
        let bytes = self.collection.shelf.picture(&format!("static/{path}"))?;
        let path = format!("{}{path}", self.collection.way_to_top());
        Ok(Picture::new(path, description, bytes))
    }

    /// The path in the guide of a file under `static/`, however a writer might point to it.
    fn static_file(&self, target: &str) -> Option<String> {
        let decoded = percent_decode_str(target).decode_utf8_lossy();
        let path = self.collection.shelf.static_file(&decoded)?;
        Some(path.to_owned())
    }

    /// Takes `puzzle:ID`, and also the ways in which a writer might point to its file or its page.
    fn guide_path(&mut self, target: &str, place: &SourceSpan) -> Result<String, Problems> {
        let decoded = percent_decode_str(target).decode_utf8_lossy();
        let plain = decoded
            .trim_start_matches(['.', '/'])
            .trim_end_matches("index.html")
            .trim_end_matches('/');
        let (kind, name) = plain.split_once([':', '/']).unwrap_or(("page", plain));
        let name = name.trim_end_matches(".md").trim_end_matches(".toml");
        match kind.trim_end_matches('s') {
            "puzzle" => {
                let puzzle = self.shelf.puzzle(name)?;
                self.refer_to(&puzzle)?;
                Ok(paths::puzzle(&puzzle.id, "index.html"))
            }
            "board" => {
                let board = self.shelf.find::<BoardEntry>(name)?;
                self.findings.add_board(&board);
                Ok(paths::board(&board.id, "index.html"))
            }
            "solution" => {
                let solution = self.shelf.find::<SolutionEntry>(name)?;
                self.refer_to(&solution.puzzle)?;
                Ok(paths::solution(&solution.id, "index.html"))
            }
            "download" => {
                self.collection.check_download(plain, place)?;
                self.findings.downloads.push(place.clone());
                Ok(plain.into())
            }
            "tool" => match Tool::named(name) {
                Some(tool) => Ok(tool.path()),
                None => Err(self.leads_nowhere(name, target)),
            },
            "page" => self.page_path(name, target),
            _ => Err(self.leads_nowhere(name, target)),
        }
    }

    fn page_path(&self, name: &str, target: &str) -> Result<String, Problems> {
        let id = Id::new(if name.is_empty() { "index" } else { name });
        if self.collection.has_destination(&id) {
            return Ok(paths::page(id.as_str()));
        }
        match self.collection.shelf.misplaced(Kind::Page, &id) {
            Some(cause) => Err(cause.clone().into()),
            None => Err(self.leads_nowhere(name, target)),
        }
    }

    fn leads_nowhere(&self, name: &str, target: &str) -> Problems {
        let pages = self.collection.destinations();
        let choices = "link to `PAGE.md`, `puzzle:ID`, `board:ID`, `solution:ID`, `tool:solver`, `downloads/BOOKLET.pdf`, \
                       a file in static/, or an http, https or mailto address";
        Problem::error(
            "broken-link",
            format!("the link to {} leads nowhere", quoted(target)),
        )
        .hint_if(did_you_mean(name, pages.iter().map(Id::as_str)))
        .hint(choices)
        .into()
    }
}
