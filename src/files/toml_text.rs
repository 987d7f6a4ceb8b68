//! TOML into typed values that remember where they were written, with every wrong key reported.

use std::borrow::Cow;
use std::ops::{Deref, Range};
use std::sync::Arc;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::FORMAT;
use crate::diagnostic::{Problem, Problems, Source, SourceSpan, did_you_mean, quoted};

/// After this many wrong keys, a file is plainly something else.
const MOST_PROBLEMS: usize = 12;

/// A value, with where it was written.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct At<T>(Spanned<T>);

impl<T> At<T> {
    /// A value that comes from no file, such as a flag's.
    pub fn nowhere(value: T) -> Self {
        Self(Spanned::new(0..0, value))
    }

    /// Where the value is, given where its document is.
    pub fn place(&self, document: &SourceSpan) -> SourceSpan {
        document.inner(self.0.span())
    }
}

impl<T> Deref for At<T> {
    type Target = T;
    fn deref(&self) -> &T {
        self.0.get_ref()
    }
}

impl<T: JsonSchema> JsonSchema for At<T> {
    fn inline_schema() -> bool {
        true
    }
    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }
    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<T>()
    }
}

/// A string, or a list of strings, which are joined by line ends.
#[derive(Clone, Debug, Default)]
pub struct Text(pub String);

impl Text {
    /// The words between blanks and commas, each with its place in the text.
    pub fn words(&self) -> impl Iterator<Item = (&str, Range<usize>)> {
        self.0
            .split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'))
            .filter(|word| !word.is_empty())
            .map(|word| {
                let start = word.as_ptr().addr() - self.0.as_ptr().addr();
                (word, start..start + word.len())
            })
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;
        impl<'de> de::Visitor<'de> for Visitor {
            type Value = Text;
            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("a string or a list of strings")
            }
            fn visit_str<E>(self, text: &str) -> Result<Text, E> {
                Ok(Text(text.to_owned()))
            }
            fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> Result<Text, A::Error> {
                Vec::<String>::deserialize(de::value::SeqAccessDeserializer::new(items))
                    .map(|items| Text(items.join("\n")))
            }
        }
        deserializer.deserialize_any(Visitor)
    }
}

impl JsonSchema for Text {
    fn schema_name() -> Cow<'static, str> {
        "Text".into()
    }
    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [{ "type": "string" }, { "type": "array", "items": { "type": "string" } }] })
    }
}

/// The keys at the top of a file, as far as it can be parsed. They tell what kind of file it is.
pub fn top_level_keys(source: &Source) -> Vec<String> {
    DeTable::parse_recoverable(&source.text)
        .0
        .get_ref()
        .keys()
        .map(|key| key.get_ref().to_string())
        .collect()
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
    let (mut table, errors) = DeTable::parse_recoverable(text);
    if let Some(problem) = newer_format(table.get_ref(), document) {
        problems.push(problem);
        return None;
    }
    // Later syntax errors are mostly echoes of the first.
    if let Some(error) = errors.first() {
        problems.push(syntax_problem(error, text, document));
        return None;
    }
    // Checking the content without a value that was meant to be there would report echoes.
    let mut is_whole = true;
    for _ in 0..MOST_PROBLEMS {
        let error = match T::deserialize(toml::de::Deserializer::from(table.clone())) {
            Ok(value) => return is_whole.then_some(value),
            Err(error) => error,
        };
        let span = error.span().unwrap_or(0..0);
        if let Some(key) = error.message().strip_prefix("missing field ") {
            let problem = document
                .inner(span.start..span.start)
                .error("missing-key", format!("the key {key} is missing"));
            problems
                .0
                .extend(is_whole.then(|| problem.hint(format!("add {key}"))));
            break;
        }
        let problem = value_problem(error.message(), &document.inner(span.clone()));
        let key = document.source.text[document.inner(span.clone()).span].to_owned();
        let is_credit = |key: &str| {
            did_you_mean(
                key,
                [
                    "title",
                    "name",
                    "author",
                    "source",
                    "licence",
                    "description",
                ],
            )
            .is_some()
        };
        is_whole &= problem.code == "unknown-key"
            && (is_credit(&key) || !problem.hints[0].starts_with("did you mean"));
        problems.push(problem);
        if !remove_at(table.get_mut(), span.start) {
            break;
        }
    }
    None
}

fn newer_format(table: &DeTable, document: &SourceSpan) -> Option<Problem> {
    let value = table.get("format")?;
    let number = value.get_ref().as_integer()?;
    let place = document.inner(value.span());
    match i128::from_str_radix(number.as_str(), number.radix()).ok()? {
        format if format > FORMAT.into() => Some(
            place
                .error("newer-format", "this file needs a newer pegsmith")
                .hint(format!(
                    "it has format {format}, and this pegsmith reads format {FORMAT}"
                )),
        ),
        ..1 => Some(
            place
                .error("bad-value", "there is no such format")
                .hint("write `format = 1`, or leave it out"),
        ),
        _ => None,
    }
}

fn syntax_problem(error: &toml::de::Error, text: &str, document: &SourceSpan) -> Problem {
    let span = error.span().unwrap_or(0..0);
    let line = text[..text.floor_char_boundary(span.start)]
        .rfind('\n')
        .map_or(text, |end| &text[end + 1..])
        .lines()
        .next()
        .unwrap_or("");
    let hint = if line.contains(['“', '”', '‘', '’', '„', '«']) {
        "these are curly quotes; TOML needs straight ones, as in name = \"text\""
    } else if line.starts_with("```") {
        "this is a Markdown fence; remove it, and the one at the end"
    } else if line.contains('\u{a0}') {
        "this line has a no-break space; type an ordinary one"
    } else {
        "each line is key = value; text goes in quotes, and text of several lines between \"\"\" and \"\"\""
    };
    document
        .inner(span)
        .error(
            "syntax",
            format!("this is not valid TOML: {}", error.message()),
        )
        .hint(hint)
}

/// Rewords serde's messages, which list the known words in backticks after the unknown one.
fn value_problem(message: &str, place: &SourceSpan) -> Problem {
    let unknown = |prefix: &str| message.strip_prefix(prefix)?.rsplit_once("`, expected");
    let advice = |typed: &str, known: &str| {
        let known: Vec<&str> = known.split('`').skip(1).step_by(2).collect();
        did_you_mean(typed, known.iter().copied())
            .unwrap_or_else(|| format!("the choices are: {}", known.join(", ")))
    };
    let mut lines_before = place
        .source
        .text
        .get(..place.span.start)
        .unwrap_or_default()
        .lines()
        .map(str::trim)
        .rev();
    if let Some((key, known)) = unknown("unknown field `") {
        let table = lines_before.find(|line| line.starts_with("[["));
        let hint = table.map(|table| {
            format!(
                "every key after {} belongs to that table; put the file's own keys first",
                quoted(table)
            )
        });
        place
            .error("unknown-key", format!("unknown key {}", quoted(key)))
            .hint(advice(key, known))
            .hint_if(hint)
    } else if let Some((value, known)) = unknown("unknown variant `") {
        place
            .error("bad-value", format!("unknown value {}", quoted(value)))
            .hint(advice(value, known))
    } else {
        let expected = message
            .rsplit_once("expected ")
            .map_or(message, |(_, expected)| expected);
        let expected = match expected {
            "u8" | "u16" | "u32" | "u64" | "usize" => {
                "a whole number that is not negative or huge, without quotes"
            }
            "i32" => "a whole number that is not huge, without quotes",
            "f32" | "f64" => "a number, without quotes",
            "a boolean" => "true or false, without quotes",
            "a sequence" => "a list in square brackets",
            "a string" => "text in quotes",
            other => other,
        };
        let is_total = lines_before
            .next()
            .is_some_and(|line| line.starts_with("moves") || line.starts_with("jumps"));
        let problem = place
            .error("bad-value", "this value is not of the right kind")
            .hint(format!("it should be {expected}"));
        problem.hint_if(
            is_total.then(|| "this key only counts; the jumps themselves go in `play`".into()),
        )
    }
}

/// Removes the innermost key whose name or value holds a byte.
fn remove_at(table: &mut DeTable, byte: usize) -> bool {
    fn inside(value: &mut DeValue, byte: usize) -> bool {
        match value {
            DeValue::Table(table) => remove_at(table, byte),
            DeValue::Array(items) => items.iter_mut().any(|item| inside(item.get_mut(), byte)),
            _ => false,
        }
    }
    if table
        .iter_mut()
        .any(|(_, value)| inside(value.get_mut(), byte))
    {
        return true;
    }
    let holder = table
        .iter()
        .find(|(key, value)| key.span().contains(&byte) || value.span().contains(&byte));
    holder
        .map(|(key, _)| key.clone())
        .is_some_and(|key| table.remove(&key).is_some())
}
