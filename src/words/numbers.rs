//! How numbers are written in messages, and Fluent's `NUMBER()`.

use fluent_bundle::types::FluentNumber;
use fluent_bundle::{FluentArgs, FluentValue};

use super::{Bundle, Direction, Words, say};

/// The one function that a catalogue may call.
pub const FUNCTION: &str = "NUMBER";
/// Its options that take a word.
pub const WORD_OPTIONS: [&str; 2] = ["type", "useGrouping"];
/// Its options that take a number of digits.
pub const DIGIT_OPTIONS: [&str; 3] = [
    "minimumIntegerDigits",
    "minimumFractionDigits",
    "maximumFractionDigits",
];

/// Fluent's formatter is a bare function, which cannot know the language. It writes these two
/// noncharacters, and [`localise`] replaces them.
const SEPARATOR: &str = "\u{fdd0}";
const MINUS: &str = "\u{fdd1}";

pub fn install(bundle: &mut Bundle) {
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(write(number)),
        _ => None,
    }));
    bundle
        .add_function(FUNCTION, with_options)
        .expect("the bundle is new");
}

/// A number whose thousands are not grouped.
pub fn ungrouped(value: f64) -> FluentNumber {
    let mut number = FluentNumber::from(value);
    // A key such as `[1]` matches only a number whose options are all the default.
    if value.abs() >= 1000.0 {
        number.options.use_grouping = false;
    }
    number
}

/// `NUMBER()`. Fluent's own would print its name in place of a value that is text, such as a seed.
fn with_options<'a>(values: &[FluentValue<'a>], options: &FluentArgs) -> FluentValue<'a> {
    let mut value = values.first().cloned().unwrap_or(FluentValue::Error);
    if let FluentValue::Number(number) = &mut value {
        number.options.use_grouping = true;
        number.options.merge(options);
    }
    value
}

fn write(number: &FluentNumber) -> String {
    let options = &number.options;
    let size = number.value.abs();
    let digits = match options.maximum_fraction_digits {
        Some(most) => format!("{size:.most$}"),
        None if size.fract() == 0.0 => format!("{size:.0}"),
        None => size.to_string(),
    };
    let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));

    let least = options.minimum_integer_digits.unwrap_or(1);
    let mut text = format!("{whole:0>least$}");
    if options.use_grouping {
        text = grouped(&text, SEPARATOR);
    }
    let least = options.minimum_fraction_digits.unwrap_or(0);
    let fraction = format!("{:0<least$}", fraction.trim_end_matches('0'));
    if !fraction.is_empty() {
        text = format!("{text}.{fraction}");
    }
    if number.value < 0.0 {
        text.insert_str(0, MINUS);
    }
    text
}

/// Digits in threes.
pub fn grouped(digits: &str, separator: &str) -> String {
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push_str(separator);
        }
        text.push(digit);
    }
    text
}

/// Gives a message's numbers the signs of a language.
pub fn localise(mut text: String, words: &Words) -> String {
    if text.contains(SEPARATOR) {
        text = text.replace(SEPARATOR, &words.thousands_separator());
    }
    if text.contains(MINUS) {
        let minus = match words.direction() {
            Direction::LeftToRight => "−",
            // The mark keeps the sign on the left of its digits.
            Direction::RightToLeft => "\u{200e}−",
        };
        text = text.replace(MINUS, minus);
    }
    text
}

impl Words {
    /// It is not localised itself, which could go round for ever.
    fn thousands_separator(&self) -> String {
        const ID: &str = "thousands-separator";
        let speaker = self.speaker_of(ID);
        let pattern = speaker.pattern(ID).expect("English has every message");
        speaker.fill(pattern, &FluentArgs::new())
    }

    /// A whole number of any size, with its thousands grouped.
    pub fn number(&self, number: impl ToString) -> String {
        grouped(&number.to_string(), &self.thousands_separator())
    }

    /// "1 in 3,929", or "25%".
    pub fn chance(&self, chance: f64) -> String {
        let one_in = 1.0 / chance;
        if one_in < 9.5 {
            let percent = (100.0 * chance).round_ties_even();
            say!(self, "chance-percent", percent = percent)
        } else {
            let number = super::Argument::Grouped(one_in.round_ties_even());
            say!(self, "chance-one-in", number = number)
        }
    }
}
