//! Picks the version of each text for one language, and keeps a list of those that have none.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard};

use super::translatable::{Translatable, Version};
use crate::id::Id;
use crate::words::{Language, Words};

/// What a language lacks, among the texts that have been asked for.
#[derive(Clone, Default)]
pub struct Gaps {
    /// The English of each built-in text, by the key of its message.
    pub built_in: BTreeMap<String, String>,
    /// The collection's own files that have a text without a translation.
    pub files: BTreeSet<String>,
    /// Pages, whether built in or not.
    pub pages: BTreeSet<Id>,
}

/// The version of a text that readers get.
pub struct Picked<T> {
    pub version: T,
    /// Its language, if that is not theirs.
    pub foreign: Option<Language>,
}

pub struct Translator {
    pub words: Arc<Words>,
    /// The language of the collection's own texts, where they name none.
    written_in: Language,
    gaps: Mutex<Gaps>,
}

impl Translator {
    pub fn new(words: Arc<Words>, written_in: Language) -> Self {
        Self {
            words,
            written_in,
            gaps: Mutex::default(),
        }
    }

    pub fn gaps(&self) -> MutexGuard<'_, Gaps> {
        self.gaps.lock().expect("workers do not panic")
    }

    /// The language of a text that names none.
    fn original_language(&self, is_built_in: bool) -> Language {
        if is_built_in {
            Language::english()
        } else {
            self.written_in.clone()
        }
    }

    /// The readers' language, or a variety of it, or the original, or else the first.
    pub fn pick<'a, T>(
        &self,
        versions: &'a [T],
        language_of: impl Fn(&T) -> Option<&Language>,
        is_built_in: bool,
    ) -> Picked<&'a T> {
        let wanted = self.words.language();
        let original = self.original_language(is_built_in);
        let distance = |version: &&T| {
            let language = language_of(version).unwrap_or(&original);
            [
                language != wanted,
                language.base() != wanted.base(),
                *language != original,
            ]
        };
        let version = versions.iter().min_by_key(distance);
        let version = version.expect("a text has a version");
        let language = language_of(version).unwrap_or(&original);
        Picked {
            version,
            foreign: (language.base() != wanted.base()).then(|| language.clone()),
        }
    }

    /// A text that cannot be done without. `key` names its message, if it is built in.
    pub fn name(&self, key: &str, text: &Translatable) -> String {
        self.version(key, text).version.text
    }

    /// A text that can. A built-in one is left out rather than shown in English.
    pub fn optional(&self, key: &str, text: Option<&Translatable>) -> Option<Picked<Version>> {
        let picked = self.version(key, text?);
        if picked.foreign.is_some() && picked.version.place.source.is_built_in() {
            return None;
        }
        Some(picked)
    }

    /// [`Self::optional`], for a title.
    pub fn line(&self, key: &str, text: Option<&Translatable>) -> Option<String> {
        Some(self.optional(key, text)?.version.text)
    }

    fn version(&self, key: &str, text: &Translatable) -> Picked<Version> {
        let versions = text.versions();
        let is_built_in = versions[0].place.source.is_built_in();
        let picked = self.pick(versions, |version| version.language.as_ref(), is_built_in);
        let mut version = picked.version.clone();
        let mut foreign = picked.foreign;
        if is_built_in && let Some(message) = self.words.content(key, text) {
            version.text = message;
            foreign = None;
        }
        if foreign.is_some() {
            self.note_gap(key, &version);
        }
        Picked { version, foreign }
    }

    fn note_gap(&self, key: &str, version: &Version) {
        let source = &version.place.source;
        let mut gaps = self.gaps();
        if source.is_built_in() {
            gaps.built_in.insert(key.to_owned(), version.text.clone());
        } else {
            gaps.files.insert(source.name.clone());
        }
    }
}
