//! Checking a catalogue, so that each of its messages can be filled in, at a bounded cost.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::Range;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{CallArguments, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::ast::{Entry, Term, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use rustc_hash::FxHashMap;

use super::{CONTENT_PREFIX, Words, messages, numbers};
use crate::diagnostic::reorders_text;

const MOST_FAULTS: usize = 50;
/// Fluent's parser recurses into each bracket, so this keeps it within its stack.
const MOST_BRACKETS: usize = 250;
/// A message's pieces, over all its variants and all that it refers to. This ends a circle too.
const MOST_PIECES: usize = 500;
/// Fluent cuts a message short after so many placeables.
const MOST_PLACEABLES: usize = 100;
/// Messages are filled in with other messages, so each repeat of a variable multiplies.
const MOST_REPEATS: usize = 4;
const MOST_CONTENT_CHARACTERS: usize = 2000;
/// Fluent's plural rules overflow on more.
const MOST_DIGITS: usize = 15;

/// Messages that an earlier release had. A catalogue that was ejected then still has them.
const RETIRED: [&str; 1] = ["js-taken-back-known"];

/// Something wrong in a catalogue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CatalogueFault {
    /// The bytes of the catalogue that are at fault.
    pub span: Range<usize>,
    /// What is wrong with them.
    pub kind: FaultKind,
}

/// The kinds of [`CatalogueFault`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// The text is not Fluent, for this reason.
    Syntax(String),
    /// No message has this id.
    UnknownMessage(String),
    /// A message cannot be filled in.
    BadMessage {
        /// The message.
        id: String,
        /// Why not.
        reason: String,
    },
}

impl fmt::Display for CatalogueFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.kind {
            FaultKind::Syntax(reason) => write!(f, "this is not valid Fluent: {reason}"),
            FaultKind::UnknownMessage(id) => write!(f, "there is no message `{id}`"),
            FaultKind::BadMessage { id, reason } => {
                write!(f, "the message `{id}` cannot be filled in: {reason}")
            }
        }
    }
}

impl std::error::Error for CatalogueFault {}

pub fn add_catalogue(words: &mut Words, text: &str) -> Result<(), Vec<CatalogueFault>> {
    check_nesting(text).map_err(|fault| vec![fault])?;
    let (resource, mut faults) = parse(text);
    // The bundle keeps its terms to itself, so it gets a copy of its own.
    words.bundle.add_resource_overriding(parse(text).0);

    let mut terms = FxHashMap::default();
    for entry in resource.entries() {
        if let Entry::Term(term) = entry {
            terms.insert(term.id.name, term);
        }
    }
    let mut spans = BTreeMap::new();
    for message in messages(&resource) {
        let id = message.id.name;
        let start = id.as_ptr().addr() - resource.source().as_ptr().addr();
        spans.insert(id, start..start + id.len());
    }
    // A built-in message may refer to one that the catalogue replaces.
    for id in Words::ids() {
        spans.entry(id).or_insert(0..0);
    }
    for (id, span) in spans {
        if faults.len() >= MOST_FAULTS {
            break;
        }
        if let Err(kind) = vet(words, &terms, id) {
            faults.push(CatalogueFault { span, kind });
        }
    }
    if faults.is_empty() {
        Ok(())
    } else {
        Err(faults)
    }
}

fn syntax_fault(at: usize, reason: String) -> CatalogueFault {
    CatalogueFault {
        span: at..at + 1,
        kind: FaultKind::Syntax(reason),
    }
}

/// What can be read of a catalogue, and the faults in the rest.
fn parse(text: &str) -> (FluentResource, Vec<CatalogueFault>) {
    match FluentResource::try_new(text.to_owned()) {
        Ok(resource) => (resource, Vec::new()),
        Err((readable, errors)) => {
            let faults = errors
                .iter()
                .take(MOST_FAULTS)
                .map(|error| syntax_fault(error.pos.start, error.kind.to_string()));
            (readable, faults.collect())
        }
    }
}

/// This must come before the parser, which has no limit of its own. No bracket stays open past a
/// line that begins `id =`.
fn check_nesting(text: &str) -> Result<(), CatalogueFault> {
    let is_in_id = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let mut brackets = 0;
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        let rest = line.trim_start_matches(is_in_id);
        if rest.len() < line.len() && rest.trim_start_matches(' ').starts_with('=') {
            brackets = 0;
        }
        brackets += line.matches(['{', '(']).count();
        if brackets > MOST_BRACKETS {
            let reason = format!("a message is limited to {MOST_BRACKETS} brackets");
            return Err(syntax_fault(offset, reason));
        }
        offset += line.len();
    }
    Ok(())
}

type Terms<'a> = FxHashMap<&'a str, &'a Term<&'a str>>;

fn vet(words: &Words, terms: &Terms, id: &str) -> Result<(), FaultKind> {
    if RETIRED.contains(&id) {
        return Ok(());
    }
    let allowance = if id.starts_with(CONTENT_PREFIX) {
        Allowance {
            characters: MOST_CONTENT_CHARACTERS,
            variables: BTreeSet::new(),
        }
    } else {
        Allowance::from_english(id).ok_or_else(|| FaultKind::UnknownMessage(id.into()))?
    };
    let Some(pattern) = words.pattern(id) else {
        return Ok(());
    };
    let mut survey = Survey::new(words, terms);
    survey
        .pattern(pattern)
        .and_then(|size| allowance.check(&size, &survey.variables))
        .map_err(|reason| FaultKind::BadMessage {
            id: id.into(),
            reason,
        })
}

/// What a message may use.
struct Allowance {
    characters: usize,
    variables: BTreeSet<String>,
}

impl Allowance {
    /// The variables of the English message, and several times its length.
    fn from_english(id: &str) -> Option<Self> {
        let english = Words::english();
        let terms = Terms::default();
        let mut survey = Survey::new(english, &terms);
        let size = survey.pattern(english.pattern(id)?).ok()?;
        Some(Self {
            characters: 200 + 4 * size.characters,
            variables: survey.variables.into_iter().map(String::from).collect(),
        })
    }

    fn check(&self, size: &Size, variables: &BTreeSet<&str>) -> Result<(), String> {
        if let Some(name) = variables
            .iter()
            .find(|name| !self.variables.contains(**name))
        {
            let given: Vec<String> = self
                .variables
                .iter()
                .map(|name| format!("${name}"))
                .collect();
            if given.is_empty() {
                return Err(format!("it uses ${name}, but is given no variable"));
            }
            return Err(format!(
                "it uses ${name}, but is given only {}",
                given.join(", ")
            ));
        }
        if let Some((name, _)) = size
            .repeats
            .iter()
            .find(|(_, times)| **times > MOST_REPEATS)
        {
            return Err(format!("it shows ${name} more than {MOST_REPEATS} times"));
        }
        if size.characters > self.characters {
            return Err(format!("it is limited to {} characters", self.characters));
        }
        if size.placeables > MOST_PLACEABLES {
            return Err(format!("it is limited to {MOST_PLACEABLES} placeables"));
        }
        Ok(())
    }
}

/// The most that a pattern can write.
#[derive(Default)]
struct Size<'a> {
    characters: usize,
    placeables: usize,
    /// How often each variable is shown.
    repeats: BTreeMap<&'a str, usize>,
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
struct Survey<'a> {
    words: &'a Words,
    terms: &'a Terms<'a>,
    pieces: usize,
    /// Inside a term, the arguments that it was given, which hide the message's variables.
    term_arguments: Option<BTreeMap<&'a str, usize>>,
    /// The message's variables that were met.
    variables: BTreeSet<&'a str>,
}

impl<'a> Survey<'a> {
    fn new(words: &'a Words, terms: &'a Terms<'a>) -> Self {
        Self {
            words,
            terms,
            pieces: 0,
            term_arguments: None,
            variables: BTreeSet::new(),
        }
    }

    fn pattern(&mut self, pattern: &'a Pattern<&'a str>) -> Result<Size<'a>, String> {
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
