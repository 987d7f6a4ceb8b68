//! The kinds of value that the file formats are made of.

use std::borrow::Cow;
use std::ops::{Deref, Range};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, de};
use toml::Spanned;
use toml::value::Datetime;

use crate::diagnostic::SourceSpan;
use crate::notation::Date;

/// A value, with where it was written.
#[derive(Clone, Debug, PartialEq, Deserialize)]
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

/// The limit on a title, a name or a credit. Many pages repeat one, which would multiply a long one without bound.
pub const LONGEST_LINE: usize = 2000;

/// A title, a name or a credit.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(transparent, inline, description = "")]
pub struct Line(String);

impl AsRef<str> for Line {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl<'de> Deserialize<'de> for Line {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        match text.chars().count() {
            ..=LONGEST_LINE => Ok(Self(text)),
            length => Err(de::Error::invalid_length(
                length,
                &"text within the limit of 2,000 characters",
            )),
        }
    }
}

/// A string, or a list of strings, which are joined by line ends.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text(pub String);

impl Text {
    /// The words between blanks and commas, each with its place in the text.
    pub fn words(&self) -> impl Iterator<Item = (&str, Range<usize>)> {
        let parts = self
            .0
            .split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
        parts.filter(|word| !word.is_empty()).map(|word| {
            let start = word.as_ptr().addr() - self.0.as_ptr().addr();
            (word, start..start + word.len())
        })
    }
}

impl At<Text> {
    /// The words, each with where it was typed. They are found in one pass, however long the list is.
    pub fn located_words(&self, document: &SourceSpan) -> Vec<(&str, SourceSpan)> {
        let list = self.place(document);
        let mut offset = 0;
        let mut located = Vec::new();
        for (word, _) in self.words() {
            match list.text()[offset..].find(word) {
                Some(skipped) => {
                    let start = offset + skipped;
                    offset = start + word.len();
                    located.push((word, list.inner(start..offset)));
                }
                // It was typed with escapes. Looking on for each such word would take quadratic time.
                None => {
                    offset = list.text().len();
                    located.push((word, list.clone()));
                }
            }
        }
        located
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

/// A TOML date, a year, or a date in words.
#[derive(Clone, Copy, Debug)]
pub struct WrittenDate(pub Date);

impl<'de> Deserialize<'de> for WrittenDate {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;
        impl<'de> de::Visitor<'de> for Visitor {
            type Value = Date;
            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("a clear date: 1912, \"1912-04\", \"April 1912\" or 1912-04-05")
            }
            fn visit_str<E: de::Error>(self, text: &str) -> Result<Date, E> {
                text.parse()
                    .map_err(|_| E::invalid_value(de::Unexpected::Str(text), &self))
            }
            fn visit_i64<E: de::Error>(self, year: i64) -> Result<Date, E> {
                self.visit_str(&year.to_string())
            }
            // The library hands over TOML's own dates as tables.
            fn visit_map<A: de::MapAccess<'de>>(self, table: A) -> Result<Date, A::Error> {
                match Datetime::deserialize(de::value::MapAccessDeserializer::new(table)) {
                    Ok(Datetime {
                        date: Some(date), ..
                    }) => self.visit_str(&date.to_string()),
                    _ => Err(de::Error::invalid_type(de::Unexpected::Map, &self)),
                }
            }
        }
        deserializer.deserialize_any(Visitor).map(Self)
    }
}

impl JsonSchema for WrittenDate {
    fn schema_name() -> Cow<'static, str> {
        "Date".into()
    }
    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": ["string", "integer"] })
    }
}
