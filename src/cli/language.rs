//! `--language`.

use std::sync::Arc;

use clap::Args;

use super::terminal::Terminal;
use crate::collection::{Collection, Facts, Shelf, language};
use crate::diagnostic::Problems;
use crate::words::Language;

// Not doc comments, which clap would show as the summary of every command that has these.
#[derive(Args)]
pub struct LanguageList {
    /// The languages to publish, the one at the top first; en, de, es and fr are built in [default: from guide.toml]
    #[arg(long = "language", value_name = "TAG,…", value_delimiter = ',', value_parser = language)]
    pub tags: Vec<Language>,
}

#[derive(Args)]
pub struct LanguageChoice {
    /// The language; en, de, es and fr are built in [default: from guide.toml]
    #[arg(long = "language", value_name = "TAG", value_parser = language)]
    pub tag: Option<Language>,
}

impl LanguageChoice {
    /// A shelf's settings and wording in this language.
    pub fn open(&self, shelf: Arc<Shelf>, facts: Arc<Facts>) -> Result<Collection, Problems> {
        Collection::open_in(shelf, facts, self.tag.as_ref(), None)
    }
}

/// Says what a command has had to take from another language.
pub fn remark_on_untranslated(collection: &Collection, terminal: &Terminal) {
    for note in collection.untranslated() {
        terminal.remark(&format!("{}.", note.message));
    }
}
