//! The functions that the sheet maker's script calls.

use std::cell::RefCell;

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::{Maker, SentImprint, Supply};
use crate::browser::guide::GuideContext;
use crate::browser::request::reply;

thread_local! {
    static MAKER: RefCell<Option<Maker>> = const { RefCell::new(None) };
}

#[derive(Deserialize)]
struct Look {
    guide: GuideContext,
    imprint: SentImprint,
    choices: Vec<(String, String)>,
    side: usize,
}

fn with_maker<T>(work: impl FnOnce(&mut Maker) -> Option<T>) -> Result<T, JsError> {
    MAKER
        .with_borrow_mut(|maker| work(maker.as_mut()?))
        .ok_or_else(|| JsError::new("the call is out of turn, or its data is damaged"))
}

/// Makes the sheets for some choices, and draws one side of them.
#[wasm_bindgen]
pub fn preview(request: &str) -> Result<String, JsError> {
    reply(request, |look: Look| {
        Ok(MAKER.with_borrow_mut(|maker| {
            let maker = maker.get_or_insert_with(|| Maker::new(look.guide, look.imprint));
            maker.preview(&look.choices, look.side)
        }))
    })
}

/// Takes what a preview asked for.
#[wasm_bindgen]
pub fn supply(request: &str) -> Result<String, JsError> {
    reply(request, |supply: Supply| {
        with_maker(|maker| maker.take(supply))
    })
}

/// The PDF of one of the last preview's files, by its index.
#[wasm_bindgen]
pub fn pdf(request: &str) -> Result<Vec<u8>, JsError> {
    let file: usize = serde_json::from_str(request)?;
    Ok(with_maker(|maker| maker.pdf(file))??.bytes)
}
