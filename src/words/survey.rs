//! Measuring one message: the most that it can write, and the variables that it uses.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    CallArguments, Expression, InlineExpression, Pattern, PatternElement, Term, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;
use rustc_hash::FxHashMap;

use super::{Words, numbers};
use crate::diagnostic::reorders_text;

/// A message's pieces, over all its variants and all that it refers to. This ends a circle too.
const MOST_PIECES: usize = 500;
pub const MOST_CONTENT_CHARACTERS: usize = 2000;
/// Fluent's plural rules overflow on more.
const MOST_DIGITS: usize = 15;

pub type Terms<'a> = FxHashMap<&'a str, &'a Term<&'a str>>;

/// The most that a pattern can write.
#[derive(Default)]
pub struct Size<'a> {
    pub characters: usize,
    pub placeables: usize,
    /// How often each variable is shown.
    pub repeats: BTreeMap<&'a str, usize>,
}

impl Size<'_> {
    fn of_text(text: &str) -> Self {
        Self {
            characters: text.chars().count(),
            ..Self::default()
        }
    }

    /// Joins two sizes: by their sum for pieces in a row, and by the greater for variants.
    fn join(&mut self, other: Self, join: fn(usize, usize) -> usize) {
        self.characters = join(self.characters, other.characters);
        self.placeables = join(self.placeables, other.placeables);
        for (name, times) in other.repeats {
            let known = self.repeats.entry(name).or_default();
            *known = join(*known, times);
        }
    }
}

/// A walk through every variant of one message, and through all that it refers to.
pub struct Survey<'a> {
    words: &'a Words,
    terms: &'a Terms<'a>,
    pieces: usize,
    /// Inside a term, the arguments that it was given, which hide the message's variables.
    term_arguments: Option<BTreeMap<&'a str, usize>>,
    /// The message's variables that were met.
    pub variables: BTreeSet<&'a str>,
}

impl<'a> Survey<'a> {
    pub fn new(words: &'a Words, terms: &'a Terms<'a>) -> Self {
        Self {
            words,
            terms,
            pieces: 0,
            term_arguments: None,
            variables: BTreeSet::new(),
        }
    }

    pub fn pattern(&mut self, pattern: &'a Pattern<&'a str>) -> Result<Size<'a>, String> {
        let mut size = Size::default();
        for element in &pattern.elements {
            self.count_piece()?;
            let piece = match element {
                PatternElement::TextElement { value } => text(value)?,
                PatternElement::Placeable { expression } => {
                    size.placeables += 1;
                    self.expression(expression)?
                }
            };
            size.join(piece, usize::saturating_add);
        }
        Ok(size)
    }

    fn count_piece(&mut self) -> Result<(), String> {
        self.pieces += 1;
        if self.pieces > MOST_PIECES {
            return Err(format!(
                "it refers to itself, or has more than {MOST_PIECES} pieces with those that it refers to"
            ));
        }
        Ok(())
    }

    fn expression(&mut self, expression: &'a Expression<&'a str>) -> Result<Size<'a>, String> {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                let mut size = Size::default();
                for variant in variants {
                    if let VariantKey::NumberLiteral { value } = variant.key {
                        number(value)?;
                    }
                    size.join(self.pattern(&variant.value)?, usize::max);
                }
                size.placeables += self.inline(selector)?.placeables;
                Ok(size)
            }
        }
    }

    fn inline(&mut self, inline: &'a InlineExpression<&'a str>) -> Result<Size<'a>, String> {
        self.count_piece()?;
        match inline {
            InlineExpression::StringLiteral { value } => {
                if unescape_unicode_to_string(value).contains(reorders_text) {
                    return Err("it has a character that changes the direction of text".into());
                }
                text(value)
            }
            InlineExpression::NumberLiteral { value } => number(value),
            InlineExpression::VariableReference { id } => Ok(self.variable(id.name)),
            InlineExpression::FunctionReference { id, arguments } => self.call(id.name, arguments),
            InlineExpression::MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map(|attribute| attribute.name);
                let pattern = self.words.referred_to(id.name, attribute);
                self.pattern(pattern.ok_or_else(|| missing(id.name, attribute))?)
            }
            InlineExpression::TermReference {
                id,
                attribute,
                arguments,
            } => {
                let attribute = attribute.as_ref().map(|attribute| attribute.name);
                self.term(id.name, attribute, arguments.as_ref())
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
        }
    }

    fn variable(&mut self, name: &'a str) -> Size<'a> {
        let mut size = Size::default();
        size.repeats.insert(name, 1);
        match &self.term_arguments {
            Some(arguments) => size.characters = arguments.get(name).copied().unwrap_or(name.len()),
            None => {
                self.variables.insert(name);
            }
        }
        size
    }

    fn call(&mut self, name: &str, call: &'a CallArguments<&'a str>) -> Result<Size<'a>, String> {
        if name != numbers::FUNCTION {
            return Err("the only function is NUMBER()".into());
        }
        let [value] = &call.positional[..] else {
            return Err("NUMBER() takes one value".into());
        };
        for option in &call.named {
            let name = option.name.name;
            self.inline(&option.value)?;
            let is_valid = match option.value {
                InlineExpression::StringLiteral { .. } => numbers::WORD_OPTIONS.contains(&name),
                InlineExpression::NumberLiteral { value } => {
                    numbers::DIGIT_OPTIONS.contains(&name)
                        && value
                            .parse()
                            .is_ok_and(|digits: usize| digits <= MOST_DIGITS)
                }
                _ => false,
            };
            if !is_valid {
                return Err(format!(
                    "NUMBER() takes {} in quotes, and {} up to {MOST_DIGITS}",
                    numbers::WORD_OPTIONS.join(" and "),
                    numbers::DIGIT_OPTIONS.join(", ")
                ));
            }
        }
        self.inline(value)
    }

    fn term(
        &mut self,
        name: &str,
        attribute: Option<&str>,
        call: Option<&'a CallArguments<&'a str>>,
    ) -> Result<Size<'a>, String> {
        let pattern = self.terms.get(name).and_then(|term| match attribute {
            None => Some(&term.value),
            Some(name) => {
                let found = term.attributes.iter().find(|known| known.id.name == name);
                found.map(|found| &found.value)
            }
        });
        let pattern = pattern.ok_or_else(|| missing(&format!("-{name}"), attribute))?;
        let mut arguments = BTreeMap::new();
        if let Some(call) = call {
            if !call.positional.is_empty() {
                return Err(format!("the arguments of `-{name}` need names"));
            }
            for argument in &call.named {
                arguments.insert(argument.name.name, self.inline(&argument.value)?.characters);
            }
        }
        let outer = self.term_arguments.replace(arguments);
        let size = self.pattern(pattern);
        self.term_arguments = outer;
        size
    }
}

/// One long text may be referred to from many messages, so it is refused before it is counted.
fn text<'a>(text: &str) -> Result<Size<'a>, String> {
    if text.len() > char::MAX_LEN_UTF8 * MOST_CONTENT_CHARACTERS {
        return Err("it is far too long".into());
    }
    Ok(Size::of_text(text))
}

fn number<'a>(digits: &str) -> Result<Size<'a>, String> {
    if digits.len() > MOST_DIGITS {
        return Err(format!("a number is limited to {MOST_DIGITS} digits"));
    }
    Ok(Size::of_text(digits))
}

fn missing(name: &str, attribute: Option<&str>) -> String {
    match attribute {
        None => format!("the catalogue has no `{name}`"),
        Some(attribute) => format!("the catalogue has no `{name}.{attribute}`"),
    }
}

impl Words {
    /// What a reference to a message, or to one of its attributes, stands for.
    pub(super) fn referred_to(&self, id: &str, attribute: Option<&str>) -> Option<&Pattern<&str>> {
        let message = self.bundle.get_message(id)?;
        match attribute {
            None => message.value(),
            Some(name) => Some(message.get_attribute(name)?.value()),
        }
    }
}
