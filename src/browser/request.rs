//! What all of the modules' functions share.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsError;

use crate::budget::Budget;

/// A module never gives memory back, and a phone ends a tab that takes much more than this.
const PEAK_MEMORY: usize = 240 << 20;

/// Reads a request, and writes its reply. An error is a fault of the page, not of what a reader typed.
pub fn reply<Request: DeserializeOwned, Reply: Serialize>(
    request: &str,
    answer: impl FnOnce(Request) -> Result<Reply, JsError>,
) -> Result<String, JsError> {
    let reply = answer(serde_json::from_str(request)?)?;
    Ok(serde_json::to_string(&reply)?)
}

/// A budget of so much work.
pub fn budget(work: u64) -> Budget<'static> {
    Budget::of_work(work).with_peak_memory(PEAK_MEMORY)
}
