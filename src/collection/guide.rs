//! Everything that may be published. It comes only from checking a whole collection.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Answer, BASIC_PAGES, BoardEntry, Booklet, Collection, PuzzleEntry};
use crate::diagnostic::SourceSpan;
use crate::document::Block;
use crate::draw::Figure;
use crate::id::Id;
use crate::notation::file_text::Credit;
use crate::notation::layout::board_from_rows;
use crate::print::{PrimerPage, ProsePage};
use crate::rules::{Holes, Lattice, Position, Solution};
use crate::words::Language;

/// A Markdown page.
#[derive(Clone, Debug)]
pub struct Page {
    /// Its id.
    pub id: Id,
    /// Its first heading.
    pub title: String,
    /// The rest.
    pub blocks: Vec<Block>,
    /// Its language, if that is not the readers'.
    pub foreign: Option<Language>,
    /// Its file.
    pub place: SourceSpan,
}

impl Page {
    /// The page, for a booklet.
    pub fn for_print(&self) -> ProsePage {
        ProsePage {
            primer: PrimerPage::with_id(self.id.as_str())
                .filter(|_| self.place.source.is_built_in()),
            title: self.title.clone(),
            blocks: self.blocks.iter().map(on_paper).collect(),
        }
    }
}

/// Duotaire is played on paper with coins, so its rows become diagrams.
fn on_paper(block: &Block) -> Block {
    let Block::Duotaire(games, title) = block else {
        return block.clone();
    };
    let diagram = |row: &[bool]| {
        let board = Arc::new(board_from_rows(Lattice::Square, &[row.len() as u32]).ok()?);
        let pegs = board.holes().iter().filter(|hole| row[hole.index()]);
        let figure = Figure {
            position: Position::with_doubles(pegs.collect(), Holes::NONE),
            ..Figure::bare(&board)
        };
        Some((figure, title.clone()))
    };
    Block::Figures(
        games
            .iter()
            .filter_map(|game| diagram(&game[0].row))
            .collect(),
    )
}

/// A published board.
pub struct GuideBoard {
    /// Its file's content.
    pub entry: Arc<BoardEntry>,
    /// Its description.
    pub description: Vec<Block>,
}

/// A published puzzle.
pub struct GuidePuzzle {
    /// Its file's content.
    pub entry: Arc<PuzzleEntry>,
    /// Its description.
    pub description: Vec<Block>,
    /// Its main solution or its proof.
    pub answer: Answer,
    /// All its solutions, the main one first.
    pub solutions: Vec<GuideSolution>,
}

impl GuidePuzzle {
    /// A built-in puzzle keeps its built-in board, even where the collection has another of that id.
    pub fn is_on(&self, board: &GuideBoard) -> bool {
        let own = &self.entry.board;
        own.id == board.entry.id && own.board == board.entry.board
    }
}

/// A published solution.
pub struct GuideSolution {
    /// Its folder in the guide, with a final slash.
    pub folder: String,
    /// What readers call it.
    pub title: Option<String>,
    /// Who it is owed to.
    pub credit: Credit,
    /// Which solution it copies and how, in words.
    pub repeats: Option<String>,
    /// The jumps.
    pub solution: Solution,
    /// Its commentary.
    pub stages: Vec<GuideStage>,
}

/// A part of a solution.
pub struct GuideStage {
    /// Its first jump, from 1.
    pub from: usize,
    /// What it achieves.
    pub title: Option<String>,
    /// More about it.
    pub note: Vec<Block>,
}

/// A collection in which everything has been checked.
pub struct Guide {
    /// Its settings, wording and facts.
    pub collection: Collection,
    /// Its boards.
    pub boards: BTreeMap<Id, GuideBoard>,
    /// Its puzzles.
    pub puzzles: BTreeMap<Id, GuidePuzzle>,
    /// Its pages, the rules and the tips first.
    pub pages: Vec<Page>,
    /// Its booklets.
    pub booklets: Vec<Booklet>,
    /// The links to booklets in its prose, for whatever makes those to check.
    pub download_links: Vec<SourceSpan>,
}

impl Guide {
    /// A puzzle as it is published. A built-in one is not, if the collection has given its id to another.
    pub fn published(&self, entry: &PuzzleEntry) -> Option<&GuidePuzzle> {
        let shown = self.puzzles.get(&entry.id);
        shown.filter(|shown| shown.entry.puzzle == entry.puzzle)
    }

    /// The board that a puzzle is on, if that is published.
    pub fn board_of(&self, puzzle: &GuidePuzzle) -> Option<&GuideBoard> {
        let board = self.boards.get(&puzzle.entry.board.id);
        board.filter(|board| puzzle.is_on(board))
    }

    /// The rules and the tips.
    pub fn basic_pages(&self) -> &[Page] {
        &self.pages[..BASIC_PAGES.len()]
    }
}
