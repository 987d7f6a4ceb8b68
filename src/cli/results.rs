//! The parts of a result that several commands share.

use serde_json::{Value, json};

use super::terminal::{Status, Terminal};
use crate::notation::play;
use crate::rules::Solution;

/// A solution's fields in JSON.
pub fn solution_json(solution: &Solution) -> Value {
    json!({ "play": play::write(solution), "jumps": solution.jumps(), "moves": solution.moves() })
}

/// Two JSON objects as one.
pub fn merged(mut first: Value, second: Value) -> Value {
    if let (Value::Object(fields), Value::Object(more)) = (&mut first, second) {
        fields.extend(more);
    }
    first
}

/// Reports a search that gave up.
pub fn unknown(terminal: &Terminal, reason: &str) -> Status {
    terminal.result(
        || json!({ "verdict": "unknown", "reason": reason }),
        || format!("Unknown. {reason}"),
    );
    Status::Undecided
}
