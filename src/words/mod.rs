//! Everything that a reader sees in words comes from one Fluent catalogue, shared by pages, PDF and browser.

use std::sync::{Arc, LazyLock};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
pub use fluent_bundle::{FluentArgs, FluentValue};
use unic_langid::LanguageIdentifier;

use crate::diagnostic::{Problem, Problems, Severity, Source, SourceSpan, counted, did_you_mean};

mod phrases;

const ENGLISH: &str = include_str!("../../data/words/en.ftl");
const BUILT_IN: [(&str, &str); 2] = [
    ("en", ENGLISH),
    ("fr", include_str!("../../data/words/fr.ftl")),
];
/// Messages that translate the built-in collection's own titles and descriptions. English has them in its files.
const CONTENT_PREFIX: &str = "content-";

/// Formats a message: `say!(words, "jumps", count = 3)`.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format($id, &$crate::words::FluentArgs::from_iter([$((stringify!($name), $crate::words::FluentValue::from($value))),*] as [(&str, $crate::words::FluentValue); _]))
    };
}
pub(crate) use say;

/// The wording in one language.
pub struct Words {
    language: LanguageIdentifier,
    bundle: FluentBundle<FluentResource>,
}

fn resource(text: &str) -> FluentResource {
    FluentResource::try_new(text.to_owned()).unwrap_or_else(|(readable, _)| readable)
}

/// The ids of a catalogue's messages, each with its offset. A message starts a line, and nothing else starts one with a letter.
fn ids(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let lines = text
        .lines()
        .filter(|line| line.starts_with(|c: char| c.is_ascii_alphabetic()));
    lines.filter_map(move |line| {
        Some((
            line.split_once('=')?.0.trim_end(),
            line.as_ptr().addr() - text.as_ptr().addr(),
        ))
    })
}

impl Words {
    /// The built-in English wording.
    pub fn english() -> &'static Arc<Self> {
        static WORDS: LazyLock<Arc<Words>> =
            LazyLock::new(|| Arc::new(Words::built_in("en".parse().unwrap_or_default())));
        &WORDS
    }

    fn built_in(language: LanguageIdentifier) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.clone()]);
        // Isolation marks would show as boxes in terminals and PDF fonts.
        bundle.set_use_isolating(false);
        if let Some((_, text)) = BUILT_IN.iter().find(|(tag, _)| language.language == *tag) {
            bundle.add_resource_overriding(resource(text));
        }
        Self { language, bundle }
    }

    /// The wording for a language, with a collection's own messages over the built-in ones.
    /// What neither has stays in English, and is noted at `setting`.
    pub fn new(
        language: LanguageIdentifier,
        own: Option<&Arc<Source>>,
        setting: &SourceSpan,
        problems: &mut Problems,
    ) -> Self {
        let mut words = Self::built_in(language);
        if let Some(source) = own {
            let document = SourceSpan::whole(source);
            let parsed = FluentResource::try_new(source.text.clone()).unwrap_or_else(
                |(readable, errors)| {
                    let problem = |at: usize, kind: String| {
                        document
                            .inner(at..at + 1)
                            .error("syntax", format!("this is not valid Fluent: {kind}"))
                    };
                    problems.0.extend(errors.iter().take(12).map(|error| {
                        problem(error.pos.start, error.kind.to_string())
                            .hint("each message is `id = text`, with further lines indented")
                    }));
                    readable
                },
            );
            words.bundle.add_resource_overriding(parsed);
            for (id, at) in ids(&source.text)
                .take(2000)
                .filter(|(id, _)| !id.starts_with(CONTENT_PREFIX))
            {
                problems
                    .0
                    .extend(words.vet(id, &document.inner(at..at + id.len())));
            }
        }
        let missing: Vec<&str> = ids(ENGLISH)
            .map(|(id, _)| id)
            .filter(|id| !words.bundle.has_message(id))
            .collect();
        if !missing.is_empty() {
            let message = format!(
                "`{}` lacks {}, so English stands in",
                words.language,
                counted(missing.len(), "message")
            );
            let hint = format!(
                "`pegsmith eject words` writes the wording; translate these in words/{}.ftl:",
                words.language
            );
            let mut note = setting
                .error("untranslated", message)
                .hint(hint)
                .with_severity(Severity::Note);
            note.hints.extend(crate::notation::play::wrap(
                missing.iter().map(|id| format!("{id},")),
                100,
            ));
            problems.push(note);
        }
        words
    }

    /// Checks that a message is known, and that it uses only the variables that it will be given.
    fn vet(&self, id: &str, place: &SourceSpan) -> Option<Problem> {
        let Some((_, start)) = ids(ENGLISH).find(|(known, _)| *known == id) else {
            let hint = did_you_mean(id, ids(ENGLISH).map(|(known, _)| known))
                .unwrap_or("`pegsmith eject words` lists the messages".into());
            return Some(
                place
                    .error("unknown-key", format!("there is no message `{id}`"))
                    .hint(hint),
            );
        };
        let end = ids(ENGLISH)
            .map(|(_, at)| at)
            .find(|&at| at > start)
            .unwrap_or(ENGLISH.len());
        let names = ENGLISH[start..end]
            .split('$')
            .skip(1)
            .filter_map(|rest| rest.split(|c: char| !c.is_ascii_alphanumeric()).next());
        let mut errors = Vec::new();
        self.bundle.format_pattern(
            self.bundle.get_message(id)?.value()?,
            Some(&names.map(|name| (name, 2)).collect()),
            &mut errors,
        );
        let problem = place.error(
            "bad-message",
            format!(
                "the message `{id}` cannot be filled in: {}",
                errors.first()?
            ),
        );
        Some(problem.hint(format!(
            "in English it reads: {}",
            ENGLISH[start..end].lines().next().unwrap_or("")
        )))
    }

    /// The language's tag.
    pub fn language(&self) -> &LanguageIdentifier {
        &self.language
    }

    /// Whether the built-in collection's own English text can be shown as it is.
    pub fn is_english(&self) -> bool {
        self.language.language == "en"
    }

    /// Whether there is a message with this id.
    pub fn knows(id: &str) -> bool {
        Self::english().bundle.has_message(id)
    }

    /// The ids of the messages that begin with a prefix.
    pub fn ids_from(prefix: &str) -> impl Iterator<Item = &'static str> {
        ids(ENGLISH)
            .map(|(id, _)| id)
            .filter(move |id| id.starts_with(prefix))
    }

    fn own(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        // A line break in the catalogue is only there to keep its lines short.
        Some(
            self.bundle
                .format_pattern(pattern, Some(arguments), &mut Vec::new())
                .replace('\n', " "),
        )
    }

    /// A message, filled in.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        let text = self
            .own(id, arguments)
            .or_else(|| Self::english().own(id, arguments));
        debug_assert!(text.is_some(), "the catalogue has no message {id}");
        text.unwrap_or_else(|| id.to_owned())
    }

    /// The translation of a text of the built-in collection, such as `board-english-name`.
    pub fn content(&self, key: &str) -> Option<String> {
        self.own(&format!("{CONTENT_PREFIX}{key}"), &FluentArgs::new())
    }
}
