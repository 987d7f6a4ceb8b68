//! Getting a board or a puzzle: from a drawing, from a code, or from the generator.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::About;
use crate::browser::editable::{EditableBoard, usual_game};
use crate::browser::game::{Game, Shape};
use crate::browser::guide::GuideContext;
use crate::browser::request::{budget, reply};
use crate::draw::svg;
use crate::generate::{LEVELS, Level, Request, generate};
use crate::notation::Scheme;
use crate::notation::code::CodeError;
use crate::rules::{Board, BoardError, Goal, MAX_HOLES, MAX_SPAN, Puzzle};
use crate::words::{Words, say};

/// Enough for the generator to find that a board has nothing of a level.
const GENERATOR_WORK: u64 = 300_000_000;

/// What was asked for, or why the reader cannot have it.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Opened<T> {
    Found(T),
    Refusal(String),
}

fn board_name(board: &Board, guide: &GuideContext, words: &Words) -> String {
    match guide.board_like(board) {
        Some(known) => known.name.clone(),
        None => say!(words, "holes", count = board.size()),
    }
}

#[derive(Deserialize)]
struct Drawing {
    guide: GuideContext,
    shape: Shape,
}

/// Makes a board of some points.
#[wasm_bindgen]
pub fn draw_board(request: &str) -> Result<String, JsError> {
    reply(request, |Drawing { guide, shape }| {
        let words = guide.words();
        let board = match shape.board() {
            Ok(board) => board,
            Err(error) => return Ok(Opened::Refusal(explain_board(error, &words))),
        };
        let name = board_name(&board, &guide, &words);
        let editable = EditableBoard::new(&usual_game(&board), &name, &words);
        Ok(Opened::Found(editable))
    })
}

fn explain_board(error: BoardError, words: &Words) -> String {
    match error {
        BoardError::NoHoles | BoardError::NoJumps => say!(words, "drawing-no-jump"),
        BoardError::TooManyHoles => say!(words, "drawing-too-many", count = MAX_HOLES),
        BoardError::TooWide => say!(words, "drawing-too-wide", count = MAX_SPAN),
    }
}

#[derive(Deserialize)]
struct Typed {
    guide: GuideContext,
    code: String,
}

/// A puzzle as its page shows it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Presented {
    title: String,
    board_name: String,
    length: String,
    goal: String,
    stage: String,
    /// Its key is its code, as the program spells it.
    game: Game,
}

impl Presented {
    fn of(puzzle: &Puzzle, guide: &GuideContext, words: &Words) -> Self {
        let title = words.title(puzzle);
        Self {
            board_name: board_name(puzzle.board(), guide, words),
            length: words.length(puzzle),
            goal: words.goal(puzzle, Scheme::Coordinates),
            stage: svg::playable(puzzle, &title, "data-hole", words),
            game: Game::new(puzzle, guide.code_of(puzzle), []),
            title,
        }
    }
}

/// Reads a printed code.
#[wasm_bindgen]
pub fn open_code(request: &str) -> Result<String, JsError> {
    reply(request, |Typed { guide, code }| {
        let words = guide.words();
        Ok(match guide.puzzle_of(&code) {
            Ok(puzzle) => Opened::Found(Presented::of(&puzzle, &guide, &words)),
            Err(error) => Opened::Refusal(explain_code(&error, &words)),
        })
    })
}

fn explain_code(error: &CodeError, words: &Words) -> String {
    match error {
        CodeError::NotACode => say!(words, "code-malformed"),
        CodeError::Mistyped => say!(words, "code-mistyped"),
        CodeError::UnknownBoard(id) => say!(words, "code-unknown-board", board = id),
        CodeError::Newer => say!(words, "code-newer"),
    }
}

/// A puzzle's code.
#[wasm_bindgen]
pub fn write_code(request: &str) -> Result<String, JsError> {
    reply(request, |About { guide, game, .. }: About| {
        Ok(guide.code_of(&game.puzzle()?))
    })
}

#[derive(Deserialize)]
struct Wanted {
    level: Level,
    seed: u64,
}

/// The code of a new puzzle with another's board, rules and kind of goal.
#[wasm_bindgen]
pub fn make_another(request: &str) -> Result<String, JsError> {
    reply(request, |about: About<Wanted>| {
        let Wanted { level, seed } = about.details;
        if !LEVELS.contains(&level) {
            return Err(JsError::new("there is no such level"));
        }
        let model = about.game.puzzle()?;
        let anywhere = match model.goal() {
            Goal::Holes(_) => false,
            Goal::Leave(_) => true,
            Goal::Stuck(_) => return Err(JsError::new("the generator has no such goal")),
        };
        let request = Request {
            rules: model.rules(),
            levels: Some(level..=level),
            anywhere,
            exclude: [model.shape()].into(),
            ..Request::new(model.board().clone(), 1, seed)
        };
        Ok(match generate(&request, &budget(GENERATOR_WORK)) {
            Ok(sets) => Opened::Found(about.guide.code_of(sets[0][0].solution.puzzle())),
            Err(_) => Opened::Refusal(say!(about.guide.words(), "another-none", level = level)),
        })
    })
}
