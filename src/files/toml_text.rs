//! TOML into typed values, with every wrong key reported.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue, Deserializer, Error};

use super::toml_fault::{ValueFault, syntax_problem};
use crate::diagnostic::{Problem, Problems, Source, SourceSpan};
use crate::notation::file_text::FORMAT;

/// After this many wrong keys, a file is plainly something else.
const MOST_PROBLEMS: usize = 12;

/// The keys at the top of a file, as far as it can be parsed. They tell what kind of file it is.
pub fn top_level_keys(source: &Source) -> Vec<String> {
    let (table, _) = DeTable::parse_recoverable(&source.text);
    table
        .get_ref()
        .keys()
        .map(|key| key.get_ref().to_string())
        .collect()
}

/// The text of a key at the top of a file, as far as that can be parsed.
pub fn top_level_string(source: &Source, key: &str) -> Option<String> {
    let (table, _) = DeTable::parse_recoverable(&source.text);
    Some(table.get_ref().get(key)?.get_ref().as_str()?.to_owned())
}

/// Parses a file. If wrong keys were all that it had, the value is given too, so that its content can be checked.
pub fn parse_toml<T: DeserializeOwned>(source: &Arc<Source>, problems: &mut Problems) -> Option<T> {
    parse_toml_in(&source.text, &SourceSpan::whole(source), problems)
}

/// Parses TOML that starts at a place in a larger source.
pub fn parse_toml_in<T: DeserializeOwned>(
    text: &str,
    document: &SourceSpan,
    problems: &mut Problems,
) -> Option<T> {
    let mut value = None;
    let mut read = |table: Deserializer| {
        value = Some(T::deserialize(table)?);
        Ok(())
    };
    read_past_faults(text, document, problems, &mut read)?;
    value
}

/// Takes out each key that `read` refuses, and tries again. It gives nothing if that loses content.
///
/// This is not generic, so that it is compiled once for all the formats.
fn read_past_faults(
    text: &str,
    document: &SourceSpan,
    problems: &mut Problems,
    read: &mut dyn FnMut(Deserializer) -> Result<(), Error>,
) -> Option<()> {
    let (mut table, errors) = DeTable::parse_recoverable(text);
    problems.ok_or_record(check_format(table.get_ref(), document))?;
    // Later syntax errors are mostly echoes of the first.
    if let Some(error) = errors.first() {
        problems.push(syntax_problem(error, text, document));
        return None;
    }
    // Checking the content without a value that was meant to be there would report echoes.
    let mut is_whole = true;
    for _ in 0..MOST_PROBLEMS {
        let Err(error) = read(Deserializer::from(table.clone())) else {
            return is_whole.then_some(());
        };
        let span = error.span().unwrap_or(0..0);
        let fault = ValueFault::of(&error);
        if let ValueFault::MissingKey(_) = fault {
            if is_whole {
                problems.push(fault.explain(&document.inner(span.start..span.start)));
            }
            break;
        }
        is_whole &= !fault.loses_content();
        problems.push(fault.explain(&document.inner(span.clone())));
        if !remove_at(table.get_mut(), span.start) {
            break;
        }
    }
    None
}

fn check_format(table: &DeTable, document: &SourceSpan) -> Result<(), Problem> {
    let Some(value) = table.get("format") else {
        return Ok(());
    };
    let Some(number) = value.get_ref().as_integer() else {
        return Ok(());
    };
    let place = document.inner(value.span());
    match i128::from_str_radix(number.as_str(), number.radix()) {
        Ok(format) if format > FORMAT.into() => Err(place
            .error("newer-format", "this file needs a newer pegsmith")
            .hint(format!(
                "it has format {format}, and this pegsmith reads format {FORMAT}"
            ))),
        Ok(..1) => Err(place
            .error("bad-value", "there is no such format")
            .hint("write `format = 1`, or leave it out")),
        _ => Ok(()),
    }
}

/// Removes the innermost key whose name or value holds a byte, and says whether there was one.
fn remove_at(table: &mut DeTable, byte: usize) -> bool {
    for (_, value) in table.iter_mut() {
        if remove_inside(value.get_mut(), byte) {
            return true;
        }
    }
    let holder = table
        .iter()
        .find(|(key, value)| key.span().contains(&byte) || value.span().contains(&byte));
    match holder {
        Some((key, _)) => table.remove(&key.clone()).is_some(),
        None => false,
    }
}

fn remove_inside(value: &mut DeValue, byte: usize) -> bool {
    match value {
        DeValue::Table(table) => remove_at(table, byte),
        DeValue::Array(items) => items
            .iter_mut()
            .any(|item| remove_inside(item.get_mut(), byte)),
        _ => false,
    }
}
