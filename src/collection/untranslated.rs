//! Notes on whatever readers of a language would see in another, and the wording to translate.

use super::{BASIC_PAGES, Collection};
use crate::diagnostic::{Problem, Problems, Severity, counted};
use crate::notation::play;
use crate::words::{Language, content_id, content_message};

/// So that a large guide's note does not bury its errors.
const MOST_LISTED: usize = 1000;

/// The things of one kind that a language lacks.
struct Lack {
    noun: &'static str,
    /// What readers get instead.
    outcome: &'static str,
    advice: String,
    items: Vec<String>,
}

impl Collection {
    /// One note each for the wording, the pages and the texts that have been asked for, and lack a translation.
    pub fn untranslated(&self) -> Problems {
        let language = self.words.language();
        let original = &self.settings.languages.original;
        let gaps = self.translator.gaps().clone();
        let eject = |part: &str| {
            if language == original {
                format!("`pegsmith eject {part}`")
            } else {
                format!("`pegsmith eject {part} --language {language}`")
            }
        };
        let in_catalogue = format!(
            "{} writes the wording; translate these in words/{language}.ftl, and write one that stays as {{ \"Level\" }}:",
            eject("words")
        );
        let lacks_basics = gaps
            .pages
            .iter()
            .any(|id| BASIC_PAGES.contains(&id.as_str()));
        let for_pages = if lacks_basics {
            format!(
                "{} copies the rules and the tips; translate these:",
                eject("pages")
            )
        } else {
            "write each of these beside its original:".into()
        };

        let messages = self.words.untranslated().into_iter().map(String::from);
        let lacks = [
            Lack {
                noun: "message",
                outcome: "so English stands in",
                advice: in_catalogue.clone(),
                items: messages.collect(),
            },
            Lack {
                noun: "built-in text",
                outcome: "so names stay in English and the rest is left out",
                advice: in_catalogue,
                items: gaps.built_in.keys().map(|key| content_id(key)).collect(),
            },
            Lack {
                noun: "page",
                outcome: "so another language stands in",
                advice: for_pages,
                items: gaps.pages.iter().map(|id| self.page_file(id)).collect(),
            },
            Lack {
                noun: "translated file",
                outcome: "so their original texts stand in",
                advice: format!(
                    "give each text in both, as in title.{original} = \"…\" and title.{language} = \"…\":"
                ),
                items: gaps.files.into_iter().collect(),
            },
        ];
        let found = lacks.into_iter().filter(|lack| !lack.items.is_empty());
        Problems(found.map(|lack| self.note(lack)).collect())
    }

    /// A catalogue to start from: the built-in one, or else the English, with the built-in texts that the guide shows.
    pub fn wording_to_edit(&self) -> String {
        if let Some(catalogue) = self.words.language().built_in_catalogue() {
            return catalogue.to_owned();
        }
        let english = Language::english().built_in_catalogue();
        let mut catalogue = english.expect("English is built in").to_owned();
        catalogue += "\n## The built-in boards, puzzles and solutions\n\n";
        self.read_all(&mut Problems::default());
        for (key, text) in &self.translator.gaps().built_in {
            catalogue += &content_message(key, text);
        }
        catalogue
    }

    fn note(&self, lack: Lack) -> Problem {
        let count = lack.items.len();
        let message = format!(
            "`{}` lacks {}, {}",
            self.words.language(),
            counted(count, lack.noun),
            lack.outcome
        );
        let note = self.settings.languages.place.error("untranslated", message);
        let mut note = note.hint(lack.advice).with_severity(Severity::Note);
        let listed = lack.items.iter().take(MOST_LISTED).enumerate();
        let comma = |index: usize| if index + 1 < count { "," } else { "" };
        let items = listed.map(|(index, item)| format!("{item}{}", comma(index)));
        note.hints.extend(play::wrap(items, 100));
        if count > MOST_LISTED {
            note.hints.push(format!("and {} more", count - MOST_LISTED));
        }
        note
    }
}
