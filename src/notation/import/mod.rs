//! Reading games, boards and positions as people send them.
//!
//! The text is first parted: `picture` takes out the pictures and the keys, and `tokens` cuts the rest into clauses.
//! `list` then reads those in every way that they could be meant, and the rules of the game choose between the readings.
//! A reading says what it left out, and whether it could be wrong.

mod context;
mod damage;
mod games;
mod geometry;
mod inference;
mod list;
mod notation;
mod omissions;
mod order;
mod picture;
mod reading;
mod shown;
mod tokens;
mod vocabulary;

use std::cell::OnceCell;

use self::context::Work;
pub use self::context::{Hints, ImportContext};
pub use self::inference::plain_boards;
use self::list::{ListReader, Listed};
pub use self::notation::{Naming, Notation};
use self::omissions::{Account, omissions};
use self::picture::Gallery;
pub use self::reading::{
    Assumption, Content, Doubt, Drawing, Flaw, Omission, Omitted, Origin, Reading, Unread,
};
use self::tokens::tokens;
use super::Scheme;
use crate::rules::Hop;

/// So many legal jumps that end in a win are no accident.
const CONVINCING_LENGTH: usize = 8;
/// Beside a picture, fewer jumps than this are a remark on it.
const LEAST_JUMPS_BESIDE_A_PICTURE: usize = 3;

/// What a text holds, on any of some boards, which are in order of preference.
pub fn read(text: &str, contexts: &[ImportContext], hints: Hints) -> Result<Content, Unread> {
    let mut content = likeliest_content(text, contexts, hints)?;
    if let Content::Game(readings) = &mut content {
        order::doubt_order(text, readings);
    }
    Ok(content)
}

fn likeliest_content(
    text: &str,
    contexts: &[ImportContext],
    hints: Hints,
) -> Result<Content, Unread> {
    let work = Work::new();
    let boards: Vec<_> = contexts
        .iter()
        .map(|context| context.board.clone())
        .collect();
    let gallery = Gallery::of(text, &boards, hints, &work);
    let running_text = tokens(text, &gallery.spans);
    let is_saved_game = gallery.is_game_id && text.contains("MOVE ");
    let hints = Hints {
        scheme: hints.scheme.or(is_saved_game.then_some(Scheme::Pairs)),
        peg: hints.peg.or_else(|| gallery.peg_in_legend(text)),
        ..hints
    };
    let reader = ListReader {
        text,
        settings: &gallery.settings(contexts, hints),
        keys: &gallery.keys,
        hints,
        work: &work,
        guesswork: Work::new(),
        puzzles: OnceCell::new(),
    };
    let mut listed = reader.read(&running_text);
    if let Some(content) = games::content(reader.games(&running_text, &listed)) {
        return Ok(content);
    }
    let mut pictured = gallery.games(contexts, hints);
    let has_film = pictured.as_ref().is_ok_and(|films| !films.is_empty());
    if listed.solved().is_none() && !gallery.spans.is_empty() && !has_film {
        // A short list of small numbers can look like a picture.
        let whole = reader.read(&tokens(text, &[]));
        let is_convincing = |reading: &Reading| {
            reading.omissions.is_empty() || reading.jumps.len() >= CONVINCING_LENGTH
        };
        if whole.solved().is_some_and(is_convincing) {
            return Ok(Content::Game(whole.readings));
        }
    }

    for reading in pictured.iter_mut().flatten() {
        reading.omissions = omissions(text, &running_text, &Account::default());
    }
    narrow(
        &mut listed,
        &gallery,
        pictured.as_deref().unwrap_or_default(),
    );
    if is_list_better(&listed, &gallery, &pictured) {
        for reading in &mut listed.readings {
            reading.omissions.extend(gallery.omission(reading));
        }
        return Ok(Content::Game(listed.readings));
    }
    if gallery.is_cut_short && !gallery.pictures.is_empty() && has_film {
        return Err(Unread::TooLong);
    }
    let pictured = pictured?;
    if let Some(failed) = pictured.iter().find(|reading| reading.outcome.is_err()) {
        return Ok(Content::Game(vec![failed.clone()]));
    }
    if let Some(first) = pictured.first().cloned() {
        let games = pictured.into_iter().map(|reading| vec![reading]).collect();
        return Ok(games::content(games).unwrap_or(Content::Game(vec![first])));
    }
    if listed.is_too_long {
        return Err(Unread::TooLong);
    }
    match (
        gallery.drawing(text, &running_text, contexts, hints),
        gallery.flaw,
    ) {
        (Some(drawing), _) => drawing.map(Content::Drawing),
        (None, Some((flaw, span))) => Err(Unread::Picture(flaw, span)),
        (None, None) => Err(Unread::NoJumps),
    }
}

/// Of equally likely readings, keeps those that the text itself bears out: by its pictures, its key or its start.
fn narrow(listed: &mut Listed, gallery: &Gallery, pictured: &[Reading]) {
    let is_keyed = |reading: &Reading| {
        gallery
            .keys
            .iter()
            .any(|key| key.naming() == reading.notation.naming)
    };
    let tests: [&dyn Fn(&Reading) -> bool; 3] = [
        &|reading| pictured.iter().any(|film| agrees(reading, film)),
        &is_keyed,
        &|reading| reading.origin == Origin::Pictured,
    ];
    for is_borne_out in tests {
        if listed.readings.len() > 1 && listed.readings.iter().any(is_borne_out) {
            listed.readings.retain(is_borne_out);
        }
    }
}

/// Whether a list has the jumps that some pictures show. They may lack the first picture, or the last.
fn agrees(list: &Reading, film: &Reading) -> bool {
    let shown = film.hops();
    list.puzzle.board() == film.puzzle.board()
        && list.hops().windows(shown.len()).any(|part| part == shown)
}

fn is_list_better(
    listed: &Listed,
    gallery: &Gallery,
    pictured: &Result<Vec<Reading>, Unread>,
) -> bool {
    let Some(list) = listed.readings.first() else {
        return false;
    };
    let film = pictured.as_ref().ok().and_then(|films| films.first());
    match film {
        Some(film) if film.outcome.is_ok() && list.outcome.is_ok() => {
            agrees(list, film) || list.jumps.len() > film.jumps.len() + 1
        }
        Some(film) if film.outcome.is_ok() => {
            list.jumps.len() > 2 * film.jumps.len() && list.doubt.is_none()
        }
        Some(film) => {
            list.outcome.is_ok() || (list.jumps.len() >= film.jumps.len() && list.doubt.is_none())
        }
        None if gallery.spans.is_empty() && gallery.flaw.is_none() => true,
        None if list.outcome.is_ok() => true,
        None => {
            let fits = |hop: &&Hop| hop.step(list.puzzle.board(), list.puzzle.rules()).is_ok();
            let fitting = list.hops().iter().filter(fits).count();
            let least = match list.doubt {
                None => LEAST_JUMPS_BESIDE_A_PICTURE,
                Some(_) => 2 * LEAST_JUMPS_BESIDE_A_PICTURE,
            };
            fitting >= least && !gallery.is_flaw_within(list)
        }
    }
}
