//! What the pictures of a text say: a start for its list, a game of their own, or just a position.

use std::sync::Arc;

use super::list::Setting;
use super::omissions::{Account, omissions};
use super::picture::{Film, Gallery, Picture, films, owned};
use super::tokens::Token;
use super::{
    Doubt, Drawing, Flaw, Hints, ImportContext, Naming, Notation, Omission, Omitted, Origin,
    Reading, Unread,
};
use crate::notation::layout;
use crate::rules::{Board, Holes, Position, Puzzle, Rules, Solution};

impl<'a> Gallery<'a> {
    /// The pictures of the board that has the most.
    fn series(&self) -> Vec<&Picture<'a>> {
        let of_board = |model: &Picture| -> Vec<&Picture<'a>> {
            self.pictures
                .iter()
                .filter(|picture| picture.board == model.board)
                .collect()
        };
        self.pictures
            .iter()
            .take(3)
            .map(of_board)
            .rev()
            .max_by_key(Vec::len)
            .unwrap_or_default()
    }

    /// The context of a pictured board, if the user allows that board.
    fn context(
        board: &Arc<Board>,
        contexts: &[ImportContext],
        hints: Hints,
    ) -> Option<ImportContext> {
        let given = contexts.iter().find(|context| context.board == *board);
        given.cloned().or_else(|| {
            hints
                .takes_any_board
                .then(|| ImportContext::open(board.clone()))
        })
    }

    /// The settings to try a list in: those that the text shows, and then the user's.
    pub(super) fn settings(&self, contexts: &[ImportContext], hints: Hints) -> Vec<Setting> {
        let first = self.series().first().copied();
        let pictured = first.and_then(|first| Self::context(&first.board, contexts, hints));
        let mut settings = Vec::new();
        if let (Some(first), Some(context)) = (first, &pictured)
            && context.start.is_none()
        {
            settings.extend(
                first
                    .possible_starts(hints.peg)
                    .into_iter()
                    .map(|start| Setting {
                        context: ImportContext {
                            start: Some(start),
                            ..context.clone()
                        },
                        origin: Origin::Pictured,
                    }),
            );
        }
        let keyed = self
            .keys
            .iter()
            .filter_map(|key| Self::context(&key.board, contexts, hints));
        for context in pictured
            .into_iter()
            .chain(keyed)
            .chain(contexts.iter().cloned())
        {
            if settings.iter().all(|known| known.context != context) {
                let origin = context.origin();
                settings.push(Setting { context, origin });
            }
        }
        settings
    }

    /// The games that the pictures show by themselves.
    pub(super) fn games(
        &self,
        contexts: &[ImportContext],
        hints: Hints,
    ) -> Result<Vec<Reading>, Unread> {
        let series = self.series();
        let context = series
            .first()
            .and_then(|first| Self::context(&first.board, contexts, hints));
        let Some(context) =
            context.filter(|context| series.len() > 1 && context.rules == Rules::Jumps)
        else {
            return Ok(Vec::new());
        };
        let films = films(&series, &context, hints.peg)?;
        Ok(films
            .into_iter()
            .map(|film| reading(film, &context, hints))
            .collect())
    }

    /// Whether a list is only the digits of a picture that could not be used.
    pub(super) fn is_flaw_within(&self, list: &Reading) -> bool {
        let Some((_, picture)) = &self.flaw else {
            return false;
        };
        list.jumps
            .iter()
            .all(|(_, span)| picture.contains(&span.start))
    }

    /// The note that a list was read, and not its pictures.
    pub(super) fn omission(&self, reading: &Reading) -> Option<Omission> {
        let used = usize::from(reading.origin == Origin::Pictured);
        Some(Omission {
            span: self.pictures.get(used)?.span.clone(),
            kind: Omitted::Pictures(self.pictures.len() - used),
        })
    }

    /// The board or the position that a text with no game shows.
    pub(super) fn drawing(
        &self,
        text: &str,
        tokens: &[Token],
        contexts: &[ImportContext],
        hints: Hints,
    ) -> Option<Result<Drawing, Unread>> {
        let series = self.series();
        let board = match series.first() {
            Some(first) => &first.board,
            None => &self.keys.first()?.board,
        };
        let mut drawing = Drawing {
            board: board.clone(),
            start: None,
            finish: None,
            pegs: Vec::new(),
            filler: series
                .first()
                .and_then(|first| first.filler)
                .map(String::from),
            omissions: omissions(text, tokens, &Account::default()),
        };
        let Some(first) = series.first() else {
            return Some(Ok(drawing));
        };
        let Some(context) = Self::context(board, contexts, hints) else {
            return Some(Err(Unread::Picture(Flaw::OtherBoard, first.span.clone())));
        };
        if context.rules == Rules::PortAndSweep {
            let [pegs, doubles] =
                [&["1", "2"][..], &["2"]].map(|marks| first.position(marks).pegs());
            drawing.start = Some(Position::with_doubles(pegs, doubles));
            drawing.pegs = owned(&["1", "2"]);
        } else if first.palette().len() > 1 {
            let pegs = match first.pegs(hints.peg) {
                Ok(pegs) => pegs,
                Err(unread) => return Some(Err(unread)),
            };
            let start = first.position(&pegs);
            let is_finish =
                |finish: &Holes| series.len() == 2 && (1..start.count()).contains(&finish.len());
            drawing.finish = series
                .get(1)
                .map(|second| second.position(&pegs).pegs())
                .filter(is_finish);
            drawing.start = Some(start);
            drawing.pegs = owned(&pegs);
        } else if let Some((board, start)) = with_blank_holes(first, contexts) {
            drawing.board = board;
            drawing.start = Some(start);
            drawing.pegs = owned(&first.palette());
        }
        let used = 1 + usize::from(drawing.finish.is_some());
        let mut others = self.pictures.iter().filter(|&picture| {
            !series[..used]
                .iter()
                .any(|&shown| std::ptr::eq(shown, picture))
        });
        if let Some(other) = others.next() {
            drawing.omissions.push(Omission {
                span: other.span.clone(),
                kind: Omitted::Pictures(1 + others.count()),
            });
        }
        Some(Ok(drawing))
    }
}

/// The known board and the position that a picture with one mark shows, if the blanks inside it are empty holes.
fn with_blank_holes(
    picture: &Picture,
    contexts: &[ImportContext],
) -> Option<(Arc<Board>, Position)> {
    let pegs = picture.board.coords();
    let blanks = layout::enclosed_gaps(&picture.board);
    if blanks.is_empty() || picture.filler.is_some() {
        return None;
    }
    let whole = Board::new(picture.board.lattice(), [pegs, &blanks].concat()).ok()?;
    let known = contexts.iter().find(|context| *context.board == whole)?;
    let pegs = pegs.iter().filter_map(|&point| whole.hole_at(point));
    Some((known.board.clone(), Position::new(pegs.collect())))
}

fn reading(mut film: Film, context: &ImportContext, hints: Hints) -> Reading {
    if let Some(start) = context.start {
        film.start_from(start, context);
    }
    let pictured = ImportContext {
        start: context.start.or(Some(film.start)),
        ..context.clone()
    };
    let hops = || film.jumps.iter().map(|jump| jump.0);
    let mut puzzle = pictured.puzzle_for(film.jumps[0].0);
    let mut origin = if context.start.is_some() {
        Origin::Stated
    } else {
        Origin::Pictured
    };
    let may_lack_the_start = context.start.is_none() && film.may_lack_the_start(&context.board);
    if (film.end.count() > 1 || may_lack_the_start)
        && let Some(puzzles) = hints.puzzles
    {
        let is_solved =
            |known: &Puzzle| pictured.allows(known) && Solution::replay(known, hops()).is_ok();
        if let Some(known) = puzzles().into_iter().find(is_solved) {
            puzzle = known;
            origin = Origin::Recognised;
        }
    }
    let outcome = Solution::replay(&puzzle, hops());
    let is_doubted = may_lack_the_start && origin == Origin::Pictured && outcome.is_ok();
    Reading {
        notation: Notation::plain(Naming::Pictures),
        outcome,
        jumps: film.jumps,
        puzzle,
        origin,
        omissions: Vec::new(),
        assumptions: film.assumptions,
        doubt: is_doubted.then_some(Doubt::FirstJump),
    }
}
