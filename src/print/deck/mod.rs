//! A deck of cards, each with a puzzle on its front and the answer on its back.

mod back;
mod diagrams;
mod front;
mod rules;
mod sheet;
mod side;

pub use self::sheet::{BLEED, Deck};
use self::side::Side;
use super::chapters::{Chapter, Numbered};
use super::flow::Flow;
use super::{Culprit, PrintError, PrintFault};
use crate::words::say;

/// One card.
#[derive(Clone, Copy)]
enum Card<'a> {
    Rules,
    Puzzle(Numbered<'a>, &'a Chapter<'a>),
}

/// Each side of paper is a page. The fronts of some cards are followed by their backs.
pub fn put(flow: &mut Flow, deck: Deck, chapters: &[Chapter]) -> Result<(), PrintError> {
    let job = flow.job;
    if deck.per_side() == 0 {
        return Err(PrintFault::PaperTooSmall.into());
    }
    flow.page_size = deck.side_size();
    flow.theme = &job.colours;
    let mut cards = Vec::from_iter(job.options.how_to_play.then_some(Card::Rules));
    for chapter in chapters {
        cards.extend(chapter.tasks.iter().map(|&one| Card::Puzzle(one, chapter)));
    }
    for cards in cards.chunks(deck.per_side()) {
        for is_back in [false, true] {
            let colour = if is_back {
                job.colours.accent
            } else {
                job.colours.peg
            };
            flow.new_page();
            let corners: Vec<_> = (0..cards.len())
                .map(|place| deck.corner(place, is_back))
                .collect();
            deck.put_ground(flow, &corners, colour)?;
            for (&card, corner) in cards.iter().zip(corners) {
                card.put(flow, Side::new(job, corner, deck.trim), is_back)?;
            }
        }
    }
    Ok(())
}

impl Card<'_> {
    fn put(self, flow: &mut Flow, side: Side, is_back: bool) -> Result<(), PrintError> {
        let words = &flow.job.words;
        if !is_back {
            let title = match self {
                Self::Rules => say!(words, "primer-title"),
                Self::Puzzle(one, _) => one.title(flow.job),
            };
            flow.bookmark(1, &title, None);
        }
        let Self::Puzzle(numbered, chapter) = self else {
            return Ok(rules::put(flow, side, is_back)?);
        };
        let result = if is_back {
            back::put(flow, side, numbered)
        } else {
            front::put(flow, side, numbered, chapter)
        };
        result.map_err(|fault| fault.blame(Culprit::Task(numbered.index)))
    }
}
